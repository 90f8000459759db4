import { z } from 'zod';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { huntAccess, MAX_DESCRIPTION_LENGTH, severity } from './watchlists';

export const MATCH_TYPES = ['query', 'equality', 'regex'] as const;
export type MatchType = (typeof MATCH_TYPES)[number];

export const MAX_TITLE_LENGTH = 500;
export const MAX_IOCS = 10_000;
/** A report with more is changed through the API only. */
export const MAX_EDITABLE_IOCS = 1000;
export const MAX_IOC_VALUES = 10_000;

/** No later time can be written as a date. */
const LAST_SECOND = 8.64e12;

export const indicator = z.object({
  id: z.string(),
  match_type: z.enum(MATCH_TYPES),
  values: z.array(z.string()),
  /** Null for a query. */
  field: z.string().nullable(),
  link: z.string().nullable(),
});

export const report = z.object({
  /** Outside its feed, a feed's report is `FEED_ID-REPORT_ID`. */
  id: z.string(),
  /** Epoch seconds. */
  timestamp: z.int(),
  title: z.string(),
  description: z.string(),
  severity: z.int().min(1).max(10),
  link: z.string().nullable(),
  author: z.string().optional(),
  tags: z.array(z.string()),
  iocs: z.null(),
  iocs_v2: z.array(indicator),
  visibility: z.string().nullable(),
});

const ownId = z.union([z.string().max(200), z.int().transform(String)]);
const link = z.string().trim().max(2000);

const indicatorDraft = z.object({
  id: optional(ownId),
  match_type: z.string().toLowerCase().pipe(z.enum(MATCH_TYPES)),
  values: optional(z.array(z.string()).max(MAX_IOC_VALUES)),
  /** Stands for the one value of a query IOC. */
  query: optional(z.string()),
  field: optional(z.string()),
  link: optional(link),
});

const legacyValues = optional(z.array(z.string()).max(MAX_IOC_VALUES));

/** The older form of IOCs, which is converted when it is stored. */
const legacyIndicators = z.object({
  md5: legacyValues,
  ipv4: legacyValues,
  ipv6: legacyValues,
  dns: legacyValues,
  query: optional(
    z.array(z.union([z.string(), z.object({ search_query: z.string() })])).max(MAX_IOCS),
  ),
});

export const reportDraft = z.object({
  id: optional(ownId),
  timestamp: optional(
    integer.pipe(z.number().positive().max(LAST_SECOND, 'Expected epoch seconds')),
  ),
  title: z.string().trim().min(1).max(MAX_TITLE_LENGTH),
  description: optional(z.string().trim().max(MAX_DESCRIPTION_LENGTH)),
  severity,
  link: optional(link),
  author: optional(z.string().trim().max(MAX_TITLE_LENGTH)),
  tags: optional(z.array(z.string().trim().max(200)).max(200)),
  iocs: optional(legacyIndicators),
  iocs_v2: optional(z.array(indicatorDraft).max(MAX_IOCS)),
  visibility: optional(z.string().max(200)),
});

/** A report of a batch that was not stored. The others were. */
export const rejectedReport = z.object({ index: z.int(), title: z.string(), reason: z.string() });

export type Indicator = z.output<typeof indicator>;
export type IndicatorDraft = z.output<typeof indicatorDraft>;
export type Report = z.output<typeof report>;
export type ReportDraft = z.output<typeof reportDraft>;
export type RejectedReport = z.output<typeof rejectedReport>;

export const getReport = defineRoute({
  method: 'GET',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/reports/{report_id}',
  aliases: ['/api/watchlistmgr/v3/orgs/{org}/reports/{report_id}'],
  summary: "Read a report, your own or a feed's; `iocs_start` counts from 0",
  access: huntAccess('org.watchlists:READ'),
  query: z.object({ iocs_start: integer.optional(), iocs_rows: integer.optional() }),
  response: report.extend({ iocs_total_count: z.int(), feed_id: z.string().optional() }),
});

export const createReport = defineRoute({
  method: 'POST',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/reports',
  aliases: ['/api/watchlistmgr/v1/report'],
  summary: 'Create a report, and add it to a watchlist if one is named',
  access: huntAccess('org.watchlists:CREATE'),
  change: 'Created a report',
  body: reportDraft.extend({ watchlist_id: optional(z.string()) }),
  response: report,
});

export const updateReport = defineRoute({
  method: 'PUT',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/reports/{report_id}',
  aliases: ['/api/watchlistmgr/v1/report/{report_id}'],
  summary: 'Replace a report',
  access: huntAccess('org.watchlists:UPDATE'),
  change: 'Updated a report',
  body: reportDraft,
  response: report,
});

export const deleteReport = defineRoute({
  method: 'DELETE',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/reports/{report_id}',
  aliases: ['/api/watchlistmgr/v1/report/{report_id}'],
  summary: 'Delete a report, from every watchlist that has it',
  access: huntAccess('org.watchlists:DELETE'),
  change: 'Deleted a report',
});

export const replaceIndicators = defineRoute({
  method: 'PUT',
  path: '/api/watchlistmgr/v3/orgs/{org}/reports/{report_id}/iocs',
  summary: "Replace a report's IOCs",
  access: huntAccess('org.watchlists:UPDATE'),
  change: "Updated a report's IOCs",
  body: z.object({ iocs: z.array(indicatorDraft).max(MAX_IOCS) }),
  response: report,
});

export const removeIndicator = defineRoute({
  method: 'DELETE',
  path: '/api/watchlistmgr/v3/orgs/{org}/reports/{report_id}/iocs/{ioc_id}',
  summary: 'Remove an IOC from a report',
  access: huntAccess('org.watchlists:UPDATE'),
  change: 'Removed an IOC',
});
