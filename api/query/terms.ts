// What one `field:value` means, by the type of the field.
import { DAY, parseTime } from '../kit/time-range';
import { anyOf, match, type Condition, type Matcher } from './condition';
import { isTokenised, type NamedField } from './fields';
import { checkRegex, wildcardPattern } from './patterns';
import { ANY_RUN, hasWildcard, QueryError, type Bound, type Value } from './syntax';
import { textMatchers } from './text-terms';

export interface Term {
  field: NamedField;
  value: Value;
  offset: number;
  /** Match the whole value of a tokenised field, as `field.raw` asks. */
  whole?: boolean;
}

export function resolveTerm(term: Term): Condition {
  return anyOf(matchersFor(term).map((matcher) => match(term.field, matcher)));
}

function matchersFor(term: Term): Matcher[] {
  const { field, value } = term;
  if (value.kind === 'word' && value.text === ANY_RUN) return [{ kind: 'exists' }];
  if (field.type === 'boolean') return [booleanMatcher(term)];
  if (field.type === 'integer' || field.type === 'time') return [numericMatcher(term)];

  const tokenised = isTokenised(field.type) && !term.whole ? field.type : undefined;
  switch (value.kind) {
    case 'range':
      throw typeError(term, 'holds text, and ranges need a number or a time');
    case 'regex': {
      const byToken = tokenised !== undefined && !tokenised.startsWith('ip');
      const pattern = checkRegex(value.pattern, term.offset);
      return [{ kind: byToken ? 'tokenMatches' : 'valueMatches', pattern }];
    }
    case 'fuzzy':
      if (term.whole) throw typeError(term, 'cannot be searched both whole and fuzzily');
      return [{ kind: 'resembles', text: value.text.toLowerCase(), distance: value.distance }];
    case 'word':
      return tokenised ? textMatchers(tokenised, value.text) : [wholeValueMatcher(value.text)];
    case 'phrase':
      return tokenised
        ? textMatchers(tokenised, value.text, value.slop)
        : [wholeValueMatcher(value.text)];
  }
}

function wholeValueMatcher(text: string): Matcher {
  return hasWildcard(text)
    ? { kind: 'valueMatches', pattern: wildcardPattern(text, '.') }
    : { kind: 'equals', values: [text.toLowerCase()] };
}

function booleanMatcher(term: Term): Matcher {
  const text = plainText(term.value)?.toLowerCase();
  if (text !== 'true' && text !== 'false') throw typeError(term, 'is either true or false');
  return { kind: 'is', value: text === 'true' };
}

function numericMatcher(term: Term): Matcher {
  const { value } = term;
  if (value.kind === 'range') {
    return { kind: 'between', min: edge(term, value.from, 1), max: edge(term, value.to, -1) };
  }
  const text = plainText(value) ?? '';
  const min = toNumber(term, text);
  const isWholeDay = term.field.type === 'time' && !text.includes('T');
  return { kind: 'between', min, max: isWholeDay ? min + DAY - 1 : min };
}

/** Values are whole numbers, so an exclusive bound is the inclusive one a step inwards. */
function edge(term: Term, { text, inclusive }: Bound, inwards: 1 | -1): number | undefined {
  if (text === undefined) return undefined;
  return toNumber(term, text) + (inclusive ? 0 : inwards);
}

function toNumber(term: Term, text: string): number {
  if (term.field.type === 'time') {
    const time = parseTime(text);
    if (Number.isNaN(time)) throw typeError(term, 'needs a time such as 2030-01-31T09:00:00Z');
    return time;
  }
  if (!/^-?\d{1,15}$/.test(text)) throw typeError(term, 'needs a whole number');
  return Number(text);
}

function plainText(value: Value): string | undefined {
  return value.kind === 'word' || value.kind === 'phrase' ? value.text : undefined;
}

function typeError({ field, offset }: Term, expectation: string): QueryError {
  return new QueryError('TYPE_ERROR', `${field.name} ${expectation}.`, offset);
}
