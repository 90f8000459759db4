// The routes that every result type has: a search job, its groups, a facet job, and query help.
import { z } from 'zod';
import type { Access } from '../kit/access';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import {
  facet,
  facetTerms,
  paging,
  searchAnswer,
  searchFilters,
  searchRequest,
  sort,
  suggestionAnswer,
  suggestionQuery,
  validationAnswer,
} from '../kit/search';
import { bucketSize, timestamp } from '../kit/time-range';
import type { ResultType } from './result-types';

export const MAX_GROUP_FIELDS = 3;
export const MAX_DETAIL_IDS = 1000;

export const jobProgress = z.object({ contacted: z.int(), completed: z.int() });
export const startedJob = z.object({ job_id: z.string() });

export type JobProgress = z.output<typeof jobProgress>;

/** Plain equality would also hold at 0 of 0, before the job has reached any engine. */
export function isSearchDone(job: JobProgress): boolean {
  return job.contacted > 0 && job.completed >= job.contacted;
}

export const searchJobRequest = searchRequest.extend({
  /** `*` is the default set, and other names add to it. */
  fields: optional(z.array(z.string())),
  /** Keeps only the newest row for each value of these fields. */
  collapse_field: optional(z.array(z.string()).max(MAX_GROUP_FIELDS)),
});

const counters = jobProgress.extend({
  num_found: z.int(),
  num_available: z.int(),
  /** The matches before and after any collapsing. */
  approximate_unaggregated: z.int(),
  num_aggregated: z.int(),
});

const groupRequest = z.object({
  ...paging,
  fields: z.array(z.string()).min(1).max(MAX_GROUP_FIELDS),
  max_events_per_group: optional(integer),
  /** Also splits each group into spans of time, such as `10m`. */
  range: optional(
    z.object({
      duration: optional(
        z.string().regex(/^-?[1-9]\d{0,3}[smhdw]$/, 'Expected a span such as 10m'),
      ),
    }),
  ),
  /** By a field, or by one of a group's own numbers and times. The largest first by default. */
  sort: optional(sort),
});

const group = z.object({
  group_key: z.string(),
  group_value: z.string(),
  /** One for each field. Null stands for the rows that lack it. */
  group_values: z.array(z.string().nullable()),
  /** The same, with each watchlist hit under the name of its report. */
  group_names: z.array(z.string().nullable()),
  group_start_timestamp: z.string(),
  group_end_timestamp: z.string(),
  total_events: z.int(),
  device_count: z.int(),
});

const facetRange = z.union([
  z.object({ field: z.string(), start: z.int(), end: z.int(), bucket_size: z.int().positive() }),
  z.object({ field: z.string(), start: timestamp, end: timestamp, bucket_size: bucketSize }),
]);

const rangeValues = z.object({
  values: z.array(z.object({ name: z.union([z.string(), z.int()]), total: z.int() })),
});

export const rangeFacetRequest = searchFilters.extend({
  terms: optional(facetTerms),
  ranges: optional(z.array(facetRange).max(10)),
  /** Counts each field without its own criteria, so that its other values stay on offer. */
  multi_select: optional(boolean),
  /** Also counts the matches over time, in buckets that suit their span. */
  histogram: optional(boolean),
});

const timeBucket = z.object({ start: z.string(), end: z.string(), total: z.int() });

export const facetCounts = z.object({
  num_found: z.int(),
  terms: z.array(facet),
  ranges: z.array(z.intersection(facetRange, rangeValues)),
  histogram: z.array(timeBucket).optional(),
});

const facetResults = facetCounts.extend(jobProgress.shape);

const ids = optional(z.array(z.string()).max(MAX_DETAIL_IDS));

const detailRequest = z.object({
  process_guids: ids,
  observation_ids: ids,
  event_ids: ids,
  alert_id: optional(z.string()),
});

export type SearchJobRequest = z.output<typeof searchJobRequest>;
export type SearchCounters = z.output<typeof counters>;
export type GroupRequest = z.output<typeof groupRequest>;
export type ResultGroup = z.output<typeof group>;
export type FacetRange = z.output<typeof facetRange>;
export type RangeFacetRequest = z.output<typeof rangeFacetRequest>;
export type TimeBucket = z.output<typeof timeBucket>;
export type FacetCounts = z.output<typeof facetCounts>;
export type FacetResults = z.output<typeof facetResults>;
export type DetailRequest = z.output<typeof detailRequest>;

