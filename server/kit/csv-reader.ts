// The one CSV reader. It takes a table as spreadsheets save it, and names the cell that it refuses.
import { CsvError, parse } from 'csv-parse/sync';
import { badRequest, type ApiError } from '../../api/kit/errors';
import { decodeText } from './text';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_ROWS = 10_000;
/** Blank lines and remarks count too: the parser is slow on each line of another width. */
const MAX_LINES = 3 * MAX_ROWS;
/** As many as a spreadsheet has. */
const MAX_COLUMNS = 16_384;
const LINES_SURVEYED = 50;
const VALUE_SHOWN = 80;

export interface CsvColumn {
  /** Other headings that mean the same. Case, spaces and punctuation never matter. */
  aliases?: readonly string[];
  isOptional?: true;
}

export interface CsvLayout<Name extends string> {
  /** In the order that a file without a header has them. */
  columns: Record<Name, CsvColumn>;
  mayLackHeader?: true;
}

export interface CsvRow<Name extends string> {
  line: number;
  /** Trimmed, and empty where the row or the file has none. */
  cells: Record<Name, string>;
  /** The error to throw. `problem` follows the value, as in "is not a hash". */
  refusal: (column: Name, problem: string) => ApiError;
}

interface Line {
  number: number;
  values: string[];
}

export function readCsv<Name extends string>(
  bytes: Uint8Array,
  layout: CsvLayout<Name>,
): CsvRow<Name>[] {
  const names = Object.keys(layout.columns) as Name[];
  const text = withoutEmptyEnd(decode(bytes));
  const lines = split(text, delimiterOf(text)).filter(({ values }) => !isRemark(values));
  const first = lines.findIndex((line) => isHeader(line, layout));
  const header = lines[first];
  if (!header && !layout.mayLackHeader) throw headerRefusal(lines, layout);

  const places = header ? placesIn(header, layout) : names;
  // What stands above a table is its title. Without a header, only a lone cell can be told for one.
  const start = header ? first + 1 : lines.findIndex(({ values }) => filled(values) > 1);
  const body = start < 0 ? [] : lines.slice(start).filter((line) => !isHeader(line, layout));
  if (body.length === 0) throw invalid('The file holds no rows.');
  if (body.length > MAX_ROWS) throw tooManyRows();

  const indent = header ? 0 : Math.min(...body.map(({ values }) => values.findIndex(Boolean)));
  return body.map(({ number, values }) => {
    const placeOf = (name: Name): number => indent + places.indexOf(name);
    const extra = values.findIndex((value, index) => value && index >= indent + places.length);
    if (extra >= 0) {
      throw invalid(
        `Line ${number}, column ${extra + 1}: there is no such column. Put quotes around a value that holds the separator.`,
      );
    }
    const entries = names.map((name) => [name, places.includes(name) ? values[placeOf(name)] : '']);
    const cells = Object.fromEntries(
      entries.map(([name, value = '']) => [name, value]),
    ) as CsvRow<Name>['cells'];
    const refusal = (name: Name, problem: string): ApiError => {
      const value = cells[name] ? `"${cells[name].slice(0, VALUE_SHOWN)}"` : 'an empty value';
      return invalid(`Line ${number}, column ${placeOf(name) + 1} (${name}): ${value} ${problem}.`);
    };
    return { line: number, cells, refusal };
  });
}

function invalid(message: string): ApiError {
  return badRequest('INVALID_CSV', `${message} Nothing was imported.`);
}

function tooManyRows(): ApiError {
  return invalid(`A file holds at most ${MAX_ROWS} rows.`);
}

/** A sheet that was formatted to its end is saved with a million rows of separators. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \n,;\t|'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0x50 && second === 0x4b && bytes[2] === 3) || (first === 0xd0 && second === 0xcf))
    throw invalid('This is a workbook or an archive. Save the sheet as CSV.');
  return decodeText(bytes);
}

/** The one that the most lines have at least twice, and failing that the most often. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split('\n', LINES_SURVEYED);
  const scored = DELIMITERS.map((delimiter) => {
    const counts = lines.map((line) => line.split(delimiter).length - 1);
    const total = counts.reduce((sum, count) => sum + count, 0);
    return { delimiter, spread: counts.filter((count) => count > 1).length, total };
  });
  return scored.toSorted((a, b) => b.spread - a.spread || b.total - a.total)[0]?.delimiter ?? ',';
}

function split(text: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  let number = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record(values: string[], { lines: last }) {
        if (lines.length === MAX_LINES) throw tooManyRows();
        if (values.length > MAX_COLUMNS)
          throw invalid(`Line ${number} has more than ${MAX_COLUMNS} columns.`);
        lines.push({ number, values: values.map(plain) });
        number = last + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw invalid(`Line ${number}: a quote is opened and never closed.`);
  }
  return lines;
}

/** Undoes the two ways of keeping a spreadsheet from reading text as a number or a formula. */
function plain(value: string): string {
  return value
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+@\d-])/, '');
}

function filled(values: string[]): number {
  return values.filter(Boolean).length;
}

function isRemark(values: string[]): boolean {
  return filled(values) === 0 || /^(?:#|\/\*|sep=)/.test(values[0] ?? '');
}

function namesIn<Name extends string>(
  { values }: Line,
  { columns }: CsvLayout<Name>,
): (Name | undefined)[] {
  const bare = (heading: string): string => heading.toLowerCase().replace(/[^a-z\d]/g, '');
  const names = Object.keys(columns) as Name[];
  const headings = new Map(
    names.flatMap((name) =>
      [name, ...(columns[name].aliases ?? [])].map((heading) => [bare(heading), name] as const),
    ),
  );
  return values.map((value) => headings.get(bare(value)));
}

function missingFrom<Name extends string>(line: Line, layout: CsvLayout<Name>): Name[] {
  const found = namesIn(line, layout);
  return (Object.keys(layout.columns) as Name[]).filter(
    (name) => !layout.columns[name].isOptional && !found.includes(name),
  );
}

function isHeader<Name extends string>(line: Line, layout: CsvLayout<Name>): boolean {
  return missingFrom(line, layout).length === 0;
}

/** Columns that the layout does not know are left alone, so that an export can be read back. */
function placesIn<Name extends string>(
  header: Line,
  layout: CsvLayout<Name>,
): (Name | undefined)[] {
  const places = namesIn(header, layout);
  const twice = places.findIndex((name, index) => name && places.indexOf(name) < index);
  if (twice < 0) return places;
  throw invalid(`Line ${header.number}, column ${twice + 1}: ${places[twice]} is there twice.`);
}

function headerRefusal<Name extends string>(lines: Line[], layout: CsvLayout<Name>): ApiError {
  const nearest = lines.find((line) => namesIn(line, layout).some(Boolean));
  const expected = `The header is ${Object.keys(layout.columns).join(',')}.`;
  if (!nearest) return invalid(`The file has no header. ${expected}`);
  const missing = missingFrom(nearest, layout).join(' and ');
  return invalid(`Line ${nearest.number}: the header lacks ${missing}. ${expected}`);
}
