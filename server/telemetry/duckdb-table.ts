import { EVERYTHING, type Condition } from '../../api/query/condition';
import type { NamedField } from '../../api/query/fields';
import { flatMapPaced } from '../kit/pacing';
import type { SortKey } from '../kit/search/request';
import type {
  Buckets,
  Grouping,
  GroupPage,
  Matches,
  Selection,
  TelemetryTable,
  ValueCount,
} from '../kit/telemetry';
import { fromColumns, ORG_COLUMN, type TableLayout } from './columns';
import type { Database } from './database';
import { ALL, eachValue, facetSql } from './facet-sql';
import { groupSql, toGroup, type GroupColumns } from './group-sql';
import { matchSql, planPasses } from './match-sql';
import { Parameters, quoted, toSql } from './sql';

interface Tally {
  value: string | bigint;
  total: bigint;
}

/** Reads one organisation's rows of one table. */
export class DuckDbTable<Row> implements TelemetryTable<Row> {
  constructor(
    private readonly database: Database,
    private readonly layout: TableLayout,
    private readonly orgKey: string,
    private readonly widen = (condition: Condition): Condition => condition,
    /** What totals count: rows, or one column's different values. */
    private readonly unit?: string,
  ) {}

  countingDistinct({ name }: NamedField): TelemetryTable<Row> {
    return new DuckDbTable(this.database, this.layout, this.orgKey, this.widen, quoted(name));
  }

  async count(condition: Condition, signal?: AbortSignal): Promise<number> {
    const parameters = new Parameters();
    const sql = `SELECT ${this.tally()} AS total ${this.from(condition, parameters)}`;
    const [row] = (await this.database.query(sql, parameters, signal)) as Tally[];
    return Number(row?.total);
  }

  async select(selection: Selection, signal?: AbortSignal): Promise<Row[]> {
    const { idField, timeField = idField, fields: known } = this.layout;
    const {
      condition,
      ids,
      idRange,
      sort = [],
      start = 0,
      rows,
      fields = Object.keys(known),
    } = selection;
    const columns = [...new Set([idField, timeField, ...fields])].filter((name) =>
      Object.hasOwn(known, name),
    );
    const parameters = new Parameters();
    const sql = `
      SELECT ${columns.map(quoted).join(', ')} ${this.from(condition, parameters)}
      ${ids ? `AND ${this.among(ids, parameters)}` : ''}
      ${idRange ? `AND ${quoted(idField)} > ${parameters.add(idRange.after)}` : ''}
      ${idRange?.upTo ? `AND ${quoted(idField)} <= ${parameters.add(idRange.upTo)}` : ''}
      ORDER BY ${[...sort.map(orderSql), quoted(idField)].join(', ')}
      LIMIT ${rows === undefined ? 'ALL' : parameters.add(rows)} OFFSET ${parameters.add(start)}`;
    const found = await this.database.query(sql, parameters, signal);
    return flatMapPaced(found, (row) => [fromColumns(this.layout, row) as Row]);
  }

  async countValues(
    condition: Condition,
    field: NamedField,
    limit: number,
    signal?: AbortSignal,
  ): Promise<ValueCount[]> {
    const parameters = new Parameters();
    const sql = `
      SELECT value::VARCHAR AS value, ${this.tally()} AS total
      FROM (SELECT *, ${eachValue(field)} AS value ${this.from(condition, parameters)})
      WHERE value IS NOT NULL
      GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${parameters.add(limit)}`;
    const rows = (await this.database.query(sql, parameters, signal)) as Tally[];
    return rows.map(({ value, total }) => ({ value: String(value), total: Number(total) }));
  }

