import { z } from 'zod';
import { defineRoute, type ResponseOf } from '../kit/route';
import { rowSchema } from '../query/row-schema';
import { processCatalogue } from '../query/telemetry-fields';
import { detailRoutes, jobProgress, searchRoutes } from './search-jobs';

export { isSearchDone } from './search-jobs';

export const investigateAccess = {
  scope: 'org',
  permission: 'org.search.events:READ',
  entitlement: 'threat-hunter',
} as const;

/** One `watchlist_hit` tag, spelled out. What has since been deleted has no name. */
const watchlistHit = z.object({
  id: z.string(),
  watchlist_id: z.string(),
  watchlist_name: z.string().optional(),
  report_id: z.string(),
  report_name: z.string().optional(),
  severity: z.int(),
});

export const process = rowSchema(processCatalogue.fields, [
  'process_guid',
  'device_timestamp',
]).extend({
  watchlist_hits: z.array(watchlistHit).optional(),
});

const processes = {
  type: 'processes',
  noun: 'processes',
  row: process,
  access: investigateAccess,
} as const;

export const processRoutes = { ...searchRoutes(processes), ...detailRoutes(processes) };

/** The processes that a watchlist has tagged. */
export const watchlistHitRoutes = searchRoutes({
  ...processes,
  type: 'watchlist_hits',
  noun: 'watchlist hits',
});

export const {
  validate: validateProcessQuery,
  suggest: suggestProcessTerms,
  startSearch: startProcessSearch,
  readRows: getProcessResults,
  cancelSearch: cancelProcessSearch,
  startFacets: startProcessFacets,
  readFacets: getProcessFacets,
  cancelFacets: cancelProcessFacets,
} = processRoutes;

export type WatchlistHit = z.output<typeof watchlistHit>;
export type Process = z.output<typeof process>;
export type ProcessResults = ResponseOf<typeof getProcessResults>;

export const getProcessLimits = defineRoute({
  method: 'GET',
  path: '/api/investigate/v1/orgs/{org}/processes/limits',
  summary: 'Read the times of the oldest and the newest process, in epoch milliseconds',
  access: investigateAccess,
  response: z.object({ time_bounds: z.object({ lower: z.int(), upper: z.int() }) }),
});

export const listProcessSearches = defineRoute({
  method: 'GET',
  path: '/api/investigate/v1/orgs/{org}/processes/search_jobs',
  summary: 'List your process searches',
  access: investigateAccess,
  response: z.object({ query_ids: z.array(z.string()) }),
});

export const getProcessSearchStatus = defineRoute({
  method: 'GET',
  path: '/api/investigate/v1/orgs/{org}/processes/search_jobs/{job_id}',
  summary: 'Read how far a process search has come',
  access: investigateAccess,
  response: jobProgress,
});
