import { z } from 'zod';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { groupAccess } from './groups';

export const MAX_CRITERIA_SETS = 5;
export const MAX_CONDITIONS_PER_SET = 10;

export const MATCHERS = [
  'equals',
  'not-equals',
  'contains',
  'starts-with',
  'ends-with',
  'in-subnet',
] as const;

export type Matcher = (typeof MATCHERS)[number];

const attribute = z.object({
  name: z.string(),
  type: z.enum(['string', 'ip', 'boolean']),
  /** Those that the fleet has, where they are few enough to choose from. */
  values: z.array(z.string()),
  matchers: z.array(z.enum(MATCHERS)),
});

export type Attribute = z.output<typeof attribute>;

export const listAttributes = defineRoute({
  method: 'GET',
  path: '/asset_groups/v1/orgs/{org}/attributes',
  summary: "List what a group's criteria can test",
  access: groupAccess('READ'),
  response: z.object({ results: z.array(attribute) }),
});

const criteriaVerdict = z.object({
  valid: z.boolean(),
  errors: z.array(z.object({ message: z.string() })),
});

export type CriteriaVerdict = z.output<typeof criteriaVerdict>;

export const validateCriteria = defineRoute({
  method: 'POST',
  path: '/asset_groups/v1/orgs/{org}/query_validation',
  summary: "Check a group's criteria",
  access: groupAccess('READ'),
  body: z.object({ content_type: optional(anyCase(['DEVICE'])), query: z.string() }),
  response: criteriaVerdict,
});

const rankedPolicy = z.object({ id: z.int(), name: z.string(), position: z.int() });

export const policyChange = z.object({
  current_policy: rankedPolicy,
  new_policy: rankedPolicy,
  asset_count: z.int(),
  /** Finds those devices in device search. */
  asset_query: z.string(),
  assets_search_definition: z.object({ query: z.string() }),
});

export type PolicyChange = z.output<typeof policyChange>;

const previewRequest = z.object({
  action: anyCase([
    'ADD_MEMBERS',
    'REMOVE_MEMBERS',
    'ASSET_GROUPS_CREATE',
    'ASSET_GROUPS_UPDATE',
    'ASSET_GROUPS_DELETE',
    'ADD_POLICY_OVERRIDE',
    'REMOVE_POLICY_OVERRIDE',
  ]),
  asset_ids: optional(z.array(integer)),
  asset_group_ids: optional(z.array(z.string())),
  /** For these two, null removes and absent keeps. */
  policy_id: integer.nullish(),
  asset_group_query: z.string().nullish(),
});

export type PreviewRequest = z.output<typeof previewRequest>;

export const previewPolicyChanges = defineRoute({
  method: 'POST',
  path: '/policy-assignment/v1/orgs/{org}/asset-groups/preview',
  summary: 'Tell whose policy a change to groups or overrides would alter, without making it',
  access: groupAccess('READ'),
  body: previewRequest,
  response: z.object({ preview: z.array(policyChange) }),
});
