import type { TimeBucket } from '../../api/investigate/search-jobs';
import { DAY, HOUR, MINUTE, toIso, type TimeBounds } from '../../api/kit/time-range';
import type { Condition } from '../../api/query/condition';
import type { NamedField } from '../../api/query/fields';
import type { TelemetryTable } from '../kit/telemetry';

const MOST_BUCKETS = 90;

const SIZES = [
  ...[1, 5, 10, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 10, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 4, 12].map((hours) => hours * HOUR),
  ...[1, 2, 7, 30].map((days) => days * DAY),
];

interface Matches {
  condition: Condition;
  field: NamedField;
  bounds: TimeBounds;
}

/** Counts over the searched span. Where that is open, it ends with the matches themselves. */
export async function histogramOf(
  table: TelemetryTable<object>,
  { condition, field, bounds }: Matches,
  signal: AbortSignal,
): Promise<TimeBucket[]> {
  async function outermost(descending: boolean): Promise<number> {
    const sort = [{ field, descending }];
    const [row] = await table.select({ condition, sort, rows: 1, fields: [field.name] }, signal);
    return Date.parse(String(row && Reflect.get(row, field.name)));
  }
  const first = bounds.start ?? (await outermost(false));
  const end = bounds.end ?? (await outermost(true));
  if (!(first <= end)) return [];

  const smallest = (end - first) / MOST_BUCKETS;
  const size = SIZES.find((round) => round >= smallest) ?? Math.ceil(smallest / DAY) * DAY;
  const start = Math.floor(first / size) * size;
  const totals = await table.countBuckets(condition, { field, start, end, size }, signal);
  if (totals.size === 0) return [];

  // The outer buckets are cut to the search, so that choosing one never widens it.
  return Array.from({ length: Math.floor((end - start) / size) + 1 }, (_, index) => ({
    start: toIso(Math.max(start + index * size, bounds.start ?? -Infinity)),
    end: toIso(Math.min(start + (index + 1) * size - 1, bounds.end ?? Infinity)),
    total: totals.get(index) ?? 0,
  }));
}
