// A slow search through many rows answers for the newest of them while it goes on.
import type { SearchJobRequest } from '../../api/investigate/search-jobs';
import { HOUR, toIso, type TimeBounds } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import type { Clock } from '../kit/clock';
import { firstHalf } from '../kit/jobs/job';
import { boundsOf, pageOf, requireField } from '../kit/search/request';
import { SearchJobs, type Search } from '../kit/search/search-jobs';
import { planSearch, type Found, type Searcher } from './search';
import type { Subject } from './subjects';

/** Fewer rows than this are searched whole in about the time that a first look would take. */
export const MANY_ROWS = 100_000;
export const SLOW_SEARCH_MS = 400;
const FIRST_LOOK_SHARE = 1 / 32;
const FIRST_LOOK_ROWS = 500;
const END_OF_TIME = Date.UTC(9999, 0);

export function rowSearches(clock: Clock): SearchJobs<Found> {
  return new SearchJobs<Found>(clock, (found) => {
    const matches = firstHalf(found.matches);
    return { ...found, matches, total: matches.length, rowTotal: matches.length };
  });
}

/** The look competes with the search for the same cores, so a quick search goes without it. */
export function withFirstLook<Result>(
  whole: Search<Result>,
  firstLook: Search<Result | undefined>,
  clock: Clock,
): Search<Result> {
  return async (signal, share) => {
    const look = new AbortController();
    const cancel = clock.after(SLOW_SEARCH_MS, () => {
      firstLook(look.signal).then(
        (part) => part && share?.(part),
        // It was overtaken, or met a fault that the whole search will report.
        () => undefined,
      );
    });
    try {
      return await whole(signal);
    } finally {
      cancel();
      look.abort();
    }
  };
}

export function planFirstLook(
  subject: Subject,
  searcher: Searcher,
  request: SearchJobRequest,
): Search<Found | undefined> {
  const bounds = boundsOf(subject, request, searcher.now);
  const { limit } = pageOf(request, { firstRow: 0, rows: FIRST_LOOK_ROWS });
  const rows = Math.min(limit, FIRST_LOOK_ROWS);

  return async (signal) => {
    const start = await findNewestStretch(subject, searcher, bounds, signal);
    if (start === undefined) return undefined;
    const time_range = { start: toIso(start), end: toIso(bounds.end ?? END_OF_TIME) };
    return planSearch(subject, searcher, { ...request, time_range, rows })(signal);
  };
}

/** Where the last hours begin that hold a small share of the rows, if a look at them is worthwhile. */
async function findNewestStretch(
  { table, catalogue, timeField }: Subject,
  { telemetry }: Searcher,
  { start = 0, end = END_OF_TIME }: TimeBounds,
  signal: AbortSignal,
): Promise<number | undefined> {
  const buckets = { field: requireField(catalogue, timeField), start, end, size: HOUR };
  const rowsByHour = await table(telemetry).countBuckets(EVERYTHING, buckets, signal);
  const total = [...rowsByHour.values()].reduce((sum, rows) => sum + rows, 0);
  if (total < MANY_ROWS) return undefined;

  let passed = 0;
  for (const [hour, rows] of [...rowsByHour].toSorted(([a], [b]) => b - a)) {
    passed += rows;
    if (passed > total / 2) break;
    if (passed >= total * FIRST_LOOK_SHARE) return start + hour * HOUR;
  }
  return undefined;
}
