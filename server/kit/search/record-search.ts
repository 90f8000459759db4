import {
  MAX_REACHABLE_ROWS,
  type Facet,
  type FacetTerms,
  type SearchFilters,
  type SearchRequest,
} from '../../../api/kit/search';
import type { Condition } from '../../../api/query/condition';
import { valuesOf, type FieldValue, type NamedField } from '../../../api/query/fields';
import { smallest } from '../lists';
import type { ValueCount } from '../telemetry';
import { Columns } from './columns';
import { toPredicate, type FieldReader } from './predicate';
import { conditionOf, facetPlanOf, pageOf, sortKeysOf, type Searchable } from './request';

interface RecordSearchSpec<Row> extends Searchable {
  /** Where a field's content is, when it is not the record's property of the same name. */
  derived?: Record<string, (row: Row) => unknown>;
  /** The number that this resource's clients give its first row. */
  firstRow: 0 | 1;
  defaultRows: number;
}

/** Below this, reading every row is as quick. */
const LONG_LIST = 2000;
const LONG_LISTS_KEPT = 6;

/** Where the rows of a result stand in their long list, as it was then. */
interface Origin<Row> {
  columns: Columns<Row>;
  rows: readonly Row[];
  positions: number[];
}

interface Page<Row> {
  results: Row[];
  num_found: number;
  num_available: number;
}

/**
 * Search, sort, paging and facets over records. It is given the rows, so one search can span
 * several organisations.
 */
export class RecordSearch<Row extends { id: string | number }> {
  /** The latest used first. */
  private longLists: Columns<Row>[] = [];
  private readonly origins = new WeakMap<readonly Row[], Origin<Row>>();

  constructor(readonly spec: RecordSearchSpec<Row>) {}

  readonly read: FieldReader<Row> = (row, field) => {
    const derive = this.spec.derived?.[field];
    return valuesOf(derive ? derive(row) : Reflect.get(row, field));
  };

  filter(rows: readonly Row[], filters: SearchFilters, now: number): Row[] {
    return this.where(rows, conditionOf(this.spec, filters, now));
  }

  where(rows: readonly Row[], condition: Condition): Row[] {
    const columns = this.columnsOf(rows);
    if (!columns) return rows.filter(toPredicate(condition, this.read));
    const positions = columns.where(condition);
    const matches = positions.map((position) => rows[position] as Row);
    this.origins.set(matches, { columns, rows, positions });
    return matches;
  }

  search(rows: readonly Row[], request: SearchRequest, now: number): Page<Row> {
    const { firstRow, defaultRows } = this.spec;
    const { offset, limit } = pageOf(request, { firstRow, rows: defaultRows });
    const matches = this.filter(rows, request, now);
    return {
      results: this.first(matches, offset + limit, request.sort).slice(offset),
      num_found: matches.length,
      num_available: Math.min(matches.length, MAX_REACHABLE_ROWS),
    };
  }

  facets(matches: readonly Row[], terms: FacetTerms): Facet[] {
    const { facets, limit } = facetPlanOf(this.spec.catalogue, terms);
    return facets.map(({ name, field }) => toFacet(name, this.countValues(matches, field, limit)));
  }

  countValues(matches: readonly Row[], field: NamedField, limit: number): ValueCount[] {
    const origin = this.originOf(matches);
    const totals =
      origin?.columns.countValues(origin.positions, field.name) ?? new Map<string, number>();
    for (const row of origin ? [] : matches) {
      for (const value of new Set(this.read(row, field.name).map(String))) {
        totals.set(value, (totals.get(value) ?? 0) + 1);
      }
    }
    const counts = Array.from(totals, ([value, total]) => ({ value, total }));
    return smallest(counts, limit, (a, b) => b.total - a.total || compare(a.value, b.value));
  }

  /** Ties break on id, so that walking the pages gives each row once. */
  private first(rows: Row[], count: number, sort: SearchRequest['sort']): Row[] {
    const keys = sortKeysOf(this.spec, sort).map(({ field, descending }) => ({
      sign: descending ? -1 : 1,
      values: this.sortValues(rows, field),
    }));
    const order = (a: number, b: number): number => {
      for (const { sign, values } of keys) {
        const [left, right] = [values[a], values[b]];
        if (left === right) continue;
        if (left === undefined || right === undefined) return left === undefined ? 1 : -1;
        return sign * compare(left, right);
      }
      return compare(rows[a]?.id ?? '', rows[b]?.id ?? '');
    };
    const places = rows.map((_, place) => place);
    return smallest(places, count, order).map((place) => rows[place] as Row);
  }

  private sortValues(rows: Row[], field: NamedField): (FieldValue | undefined)[] {
    const origin = this.originOf(rows);
    if (!origin) return rows.map((row) => foldCase(this.read(row, field.name)[0]));
    const column = origin.columns.column(field.name);
    const { codes, contents } = column;
    const byCode =
      field.type === 'time'
        ? column.timesByCode().map((time) => (Number.isNaN(time) ? undefined : time))
        : contents.map(([value]) => foldCase(value));
    return origin.positions.map((position) => byCode[codes[position] ?? 0]);
  }

  /** A list gets its columns when it is met again. One that is built anew for each request never is. */
  private columnsOf(rows: readonly Row[]): Columns<Row> | undefined {
    if (rows.length < LONG_LIST) return undefined;
    const known = this.longLists.find((columns) => columns.resembles(rows));
    const others = this.longLists.filter((columns) => columns !== known);
    this.longLists = [known ?? new Columns(rows, this.read), ...others].slice(0, LONG_LISTS_KEPT);
    known?.follow(rows);
    return known;
  }

  private originOf(matches: readonly Row[]): Origin<Row> | undefined {
    const origin = this.origins.get(matches);
    return origin?.columns.rows === origin?.rows ? origin : undefined;
  }
}

export function toFacet(field: string, counts: readonly ValueCount[]): Facet {
  return { field, values: counts.map(({ value, total }) => ({ id: value, name: value, total })) };
}

function foldCase(value: FieldValue | undefined): FieldValue | undefined {
  return typeof value === 'string' ? value.toLowerCase() : value;
}

function compare(left: FieldValue, right: FieldValue): number {
  return left < right ? -1 : Number(left > right);
}
