import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { rejectedReport, report, reportDraft } from './reports';
import {
  huntAccess,
  MAX_DESCRIPTION_LENGTH,
  MAX_REPORTS,
  MAX_WATCHLIST_NAME_LENGTH,
} from './watchlists';

const feedInfo = z.object({
  id: z.string(),
  name: z.string(),
  owner: z.string(),
  provider_url: z.string(),
  summary: z.string(),
  category: z.string(),
  source_label: z.string().nullable(),
  access: z.enum(['public', 'private']),
  /** When false, a subscription tags processes and raises no alerts. */
  alertable: z.boolean(),
  reports_count: z.int(),
});

const label = z.string().trim().max(MAX_WATCHLIST_NAME_LENGTH);

const feedInfoDraft = z.object({
  name: label.min(1),
  provider_url: z.url({ protocol: /^https?$/ }).max(2000),
  summary: z.string().trim().min(1).max(MAX_DESCRIPTION_LENGTH),
  category: label.min(1),
  source_label: optional(label),
  alertable: optional(boolean),
});

const reportDrafts = z.array(reportDraft).max(MAX_REPORTS);
const feedDraft = z.object({ feedinfo: feedInfoDraft, reports: optional(reportDrafts) });
const createdFeed = feedInfo.extend({ rejected: z.array(rejectedReport).optional() });

export type FeedInfo = z.output<typeof feedInfo>;
export type FeedInfoDraft = z.output<typeof feedInfoDraft>;

export function idOutsideFeed(feedId: string, reportId: string): string {
  return `${feedId}-${reportId}`;
}

const reading = huntAccess('org.feeds:READ');
const updating = huntAccess('org.feeds:UPDATE');

export const listFeeds = defineRoute({
  method: 'GET',
  path: '/threathunter/feedmgr/v2/orgs/{org}/feeds',
  aliases: ['/api/feedmgr/v1/feed'],
  summary: 'List your private feeds, and the public ones if asked',
  access: reading,
  query: z.object({
    include_public: z.union([boolean, z.literal('').transform(() => true)]).optional(),
  }),
  response: z.object({ results: z.array(feedInfo) }),
});

export const createFeed = defineRoute({
  method: 'POST',
  path: listFeeds.path,
  summary: 'Create a private feed; a report with an invalid IOC is left out, and named',
  access: huntAccess('org.feeds:CREATE'),
  change: 'Created a feed',
  body: feedDraft,
  response: createdFeed,
});

export const publishFeed = defineRoute({
  method: 'POST',
  path: '/threathunter/feedmgr/v2/orgs/{org}/feeds/public',
  summary: 'Deliver a public feed to every organisation, replacing any of the same name',
  access: { scope: 'platform', permission: 'staff.organisations:UPDATE' },
  change: 'Published a feed',
  body: feedDraft,
  response: createdFeed,
});

export const getFeed = defineRoute({
  method: 'GET',
  path: '/threathunter/feedmgr/v2/orgs/{org}/feeds/{feed_id}',
  summary: 'Read a feed with all its reports',
  access: reading,
  response: z.object({ feedinfo: feedInfo, reports: z.array(report) }),
});

export const deleteFeed = defineRoute({
  method: 'DELETE',
  path: getFeed.path,
  summary: 'Delete a private feed; a subscription to it is left without reports',
  access: huntAccess('org.feeds:DELETE'),
  change: 'Deleted a feed',
});

export const getFeedInfo = defineRoute({
  method: 'GET',
  path: '/threathunter/feedmgr/v2/orgs/{org}/feeds/{feed_id}/feedinfo',
  aliases: ['/api/feedmgr/v2/orgs/{org}/feeds/{feed_id}/feedinfo'],
  summary: "Read a feed's details",
  access: reading,
  response: feedInfo,
});

export const updateFeedInfo = defineRoute({
  method: 'PUT',
  path: getFeedInfo.path,
  summary: "Change a private feed's details",
  access: updating,
  change: 'Updated a feed',
  body: feedInfoDraft,
  response: feedInfo,
});

export const listFeedReports = defineRoute({
  method: 'GET',
  path: '/threathunter/feedmgr/v2/orgs/{org}/feeds/{feed_id}/reports',
  aliases: ['/api/feedmgr/v2/orgs/{org}/feeds/{feed_id}/reports'],
  summary: "List a feed's reports, all of them unless paged; `start` counts from 0",
  access: reading,
  query: z.object({ start: integer.optional(), rows: integer.optional() }),
  response: z.object({ results: z.array(report), num_found: z.int() }),
});

export const replaceFeedReports = defineRoute({
  method: 'POST',
  path: listFeedReports.path,
  summary:
    "Replace a private feed's reports; one with an invalid IOC is named, and stays as it was",
  access: updating,
  change: "Replaced a feed's reports",
  body: z.object({ reports: reportDrafts }),
  response: z.object({ success: z.boolean(), rejected: z.array(rejectedReport) }),
});

export const putFeedReport = defineRoute({
  method: 'PUT',
  path: '/threathunter/feedmgr/v2/orgs/{org}/feeds/{feed_id}/reports/{report_id}',
  summary: 'Add or replace one report of a private feed',
  access: updating,
  change: "Updated a feed's report",
  body: reportDraft,
  response: report,
});

export const deleteFeedReport = defineRoute({
  method: 'DELETE',
  path: putFeedReport.path,
  summary: 'Delete one report of a private feed',
  access: huntAccess('org.feeds:DELETE'),
  change: "Deleted a feed's report",
});

export const translateQuery = defineRoute({
  method: 'POST',
  path: '/threathunter/feedmgr/v2/query/translate',
  summary: 'Rewrite a query with legacy field names as a process query',
  access: reading,
  body: z.object({ query: z.string() }),
  response: z.object({ query: z.string() }),
});
