// Reads the parts of a search request that every engine shares.
import { badRequest } from '../../../api/kit/errors';
import {
  MAX_REACHABLE_ROWS,
  type FacetTerms,
  type SearchFilters,
  type SearchRequest,
} from '../../../api/kit/search';
import { isEmptyRange, resolveTimeRange, type TimeBounds } from '../../../api/kit/time-range';
import { allOf, anyOf, match, not, type Condition } from '../../../api/query/condition';
import { fieldNames, findFields, type Catalogue, type NamedField } from '../../../api/query/fields';
import { clamp } from '../lists';
import { criteriaConditions, timeCondition } from './criteria';
import { queryCondition } from './query';

const DEFAULT_FACET_ROWS = 20;
const MAX_FACET_ROWS = 1000;

export interface SortKey {
  field: NamedField;
  descending: boolean;
}

export interface Searchable {
  catalogue: Catalogue;
  /** The field that `time_range` applies to. Without one, that is ignored. */
  timeField?: string;
  /** The span searched when a request gives none. All of time by default. */
  defaultWindow?: string;
  defaultSort: { field: string; order: 'ASC' | 'DESC' };
}

export function conditionOf(subject: Searchable, filters: SearchFilters, now: number): Condition {
  const { catalogue, timeField } = subject;
  return allOf([
    ...(timeField
      ? [timeCondition(requireField(catalogue, timeField), boundsOf(subject, filters, now))]
      : []),
    ...criteriaConditions(filters.criteria, catalogue, now),
    ...criteriaConditions(filters.exclusions, catalogue, now).map(not),
    queryCondition(filters.query ?? '', catalogue),
  ]);
}

export function boundsOf(
  subject: Pick<Searchable, 'defaultWindow'>,
  filters: SearchFilters,
  now: number,
): TimeBounds {
  const { time_range: range } = filters;
  const bounds = resolveTimeRange(
    range && !isEmptyRange(range) ? range : { range: subject.defaultWindow ?? 'all' },
    now,
  );
  if ((bounds.start ?? -Infinity) > (bounds.end ?? Infinity)) {
    throw badRequest('INVALID_TIME_RANGE', 'The time range ends before it starts.', {
      field: 'time_range',
    });
  }
  return bounds;
}

export function sortKeysOf(subject: Searchable, sort: SearchRequest['sort']): SortKey[] {
  const named = (sort ?? []).flatMap(({ field, order }) => (field ? [{ field, order }] : []));
  return (named.length > 0 ? named : [subject.defaultSort]).map(({ field, order }, index) => ({
    field: requireField(subject.catalogue, field, `sort[${index}].field`),
    descending: order === 'DESC',
  }));
}

/** Clients send a negative `rows` to mean "not set". */
export function pageOf(
  { start, rows }: { start?: number; rows?: number },
  defaults: { firstRow: 0 | 1; rows: number },
): { offset: number; limit: number } {
  const offset = clamp((start ?? 0) - defaults.firstRow, 0, MAX_REACHABLE_ROWS);
  const wanted = rows === undefined || rows < 0 ? defaults.rows : rows;
  return { offset, limit: Math.min(wanted, MAX_REACHABLE_ROWS - offset) };
}

export interface FacetPlan {
  /** `name` is what the caller asked for, which may be an alias. */
  facets: { name: string; field: NamedField }[];
  limit: number;
}

/** The SDK sends `rows: 0` when it means the default. */
export function facetPlanOf(catalogue: Catalogue, terms: FacetTerms | undefined): FacetPlan {
  const facets = (terms?.fields ?? []).map((name, index) => ({
    name: name.toLowerCase(),
    field: requireField(catalogue, name, `terms.fields[${index}]`),
  }));
  const rows = terms?.rows ?? 0;
  return { facets, limit: rows > 0 ? Math.min(rows, MAX_FACET_ROWS) : DEFAULT_FACET_ROWS };
}

export function requireField(catalogue: Catalogue, name: string, place = 'field'): NamedField {
  const [field] = findFields(catalogue, name.toLowerCase());
  if (field) return field;
  throw badRequest('INVALID_ENUM_VALUE', `${place}: ${name} is not a field.`, {
    field: place,
    invalid_value: name,
    known_values: fieldNames(catalogue),
  });
}

/** Rows whose keyword field holds one of the values. */
export function keywordIn(catalogue: Catalogue, name: string, values: string[]): Condition {
  const lowerCase = values.map((value) => value.toLowerCase());
  return match(requireField(catalogue, name), { kind: 'equals', values: lowerCase });
}

/** Rows whose integer field holds one of the numbers. */
export function numberIn(
  catalogue: Catalogue,
  name: string,
  numbers: readonly number[],
): Condition {
  const field = requireField(catalogue, name);
  const runs: { min: number; max: number }[] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last && number <= last.max + 1) last.max = number;
    else runs.push({ min: number, max: number });
  }
  return anyOf(runs.map((run) => match(field, { kind: 'between', ...run })));
}
