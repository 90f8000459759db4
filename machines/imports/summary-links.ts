import type { ImportSummary } from '../../api/jobs/payloads';
import { linkTo } from '../kit/search-page';

export const SOURCE_RECORDS_PATH = '/imports/records';

// Not narrowed to the recording's hosts: a watchlist saved from here should cover later imports.
const criteria = { data_origin: ['IMPORTED'] };

/** Over all time, since alerts from a file keep their own dates. */
export const IMPORTED_ALERTS_LINK = linkTo('/alerts', { criteria, time: { searchWindow: 'all' } });

export function importLink(id: number): string {
  return `/imports/${id}`;
}

/** Investigate on the recording's own time span, which may lie years back. */
export function recordingLink({ start, end }: NonNullable<ImportSummary['time_span']>): string {
  return linkTo('/investigate', { criteria, time: { startTime: start, endTime: end } });
}

/** An import's own records, or all those left out for one reason: an earlier import may hold them. */
export function recordsLink(filter: { import_id: number } | { left_out: string }): string {
  const entries = Object.entries(filter).map(([field, value]): [string, string[]] => [
    field,
    [String(value)],
  ]);
  return linkTo(SOURCE_RECORDS_PATH, { criteria: Object.fromEntries(entries) });
}

export function countLeftOut({ skipped }: ImportSummary): number {
  return skipped.reduce((sum, { count }) => sum + count, 0);
}
