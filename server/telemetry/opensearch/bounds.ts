// Compiles a condition to two queries: the rows that surely meet it, and the rows that may.
// They are one and the same unless the index cannot run some test exactly.
import type { Condition, Match } from '../../../api/query/condition';
import { isTokenised } from '../../../api/query/fields';
import { TOKEN_EDGE } from '../../../api/query/tokens';
import { tokenColumn } from '../columns';
import type { Query } from './cluster';
import { isText, LONG_FIELDS, lowerCased, wordsOf } from './mapping';
import { toLuceneRegexp } from './regexp';

export interface Bounds {
  surely: Query;
  possibly: Query;
}

export interface Surroundings {
  /** Whether the table has the field. In a test of events, the process's own are not known. */
  has: (field: string) => boolean;
  longFields: ReadonlySet<string>;
  /** Off for a second try, once the cluster has found an expression too complex. */
  usesRegexps: boolean;
  ofEvents: (condition: Condition) => Bounds;
}

export const NONE: Query = { match_none: {} };
export const UNKNOWN: Bounds = { surely: NONE, possibly: { match_all: {} } };

export const every = (filter: Query[]): Query => ({ bool: { filter } });
export const except = (query: Query): Query => ({ bool: { must_not: [query] } });
export const some = (should: Query[]): Query =>
  should.length === 0 ? NONE : { bool: { should, minimum_should_match: 1 } };
export const among = (field: string, values: (string | number)[]): Query => ({
  terms: { [field]: values },
});

export const exactly = (query: Query): Bounds => ({ surely: query, possibly: query });
export const isExact = ({ surely, possibly }: Bounds): boolean => surely === possibly;

export function boundsOf(condition: Condition, surroundings: Surroundings): Bounds {
  if (condition.kind === 'match') return matchBounds(condition, surroundings);
  if (condition.kind === 'someEvent') return surroundings.ofEvents(condition.condition);
  if (condition.kind === 'not') {
    const inner = boundsOf(condition.condition, surroundings);
    if (isExact(inner)) return exactly(except(inner.surely));
    return { surely: except(inner.possibly), possibly: except(inner.surely) };
  }
  const join = condition.kind === 'and' ? every : some;
  const parts = condition.conditions.map((part) => boundsOf(part, surroundings));
  const surely = join(parts.map((part) => part.surely));
  if (parts.every(isExact)) return exactly(surely);
  return { surely, possibly: join(parts.map((part) => part.possibly)) };
}

function matchBounds(test: Match, { has, longFields, usesRegexps }: Surroundings): Bounds {
  const { name } = test.field;
  if (!has(name)) return UNKNOWN;
  const query = exactQuery(test, usesRegexps);
  const bounds = query ? exactly(query) : { surely: NONE, possibly: candidatesFor(test) };
  if (!longFields.has(name)) return bounds;
  return { ...bounds, possibly: some([bounds.possibly, among(LONG_FIELDS, [name])]) };
}

function exactQuery({ field, matcher }: Match, usesRegexps: boolean): Query | undefined {
  const { name, type } = field;
  const regexp = (target: string, pattern: string): Query | undefined => {
    const value = usesRegexps && isText(field) && toLuceneRegexp(pattern);
    return value ? { regexp: { [target]: { value, flags: 'NONE' } } } : undefined;
  };

  switch (matcher.kind) {
    case 'exists':
      return { exists: { field: name } };
    case 'is': {
      const holds = { term: { [name]: matcher.value } };
      // Rows leave a false flag out.
      return matcher.value ? holds : some([holds, except({ exists: { field: name } })]);
    }
    case 'between': {
      const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = matcher;
      return { range: { [name]: { gte: min, lte: max } } };
    }
    case 'equals':
      if (isText(field)) return among(lowerCased(name), matcher.values);
      return type === 'integer'
        ? among(name, matcher.values.map(Number).filter(Number.isSafeInteger))
        : undefined;
    case 'valueMatches':
      return regexp(lowerCased(name), matcher.pattern);
    case 'tokensContain':
      return containsQuery(name, matcher.text);
    case 'tokensMatch':
      return regexp(tokenColumn(name), `.*(?:${matcher.pattern}).*`);
    case 'tokenMatches':
      return regexp(isTokenised(type) ? wordsOf(name) : lowerCased(name), matcher.pattern);
    case 'sameAs':
    case 'resembles':
      return undefined;
  }
}

/** Whole tokens are a phrase, which the index finds at once. Anything else reads its terms. */
function containsQuery(name: string, text: string): Query {
  const isPhrase = text.startsWith(TOKEN_EDGE) && text.endsWith(TOKEN_EDGE) && text.length > 2;
  if (isPhrase) return { match_phrase: { [wordsOf(name)]: text } };
  return { wildcard: { [tokenColumn(name)]: `*${text.replace(/[*?\\]/g, '\\$&')}*` } };
}

function candidatesFor({ field: { name, type }, matcher }: Match): Query {
  if (matcher.kind !== 'resembles' || matcher.distance > 2) return { exists: { field: name } };
  // It counts characters, so it finds all that counting bytes would.
  const fuzzy = { value: matcher.text, fuzziness: String(matcher.distance) };
  const target = isTokenised(type) ? wordsOf(name) : lowerCased(name);
  return { fuzzy: { [target]: { ...fuzzy, rewrite: 'constant_score' } } };
}
