import { z } from 'zod';
import { PRIORITIES } from '../inventory/devices';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { policyAccess } from './access';
import { avSettings } from './av-settings';
import { configRequest, ruleConfig } from './rule-configs';
import { REPORTING_ACTIONS } from './rule-groups';
import { MAX_RULES, pathList, rule, ruleRequest } from './rules';
import { sensorSetting, settingRequest, valueOfSetting } from './sensor-settings';

export const MAX_POLICIES = 200;
export const MAX_POLICY_NAME = 120;
export const MAX_POLICY_DESCRIPTION = 1000;
export const MAX_UPLOAD_PATHS = 100;

export const POLICY_ERRORS = {
  /** The first answers a creation, and the second a change of name. */
  nameTaken: ['POLICY_CONFLICT', 'POLICY_NAME_CONFLICT'],
  inUse: 'POLICY_IN_USE',
  usedByGroups: 'POLICY_USED_BY_GROUPS',
} as const;

const heading = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string(),
  /** Becomes the target priority of its devices. */
  priority_level: z.enum(PRIORITIES),
  /** Its rank, from 1. Where a device's groups disagree, the lowest number wins. */
  position: z.int(),
  is_system: z.boolean(),
});

export const policy = heading.extend({
  org_key: z.string(),
  version: z.literal(2),
  /** Epoch milliseconds. */
  update_time: z.int(),
  /** Above 0, these take the place of the organisation's own intervals. */
  auto_deregister_inactive_vdi_interval_ms: z.int(),
  auto_deregister_inactive_vm_workloads_interval_ms: z.int(),
  /** Above 0, known malware is deleted once it has lain this many milliseconds. */
  auto_delete_known_bad_hashes_delay: z.int(),
  managed_detection_response_permissions: z.object({
    policy_modification: z.boolean(),
    quarantine: z.boolean(),
  }),
  sensor_settings: z.array(sensorSetting),
  av_settings: avSettings,
  /** The first whose path matches a file decides whether it may be uploaded. */
  directory_action_rules: z.array(
    z.object({ path: z.string(), file_upload: z.boolean(), protection: z.boolean() }),
  ),
  rules: z.array(rule),
  rule_configs: z.array(ruleConfig),
  /** These two change only through the routes of rule groups. */
  rule_group_ids: z.array(z.int()),
  reporting_actions: z.array(
    z.object({ rule_group_id: z.int(), rule_id: z.int(), action: z.enum(REPORTING_ACTIONS) }),
  ),
});

export type Policy = z.output<typeof policy>;

const policySummary = heading.extend({
  num_devices: z.int(),
  /** Of those, the ones that have it as an override. */
  num_overrides: z.int(),
  rapid_config: ruleConfig.optional(),
});

export type PolicySummary = z.output<typeof policySummary>;

/** Whether one of the settings that are on or off is on. */
export function allows(
  { sensor_settings }: Pick<Policy, 'sensor_settings'>,
  setting: string,
): boolean {
  return valueOfSetting(sensor_settings, setting) === true;
}

const name = z.string().trim().min(1).max(MAX_POLICY_NAME);
const duration = optional(integer.refine((ms) => ms >= 0, 'Expected milliseconds, or 0 for off'));

/** What is left out is kept, and so is a sensor setting or a config that a list leaves out. */
const policyChanges = z.object({
  name: optional(name),
  description: optional(z.string().trim().max(MAX_POLICY_DESCRIPTION)),
  priority_level: optional(anyCase(PRIORITIES)),
  auto_deregister_inactive_vdi_interval_ms: duration,
  auto_deregister_inactive_vm_workloads_interval_ms: duration,
  auto_delete_known_bad_hashes_delay: duration,
  managed_detection_response_permissions: optional(
    z.object({ policy_modification: boolean, quarantine: boolean }),
  ),
  sensor_settings: optional(z.array(settingRequest).max(200)),
  av_settings: optional(avSettings),
  directory_action_rules: optional(
    z
      .array(z.object({ path: pathList, file_upload: boolean, protection: boolean.default(false) }))
      .max(MAX_UPLOAD_PATHS),
  ),
  rules: optional(z.array(ruleRequest).max(MAX_RULES)),
  rule_configs: optional(z.array(configRequest).max(100)),
});

export type PolicyChanges = z.output<typeof policyChanges>;

export const summarisePolicies = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/summary',
  summary: 'List the policies by rank, with their devices counted and, if asked, one rapid config',
  access: policyAccess('READ'),
  query: z.object({ rapid_config: z.string().optional() }),
  response: z.object({ policies: z.array(policySummary) }),
});

export const listPolicies = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies',
  summary: 'List the policies by rank, in full',
  access: policyAccess('READ'),
  response: z.object({ policies: z.array(policy) }),
});

export const getPolicy = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}',
  summary: 'Read a policy',
  access: policyAccess('READ'),
  response: policy,
});

export const createPolicy = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/policies',
  summary: 'Create a policy with the last rank, from the defaults or as a copy of another',
  access: policyAccess('CREATE'),
  change: 'Created a policy',
  body: policyChanges.extend({ name, copy_of: optional(integer) }),
  response: policy,
});

export const updatePolicy = defineRoute({
  method: 'PUT',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}',
  summary: 'Change a policy',
  access: policyAccess('UPDATE'),
  change: 'Changed a policy',
  body: policyChanges,
  response: policy,
});

export const deletePolicy = defineRoute({
  method: 'DELETE',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}',
  summary: 'Delete a policy that no device or group has',
  access: policyAccess('DELETE'),
  change: 'Deleted a policy',
});
