import { stringify } from 'csv-stringify/sync';

type Scalar = string | number | boolean | null | undefined;

export type Cell = Scalar | readonly Scalar[];

/** Each column's heading, and how to fill it. Times are written in UTC, as ISO 8601. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

/** Columns that copy fields of the row under their own names. */
export function fieldColumns<Row, Name extends keyof Row & string = keyof Row & string>(
  names: readonly Name[],
): Columns<Row> {
  return Object.fromEntries(names.map((name) => [name, (row: Row) => row[name] as Cell]));
}

/** The one CSV writer. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function toCsv<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  const cells = rows.map((row) => Object.values(columns).map((read) => toValue(read(row))));
  return stringify([Object.keys(columns), ...cells], {
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
}

function toValue(cell: Cell): string | number {
  if (typeof cell === 'number') return cell;
  const text = typeof cell === 'object' && cell !== null ? cell.join(' | ') : String(cell ?? '');
  return /^\s*[=+@-]|^[\t\r]/.test(text) ? `'${text}` : text;
}
