// What the server and its SQL worker say to each other.
import type { Cell } from '../../../api/live-query/results';

export interface SqlTable {
  name: string;
  definition: string;
  rows: Cell[][];
}

export interface SqlRequest {
  sql: string;
  tables: SqlTable[];
  /** With 0 the query is only checked. */
  maxRows: number;
}

export type SqlAnswer =
  | { columns: string[]; rows: Cell[][]; isCut: boolean; elapsedMs: number }
  | { error: string; hitLimit?: true };
