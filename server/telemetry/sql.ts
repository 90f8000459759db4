// Compiles a condition to SQL. Names come from the catalogues; values travel only as parameters.
import type { Condition, Match } from '../../api/query/condition';
import { isTokenised, type FieldType, type NamedField } from '../../api/query/fields';
import { ORG_COLUMN, tokenColumn } from './columns';
import { requiredWord } from './required-words';

/** Up to here, comparing lists row by row is faster than a join. */
const FEW_VALUES = 50;

/** Their token text holds every letter and digit of the value. */
const SPELLED_OUT = new Set<FieldType>(['path', 'registry', 'cmdline', 'text', 'domain']);

export class Parameters {
  readonly values: (string | bigint | boolean)[] = [];

  add(value: string | number | boolean): string {
    return `$${this.values.push(typeof value === 'number' ? BigInt(value) : value)}`;
  }

  addList(values: readonly string[]): string {
    return `from_json(${this.add(JSON.stringify(values))}, '["VARCHAR"]')`;
  }
}

export function quoted(name: string): string {
  return `"${name}"`;
}

export function toSql(condition: Condition, parameters: Parameters): string {
  // A bare test lets DuckDB skip whole blocks of rows.
  if (condition.kind === 'match') return `(${matchSql(condition, parameters)})`;
  // A missing value fails a test, so NOT of that test must hold. SQL would say NULL to both.
  if (condition.kind === 'not')
    return `NOT coalesce(${toSql(condition.condition, parameters)}, false)`;
  if (condition.kind === 'someEvent') {
    // A column that events lack is found in the process.
    return `EXISTS (FROM events
      WHERE events.${ORG_COLUMN} = processes.${ORG_COLUMN}
      AND events.process_guid = processes.process_guid
      AND ${toSql(condition.condition, parameters)})`;
  }
  const parts = condition.conditions.map((part) => toSql(part, parameters));
  if (parts.length === 0) return String(condition.kind === 'and');
  return `(${parts.join(condition.kind === 'and' ? ' AND ' : ' OR ')})`;
}

function matchSql({ field, matcher }: Match, parameters: Parameters): string {
  const column = quoted(field.name);
  const tokens = quoted(tokenColumn(field.name));
  const matchesWhole = (pattern: string) => (text: string) =>
    `regexp_full_match(${text}, ${parameters.add(pattern)}, 'is')`;

  switch (matcher.kind) {
    case 'exists':
      return `${column} IS NOT NULL`;
    case 'is':
      return matcher.value
        ? anyValue(field, (value) => value)
        : `(${column} IS NULL OR ${anyValue(field, (value) => `NOT ${value}`)})`;
    case 'between': {
      const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = matcher;
      const bounds = `${parameters.add(min)} AND ${parameters.add(max)}`;
      return anyValue(field, (value) => `${value} BETWEEN ${bounds}`);
    }
    case 'equals':
      return equalsSql(field, matcher.values, parameters);
    case 'valueMatches': {
      const matches = anyValue(field, matchesWhole(matcher.pattern));
      const word = SPELLED_OUT.has(field.type) && requiredWord(matcher.pattern);
      return word
        ? `CASE WHEN contains(${tokens}, ${parameters.add(word)}) THEN ${matches} END`
        : matches;
    }
    case 'sameAs':
      return `list_has_any(${loweredList(field)}, ${loweredList(matcher.other)})`;
    case 'tokensContain':
      return `contains(${tokens}, ${parameters.add(matcher.text)})`;
    case 'tokensMatch':
      return `regexp_matches(${tokens}, ${parameters.add(matcher.pattern)})`;
    case 'tokenMatches':
      return anyToken(field, matchesWhole(matcher.pattern));
    case 'resembles': {
      const [text, distance] = [parameters.add(matcher.text), parameters.add(matcher.distance)];
      return anyToken(field, (token) => `levenshtein(${token}, ${text}) <= ${distance}`);
    }
  }
}

function equalsSql(field: NamedField, values: string[], parameters: Parameters): string {
  const column = quoted(field.name);
  const [only] = values;
  if (only !== undefined && values.length === 1) {
    return anyValue(field, (value) => `lower(${value}) = ${parameters.add(only)}`);
  }
  const list = parameters.addList(values);
  if (!field.many) return `lower(${column}) IN (SELECT unnest(${list}))`;
  return values.length <= FEW_VALUES
    ? `list_has_any(${loweredList(field)}, ${list})`
    : `EXISTS (FROM unnest(${column}) AS held(item) WHERE lower(item) IN (SELECT unnest(${list})))`;
}

function loweredList({ name, many }: NamedField): string {
  const list = many ? quoted(name) : `[${quoted(name)}]`;
  return `list_transform(${list}, lambda item: lower(item::VARCHAR))`;
}

function anyValue({ name, many }: NamedField, test: (value: string) => string): string {
  return many ? anyItem(quoted(name), test) : test(quoted(name));
}

function anyToken(field: NamedField, test: (token: string) => string): string {
  if (!isTokenised(field.type)) return anyValue(field, (value) => test(`lower(${value})`));
  const pieces = `string_split(${quoted(tokenColumn(field.name))}, chr(9))`;
  return anyItem(pieces, (piece) => `${piece} NOT IN ('', chr(10)) AND ${test(piece)}`);
}

function anyItem(list: string, test: (item: string) => string): string {
  return `len(list_filter(${list}, lambda item: ${test('item')})) > 0`;
}
