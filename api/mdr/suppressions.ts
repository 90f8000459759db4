import { z } from 'zod';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { facetAnswer, facetRequest, searchAnswer, searchRequest } from '../kit/search';
import { changesManaged, readsManaged } from './access';

const RULES = '/alert-suppression/v1/private/rules';
const RULES_VIEW = '/alert-suppression/view/v1/private/rules';

export const MAX_RULE_NAME = 200;
export const MAX_RULE_DESCRIPTION = 2000;

export const DURATIONS = [
  '24_HOURS',
  '7_DAYS',
  '30_DAYS',
  '6_MONTHS',
  '1_YEAR',
  'INDEFINITE',
] as const;

/** The fields of an alert that a rule can test. */
export const RULE_FIELDS = [
  'org_key',
  'threat_id',
  'report_name',
  'type',
  'severity',
  'device_name',
  'device_policy',
  'process_name',
  'process_sha256',
  'process_cmdline',
  'process_username',
  'parent_name',
  'netconn_remote_ip',
  'netconn_remote_domain',
] as const;

export type Duration = (typeof DURATIONS)[number];
export type RuleField = (typeof RULE_FIELDS)[number];

/** An unknown field is refused: were it ignored, the rule would match more than was meant. */
const conditions = z.partialRecord(
  z.enum(RULE_FIELDS),
  z.array(z.string().trim().min(1).max(8192)).min(1).max(100),
);

export type Conditions = z.output<typeof conditions>;

/** Naming only customers would close everything that they raise. */
export function isSelective(criteria: Conditions): boolean {
  return Object.keys(criteria).some((field) => field !== 'org_key');
}

const rule = z.object({
  guid: z.string(),
  name: z.string(),
  description: z.string(),
  /** An alert must have one of the values of every criterion, and none of any exclusion. */
  criteria: conditions,
  exclusions: conditions,
  status: z.enum(['ACTIVE', 'DISABLED', 'EXPIRED']),
  duration_category: z.enum(DURATIONS),
  expire_time: z.string().nullable(),
  created_by: z.string(),
  create_time: z.string(),
  updated_by: z.string(),
  update_time: z.string(),
  last_hit_time: z.string().nullable(),
});

const settableStatus = anyCase(['ACTIVE', 'DISABLED']);

const ruleDraft = z.object({
  name: z.string().trim().min(1).max(MAX_RULE_NAME),
  description: optional(z.string().trim().max(MAX_RULE_DESCRIPTION)),
  criteria: conditions,
  exclusions: optional(conditions),
  duration_category: anyCase(DURATIONS),
  status: optional(settableStatus),
});

const ruleHits = z.object({
  rule_id: z.string(),
  sevenDaysHitCount: z.int(),
  totalHitCount: z.int(),
  last_hit_time: z.string().nullable(),
});

const ruleIds = z.array(z.string()).min(1).max(10_000);

export type SuppressionRule = z.output<typeof rule>;
export type RuleDraft = z.output<typeof ruleDraft>;
export type RuleHits = z.output<typeof ruleHits>;

export const searchRules = defineRoute({
  method: 'POST',
  path: `${RULES_VIEW}/_search`,
  summary: 'Search your suppression rules; `start` counts from 1',
  access: readsManaged,
  body: searchRequest,
  response: searchAnswer(rule),
});

export const facetRules = defineRoute({
  method: 'POST',
  path: `${RULES_VIEW}/_facet`,
  summary: 'Count your suppression rules by field',
  access: readsManaged,
  body: facetRequest,
  response: facetAnswer,
});

export const getRule = defineRoute({
  method: 'GET',
  path: `${RULES_VIEW}/{rule_id}`,
  aliases: [`${RULES}/{rule_id}`],
  summary: 'Read a suppression rule',
  access: readsManaged,
  response: rule,
});

export const countRuleHits = defineRoute({
  method: 'POST',
  path: `${RULES}/hits`,
  aliases: [`${RULES_VIEW}/hits`],
  summary: 'Count the alerts that rules have suppressed, in the last seven days and in all',
  access: readsManaged,
  body: z.object({ rule_ids: ruleIds }),
  response: z.object({ results: z.array(ruleHits) }),
});

export const createRule = defineRoute({
  method: 'POST',
  path: RULES,
  summary: 'Add a rule that closes matching alerts as they arrive in the queue',
  access: changesManaged,
  change: 'Created a suppression rule',
  body: ruleDraft,
  response: rule,
});

export const updateRule = defineRoute({
  method: 'PUT',
  path: `${RULES}/{rule_id}`,
  summary: 'Replace a suppression rule. A new duration runs from now',
  access: changesManaged,
  change: 'Changed a suppression rule',
  body: ruleDraft,
  response: rule,
});

export const deleteRule = defineRoute({
  method: 'DELETE',
  path: `${RULES}/{rule_id}`,
  summary: 'Delete a suppression rule. What it has closed stays closed',
  access: changesManaged,
  change: 'Deleted a suppression rule',
});

export const setRuleStatus = defineRoute({
  method: 'POST',
  path: `${RULES}/actions`,
  summary: 'Enable or disable suppression rules. An expired one starts its duration again',
  access: changesManaged,
  change: 'Changed the status of suppression rules',
  body: z.object({ rule_ids: ruleIds, status: settableStatus }),
  response: z.object({ results: z.array(rule) }),
});
