// A query with its meaning settled. Each engine needs only these few tests to give equal answers.
import type { NamedField } from './fields';

/** Patterns are RE2 expressions, which run in linear time. Text is lower case. */
export type Matcher =
  | { kind: 'exists' }
  | { kind: 'is'; value: boolean }
  /** Whole numbers or epoch milliseconds, inclusive. */
  | { kind: 'between'; min?: number; max?: number }
  /** A whole value, ignoring case. */
  | { kind: 'equals'; values: string[] }
  | { kind: 'valueMatches'; pattern: string }
  /** A whole value that another field of the row also holds, ignoring case. */
  | { kind: 'sameAs'; other: NamedField }
  /** Somewhere in the field's token text (see `tokens.ts`). */
  | { kind: 'tokensContain'; text: string }
  | { kind: 'tokensMatch'; pattern: string }
  /** One whole token. */
  | { kind: 'tokenMatches'; pattern: string }
  /** One whole token, or a whole keyword, within an edit distance counted in UTF-8 bytes. */
  | { kind: 'resembles'; text: string; distance: number };

export interface Match {
  kind: 'match';
  field: NamedField;
  matcher: Matcher;
}

export type Condition =
  | { kind: 'and' | 'or'; conditions: Condition[] }
  | { kind: 'not'; condition: Condition }
  /** Holds for one and the same event of a process, whose own fields it may test too. */
  | { kind: 'someEvent'; condition: Condition }
  | Match;

export const EVERYTHING: Condition = { kind: 'and', conditions: [] };
export const NOTHING: Condition = { kind: 'or', conditions: [] };

export function allOf(conditions: Condition[]): Condition {
  return { kind: 'and', conditions };
}

export function anyOf(conditions: Condition[]): Condition {
  return { kind: 'or', conditions };
}

export function not(condition: Condition): Condition {
  return { kind: 'not', condition };
}

export function someEvent(condition: Condition): Condition {
  return { kind: 'someEvent', condition };
}

export function match(field: NamedField, matcher: Matcher): Condition {
  return { kind: 'match', field, matcher };
}
