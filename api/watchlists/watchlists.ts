import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_WATCHLIST_NAME_LENGTH = 200;
export const MAX_DESCRIPTION_LENGTH = 5000;

/** Times here are epoch seconds. */
export const watchlist = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  tags_enabled: z.boolean(),
  alerts_enabled: z.boolean(),
  create_timestamp: z.int(),
  last_update_timestamp: z.int(),
  report_ids: z.array(z.string()),
  classifier: z.null(),
});

const indicator = z.object({
  id: z.string(),
  match_type: z.enum(['query']),
  values: z.array(z.string()),
  field: z.null(),
  link: z.null(),
});

export const report = z.object({
  id: z.string(),
  timestamp: z.int(),
  title: z.string(),
  description: z.string(),
  severity: z.int().min(1).max(10),
  link: z.null(),
  tags: z.array(z.string()),
  iocs: z.null(),
  iocs_v2: z.array(indicator),
  visibility: z.null(),
});

export type Watchlist = z.output<typeof watchlist>;
export type Report = z.output<typeof report>;

const readAccess = {
  scope: 'org',
  permission: 'org.watchlists:READ',
  entitlement: 'threat-hunter',
} as const;

export const listWatchlists = defineRoute({
  method: 'GET',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/watchlists',
  summary: 'List watchlists',
  access: readAccess,
  response: z.object({ results: z.array(watchlist) }),
});

export const getWatchlist = defineRoute({
  method: 'GET',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/watchlists/{watchlist_id}',
  summary: 'Read a watchlist',
  access: readAccess,
  response: watchlist,
});

export const getReport = defineRoute({
  method: 'GET',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/reports/{report_id}',
  aliases: ['/api/watchlistmgr/v3/orgs/{org}/reports/{report_id}'],
  summary: 'Read a report',
  access: readAccess,
  response: report,
});

export const watchQuery = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/watchlists',
  summary: 'Save a process query as a watchlist with one report, and evaluate it as a job',
  access: { ...readAccess, permission: 'org.watchlists:CREATE' },
  change: 'Created a watchlist',
  body: z.object({
    name: z.string().trim().min(1).max(MAX_WATCHLIST_NAME_LENGTH),
    description: optional(z.string().trim().max(MAX_DESCRIPTION_LENGTH)),
    query: z.string().trim().min(1),
    severity: integer.pipe(z.number().min(1).max(10)),
    /** Whether processes that are already stored raise alerts too. True by default. */
    evaluate_stored: optional(boolean),
  }),
  response: z.object({ watchlist_id: z.string(), report_id: z.string(), job_id: z.int() }),
});
