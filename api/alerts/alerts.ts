import { z } from 'zod';
import { exportOptions } from '../kit/export';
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
import {
  containerFields,
  deviceFields,
  managedFields,
  networkFields,
  processFields,
  ruleFields,
  usbFields,
  watchlistFields,
} from './alert-fields';
import { determination, workflow } from './workflow';

export const ALERT_TYPES = [
  'CB_ANALYTICS',
  'WATCHLIST',
  'DEVICE_CONTROL',
  'HOST_BASED_FIREWALL',
  'INTRUSION_DETECTION_SYSTEM',
  'CONTAINER_RUNTIME',
] as const;

/** What the console's list counts. */
export const ALERT_FACETS = [
  'workflow_status',
  'severity',
  'type',
  'report_name',
  'device_name',
  'process_username',
  'attack_technique_name',
  'tags',
  'watchlists_name',
  'sensor_action',
  'determination_value',
  'data_origin',
] as const;

export type AlertType = (typeof ALERT_TYPES)[number];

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
  additional_events_present: z.boolean().optional(),

  ...deviceFields,
  ...processFields,
  ...networkFields,
  ...ruleFields,
  ...watchlistFields,
  ...usbFields,
  ...containerFields,
  ...managedFields,
});

export const histogram = z.object({
  start: z.string(),
  end: z.string(),
  results: z.array(z.object({ step_start: z.string(), total: z.int() })),
});

export const histogramRequest = searchFilters.extend({
  bucket_size: optional(bucketSize),
  field: optional(z.string()),
  min_count: optional(integer),
  /** The IANA zone whose hours and days the buckets follow. UTC by default. */
  time_zone: optional(z.string()),
});

/** The instants that were searched. Sent back as `time_range`, they leave out later alerts. */
export const searchedRange = z.object({ start: z.string().optional(), end: z.string() });

export type HistogramRequest = z.output<typeof histogramRequest>;
export type SearchedRange = z.output<typeof searchedRange>;
export type Alert = z.output<typeof alert>;
export type AlertHistogram = z.output<typeof histogram>;

const access = { scope: 'org', permission: 'org.alerts:READ' } as const;

export const searchAlerts = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/alerts/_search',
  summary: 'Search alerts; `start` counts from 1',
  access,
  body: searchRequest,
  response: searchAnswer(alert).extend({ time_range: searchedRange }),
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
  body: histogramRequest,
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

export const exportAlerts = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/alerts/_export',
  summary: 'Export matching alerts, as a job',
  access,
  change: 'Exported alerts',
  allowedWhenReadOnly: true,
  body: searchRequest.extend({
    ...exportOptions,
    /** The columns of a CSV file: any searchable fields. */
    fields: optional(z.array(z.string()).max(200)),
  }),
  response: z.object({ job_id: z.string() }),
});
