import { z } from 'zod';
import type { Permission } from '../kit/permissions';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_WATCHLIST_NAME_LENGTH = 200;
export const MAX_DESCRIPTION_LENGTH = 5000;
/** In one watchlist or feed. */
export const MAX_REPORTS = 10_000;

export function huntAccess(permission: Permission): {
  scope: 'org';
  permission: Permission;
  entitlement: 'threat-hunter';
} {
  return { scope: 'org', permission, entitlement: 'threat-hunter' };
}

export const severity = integer.pipe(z.number().min(1).max(10));

const classifier = z.object({ key: z.literal('feed_id'), value: z.string() });

/**
 * A watchlist has reports of its own, or subscribes to a feed. It is disabled when it neither tags
 * nor alerts. Times are epoch seconds.
 */
export const watchlist = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  tags_enabled: z.boolean(),
  alerts_enabled: z.boolean(),
  alert_classification_enabled: z.boolean(),
  create_timestamp: z.int(),
  last_update_timestamp: z.int(),
  report_ids: z.array(z.string()).nullable(),
  classifier: classifier.nullable(),
  reports_count: z.int(),
  /** Version 1's names for `id` and the parts of `classifier`. */
  watchlist_id: z.string(),
  classifier_key: z.string().nullable(),
  classifier_value: z.string().nullable(),
});

const name = z.string().trim().min(1).max(MAX_WATCHLIST_NAME_LENGTH);

const watchlistChange = z.object({
  name: optional(name),
  description: optional(z.string().trim().max(MAX_DESCRIPTION_LENGTH)),
  tags_enabled: optional(boolean),
  alerts_enabled: optional(boolean),
  alert_classification_enabled: optional(boolean),
  report_ids: optional(z.array(z.string()).max(MAX_REPORTS)),
  classifier: optional(classifier),
  classifier_key: optional(classifier.shape.key),
  classifier_value: optional(z.string()),
});

export type Watchlist = z.output<typeof watchlist>;
export type WatchlistChange = z.output<typeof watchlistChange>;

export function isEnabled(flags: Pick<Watchlist, 'tags_enabled' | 'alerts_enabled'>): boolean {
  return flags.tags_enabled || flags.alerts_enabled;
}

const reading = huntAccess('org.watchlists:READ');
const updating = huntAccess('org.watchlists:UPDATE');

const all = {
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/watchlists',
  aliases: ['/api/watchlistmgr/v1/watchlist'],
} as const;

const one = {
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/watchlists/{watchlist_id}',
  aliases: [
    '/api/watchlistmgr/v3/orgs/{org}/watchlists/{watchlist_id}',
    '/api/watchlistmgr/v1/watchlist/{watchlist_id}',
  ],
} as const;

const tagging = {
  path: '/api/watchlistmgr/v3/orgs/{org}/watchlists/{watchlist_id}/tag',
  aliases: ['/threathunter/watchlistmgr/v3/orgs/{org}/watchlists/{watchlist_id}/tag'],
} as const;

const alerting = {
  path: '/api/watchlistmgr/v3/orgs/{org}/watchlists/{watchlist_id}/alert',
  aliases: ['/threathunter/watchlistmgr/v3/orgs/{org}/watchlists/{watchlist_id}/alert'],
} as const;

export const listWatchlists = defineRoute({
  method: 'GET',
  ...all,
  summary: 'List watchlists',
  access: reading,
  response: z.object({ results: z.array(watchlist) }),
});

export const createWatchlist = defineRoute({
  method: 'POST',
  ...all,
  summary: 'Create a watchlist of reports, or subscribe to a feed',
  access: huntAccess('org.watchlists:CREATE'),
  change: 'Created a watchlist',
  body: watchlistChange.extend({ name }),
  response: watchlist,
});

export const getWatchlist = defineRoute({
  method: 'GET',
  ...one,
  summary: 'Read a watchlist',
  access: reading,
  response: watchlist,
});

export const updateWatchlist = defineRoute({
  method: 'PUT',
  ...one,
  summary: 'Change a watchlist; what is absent or null stays',
  access: updating,
  change: 'Updated a watchlist',
  body: watchlistChange,
  response: watchlist,
});

export const deleteWatchlist = defineRoute({
  method: 'DELETE',
  ...one,
  summary: 'Delete a watchlist; its alerts stay, and its reports can still be read by id',
  access: huntAccess('org.watchlists:DELETE'),
  change: 'Deleted a watchlist',
});

export const getTagging = defineRoute({
  method: 'GET',
  ...tagging,
  summary: 'Read whether a watchlist tags matching processes',
  access: reading,
  response: z.object({ tag: z.boolean() }),
});

export const startTagging = defineRoute({
  method: 'PUT',
  ...tagging,
  summary: 'Make a watchlist tag matching processes',
  access: updating,
  change: "Turned on a watchlist's tagging",
  response: getTagging.response,
});

export const stopTagging = defineRoute({
  method: 'DELETE',
  ...tagging,
  summary: 'Stop a watchlist tagging',
  access: updating,
  change: "Turned off a watchlist's tagging",
});

export const getAlerting = defineRoute({
  method: 'GET',
  ...alerting,
  summary: 'Read whether a watchlist raises alerts',
  access: reading,
  response: z.object({ alert: z.boolean() }),
});

export const startAlerting = defineRoute({
  method: 'PUT',
  ...alerting,
  summary: 'Make a watchlist raise alerts',
  access: updating,
  change: "Turned on a watchlist's alerts",
  response: getAlerting.response,
});

export const stopAlerting = defineRoute({
  method: 'DELETE',
  ...alerting,
  summary: 'Stop a watchlist raising alerts',
  access: updating,
  change: "Turned off a watchlist's alerts",
});

export const removeReports = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/watchlists/{watchlist_id}/reports/_remove',
  summary: 'Take reports out of a watchlist, and delete those that no other watchlist has',
  access: updating,
  change: 'Removed reports from a watchlist',
  body: z.object({ report_ids: z.array(z.string()).min(1).max(MAX_REPORTS) }),
  response: watchlist,
});

export const downloadReports = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/watchlists/{watchlist_id}/download',
  summary: "Download a watchlist's reports, or one of them, as JSON that a feed accepts",
  access: reading,
  query: z.object({ report_id: z.string().optional() }),
  download: true,
});

export const watchQuery = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/watchlists',
  summary: 'Save a process query as a watchlist with one report, and evaluate it as a job',
  access: huntAccess('org.watchlists:CREATE'),
  change: 'Created a watchlist',
  body: z.object({
    name,
    description: optional(z.string().trim().max(MAX_DESCRIPTION_LENGTH)),
    query: z.string().trim().min(1),
    severity,
    /** Whether processes that are already stored raise alerts too. True by default. */
    evaluate_stored: optional(boolean),
  }),
  response: z.object({ watchlist_id: z.string(), report_id: z.string(), job_id: z.int() }),
});
