import { ApiError } from '../../../api/kit/errors';
import type { Condition } from '../../../api/query/condition';
import type { NamedField } from '../../../api/query/fields';
import { groupBy } from '../../kit/lists';
import type {
  Buckets,
  Grouping,
  GroupPage,
  Matches,
  Selection,
  TelemetryTable,
  ValueCount,
} from '../../kit/telemetry';
import { among, every } from './bounds';
import { byValue, cellsOf, compareValues, tally } from './cells';
import { TOO_COMPLEX, type Query } from './cluster';
import { groupRows } from './groups';
import { isText, sortField } from './mapping';
import type { OrgIndex } from './org-index';
import { resolve } from './resolve';

const CONDITIONS_PER_PASS = 20;

interface Counted {
  key: string | number;
  doc_count: number;
}

interface TableParts {
  rows: OrgIndex;
  events: OrgIndex;
  widen?: (condition: Condition) => Condition;
  /** What totals count: rows, or one field's different values. */
  unit?: string;
}

/** Reads one organisation's rows of one table. */
export class OpenSearchTable<Row> implements TelemetryTable<Row> {
  constructor(private readonly parts: TableParts) {}

  countingDistinct({ name }: NamedField): TelemetryTable<Row> {
    return new OpenSearchTable({ ...this.parts, unit: name });
  }

  count(condition: Condition, signal?: AbortSignal): Promise<number> {
    return this.withQuery(condition, signal, (query) => this.total(query, signal));
  }

  select(selection: Selection, signal?: AbortSignal): Promise<Row[]> {
    const { idField, timeField = idField, fields: known } = this.parts.rows.indices.layout;
    const { ids, idRange, start = 0, rows = Infinity, fields = Object.keys(known) } = selection;
    const sort = selection.sort?.map(({ field, descending }) => ({
      [sortField(field)]: { order: descending ? 'desc' : 'asc', missing: '_last' },
    }));
    const wanted = [idField, timeField, ...fields.filter((name) => Object.hasOwn(known, name))];
    const narrowing: Query[] = [
      ...(ids ? [among(idField, [...ids])] : []),
      ...(idRange ? [{ range: { [idField]: { gt: idRange.after, lte: idRange.upTo } } }] : []),
    ];
    return this.withQuery(selection.condition, signal, async (query) => {
      const scan = { fields: wanted, sort, limit: start + rows, signal };
      const found = [];
      for await (const page of this.parts.rows.scan(every([query, ...narrowing]), scan))
        found.push(...page);
      return found.slice(start) as Row[];
    });
  }

  countValues(
    condition: Condition,
    field: NamedField,
    limit: number,
    signal?: AbortSignal,
  ): Promise<ValueCount[]> {
    return this.withQuery(condition, signal, (query) =>
      this.topValues(query, field, limit, signal),
    );
  }

  countEach(
    condition: Condition,
    fields: readonly NamedField[],
    limit: number,
    signal?: AbortSignal,
  ): Promise<{ total: number; values: ValueCount[][] }> {
    return this.withQuery(condition, signal, async (query) => {
      const [total, values] = await Promise.all([
        this.total(query, signal),
        Promise.all(fields.map((field) => this.topValues(query, field, limit, signal))),
      ]);
      return { total, values };
    });
  }

  countBuckets(
    condition: Condition,
    { field: { name }, start, end, size }: Buckets,
    signal?: AbortSignal,
  ): Promise<Map<number, number>> {
    const { rows, unit } = this.parts;
    const inRange: Query = { range: { [name]: { gte: start, lte: end } } };
    const offset = ((start % size) + size) % size;
    const histogram = { field: name, interval: size, offset, min_doc_count: 1 };
    return this.withQuery(condition, signal, async (query) => {
      const { aggregations } = await rows.search<{ steps: { buckets: Counted[] } }>(
        every([query, inRange]),
        { aggs: { steps: { histogram } } },
        signal,
      );
      const totals = new Map<number, number>();
      for (const { key, doc_count } of aggregations?.steps.buckets ?? []) {
        const from = Number(key);
        // A list's other values may lie outside the range.
        if (from < start || from > end) continue;
        const step: Query = {
          range: { [name]: { gte: from, lte: Math.min(from + size - 1, end) } },
        };
        const counting = { sources: this.unitSource(), signal };
        const total = unit ? tally(await cellsOf(rows, every([query, step]), counting)) : doc_count;
        totals.set((from - start) / size, total);
      }
      return totals;
    });
  }

