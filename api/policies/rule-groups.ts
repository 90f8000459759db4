// Rules that are written once, and imported into several policies.
import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { policyAccess } from './access';
import { MAX_RULES, ruleTerms, ruleTermsRequest } from './rules';

export const MAX_RULE_GROUPS = 200;
export const MAX_RULE_GROUP_NAME = 120;
export const MAX_RULE_GROUP_DESCRIPTION = 1000;

export const GROUP_CATEGORIES = ['blocking', 'permissions'] as const;
export type GroupCategory = (typeof GROUP_CATEGORIES)[number];

/** Enforce and alert; enforce silently; only alert; neither. */
export const REPORTING_ACTIONS = ['ALERT', 'SILENT', 'REPORT', 'DISABLED'] as const;
export type ReportingAction = (typeof REPORTING_ACTIONS)[number];

const groupRule = ruleTerms.extend({
  id: z.int(),
  apply_to_descendent_processes: z.boolean(),
  /** For the policies that have not chosen another. */
  reporting_action: z.enum(REPORTING_ACTIONS),
  created_at: z.string(),
});

export type GroupRule = z.output<typeof groupRule>;

const ruleGroup = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string(),
  rule_config_category: z.enum(GROUP_CATEGORIES),
  /** It is part of every policy. */
  is_global: z.boolean(),
  rules: z.array(groupRule),
  policy_count: z.int(),
  created_at: z.string(),
  updated_at: z.string(),
  updated_by: z.string(),
});

export type RuleGroup = z.output<typeof ruleGroup>;

const association = z.object({
  policy_id: z.int(),
  policy_name: z.string(),
  is_global: z.boolean(),
  enabled_rules_count: z.int(),
  /** What each rule does in this policy. */
  reporting_actions: z.array(z.object({ rule_id: z.int(), action: z.enum(REPORTING_ACTIONS) })),
});

export type Association = z.output<typeof association>;

const associations = z.object({ results: z.array(association) });
const policyGroups = z.object({ results: z.array(ruleGroup.extend({ association })) });

export type PolicyRuleGroup = z.output<typeof policyGroups>['results'][number];

const groupRequest = z.object({
  name: z.string().trim().min(1).max(MAX_RULE_GROUP_NAME),
  description: optional(z.string().trim().max(MAX_RULE_GROUP_DESCRIPTION)),
  /** `blocking` by default. It cannot change while the group has rules. */
  rule_config_category: optional(z.enum(GROUP_CATEGORIES)),
  is_global: optional(boolean),
});

export type RuleGroupRequest = z.output<typeof groupRequest>;

const groupRuleRequest = ruleTermsRequest.safeExtend({
  apply_to_descendent_processes: optional(boolean),
  reporting_action: optional(anyCase(REPORTING_ACTIONS)),
});

export type GroupRuleRequest = z.output<typeof groupRuleRequest>;

const reportingRequest = z
  .array(z.object({ rule_id: integer, action: anyCase(REPORTING_ACTIONS) }))
  .max(MAX_RULES);

export type ReportingRequest = z.output<typeof reportingRequest>;

const ids = z.array(integer).min(1).max(1000);

export const searchRuleGroups = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/rule_groups/_search',
  summary: 'Search rule groups',
  access: policyAccess('READ'),
  body: searchRequest,
  response: searchAnswer(ruleGroup),
});

export const createRuleGroup = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/rule_groups',
  summary: 'Create a rule group',
  access: policyAccess('CREATE'),
  change: 'Created a rule group',
  body: groupRequest,
  response: ruleGroup,
});

export const getRuleGroup = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}',
  summary: 'Read a rule group',
  access: policyAccess('READ'),
  response: ruleGroup,
});

export const updateRuleGroup = defineRoute({
  method: 'PUT',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}',
  summary: 'Change a rule group, but not its rules',
  access: policyAccess('UPDATE'),
  change: 'Changed a rule group',
  body: groupRequest,
  response: ruleGroup,
});

export const deleteRuleGroup = defineRoute({
  method: 'DELETE',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}',
  summary: 'Delete a rule group, and take it out of its policies',
  access: policyAccess('DELETE'),
  change: 'Deleted a rule group',
});

export const listGroupRules = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}/rules',
  summary: "List a group's rules",
  access: policyAccess('READ'),
  response: z.object({ results: z.array(groupRule) }),
});

export const addGroupRule = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}/rules',
  summary: 'Add a rule to a group',
  access: policyAccess('UPDATE'),
  change: 'Added a rule to a group',
  body: groupRuleRequest,
  response: groupRule,
});

export const getGroupRule = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}/rules/{rule_id}',
  summary: 'Read a rule of a group',
  access: policyAccess('READ'),
  response: groupRule,
});

export const replaceGroupRule = defineRoute({
  method: 'PUT',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}/rules/{rule_id}',
  summary: 'Replace a rule of a group',
  access: policyAccess('UPDATE'),
  change: 'Changed a rule of a group',
  body: groupRuleRequest,
  response: groupRule,
});

export const deleteGroupRule = defineRoute({
  method: 'DELETE',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}/rules/{rule_id}',
  summary: 'Remove a rule from a group',
  access: policyAccess('UPDATE'),
  change: 'Removed a rule from a group',
});

export const listAssociations = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}/policy_associations',
  summary: 'List the policies that use a group',
  access: policyAccess('READ'),
  response: associations,
});

export const associatePolicies = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}/policy_associations',
  summary: 'Import a group into several policies',
  access: policyAccess('UPDATE'),
  change: 'Imported a rule group into policies',
  body: z.object({ policy_ids: ids }),
  response: associations,
});

export const setReportingActions = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/rule_groups/{group_id}/reporting_actions/_bulk',
  summary: "Set what a group's rules do in the policies that have not chosen otherwise",
  access: policyAccess('UPDATE'),
  change: 'Set the reporting actions of a rule group',
  body: reportingRequest,
  response: ruleGroup,
});

export const listPolicyRuleGroups = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_groups',
  summary: "List a policy's rule groups, the global ones included",
  access: policyAccess('READ'),
  response: policyGroups,
});

export const importRuleGroups = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_group_associations',
  summary: 'Import rule groups into a policy',
  access: policyAccess('UPDATE'),
  change: 'Imported rule groups into a policy',
  body: z.object({ rule_group_ids: ids }),
  response: policyGroups,
});

export const removeRuleGroup = defineRoute({
  method: 'DELETE',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_group_associations/{group_id}',
  summary: 'Take a rule group out of a policy',
  access: policyAccess('UPDATE'),
  change: 'Took a rule group out of a policy',
});

export const setPolicyReportingActions = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_groups/{group_id}/reporting_actions/_bulk',
  summary: "Set what a group's rules do in one policy",
  access: policyAccess('UPDATE'),
  change: "Set the reporting actions of a policy's rule group",
  body: reportingRequest,
  response: association,
});
