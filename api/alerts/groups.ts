import { z } from 'zod';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { facetAnswer, facetRequest, searchAnswer, searchRequest } from '../kit/search';
import { alert, histogram, histogramRequest, searchedRange } from './alerts';

export const GROUP_SORT_FIELDS = [
  'first_alert_timestamp',
  'last_alert_timestamp',
  'count',
  'device_count',
  'workload_count',
  'highest_severity',
] as const;

/** How many alerts have each value. No count is zero. */
const tally = z.record(z.string(), z.int());

/** The matching alerts of one threat. */
const alertGroup = z.object({
  count: z.int(),
  device_count: z.int(),
  workload_count: z.int(),
  highest_severity: z.int(),
  first_alert_timestamp: z.string(),
  last_alert_timestamp: z.string(),
  policy_applied: alert.shape.policy_applied,
  tags: z.array(z.string()),
  threat_notes_present: z.boolean(),
  most_recent_alert: alert,
  workflow_states: tally,
  determination_values: tally,
  ml_classification_final_verdicts: tally,
});

export type AlertGroup = z.output<typeof alertGroup>;

const access = { scope: 'org', permission: 'org.alerts:READ' } as const;
const grouping = { group_by: optional(z.object({ field: anyCase(['THREAT_ID']) })) };

export const searchAlertGroups = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/grouped_alerts/_search',
  summary: 'Search alerts, grouped by threat; `start` counts from 1',
  access,
  body: searchRequest.extend(grouping),
  response: searchAnswer(alertGroup).extend({
    /** The alerts in all the groups. */
    group_by_total_count: z.int(),
    time_range: searchedRange,
  }),
});

export const facetAlertGroups = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/grouped_alerts/_facet',
  summary: 'Count threats by the fields of their alerts',
  access,
  body: facetRequest.extend(grouping),
  response: facetAnswer,
});

export const getAlertGroupHistogram = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/grouped_alerts/_histogram',
  summary: 'Count the threats that raised alerts, over time',
  access,
  body: histogramRequest.extend(grouping),
  response: histogram,
});
