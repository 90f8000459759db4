import { z } from 'zod';
import { exportOptions } from '../kit/export';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { facet, facetAnswer, facetRequest, searchAnswer, searchRequest, sort } from '../kit/search';
import { indicator, report } from './reports';
import { huntAccess } from './watchlists';

export const FEED_REPORT_FACETS = [
  'severity',
  'tags',
  'feed_id',
  'feed_category',
  'source_label',
] as const;

/** A report as lists show it. `severity` is the organisation's own, if it has set one. */
const reportSummary = report
  .pick({
    id: true,
    title: true,
    description: true,
    severity: true,
    timestamp: true,
    link: true,
    author: true,
    tags: true,
  })
  .extend({ ignored: z.boolean(), iocs_count: z.int() });

/** `hits` counts the processes that it tagged in the last three days. */
const watchlistReport = reportSummary.extend({ hits: z.int() });

const feedReport = reportSummary.extend({
  access: z.enum(['public', 'private']),
  source_label: z.string().nullable(),
  feed: z.object({
    feed_id: z.string(),
    feed_name: z.string(),
    feed_category: z.string(),
    feed_summary: z.string(),
    feed_provider_url: z.string(),
  }),
  iocs: z.array(indicator).optional(),
  /** Hits in this organisation: there is no wider population to count in. */
  telemetry: z.object({ global_hit_rate_1d: z.int(), global_hit_rate_1w: z.int() }),
});

export type ReportSummary = z.output<typeof reportSummary>;
export type WatchlistReport = z.output<typeof watchlistReport>;
export type FeedReport = z.output<typeof feedReport>;

/** Clients also write a sort as `severity desc`. */
const writtenSort = z.string().transform((text) => {
  const [field, order] = text.trim().split(/\s+/);
  return [{ field, order: order?.toUpperCase() === 'DESC' ? ('DESC' as const) : ('ASC' as const) }];
});

const feedSearchRequest = searchRequest.extend({ sort: optional(z.union([sort, writtenSort])) });

export const searchFeedReports = defineRoute({
  method: 'POST',
  path: '/api/feedsearch/v1/orgs/{org}/reports/_search',
  aliases: ['/threathunter/feedsearch/v1/orgs/{org}/reports/_search'],
  summary: 'Search the reports of every feed; `start` counts from 0',
  access: huntAccess('org.feeds:READ'),
  body: feedSearchRequest.extend({
    'facet.field': optional(
      z.union([
        z.array(z.string()).max(20),
        z
          .string()
          .max(500)
          .transform((list) => list.match(/\w+/g) ?? []),
      ]),
    ),
    /** Whether each hit lists its IOCs. True by default. */
    iocs: optional(boolean),
  }),
  response: z.object({
    hits: z.object({
      total: z.int(),
      hits: z.array(z.object({ _id: z.string(), _source: feedReport })),
    }),
    facets: z.record(z.string(), facet.shape.values),
  }),
});

export const exportFeedReports = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/feed-reports/_export',
  summary: 'Export matching feed reports, as a job',
  access: searchFeedReports.access,
  change: 'Exported feed reports',
  allowedWhenReadOnly: true,
  body: feedSearchRequest.extend(exportOptions),
  response: z.object({ job_id: z.int() }),
});

export const searchWatchlistReports = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/watchlists/{watchlist_id}/reports/_search',
  summary: "Search a watchlist's reports; `start` counts from 1",
  access: huntAccess('org.watchlists:READ'),
  body: searchRequest,
  response: searchAnswer(watchlistReport),
});

export const facetWatchlistReports = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/watchlists/{watchlist_id}/reports/_facet',
  summary: "Count a watchlist's reports by field",
  access: searchWatchlistReports.access,
  body: facetRequest,
  response: facetAnswer,
});
