// A long list of records, field by field. Each different value is then tested or counted once.
import type { Condition, Match } from '../../../api/query/condition';
import type { FieldValue } from '../../../api/query/fields';
import { remembered } from '../lists';
import { toPredicate, type FieldReader } from './predicate';

const PROBES = 16;

export class Column {
  /** For each row, its place in `contents`. */
  codes = new Int32Array(0);
  /** The different contents that the field has had. */
  readonly contents: FieldValue[][] = [];
  private readonly codeOf = new Map<FieldValue, number>();
  private readonly times: number[] = [];

  set(position: number, values: FieldValue[]): void {
    const [only] = values;
    // The mark keeps a list apart from a text that looks like one.
    const key = only !== undefined && values.length === 1 ? only : `\0${JSON.stringify(values)}`;
    let code = this.codeOf.get(key);
    if (code === undefined) this.codeOf.set(key, (code = this.contents.push(values) - 1));
    this.codes[position] = code;
  }

  resize(length: number): void {
    if (length === this.codes.length) return;
    const codes = new Int32Array(length);
    codes.set(this.codes.subarray(0, length));
    this.codes = codes;
  }

  /** For a field that holds one time: each content's, or NaN. */
  timesByCode(): readonly number[] {
    for (const [time] of this.contents.slice(this.times.length))
      this.times.push(Date.parse(String(time)));
    return this.times;
  }
}

/** Records never change in place, so a row that is the same object has the same fields. */
export class Columns<Row> {
  private readonly columns = new Map<string, Column>();

  constructor(
    public rows: readonly Row[],
    private readonly read: FieldReader<Row>,
  ) {}

  /** Whether these are a later state of its own list. */
  resembles(rows: readonly Row[]): boolean {
    const length = Math.min(rows.length, this.rows.length);
    const probes = Array.from({ length: PROBES }, (_, at) => Math.floor((at * length) / PROBES));
    return probes.filter((at) => rows[at] === this.rows[at]).length > PROBES / 4;
  }

  /** Reads only the rows that have changed. */
  follow(rows: readonly Row[]): void {
    if (rows === this.rows) return;
    const changed: number[] = [];
    for (let at = 0; at < rows.length; at++) if (rows[at] !== this.rows[at]) changed.push(at);
    this.rows = rows;
    for (const [name, column] of this.columns) {
      // Contents that no row has any more would pile up.
      if (column.contents.length > 2 * rows.length) this.columns.delete(name);
      else this.fill(name, column, changed);
    }
  }

  column(name: string): Column {
    return remembered(this.columns, name, () => this.fill(name, new Column(), this.rows.keys()));
  }

  /** The positions of the rows that meet a condition. */
  where(condition: Condition): number[] {
    const meets = this.compile(condition);
    const positions = [];
    for (let at = 0; at < this.rows.length; at++) if (meets(at)) positions.push(at);
    return positions;
  }

  countValues(positions: readonly number[], name: string): Map<string, number> {
    const { codes, contents } = this.column(name);
    const counts = new Int32Array(contents.length);
    for (let at = 0; at < positions.length; at++) {
      const code = codes[positions[at] ?? 0] ?? 0;
      counts[code] = (counts[code] ?? 0) + 1;
    }
    const totals = new Map<string, number>();
    counts.forEach((count, code) => {
      if (count === 0) return;
      const values = contents[code]?.map(String) ?? [];
      for (const value of values.length > 1 ? new Set(values) : values)
        totals.set(value, (totals.get(value) ?? 0) + count);
    });
    return totals;
  }

  private fill(name: string, column: Column, positions: Iterable<number>): Column {
    column.resize(this.rows.length);
    for (const at of positions) column.set(at, this.read(this.rows[at] as Row, name));
    return column;
  }

  private compile(condition: Condition): (position: number) => boolean {
    if (condition.kind === 'not') {
      const meets = this.compile(condition.condition);
      return (at) => !meets(at);
    }
    if (condition.kind === 'and' || condition.kind === 'or') {
      const parts = condition.conditions.map((part) => this.compile(part));
      const decisive = condition.kind === 'or';
      return (at) => {
        for (const meets of parts) if (meets(at) === decisive) return decisive;
        return !decisive;
      };
    }
    if (condition.kind === 'match' && condition.matcher.kind !== 'sameAs')
      return this.compileMatch(condition);
    const meets = toPredicate(condition, this.read);
    return (at) => meets(this.rows[at] as Row);
  }

  private compileMatch(test: Match): (position: number) => boolean {
    const { field, matcher } = test;
    const column = this.column(field.name);
    const { codes, contents } = column;
    if (matcher.kind === 'between' && field.type === 'time' && !field.many) {
      const { min = -Infinity, max = Infinity } = matcher;
      const times = column.timesByCode();
      return (at) => {
        const time = times[codes[at] ?? 0] ?? Number.NaN;
        return time >= min && time <= max;
      };
    }

    const holds = toPredicate<FieldValue[]>(test, (values) => values);
    const [UNTRIED, YES, NO] = [0, 1, 2];
    const verdicts = new Uint8Array(contents.length);
    return (at) => {
      const code = codes[at] ?? 0;
      if (verdicts[code] === UNTRIED) verdicts[code] = holds(contents[code] ?? []) ? YES : NO;
      return verdicts[code] === YES;
    };
  }
}
