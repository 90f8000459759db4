// The older search envelope, which the `/appservices/v5` routes use.
import { z } from 'zod';
import { anyCase, integer, optional } from './lenient';
import { criteria, type SearchRequest } from './search';
import { RELATIVE_WINDOW, timestamp } from './time-range';

const NAMED_WINDOWS = new Map([
  ['ALL', 'all'],
  ['THREE_HOURS', '-3h'],
  ['ONE_DAY', '-1d'],
  ['ONE_WEEK', '-1w'],
  ['TWO_WEEKS', '-2w'],
  ['ONE_MONTH', '-1M'],
]);

const searchWindow = z
  .string()
  .transform((name) => NAMED_WINDOWS.get(name) ?? name)
  .pipe(z.string().regex(RELATIVE_WINDOW, 'Expected a span such as -2w, ONE_WEEK or ALL'));

export const entriesRequest = z.object({
  query: optional(z.string()),
  criteria: optional(criteria),
  exclusions: optional(criteria),
  searchWindow: optional(searchWindow),
  startTime: optional(timestamp),
  endTime: optional(timestamp),
  /** From 1. */
  fromRow: optional(integer),
  maxRows: optional(integer),
  sortDefinition: optional(
    z.object({ fieldName: optional(z.string()), sortOrder: optional(anyCase(['ASC', 'DESC'])) }),
  ),
});

export type EntriesRequest = z.output<typeof entriesRequest>;

export function entriesAnswer<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ success: z.ZodLiteral<true>; entries: z.ZodArray<Row>; numHits: z.ZodInt }> {
  return z.object({ success: z.literal(true), entries: z.array(row), numHits: z.int() });
}

/** `TIME` is every such list's name for its own time field. */
export function toSearchRequest(request: EntriesRequest, timeField: string): SearchRequest {
  const { fieldName, sortOrder } = request.sortDefinition ?? {};
  return {
    query: request.query,
    criteria: request.criteria,
    exclusions: request.exclusions,
    time_range: { range: request.searchWindow, start: request.startTime, end: request.endTime },
    start: request.fromRow,
    rows: request.maxRows,
    sort: [{ field: fieldName === 'TIME' ? timeField : fieldName, order: sortOrder }],
  };
}
