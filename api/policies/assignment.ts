// Which devices get which policy.
import { z } from 'zod';
import { policyChange } from '../asset-groups/criteria';
import { deviceAccess } from '../inventory/devices';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { policyAccess } from './access';

const rank = z.object({ id: z.int(), position: z.int() });

export type Rank = z.output<typeof rank>;

/** The policies that are left out keep their order, in the ranks that are left. */
const newRanks = z.object({
  policies: z.array(z.object({ id: integer, position: integer })).min(1),
});

export const previewRanks = defineRoute({
  method: 'POST',
  path: '/policy-assignment/v1/orgs/{org}/policies/preview',
  summary: 'Tell whose policy a change of ranks would alter, without making it',
  access: policyAccess('READ'),
  body: newRanks,
  response: z.object({ preview: z.array(policyChange) }),
});

export const rankPolicies = defineRoute({
  method: 'PUT',
  path: '/policyservice/v1/orgs/{org}/policies_order',
  summary: 'Change the ranks of policies',
  access: policyAccess('UPDATE'),
  change: 'Reordered policies',
  body: newRanks,
  response: z.object({ policies: z.array(rank) }),
});

export const autoAssign = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/policies/auto-assign/devices',
  summary: 'Remove the overrides of the listed devices, or of all that have one policy',
  access: { scope: 'org', permission: 'device.policy:UPDATE' },
  change: 'Returned devices to automatic policy assignment',
  body: z.object({ policyId: optional(integer), deviceIds: optional(z.array(integer)) }),
  response: z.object({ success: z.literal(true), numDevices: z.int() }),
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
