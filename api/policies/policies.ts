import { z } from 'zod';
import { deviceAccess, PRIORITIES } from '../inventory/devices';
import { defineRoute } from '../kit/route';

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
  managed_detection_response_permissions: z.object({
    policy_modification: z.boolean(),
    quarantine: z.boolean(),
  }),
  /** Values are strings, whatever they stand for. */
  sensor_settings: z.array(z.object({ name: z.string(), value: z.string() })),
});

export type Policy = z.output<typeof policy>;

const policySummary = heading.extend({ num_devices: z.int() });

export type PolicySummary = z.output<typeof policySummary>;

/** Whether one of the settings that are `true` or `false` is on. */
export function allows({ sensor_settings }: Policy, setting: string): boolean {
  return sensor_settings.some(({ name, value }) => name === setting && value === 'true');
}

const access = { scope: 'org', permission: 'org.policies:READ' } as const;

export const summarisePolicies = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/summary',
  summary: 'List the policies by rank, with the number of devices in each',
  access,
  response: z.object({ policies: z.array(policySummary) }),
});

export const listPolicies = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies',
  summary: 'List the policies by rank, in full',
  access,
  response: z.object({ policies: z.array(policy) }),
});

export const getPolicy = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}',
  summary: 'Read a policy',
  access,
  response: policy,
});

const claim = z.object({
  source: z.enum(['OVERRIDE', 'ASSET_GROUP', 'SENSOR_GROUP', 'DEFAULT']),
  group_id: z.string().optional(),
  group_name: z.string().optional(),
  policy_id: z.int(),
  policy_name: z.string(),
  position: z.int(),
});

export type PolicyClaim = z.output<typeof claim>;

export const explainDevicePolicy = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/devices/{device_id}/policy',
  summary: 'List everything that would give a device a policy. The first is in force',
  access: deviceAccess,
  response: z.object({ claims: z.array(claim) }),
});
