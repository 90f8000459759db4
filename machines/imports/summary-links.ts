import type { ImportSummary } from '../../api/jobs/payloads';
import { linkTo } from '../kit/search-page';

// Not narrowed to the recording's hosts: a watchlist saved from here should cover later imports.
const criteria = { data_origin: ['IMPORTED'] };

export const IMPORTED_ALERTS_LINK = linkTo('/alerts', { criteria, time: { searchWindow: '-1d' } });

/** Investigate on the recording's own time span, which may lie years back. */
export function recordingLink({ time_span }: ImportSummary): string {
  return linkTo('/investigate', {
    criteria,
    time: { startTime: time_span.start, endTime: time_span.end },
  });
}
