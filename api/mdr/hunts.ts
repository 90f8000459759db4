import { z } from 'zod';
import { MAX_NOTE_LENGTH } from '../alerts/workflow';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { facetAnswer, facetRequest, searchAnswer, searchRequest } from '../kit/search';
import { changesManaged, readsManaged } from './access';
import { HUNTS, HUNTS_VIEW, huntScope } from './hunt-previews';
import { MANAGED_DETERMINATIONS, SUB_DETERMINATIONS } from './workflow';

export const MAX_HUNT_NAME = 200;
export const DEFAULT_HUNT_SEVERITY = 7;

/** The 404 of a hunt that exists, and is still raising its alerts. */
export const HUNT_NOT_READY = 'HUNT_NOT_READY';

export const HUNT_STATUSES = ['IN_PROGRESS', 'COMPLETED', 'CANCELLED'] as const;
export type HuntStatus = (typeof HUNT_STATUSES)[number];

/** What the provider and its customers both see. */
const common = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  threat_hunt_status: z.enum(HUNT_STATUSES),
  report_name: z.string().optional(),
  report_description: z.string().optional(),
  /** The instants that were searched. */
  time_range: z.object({ start: z.string().optional(), end: z.string() }),
  created_timestamp: z.string(),
  ended_timestamp: z.string().optional(),
  determination: z.enum(MANAGED_DETERMINATIONS).optional(),
  sub_determination: z.enum(SUB_DETERMINATIONS).optional(),
});

const customerNotes = z.object({ completion_customer_note: z.string().optional() });

const internalNote = z.object({
  id: z.string(),
  author: z.string(),
  note: z.string(),
  create_timestamp: z.string(),
});

const huntedOrganisation = z.object({
  org_key: z.string(),
  org_name: z.string(),
  status: z.enum(['IN_PROGRESS', 'COMPLETED', 'FAILED']),
  /** Matching processes, the alerts raised for them, and those of the alerts that a rule closed. */
  results_count: z.int(),
  alert_count: z.int(),
  suppressed_count: z.int(),
});

const hunt = common.extend({
  ioc: z.string().optional(),
  feed_id: z.string().optional(),
  report_id: z.string().optional(),
  severity: z.int(),
  /** The span that was asked for, such as `-2w`, or `custom`. */
  timeframe: z.string(),
  all_orgs: z.boolean(),
  orgs: z.array(huntedOrganisation),
  apply_suppression_rules: z.boolean(),
  created_by: z.string(),
  ended_by: z.string().optional(),
  notes: customerNotes.extend({ internal_notes: z.array(internalNote) }),
});

const customerHunt = common.extend({ notes: customerNotes, alert_count: z.int() });

const text = z.string().trim().max(MAX_NOTE_LENGTH);
const optionalNote = optional(z.object({ note: optional(text) }));

const huntDraft = huntScope.extend({
  name: z.string().trim().min(1).max(MAX_HUNT_NAME),
  /** Customers see it. */
  description: optional(text),
  /** These replace the report's own title and description. */
  report_name: optional(text),
  report_description: optional(text),
  /** Of its alerts. By default the report's. */
  severity: optional(integer.pipe(z.int().min(1).max(10))),
  apply_suppression_rules: optional(boolean),
  internal_note: optionalNote,
});

export type Hunt = z.output<typeof hunt>;
export type HuntDraft = z.output<typeof huntDraft>;
export type HuntNote = z.output<typeof internalNote>;
export type CustomerHunt = z.output<typeof customerHunt>;

export const createHunt = defineRoute({
  method: 'POST',
  path: HUNTS,
  summary: "Hunt through customers' processes, and raise an alert for each match",
  access: changesManaged,
  change: 'Started a threat hunt',
  body: huntDraft,
  response: z.object({ id: z.string() }),
});

export const getHunt = defineRoute({
  method: 'GET',
  path: `${HUNTS_VIEW}/{hunt_id}`,
  summary: 'Read a hunt. The answer is 404 until its alerts have been raised',
  access: readsManaged,
  response: hunt,
});

export const searchHunts = defineRoute({
  method: 'POST',
  path: `${HUNTS_VIEW}/_search`,
  aliases: [`${HUNTS}/_search`],
  summary: 'Search your hunts; `start` counts from 1',
  access: readsManaged,
  body: searchRequest,
  response: searchAnswer(hunt),
});

export const facetHunts = defineRoute({
  method: 'POST',
  path: `${HUNTS_VIEW}/_facet`,
  aliases: [`${HUNTS}/_facet`],
  summary: 'Count your hunts by field',
  access: readsManaged,
  body: facetRequest,
  response: facetAnswer,
});

export const completeHunt = defineRoute({
  method: 'POST',
  path: `${HUNTS}/{hunt_id}/_complete`,
  aliases: [`${HUNTS_VIEW}/{hunt_id}/_complete`],
  summary: 'End a hunt, and close its open alerts with a determination',
  access: changesManaged,
  change: 'Completed a threat hunt',
  body: z.object({
    alerts_determination_on_complete: anyCase(MANAGED_DETERMINATIONS),
    alerts_sub_determination_on_complete: optional(anyCase(SUB_DETERMINATIONS)),
    completion_customer_note: optional(text),
    internal_note: optionalNote,
  }),
  response: hunt,
});

export const cancelHunt = defineRoute({
  method: 'POST',
  path: `${HUNTS}/{hunt_id}/_cancel`,
  aliases: [`${HUNTS_VIEW}/{hunt_id}/_cancel`],
  summary: 'End a hunt, and close its open alerts as not reviewed',
  access: changesManaged,
  change: 'Cancelled a threat hunt',
  body: z.object({
    alerts_determination_on_cancel: optional(anyCase(['NOT_REVIEWED'])),
    internal_note: optionalNote,
  }),
  response: hunt,
});

export const addHuntNote = defineRoute({
  method: 'POST',
  path: `${HUNTS}/{hunt_id}/internal_notes`,
  aliases: [`${HUNTS_VIEW}/{hunt_id}/internal_notes`],
  summary: 'Add an internal note to a hunt',
  access: changesManaged,
  change: 'Added a note to a threat hunt',
  body: z.object({ note: text.min(1) }),
  response: internalNote,
});

export const deleteHuntNote = defineRoute({
  method: 'DELETE',
  path: `${HUNTS}/{hunt_id}/internal_notes/{note_id}`,
  aliases: [`${HUNTS_VIEW}/{hunt_id}/internal_notes/{note_id}`],
  summary: "Delete a hunt's internal note",
  access: changesManaged,
  change: 'Deleted a note from a threat hunt',
});

export const getCustomerHunt = defineRoute({
  method: 'GET',
  path: '/mdr/threathuntingview/v1/orgs/{org}/threathunts/{hunt_id}',
  summary: 'Read a hunt that your provider ran in your organisation',
  access: { scope: 'org', permission: 'org.alerts:READ' },
  response: customerHunt,
});
