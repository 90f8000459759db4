import type { SearchFilters } from '../../api/kit/search';
import { toIso } from '../../api/kit/time-range';
import { fromWallClock } from '../../api/kit/time-zone';

export const PAGE_SIZES = [25, 50, 100, 250, 1000] as const;
export const DEFAULT_PAGE_SIZE = 50;

export type TimeSelection = { searchWindow: string } | { startTime: string; endTime: string };

export interface Sort {
  field: string;
  order: 'ASC' | 'DESC';
}

export type FieldValues = Record<string, string[]>;

/** Everything that decides which rows a list shows. */
export interface SearchDefinition {
  query: string;
  criteria: FieldValues;
  exclusions: FieldValues;
  /** Absent in a list that has no time range. */
  time?: TimeSelection;
  sort: Sort;
  /** From 1. */
  fromRow: number;
  maxRows: number;
  group_results?: boolean;
}

export type Refinement =
  | { kind: 'query'; query: string }
  | { kind: 'time'; time: TimeSelection }
  | { kind: 'sort'; field: string }
  | { kind: 'include' | 'exclude' | 'remove'; field: string; value: string }
  /** In place of the field's other values. An empty one ends the filter. */
  | { kind: 'only'; field: string; value: string }
  | { kind: 'clear' };

export type Paging = Pick<SearchDefinition, 'fromRow' | 'maxRows'>;

/** For a list of events: the last two weeks, newest first. */
export function defaultDefinition(sortField: string): SearchDefinition {
  return { ...untimedDefinition(sortField, 'DESC'), time: { searchWindow: '-2w' } };
}

/** For a list of things, which has no time range. */
export function untimedDefinition(field: string, order: Sort['order'] = 'ASC'): SearchDefinition {
  return {
    query: '',
    criteria: {},
    exclusions: {},
    sort: { field, order },
    fromRow: 1,
    maxRows: DEFAULT_PAGE_SIZE,
  };
}

/** Any refinement returns to the first page: the old one may no longer exist. */
export function refine(definition: SearchDefinition, refinement: Refinement): SearchDefinition {
  return { ...definition, ...changeFor(definition, refinement), fromRow: 1 };
}

function changeFor(
  { criteria, exclusions, sort }: SearchDefinition,
  refinement: Refinement,
): Partial<SearchDefinition> {
  switch (refinement.kind) {
    case 'query':
      return { query: refinement.query.trim() };
    case 'time':
      return { time: refinement.time };
    case 'sort': {
      const isReversal = sort.field === refinement.field && sort.order === 'DESC';
      return { sort: { field: refinement.field, order: isReversal ? 'ASC' : 'DESC' } };
    }
    case 'clear':
      return { query: '', criteria: {}, exclusions: {} };
    case 'only': {
      const { [refinement.field]: _replaced, ...others } = criteria;
      return { criteria: withValue(others, refinement, refinement.value !== '') };
    }
    case 'include':
    case 'exclude':
    case 'remove':
      return {
        criteria: withValue(criteria, refinement, refinement.kind === 'include'),
        exclusions: withValue(exclusions, refinement, refinement.kind === 'exclude'),
      };
  }
}

function withValue(
  lists: FieldValues,
  { field, value }: { field: string; value: string },
  isPresent: boolean,
): FieldValues {
  const others = (lists[field] ?? []).filter((other) => other !== value);
  const updated = { ...lists, [field]: isPresent ? [...others, value] : others };
  return Object.fromEntries(Object.entries(updated).filter(([, values]) => values.length > 0));
}

export function isFiltered({ query, criteria, exclusions }: SearchDefinition): boolean {
  return query !== '' || Object.keys({ ...criteria, ...exclusions }).length > 0;
}

export function isPastLastPage({ fromRow }: SearchDefinition, available: number): boolean {
  return fromRow > Math.max(available, 1);
}

export function onLastPage(definition: SearchDefinition, available: number): SearchDefinition {
  const { maxRows } = definition;
  return { ...definition, fromRow: Math.floor(Math.max(available - 1, 0) / maxRows) * maxRows + 1 };
}

/** Alert routes and investigate routes each have their own name for a relative span. */
export function toFilters(
  definition: SearchDefinition,
  relativeKey: 'range' | 'window' = 'range',
): SearchFilters {
  const { query, criteria, exclusions, time } = definition;
  if (!time) return { query, criteria, exclusions };
  const time_range =
    'searchWindow' in time
      ? { [relativeKey]: time.searchWindow }
      : { start: time.startTime, end: time.endTime };
  return { query, criteria, exclusions, time_range };
}

/** The usual body of a search: filters, order, and the page, counted from 1. */
export function toSearchBody(
  definition: SearchDefinition,
): SearchFilters & { sort: Sort[]; start: number; rows: number } {
  const { sort, fromRow: start, maxRows: rows } = definition;
  return { ...toFilters(definition), sort: [sort], start, rows };
}

/** For the routes that count their rows from 0. */
export function toSearchBodyFromZero(
  definition: SearchDefinition,
): ReturnType<typeof toSearchBody> {
  return { ...toSearchBody(definition), start: definition.fromRow - 1 };
}

/** Two times typed to the second, in the user's zone. The last second counts whole. */
export function customRange(from: string, to: string, timeZone: string): TimeSelection | undefined {
  const [start, end] = [fromWallClock(from, timeZone), fromWallClock(to, timeZone)];
  return start <= end ? { startTime: toIso(start), endTime: toIso(end + 999) } : undefined;
}
