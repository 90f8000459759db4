import { z } from 'zod';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import {
  facet,
  facetTerms,
  searchAnswer,
  searchFilters,
  searchRequest,
  suggestionAnswer,
  suggestionQuery,
  validationAnswer,
} from '../kit/search';
import { bucketSize, timestamp } from '../kit/time-range';
import { rowSchema } from '../query/row-schema';
import { processCatalogue } from '../query/telemetry-fields';

export const investigateAccess = {
  scope: 'org',
  permission: 'org.search.events:READ',
  entitlement: 'threat-hunter',
} as const;

export const process = rowSchema(processCatalogue.fields, ['process_guid', 'device_timestamp']);

const jobProgress = { contacted: z.int(), completed: z.int() };

/** Plain equality would also hold at 0 of 0, before the job has reached any engine. */
export function isSearchDone(job: { contacted: number; completed: number }): boolean {
  return job.contacted > 0 && job.completed >= job.contacted;
}

const processResults = searchAnswer(process).extend({
  ...jobProgress,
  approximate_unaggregated: z.int(),
  num_aggregated: z.int(),
});

const facetRange = z.union([
  z.object({ field: z.string(), start: z.int(), end: z.int(), bucket_size: z.int().positive() }),
  z.object({ field: z.string(), start: timestamp, end: timestamp, bucket_size: bucketSize }),
]);

const rangeValues = z.object({
  values: z.array(z.object({ name: z.union([z.string(), z.int()]), total: z.int() })),
});

const facetResults = z.object({
  ...jobProgress,
  num_found: z.int(),
  terms: z.array(facet),
  ranges: z.array(z.intersection(facetRange, rangeValues)),
});

const startedJob = z.object({ job_id: z.string() });

export type Process = z.output<typeof process>;
export type ProcessResults = z.output<typeof processResults>;
export type FacetRange = z.output<typeof facetRange>;
export type FacetResults = z.output<typeof facetResults>;

export const validateProcessQuery = defineRoute({
  method: 'POST',
  path: '/api/investigate/v2/orgs/{org}/processes/search_validation',
  summary: 'Validate a process query',
  access: investigateAccess,
  body: z.object({ query: optional(z.string()) }),
  response: validationAnswer,
});

export const suggestProcessTerms = defineRoute({
  method: 'GET',
  path: '/api/investigate/v2/orgs/{org}/processes/search_suggestions',
  summary: 'Suggest process fields, or values of the field being typed',
  access: investigateAccess,
  query: suggestionQuery,
  response: suggestionAnswer,
});

export const startProcessSearch = defineRoute({
  method: 'POST',
  path: '/api/investigate/v2/orgs/{org}/processes/search_jobs',
  summary: 'Start a process search',
  access: investigateAccess,
  body: searchRequest.extend({ fields: optional(z.array(z.string())) }),
  response: startedJob,
});

export const getProcessResults = defineRoute({
  method: 'GET',
  path: '/api/investigate/v2/orgs/{org}/processes/search_jobs/{job_id}/results',
  summary: 'Read a page of a process search; `start` counts from 0',
  access: investigateAccess,
  query: z.object({ start: integer.optional(), rows: integer.optional() }),
  response: processResults,
});

export const cancelProcessSearch = defineRoute({
  method: 'DELETE',
  path: '/api/investigate/v2/orgs/{org}/processes/search_jobs/{job_id}',
  aliases: ['/api/investigate/v1/orgs/{org}/processes/search_jobs/{job_id}'],
  summary: 'Cancel a process search',
  access: investigateAccess,
});

export const startProcessFacets = defineRoute({
  method: 'POST',
  path: '/api/investigate/v2/orgs/{org}/processes/facet_jobs',
  summary: 'Start counting processes by field and by range',
  access: investigateAccess,
  body: searchFilters.extend({
    terms: optional(facetTerms),
    ranges: optional(z.array(facetRange).max(10)),
  }),
  response: startedJob,
});

export const getProcessFacets = defineRoute({
  method: 'GET',
  path: '/api/investigate/v2/orgs/{org}/processes/facet_jobs/{job_id}/results',
  summary: 'Read the counts of a facet job',
  access: investigateAccess,
  query: z.object({ limit: integer.optional() }),
  response: facetResults,
});

export const cancelProcessFacets = defineRoute({
  method: 'DELETE',
  path: '/api/investigate/v2/orgs/{org}/processes/facet_jobs/{job_id}',
  summary: 'Cancel a facet job',
  access: investigateAccess,
});
