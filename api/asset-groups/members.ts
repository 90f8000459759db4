// Members are named by their device ids, written as strings.
import { z } from 'zod';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { groupAccess } from './groups';

const member = z.object({
  external_member_id: z.string(),
  name: z.string(),
  policy_name: z.string(),
  dynamic: z.boolean(),
  manual: z.boolean(),
});

const memberPage = z.object({
  num_found: z.int(),
  member_ids: z.array(z.string()),
  members: z.array(member),
});

export type MemberPage = z.output<typeof memberPage>;

export const listMembers = defineRoute({
  method: 'GET',
  path: '/asset_groups/v1/orgs/{org}/groups/{group_id}/members',
  summary: "List a group's members, the manual ones first. Rows count from 0",
  access: groupAccess('READ'),
  query: z.object({ start: integer.optional(), rows: integer.optional() }),
  response: memberPage,
});

export const changeMembers = defineRoute({
  method: 'POST',
  path: '/asset_groups/v1/orgs/{org}/groups/{group_id}/members',
  summary: 'Add or remove manual members',
  access: groupAccess('UPDATE'),
  change: "Changed an asset group's members",
  body: z.object({ action: anyCase(['CREATE', 'REMOVE']), external_member_ids: z.array(integer) }),
});

const devicesCounted = { count: z.int(), ids: z.array(z.string()) };

const membershipSummary = z.object({
  /** The other groups that its members are in. */
  intersections: z.array(
    z.object({
      group_id: z.string(),
      group_name: z.string(),
      group_description: z.string(),
      policy_id: z.int().nullable(),
      policy_name: z.string().nullable(),
      ...devicesCounted,
    }),
  ),
  /** The members that do not have the group's own policy. */
  unassigned_properties: z.array(z.object({ type: z.literal('POLICY'), ...devicesCounted })),
});

export type MembershipSummary = z.output<typeof membershipSummary>;

export const summariseMembership = defineRoute({
  method: 'GET',
  path: '/asset_groups/v1/orgs/{org}/groups/{group_id}/membership_summary',
  summary: 'Tell how a group overlaps with the others',
  access: groupAccess('READ'),
  response: membershipSummary,
});

export const findGroupsOfDevices = defineRoute({
  method: 'POST',
  path: '/asset_groups/v1/orgs/{org}/members',
  summary: 'Map each device id to the ids of its groups',
  access: groupAccess('READ'),
  body: z.object({
    external_member_ids: z.array(integer),
    membership_type: optional(z.array(anyCase(['MANUAL', 'DYNAMIC']))),
  }),
  response: z.record(z.string(), z.array(z.string())),
});

const effectivePolicies = z.object({
  summaries: z.array(
    z.object({ policy_id: z.int(), policy_name: z.string(), position: z.int(), count: z.int() }),
  ),
});

export type EffectivePolicies = z.output<typeof effectivePolicies>;

export const summariseGroupPolicies = defineRoute({
  method: 'GET',
  path: '/policy-assignment/orgs/{org}/asset_groups/{group_id}/policy_summary',
  summary: "Count a group's members by the policy that is in force",
  access: groupAccess('READ'),
  response: effectivePolicies,
});
