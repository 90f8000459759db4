// Unescaped wildcards are stored as Unicode non-characters, so that a word stays one string.
export const ANY_RUN = '\uFDD0';
export const ANY_CHARACTER = '\uFDD1';

export interface Bound {
  /** Undefined for an open end, written `*`. */
  text: string | undefined;
  inclusive: boolean;
}

export type Value =
  | { kind: 'word'; text: string }
  | { kind: 'fuzzy'; text: string; distance: number }
  | { kind: 'phrase'; text: string; slop: number }
  | { kind: 'regex'; pattern: string }
  | { kind: 'range'; from: Bound; to: Bound };

export interface FieldName {
  name: string;
  offset: number;
}

export interface TermNode {
  kind: 'term';
  field: FieldName | undefined;
  value: Value;
  offset: number;
}

export type QueryNode =
  | { kind: 'everything' }
  | { kind: 'and' | 'or'; clauses: QueryNode[] }
  | { kind: 'not'; clause: QueryNode }
  | { kind: 'event'; clause: QueryNode; offset: number }
  | TermNode;

export type QueryReason =
  | 'INTERNAL_ERROR'
  | 'INVALID_FIELD'
  | 'FIELD_WITHOUT_VALUE'
  | 'NO_PERMISSION'
  | 'TYPE_ERROR'
  | 'SYNTAX_ERROR'
  | 'UNKNOWN';

export class QueryError extends Error {
  override readonly name = 'QueryError';

  /** `offset` counts characters from the start of the query, from 0. */
  constructor(
    readonly reason: QueryReason,
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export function hasWildcard(text: string): boolean {
  return text.includes(ANY_RUN) || text.includes(ANY_CHARACTER);
}