  async countEach(
    condition: Condition,
    fields: readonly NamedField[],
    limit: number,
    signal?: AbortSignal,
  ): Promise<{ total: number; values: ValueCount[][] }> {
    // Counts of different values cannot be added up, so each needs a pass of its own.
    if (this.unit || fields.length === 0) {
      const values = [];
      for (const field of fields)
        values.push(await this.countValues(condition, field, limit, signal));
      return { total: await this.count(condition, signal), values };
    }
    const parameters = new Parameters();
    const sql = facetSql(this.from(condition, parameters), fields, limit, parameters);
    const rows = (await this.database.query(sql, parameters, signal)) as (Tally & {
      place: number;
    })[];
    const countsAt = (wanted: number): ValueCount[] =>
      rows
        .filter(({ place }) => place === wanted)
        .map(({ value, total }) => ({ value: String(value), total: Number(total) }));
    return {
      total: countsAt(ALL)[0]?.total ?? 0,
      values: fields.map((_, place) => countsAt(place)),
    };
  }

  async countBuckets(
    condition: Condition,
    { field, start, end, size }: Buckets,
    signal?: AbortSignal,
  ): Promise<Map<number, number>> {
    const parameters = new Parameters();
    const [first, last, width] = [start, end, size].map((number) => parameters.add(number));
    const sql = `
      SELECT (value - ${first}) // ${width} AS value, ${this.tally()} AS total
      FROM (SELECT *, ${eachValue(field)} AS value ${this.from(condition, parameters)})
      WHERE value BETWEEN ${first} AND ${last}
      GROUP BY 1`;
    const rows = (await this.database.query(sql, parameters, signal)) as Tally[];
    return new Map(rows.map(({ value, total }) => [Number(value), Number(total)]));
  }

  async group(grouping: Grouping, signal?: AbortSignal): Promise<GroupPage> {
    const parameters = new Parameters();
    const from = this.from(grouping.condition, parameters);
    const sql = groupSql({ layout: this.layout, from, tally: this.tally() }, grouping, parameters);
    const rows = (await this.database.query(sql, parameters, signal)) as GroupColumns[];
    const [first] = rows;
    if (first) return { groups: rows.map(toGroup), total: Number(first.groups) };

    // The total travels with the rows, so an empty page has to ask the first for it.
    if (!grouping.start && grouping.rows > 0) return { groups: [], total: 0 };
    return { ...(await this.group({ ...grouping, start: 0, rows: 1 }, signal)), groups: [] };
  }

  private tally(): string {
    return this.unit ? `count(DISTINCT ${this.unit})` : 'count(*)';
  }

  async matchEach(
    among: Condition,
    conditions: readonly Condition[],
    limit: number,
  ): Promise<Matches[]> {
    const matches = conditions.map((): Matches => ({ total: 0, ids: [] }));
    for (const pass of planPasses(conditions.map(this.widen))) {
      const parameters = new Parameters();
      const source = { layout: this.layout, from: this.from(among, parameters) };
      const rows = await this.database.query(matchSql(source, pass, limit, parameters), parameters);
      for (const { value, total, ids } of rows as (Tally & { ids: string })[]) {
        matches[Number(value)] = {
          total: Number(total),
          ids: (JSON.parse(ids) as string[]).toSorted(),
        };
      }
    }
    return matches;
  }

  /** Finding the rows' places first spares reading the other columns of every row. */
  private among(ids: readonly string[], parameters: Parameters): string {
    const isListed = `${quoted(this.layout.idField)} IN (SELECT unnest(${parameters.addList(ids)}))`;
    return `rowid IN (SELECT rowid ${this.from(EVERYTHING, parameters)} AND ${isListed} LIMIT ${parameters.add(ids.length)})`;
  }

  private from(condition: Condition, parameters: Parameters): string {
    const ownRows = `${ORG_COLUMN} = ${parameters.add(this.orgKey)}`;
    return `FROM ${this.layout.name} WHERE ${ownRows} AND ${toSql(this.widen(condition), parameters)}`;
  }
}

function orderSql({ field, descending }: SortKey): string {
  return `${quoted(field.name)}${field.many ? '[1]' : ''} ${descending ? 'DESC' : 'ASC'} NULLS LAST`;
}