interface Resource<Row> {
  type: ResultType;
  /** Its rows, in the plural. */
  noun: string;
  row: z.ZodType<Row>;
  access: Extract<Access, { permission: unknown }> & { scope: 'org' };
}

/* oxlint-disable typescript/explicit-function-return-type -- a route's type is its definition */

export function searchRoutes<Row>({ type, noun, row, access }: Resource<Row>) {
  const base = `/api/investigate/v2/orgs/{org}/${type}` as const;
  return {
    validate: defineRoute({
      method: 'POST',
      path: `${base}/search_validation`,
      summary: `Validate a query for ${noun}`,
      access,
      body: z.object({ query: optional(z.string()) }),
      response: validationAnswer,
    }),
    validateInAddress: defineRoute({
      method: 'GET',
      path: `${base}/search_validation`,
      summary: `Validate a query for ${noun}, given as \`q\``,
      access,
      query: z.object({ q: z.string().optional() }),
      response: validationAnswer,
    }),
    suggest: defineRoute({
      method: 'GET',
      path: `${base}/search_suggestions`,
      summary: `Suggest fields of ${noun}, or values of the field being typed`,
      access,
      query: suggestionQuery,
      response: suggestionAnswer,
    }),
    startSearch: defineRoute({
      method: 'POST',
      path: `${base}/search_jobs`,
      summary: `Start a search for ${noun}`,
      access,
      body: searchJobRequest,
      response: startedJob,
    }),
    readRows: defineRoute({
      method: 'GET',
      path: `${base}/search_jobs/{job_id}/results`,
      summary: `Read a page of ${noun}; \`start\` counts from 0`,
      access,
      query: z.object({ start: integer.optional(), rows: integer.optional() }),
      response: searchAnswer(row).extend(counters.shape),
    }),
    readGroups: defineRoute({
      method: 'POST',
      path: `${base}/search_jobs/{job_id}/group_results`,
      summary: `Group the ${noun} that a search matches; the first answer is complete`,
      access,
      body: groupRequest,
      response: counters.extend({
        groups_num_found: z.int(),
        groups_num_available: z.int(),
        group_results: z.array(group.extend({ results: z.array(row) })),
      }),
    }),
    cancelSearch: defineRoute({
      method: 'DELETE',
      path: `${base}/search_jobs/{job_id}`,
      aliases: type === 'processes' ? [`${base.replace('v2', 'v1')}/search_jobs/{job_id}`] : [],
      summary: `Cancel a search for ${noun}`,
      access,
    }),
    startFacets: defineRoute({
      method: 'POST',
      path: `${base}/facet_jobs`,
      summary: `Start counting ${noun} by field and by range`,
      access,
      body: rangeFacetRequest,
      response: startedJob,
    }),
    readFacets: defineRoute({
      method: 'GET',
      path: `${base}/facet_jobs/{job_id}/results`,
      summary: `Read the counts of ${noun}`,
      access,
      query: z.object({ limit: integer.optional() }),
      response: facetResults,
    }),
    cancelFacets: defineRoute({
      method: 'DELETE',
      path: `${base}/facet_jobs/{job_id}`,
      summary: `Cancel a count of ${noun}`,
      access,
    }),
  };
}

export function detailRoutes<Row>({ type, noun, row, access }: Resource<Row>) {
  const path = `/api/investigate/v2/orgs/{org}/${type}/detail_jobs` as const;
  return {
    startDetails: defineRoute({
      method: 'POST',
      path,
      summary: `Start reading every field of some ${noun}, named by id or by alert`,
      access,
      body: detailRequest,
      response: startedJob,
    }),
    readDetails: defineRoute({
      method: 'GET',
      path: `${path}/{job_id}/results`,
      summary: `Read all the ${noun} of a detail job`,
      access,
      response: searchAnswer(row).extend(counters.shape),
    }),
  };
}

export type SearchRoutes<Row> = ReturnType<typeof searchRoutes<Row>>;
export type DetailRoutes<Row> = ReturnType<typeof detailRoutes<Row>>;
