import { z } from 'zod';
import { integer, optional } from '../kit/lenient';
import { dataOrigin } from '../kit/origin';
import { defineRoute } from '../kit/route';
import {
  facetAnswer,
  facetRequest,
  searchAnswer,
  searchFilters,
  searchRequest,
  suggestionAnswer,
  suggestionQuery,
  validationAnswer,
} from '../kit/search';
import { bucketSize } from '../kit/time-range';
import { determination, workflow } from './workflow';

export const ALERT_TYPES = [
  'CB_ANALYTICS',
  'WATCHLIST',
  'DEVICE_CONTROL',
  'HOST_BASED_FIREWALL',
  'INTRUSION_DETECTION_SYSTEM',
  'CONTAINER_RUNTIME',
] as const;

const text = z.string().optional();
const number = z.int().optional();

/** Fields that do not apply to an alert, or that its evidence lacks, are absent. */
export const alert = z.object({
  id: z.string(),
  org_key: z.string(),
  alert_url: z.string(),
  type: z.enum(ALERT_TYPES),
  data_origin: dataOrigin,
  severity: z.int().min(1).max(10),
  reason: z.string(),
  reason_code: z.string(),
  threat_id: z.string(),
  primary_event_id: z.string(),
  policy_applied: z.enum(['APPLIED', 'NOT_APPLIED']),
  run_state: z.enum(['RAN', 'DID_NOT_RUN', 'UNKNOWN']),
  sensor_action: z.enum(['ALLOW', 'ALLOW_AND_LOG', 'DENY', 'TERMINATE']),
  workflow,
  determination,
  tags: z.array(z.string()).nullable(),

  backend_timestamp: z.string(),
  backend_update_timestamp: z.string(),
  detection_timestamp: z.string(),
  first_event_timestamp: z.string(),
  last_event_timestamp: z.string(),
  user_update_timestamp: z.string().nullable(),

  alert_notes_present: z.boolean(),
  threat_notes_present: z.boolean(),
  is_updated: z.boolean(),
  mdr_alert: z.boolean(),
  mdr_alert_notes_present: z.boolean(),
  mdr_threat_notes_present: z.boolean(),

  device_id: number,
  device_name: text,
  device_os: text,
  device_os_version: text,
  device_policy: text,
  device_policy_id: number,
  device_username: text,
  device_target_value: text,
  device_internal_ip: text,
  device_external_ip: text,

  process_guid: text,
  process_pid: number,
  process_name: text,
  process_cmdline: text,
  process_username: text,
  process_sha256: text,
  process_md5: text,
  process_effective_reputation: text,
  process_publisher: z.array(z.string()).optional(),
  parent_guid: text,
  parent_pid: number,
  parent_name: text,
  parent_cmdline: text,

  watchlists: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
  report_id: text,
  report_name: text,
  report_description: text,
  report_tags: z.array(z.string()).optional(),
  ioc_id: text,
  ioc_hit: text,
  attack_tactic: text,
  attack_technique: text,
});

const histogram = z.object({
  start: z.string(),
  end: z.string(),
  results: z.array(z.object({ step_start: z.string(), total: z.int() })),
});

export type Alert = z.output<typeof alert>;
export type AlertHistogram = z.output<typeof histogram>;

const access = { scope: 'org', permission: 'org.alerts:READ' } as const;

export const searchAlerts = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/alerts/_search',
  summary: 'Search alerts; `start` counts from 1',
  access,
  body: searchRequest,
  response: searchAnswer(alert).extend({
    /** The instants that were searched. Sent back as `time_range`, they leave out later alerts. */
    time_range: z.object({ start: z.string().optional(), end: z.string() }),
  }),
});

export const facetAlerts = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/alerts/_facet',
  summary: 'Count alerts by field',
  access,
  body: facetRequest,
  response: facetAnswer,
});

export const getAlertHistogram = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/alerts/_histogram',
  summary: 'Count alerts over time',
  access,
  body: searchFilters.extend({
    bucket_size: optional(bucketSize),
    field: optional(z.string()),
    min_count: optional(integer),
    /** The IANA zone whose hours and days the buckets follow. UTC by default. */
    time_zone: optional(z.string()),
  }),
  response: histogram,
});

export const validateAlertSearch = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/alerts/_validate',
  summary: 'Validate an alert query',
  access,
  body: searchFilters,
  response: validationAnswer,
});

export const suggestAlertTerms = defineRoute({
  method: 'GET',
  path: '/api/alerts/v7/orgs/{org}/alerts/search_suggestions',
  summary: 'Suggest alert fields, or values of the field being typed',
  access,
  query: suggestionQuery,
  response: suggestionAnswer,
});

export const getAlert = defineRoute({
  method: 'GET',
  path: '/api/alerts/v7/orgs/{org}/alerts/{alert_id}',
  summary: 'Read an alert',
  access,
  response: alert,
});