  group(grouping: Grouping, signal?: AbortSignal): Promise<GroupPage> {
    return this.withQuery(grouping.condition, signal, (query) =>
      groupRows(this.parts.rows, query, grouping, { sources: this.unitSource(), signal }),
    );
  }

  matchEach(
    within: Condition,
    conditions: readonly Condition[],
    limit: number,
  ): Promise<Matches[]> {
    return this.withQuery(within, undefined, async (query) => {
      const matches: Matches[] = [];
      for (let start = 0; start < conditions.length; start += CONDITIONS_PER_PASS) {
        const pass = conditions.slice(start, start + CONDITIONS_PER_PASS);
        matches.push(
          ...(await this.trying((regexps) => this.matchPass(query, pass, limit, regexps))),
        );
      }
      return matches;
    });
  }

  remove(condition: Condition): Promise<void> {
    return this.withQuery(condition, undefined, (query) => this.parts.rows.remove(query));
  }

  private async matchPass(
    within: Query,
    conditions: Condition[],
    limit: number,
    usesRegexps: boolean,
  ): Promise<Matches[]> {
    const { rows, widen = (same) => same } = this.parts;
    const { idField, timeField = idField } = rows.indices.layout;
    const filters = await Promise.all(
      conditions.map((one) => resolve(widen(one), { ...this.parts, usesRegexps }, within)),
    );
    const { aggregations } = await rows.search<{ each: { buckets: Counted[] } }>(within, {
      aggs: { each: { filters: { filters } } },
    });
    const newest = { fields: [idField], sort: [{ [timeField]: 'desc' }], limit };
    return Promise.all(
      filters.map(async (query, place) => {
        const total = aggregations?.each.buckets[place]?.doc_count ?? 0;
        const ids: string[] = [];
        if (total > 0) {
          for await (const page of rows.scan(every([within, query]), newest))
            ids.push(...page.map((row) => String(row[idField])));
        }
        return { total, ids: ids.toSorted() };
      }),
    );
  }

  private async total(query: Query, signal?: AbortSignal): Promise<number> {
    const { rows, unit } = this.parts;
    if (unit) return tally(await cellsOf(rows, query, { sources: this.unitSource(), signal }));
    return (await rows.search(query, { track_total_hits: true }, signal)).hits.total.value;
  }

  private async topValues(
    query: Query,
    field: NamedField,
    limit: number,
    signal?: AbortSignal,
  ): Promise<ValueCount[]> {
    const { rows, unit } = this.parts;
    const quick = isText(field) && !unit && (await this.topTerms(query, field, limit, signal));
    if (quick) return quick;
    const sources = { value: { terms: { field: field.name } }, ...this.unitSource() };
    const cells = await cellsOf(rows, query, { sources, signal });
    return [...groupBy(cells, ({ key }) => String(key.value))]
      .map(([value, own]) => ({ value, total: tally(own) }))
      .toSorted((a, b) => b.total - a.total || compareValues(a.value, b.value))
      .slice(0, limit);
  }

  /** Undefined if the shards' own top values might not add up to the true ones. */
  private async topTerms(
    query: Query,
    { name }: NamedField,
    limit: number,
    signal?: AbortSignal,
  ): Promise<ValueCount[] | undefined> {
    if (limit === 0) return [];
    const terms = { field: name, size: limit, shard_size: limit + 10_000 };
    const { aggregations } = await this.parts.rows.search<{
      top: { buckets: Counted[]; doc_count_error_upper_bound: number };
    }>(query, { aggs: { top: { terms } } }, signal);
    const { buckets = [], doc_count_error_upper_bound: error = 0 } = aggregations?.top ?? {};
    if (error !== 0) return undefined;
    return buckets.map(({ key, doc_count }) => ({ value: String(key), total: doc_count }));
  }

  private unitSource(): Record<string, object> {
    return this.parts.unit ? { unit: byValue(this.parts.unit) } : {};
  }

  private withQuery<Result>(
    condition: Condition,
    signal: AbortSignal | undefined,
    work: (query: Query) => Promise<Result>,
  ): Promise<Result> {
    const widened = this.parts.widen?.(condition) ?? condition;
    return this.trying(async (usesRegexps) =>
      work(await resolve(widened, { ...this.parts, usesRegexps, signal })),
    );
  }

  /** Lucene refuses an expression whose automaton is large, which RE2 then runs. */
  private trying<Result>(work: (usesRegexps: boolean) => Promise<Result>): Promise<Result> {
    return work(true).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === TOO_COMPLEX) return work(false);
      throw error;
    });
  }
}
