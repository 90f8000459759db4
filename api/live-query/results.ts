import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { criteria, facet, facetRequest, searchRequest } from '../kit/search';
import { DEVICE_STATUSES, LIVE_QUERY_PATH, pageOf, queryAccess } from './runs';

/** The name under which a result's column is searched, sorted and counted. */
export function fieldOfColumn(name: string): string {
  return `fields.${name.toLowerCase()}`;
}

const cell = z.union([z.string(), z.number(), z.null()]);
const device = z.object({
  id: z.int(),
  name: z.string(),
  policy_id: z.int(),
  policy_name: z.string(),
  os: z.string(),
});

const result = z.object({
  /** The run's. */
  id: z.string(),
  row_id: z.string(),
  device,
  status: z.enum(DEVICE_STATUSES),
  time_received: z.string(),
  device_message: z.string(),
  /** The keys are the query's own columns. Empty when the device had no row. */
  fields: z.record(z.string(), cell),
});

const deviceSummary = z.object({
  device,
  status: z.enum(DEVICE_STATUSES),
  total_results: z.int(),
  error_description: z.string().nullable(),
  start_time: z.string().nullable(),
  finish_time: z.string().nullable(),
  update_time: z.string(),
  metrics: z.object({ osquery_life_time_ms: z.number().optional() }),
});

const deviceDifference = z.object({
  device_id: z.int(),
  device_name: z.string(),
  change_count: z.int(),
  added_count: z.int(),
  removed_count: z.int(),
  older_run_row_count: z.int(),
  newer_run_row_count: z.int(),
  /** Null with `count_only`. */
  changes: z
    .array(
      z.object({
        action: z.enum(['added', 'removed']),
        fields: z.array(z.object({ key: z.string(), value: cell })),
      }),
    )
    .nullable(),
});

const difference = z.object({
  newer_run_id: z.string(),
  older_run_id: z.string(),
  newer_run_create_time: z.string(),
  older_run_create_time: z.string(),
  newer_run_not_responded_devices: z.array(z.int()),
  older_run_not_responded_devices: z.array(z.int()),
  diff_results: z.array(deviceDifference),
});

const exportJob = z.object({ ref_url: z.string(), job_id: z.int() });
const facetAnswer = z.object({ terms: z.array(facet) });
const resultPage = pageOf(result);

export type Cell = z.output<typeof cell>;
export type QueryResult = z.output<typeof result>;
export type ResultPage = z.output<typeof resultPage>;
export type DeviceSummary = z.output<typeof deviceSummary>;
export type Difference = z.output<typeof difference>;

const RESULTS_PATH = `${LIVE_QUERY_PATH}/runs/{run_id}/results`;
const access = queryAccess('READ');
const exporting = {
  format: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['csv', 'json']))
    .optional(),
  async: boolean.optional(),
};

export const searchResults = defineRoute({
  method: 'POST',
  path: `${RESULTS_PATH}/_search`,
  summary:
    "Search a run's rows. `format=csv` answers a file, `download` zips it, and `async` makes it a job",
  access,
  change: 'Exported live query results',
  allowedWhenReadOnly: true,
  query: z.object({ ...exporting, download: boolean.optional() }),
  body: searchRequest,
  response: z.union([resultPage, exportJob]),
});

export const facetResults = defineRoute({
  method: 'POST',
  path: `${RESULTS_PATH}/_facet`,
  summary: "Count a run's rows by field",
  access,
  body: facetRequest,
  response: facetAnswer,
});

export const searchDeviceSummaries = defineRoute({
  method: 'POST',
  path: `${RESULTS_PATH}/device_summaries/_search`,
  summary: "Search a run's devices, each with how it answered",
  access,
  body: searchRequest,
  response: pageOf(deviceSummary),
});

export const facetDeviceSummaries = defineRoute({
  method: 'POST',
  path: `${RESULTS_PATH}/device_summaries/_facet`,
  summary: "Count a run's devices by field",
  access,
  body: facetRequest,
  response: facetAnswer,
});

export const scrollResults = defineRoute({
  method: 'POST',
  path: `${LIVE_QUERY_PATH}/runs/results/_scroll`,
  summary: 'Read the rows of several runs in the order they arrived, without a limit',
  access,
  body: z.object({
    criteria: optional(criteria),
    rows: optional(integer),
    search_after: optional(z.string()),
  }),
  response: z.object({
    org_key: z.string(),
    num_found: z.int(),
    num_remaining: z.int(),
    search_after: z.string(),
    results: z.array(result),
  }),
});

export const compareRuns = defineRoute({
  method: 'POST',
  path: `${LIVE_QUERY_PATH}/differential/runs/_search`,
  summary:
    'List the rows that two runs of one query differ in. By default the older is the one before',
  access,
  change: 'Exported the difference between live queries',
  allowedWhenReadOnly: true,
  query: z.object(exporting),
  body: z.object({
    newer_run_id: z.string(),
    older_run_id: optional(z.string()),
    count_only: optional(boolean),
    criteria: optional(z.object({ device_id: optional(z.array(integer)) })),
  }),
  response: z.union([z.object({ results: z.array(difference) }), exportJob]),
});
