import {
  MAX_REACHABLE_ROWS,
  type Facet,
  type FacetTerms,
  type SearchFilters,
  type SearchRequest,
} from '../../../api/kit/search';
import type { Condition } from '../../../api/query/condition';
import { valuesOf, type FieldValue, type NamedField } from '../../../api/query/fields';
import type { ValueCount } from '../telemetry';
import { toPredicate, type FieldReader } from './predicate';
import { conditionOf, facetPlanOf, pageOf, sortKeysOf, type Searchable } from './request';

interface RecordSearchSpec<Row> extends Searchable {
  /** Where a field's content is, when it is not the record's property of the same name. */
  derived?: Record<string, (row: Row) => unknown>;
  /** The number that this resource's clients give its first row. */
  firstRow: 0 | 1;
  defaultRows: number;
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
  constructor(readonly spec: RecordSearchSpec<Row>) {}

  readonly read: FieldReader<Row> = (row, field) => {
    const derive = this.spec.derived?.[field];
    return valuesOf(derive ? derive(row) : Reflect.get(row, field));
  };

  filter(rows: readonly Row[], filters: SearchFilters, now: number): Row[] {
    return this.where(rows, conditionOf(this.spec, filters, now));
  }

  where(rows: readonly Row[], condition: Condition): Row[] {
    return rows.filter(toPredicate(condition, this.read));
  }

  search(rows: readonly Row[], request: SearchRequest, now: number): Page<Row> {
    const { firstRow, defaultRows } = this.spec;
    const { offset, limit } = pageOf(request, { firstRow, rows: defaultRows });
    const matches = this.sort(this.filter(rows, request, now), request.sort);
    return {
      results: matches.slice(offset, offset + limit),
      num_found: matches.length,
      num_available: Math.min(matches.length, MAX_REACHABLE_ROWS),
    };
  }

  facets(matches: readonly Row[], terms: FacetTerms): Facet[] {
    const { facets, limit } = facetPlanOf(this.spec.catalogue, terms);
    return facets.map(({ name, field }) => toFacet(name, this.countValues(matches, field, limit)));
  }

  countValues(matches: readonly Row[], field: NamedField, limit: number): ValueCount[] {
    const totals = new Map<string, number>();
    for (const row of matches) {
      for (const value of new Set(this.read(row, field.name).map(String))) {
        totals.set(value, (totals.get(value) ?? 0) + 1);
      }
    }
    return Array.from(totals, ([value, total]) => ({ value, total }))
      .toSorted((a, b) => b.total - a.total || compare(a.value, b.value))
      .slice(0, limit);
  }

  /** Ties break on id, so that walking the pages gives each row once. */
  private sort(rows: Row[], sort: SearchRequest['sort']): Row[] {
    const keys = sortKeysOf(this.spec, sort);
    const keyed = rows.map((row) => ({
      row,
      values: keys.map(({ field }) => foldCase(this.read(row, field.name)[0])),
    }));
    keyed.sort((a, b) => {
      for (const [index, { descending }] of keys.entries()) {
        const [left, right] = [a.values[index], b.values[index]];
        if (left === right) continue;
        if (left === undefined || right === undefined) return left === undefined ? 1 : -1;
        return descending ? compare(right, left) : compare(left, right);
      }
      return compare(a.row.id, b.row.id);
    });
    return keyed.map(({ row }) => row);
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
