// The ways in which a Sigma field is answered from stored fields.
import { networkPattern } from '../../api/query/addresses';
import { findFields, isTokenised, type NamedField } from '../../api/query/fields';
import { wildcardPattern } from '../../api/query/patterns';
import { ANY_CHARACTER, ANY_RUN, hasWildcard } from '../../api/query/syntax';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { quoteValue, writeRegex } from '../../api/query/write';
import { all, any, negate, term, type Expression } from './expression';
import { ANY_DASH, type Test } from './modifiers';
import { Refusal } from './refusal';

const DASHES = '[-/\u2013\u2014\u2015]';
const ANYTHING = '[\\s\\S]*';
const RANGES = { gt: '{# TO *]', gte: '[# TO *]', lt: '[* TO #}', lte: '[* TO #]' };
const HASH_LENGTHS = { md5: 32, sha1: 40, sha256: 64, imphash: 32 };

export type ValueTest = Exclude<Test, { kind: 'sameAs' }>;

export interface Column {
  convert(test: ValueTest): Expression;
  /** The one stored field behind it, which `fieldref` needs. */
  field?: string;
}

/** A field that keeps the case that the log gave it. */
export function stored(name: string): Column {
  return { field: name, convert: (test) => convertFor(fieldNamed(name), test) };
}

/** A field that is stored in one case, so a test that minds case cannot be answered. */
export function folded(name: string): Column {
  return {
    field: name,
    convert(test) {
      if (mindsCase(test))
        throw new Refusal('it is stored without its case, so add "|i" or drop "|cased"');
      return convertFor(fieldNamed(name), test);
    },
  };
}

/** An address of either family. */
export function address(prefix: string): Column {
  const families = [folded(`${prefix}_ipv4`), folded(`${prefix}_ipv6`)];
  return {
    convert(test) {
      const parts = families.map((family) => family.convert(test));
      if (test.kind === 'network') return parts[Number(test.cidr.includes(':'))] ?? any();
      return test.kind === 'present' && !test.isPresent ? all(...parts) : any(...parts);
    },
  };
}

/** Sysmon's source and destination are the local and the remote end by turns. */
export function byDirection(outbound: Column, inbound: Column): Column {
  const isInbound = term('netconn_inbound', 'true');
  return {
    convert: (test) =>
      any(all(negate(isInbound), outbound.convert(test)), all(isInbound, inbound.convert(test))),
  };
}

/** A field with a few known values, each of which stands for a condition. */
export function choice(meanings: Record<string, Expression>): Column {
  return {
    convert(test) {
      if (test.kind !== 'text' || hasWildcard(test.pattern))
        throw new Refusal('only its exact values can be tested');
      const wanted = test.pattern.toLowerCase();
      const meaning = Object.entries(meanings).find(
        ([value]) => value.toLowerCase() === wanted,
      )?.[1];
      if (!meaning) throw new Refusal(`its values are ${Object.keys(meanings).join(', ')}`);
      return meaning;
    },
  };
}

export function flag(isTrue: Expression): Column {
  return choice({ true: isTrue, false: negate(isTrue) });
}

/** Sysmon's `Hashes`, which lists `ALGORITHM=HEX`, and is stored as a field for each algorithm. */
export function hashes(fields: Record<keyof typeof HASH_LENGTHS, string>): Column {
  return {
    convert(test) {
      const written =
        test.kind === 'text' ? /^\uFDD0(?:(\w+)=)?([\da-f]+)\uFDD0$/i.exec(test.pattern) : null;
      const [, algorithm, hex = ''] = written ?? [];
      const names = Object.entries(HASH_LENGTHS)
        .filter(
          ([name, length]) => length === hex.length && name === (algorithm?.toLowerCase() ?? name),
        )
        .map(([name]) => fields[name as keyof typeof fields]);
      if (names.length === 0)
        throw new Refusal(
          'only "contains" with a whole MD5, SHA1, SHA256 or IMPHASH can be tested',
        );
      return any(...names.map((name) => term(name, hex.toLowerCase())));
    },
  };
}

function fieldNamed(name: string): NamedField {
  const [field] = findFields(processCatalogue.events, name);
  if (!field) throw new Error(`${name} is not a stored field.`);
  return field;
}

function convertFor({ name, type }: NamedField, test: ValueTest): Expression {
  if (test.kind === 'present') return test.isPresent ? term(name, '*') : negate(term(name, '*'));
  if (type === 'integer') return term(name, numberValue(test));
  if (test.kind === 'bound') throw new Refusal('it is not a number');
  if (test.kind === 'network') {
    if (!type.startsWith('ip') || !networkPattern(test.cidr))
      throw new Refusal(`"${test.cidr}" is not a network that it can be in`);
    return term(name, quoteValue(test.cidr));
  }
  const whole = isTokenised(type) ? `${name}.raw` : name;
  return term(whole, test.kind === 'regex' ? regexValue(test) : textValue(test));
}

function numberValue(test: ValueTest): string {
  const { limit, pattern } = { limit: undefined, pattern: '', ...test };
  const number = limit ?? pattern;
  if (test.kind === 'regex' || !/^\d{1,15}$/.test(number))
    throw new Refusal('it is a number, and takes whole numbers');
  return test.kind === 'bound' ? RANGES[test.bound].replace('#', number) : number;
}

function textValue({ pattern, isCased }: Extract<Test, { kind: 'text' }>): string {
  if (isCased || pattern.includes(ANY_DASH)) {
    return writeRegex(
      (isCased ? '(?-i)' : '') + wildcardPattern(pattern, '.').replaceAll(ANY_DASH, DASHES),
    );
  }
  if (!hasWildcard(pattern)) return quoteValue(pattern);
  return pattern
    .replace(/[\s\\*?()~:"]|^[-+!&|[{/]/g, '\\$&')
    .replaceAll(ANY_RUN, '*')
    .replaceAll(ANY_CHARACTER, '?');
}

/** A query's expression must fit the whole value, and ignores case and line ends unless told not to. */
function regexValue({ pattern, flags }: Extract<Test, { kind: 'regex' }>): string {
  const on = flags.includes('m') ? 'm' : '';
  const off = ['i', 's'].filter((letter) => !flags.includes(letter)).join('');
  const prefix = on || off ? `(?${on}${off && `-${off}`})` : '';
  return writeRegex(`${prefix}${ANYTHING}(?:${pattern})${ANYTHING}`);
}

function mindsCase(test: ValueTest): boolean {
  if (test.kind === 'text') return test.isCased && /\p{L}/u.test(test.pattern);
  if (test.kind !== 'regex' || test.flags.includes('i')) return false;
  const neutral = /\\[^xpP]|a-zA-Z|A-Za-z|a-fA-F|A-Fa-f/g;
  return /\p{L}/u.test(test.pattern.replace(neutral, ''));
}
