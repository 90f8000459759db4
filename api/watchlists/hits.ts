import { z } from 'zod';
import { optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { huntAccess, MAX_REPORTS } from './watchlists';

/** How far back a watchlist's and a report's hits are counted. */
export const HITS_WINDOW = '-3d';
export const MAX_HITS_LISTED = 50;

/** The names are absent once the watchlist or the report has been deleted. */
const reportHit = z.object({
  watchlist_id: z.string(),
  watchlist_name: z.string().optional(),
  report_id: z.string(),
  report_name: z.string().optional(),
  ioc_id: z.string().optional(),
  severity: z.int(),
});

const reportHits = z.object({
  results: z.array(reportHit),
  num_found: z.int(),
  processed_segments: z.int(),
  total_segments: z.int(),
});

export type ReportHit = z.output<typeof reportHit>;
export type ReportHits = z.output<typeof reportHits>;

const access = huntAccess('org.watchlists:READ');

export const evaluateWatchlist = defineRoute({
  method: 'POST',
  path: '/api/investigate/v1/orgs/{org}/processes/watchlist_evaluation',
  summary: 'Run a watchlist, or some of its reports, over stored processes, as a job',
  access: huntAccess('org.watchlists:UPDATE'),
  change: 'Started a historic evaluation',
  body: z.object({
    watchlist_id: z.string(),
    report_id: optional(z.string()),
    report_ids: optional(z.array(z.string()).min(1).max(MAX_REPORTS)),
  }),
  response: z.object({ job_id: z.int() }),
});

export const countWatchlistHits = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/watchlist-hits',
  summary: "Count each watchlist's hits in the last three days",
  access,
  response: z.object({ results: z.array(z.object({ watchlist_id: z.string(), hits: z.int() })) }),
});

export const startReportHits = defineRoute({
  method: 'POST',
  path: '/api/investigate/v2/orgs/{org}/report_hits',
  summary: 'Start a search for the reports that a process has matched',
  access,
  body: z.object({ process_guid: z.string().min(1).max(200) }),
  response: z.object({ job_id: z.string() }),
});

export const getReportHits = defineRoute({
  method: 'GET',
  path: '/api/investigate/v2/orgs/{org}/report_hits/{job_id}/results',
  summary: 'Read the reports that a process has matched, most severe first',
  access,
  response: reportHits,
});
