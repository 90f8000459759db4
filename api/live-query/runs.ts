import { z } from 'zod';
import { OPERATING_SYSTEMS } from '../inventory/devices';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchRequest } from '../kit/search';

export const MAX_QUERY_NAME_LENGTH = 200;
export const MAX_SQL_LENGTH = 50_000;
export const DEVICE_STATUSES = [
  'matched',
  'not_matched',
  'not_started',
  'in_progress',
  'not_supported',
  'error',
  'cancelled',
] as const;

export type DeviceStatus = (typeof DEVICE_STATUSES)[number];

export const LIVE_QUERY_PATH = '/livequery/v1/orgs/{org}';

const ids = optional(z.array(integer).max(10_000));
const systems = optional(z.array(anyCase(OPERATING_SYSTEMS)));

/** Its parts are ANDed, and an empty one means every device. The last three are other names for the first. */
export const filterRequest = z.object({
  device_id: ids,
  policy_id: ids,
  os: systems,
  asset_group_id: optional(z.array(z.string()).max(100)),
  deployment_type: optional(z.array(z.string().toUpperCase()).max(10)),
  device_ids: ids,
  policy_ids: ids,
  device_types: systems,
});

const answeredIds = z.array(z.int()).nullable();

const deviceFilter = z.object({
  device_id: answeredIds,
  policy_id: answeredIds,
  os: z.array(z.enum(OPERATING_SYSTEMS)),
  asset_group_id: z.array(z.string()).nullable(),
  deployment_type: z.array(z.string()).nullable(),
  device_ids: answeredIds,
  policy_ids: answeredIds,
  device_types: z.array(z.enum(OPERATING_SYSTEMS)),
});

export const queryRequest = z.object({
  sql: z.string().trim().min(1).max(MAX_SQL_LENGTH),
  name: optional(z.string().trim().max(MAX_QUERY_NAME_LENGTH)),
  notify_on_finish: optional(boolean),
  device_filter: optional(filterRequest),
  recommended_query_id: optional(z.string().max(100)),
  schedule: optional(
    z.object({
      rrule: optional(z.string().max(500)),
      timezone: optional(z.string().max(100)),
      status: optional(z.string()),
    }),
  ),
});

const time = z.string().nullable();

/** What a run and a schedule have in common. */
export const query = z.object({
  id: z.string(),
  org_key: z.string(),
  name: z.string(),
  sql: z.string(),
  created_by: z.string(),
  create_time: z.string(),
  notify_on_finish: z.boolean(),
  device_filter: deviceFilter,
  destinations: z.array(z.literal('LQ')),
  recommended_query_id: z.string().nullable(),
});

export const schedule = z.object({
  status: z.enum(['ACTIVE', 'CANCELLED']),
  recurrence: z.enum(['DAILY', 'WEEKLY', 'MONTHLY']),
  rrule: z.string(),
  timezone: z.string(),
  previous_run_time: time,
  next_run_time: time,
  cancellation_time: time,
  cancelled_by: z.string().nullable(),
});

const run = query.extend({
  status: z.enum(['ACTIVE', 'COMPLETE', 'TIMED_OUT', 'CANCELLED']),
  /** The names of the results' `fields`, in the query's order. */
  columns: z.array(z.string()),
  status_update_time: z.string(),
  timeout_time: z.string(),
  last_result_time: time,
  cancellation_time: time,
  cancelled_by: z.string().nullable(),
  archive_time: z.null(),
  archived_by: z.null(),
  template_id: z.string().nullable(),
  schedule: schedule.nullable(),
  schema: z.null(),
  active_org_devices: z.int(),
  total_results: z.int(),
  not_started_count: z.int(),
  /** Those of the devices not started that wait until they are online. */
  offline_count: z.int(),
  in_progress_count: z.int(),
  success_count: z.int(),
  match_count: z.int(),
  no_match_count: z.int(),
  error_count: z.int(),
  not_supported_count: z.int(),
  cancelled_count: z.int(),
});

export type FilterRequest = z.output<typeof filterRequest>;
export type DeviceFilter = z.output<typeof deviceFilter>;
export type QueryRequest = z.output<typeof queryRequest>;
export type Query = z.output<typeof query>;
export type Run = z.output<typeof run>;

export function queryAccess<const Action extends 'CREATE' | 'READ' | 'UPDATE' | 'DELETE'>(
  action: Action,
): { scope: 'org'; permission: `livequery.manage:${Action}` } {
  return { scope: 'org', permission: `livequery.manage:${action}` };
}

export function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{
  org_key: z.ZodString;
  results: z.ZodArray<Row>;
  num_found: z.ZodInt;
  num_available: z.ZodInt;
}> {
  return z.object({
    org_key: z.string(),
    results: z.array(row),
    num_found: z.int(),
    num_available: z.int(),
  });
}

export const startRun = defineRoute({
  method: 'POST',
  path: `${LIVE_QUERY_PATH}/runs`,
  summary: 'Run SQL on simulated devices. With a schedule, it also recurs',
  access: queryAccess('CREATE'),
  change: 'Started a live query',
  body: queryRequest,
  response: run,
});

export const searchRuns = defineRoute({
  method: 'POST',
  path: `${LIVE_QUERY_PATH}/runs/_search`,
  summary: 'Search runs; `start` counts from 0',
  access: queryAccess('READ'),
  body: searchRequest,
  response: pageOf(run),
});

export const getRun = defineRoute({
  method: 'GET',
  path: `${LIVE_QUERY_PATH}/runs/{run_id}`,
  summary: 'Read a run, with its progress',
  access: queryAccess('READ'),
  response: run,
});

export const stopRun = defineRoute({
  method: 'PUT',
  path: `${LIVE_QUERY_PATH}/runs/{run_id}/status`,
  summary: 'Stop a run, and keep the results so far',
  access: queryAccess('UPDATE'),
  change: 'Stopped a live query',
  body: z.object({ status: anyCase(['CANCELLED']) }),
  response: run,
});

export const deleteRun = defineRoute({
  method: 'DELETE',
  path: `${LIVE_QUERY_PATH}/runs/{run_id}`,
  summary: 'Delete a run with its results',
  access: queryAccess('DELETE'),
  change: 'Deleted a live query',
});

const targetGroup = z.object({
  count: z.int(),
  /** The first few. */
  names: z.array(z.string()),
});

const targets = z.object({
  valid: targetGroup,
  incompatibleSensor: targetGroup,
  incompatibleStatus: targetGroup,
  inactive: targetGroup,
});

export type Targets = z.output<typeof targets>;

export const checkTargets = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/livequeries/devices',
  summary:
    'Split the devices of a filter into those that a query would reach, and why not the rest',
  access: queryAccess('READ'),
  body: filterRequest,
  response: targets,
});
