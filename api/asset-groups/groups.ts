import { z } from 'zod';
import { exportOptions } from '../kit/export';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import type { Catalogue } from '../query/fields';

export const MAX_GROUPS = 100;
export const MAX_GROUP_NAME_LENGTH = 120;
export const MAX_GROUP_DESCRIPTION_LENGTH = 1000;

export const GROUP_ERRORS = {
  invalidQuery: 'AGS_BAD_REQUEST_4001',
  unknownPolicy: 'AGS_BAD_REQUEST_4002',
  duplicateName: 'AGS_BAD_REQUEST_4003',
  nameRequired: 'AGS_BAD_REQUEST_4005',
  upgradeInProgress: 'AGS_BAD_REQUEST_4005',
  malformedId: 'AGS_BAD_REQUEST_4006',
  reservedName: 'AGS_BAD_REQUEST_4008',
  tooManyGroups: 'AGS_BAD_REQUEST_4010',
  groupNotFound: 'AGS_NOT_FOUND_4041',
} as const;

export const assetGroup = z.object({
  id: z.string(),
  org_key: z.string(),
  name: z.string(),
  description: z.string(),
  /** While UPDATING, the members and their policies still follow the previous criteria. */
  status: z.enum(['OK', 'UPDATING']),
  member_type: z.literal('DEVICE'),
  discovered: z.boolean(),
  member_count: z.int(),
  query: z.string().nullable(),
  policy_id: z.int().nullable(),
  policy_name: z.string().nullable(),
  create_time: z.string(),
  update_time: z.string(),
});

export type AssetGroup = z.output<typeof assetGroup>;

export const groupCatalogue: Catalogue = {
  fields: {
    group_id: { type: 'keyword' },
    name: { type: 'text', free: true },
    description: { type: 'text', free: true },
    status: { type: 'keyword' },
    discovered: { type: 'boolean' },
    member_count: { type: 'integer' },
    policy_id: { type: 'integer' },
    policy_name: { type: 'text', free: true },
    create_time: { type: 'time' },
    update_time: { type: 'time' },
  },
};

/** Null clears a value, and leaving it out keeps it. */
const groupChange = z.object({
  name: optional(z.string().max(MAX_GROUP_NAME_LENGTH)),
  description: z.string().max(MAX_GROUP_DESCRIPTION_LENGTH).nullish(),
  member_type: optional(anyCase(['DEVICE'])),
  query: z.string().nullish(),
  policy_id: integer.nullish(),
});

export type GroupChange = z.output<typeof groupChange>;

export function groupAccess<const Action extends 'CREATE' | 'READ' | 'UPDATE' | 'DELETE'>(
  action: Action,
): { scope: 'org'; permission: `group-management:${Action}`; flag: 'asset-groups' } {
  return { scope: 'org', permission: `group-management:${action}`, flag: 'asset-groups' };
}

export const searchGroups = defineRoute({
  method: 'POST',
  path: '/asset_groups/v1/orgs/{org}/groups/_search',
  summary: 'Search asset groups. Rows count from 0',
  access: groupAccess('READ'),
  body: searchRequest,
  response: searchAnswer(assetGroup),
});

export const listGroups = defineRoute({
  method: 'GET',
  path: '/asset_groups/v1/orgs/{org}/groups',
  summary: 'List every asset group',
  access: groupAccess('READ'),
  response: searchAnswer(assetGroup),
});

export const createGroup = defineRoute({
  method: 'POST',
  path: '/asset_groups/v1/orgs/{org}/groups',
  summary: 'Create an asset group',
  access: groupAccess('CREATE'),
  change: 'Created an asset group',
  body: groupChange,
  response: assetGroup,
});

export const getGroup = defineRoute({
  method: 'GET',
  path: '/asset_groups/v1/orgs/{org}/groups/{group_id}',
  summary: 'Read an asset group',
  access: groupAccess('READ'),
  response: assetGroup,
});

export const updateGroup = defineRoute({
  method: 'PUT',
  path: '/asset_groups/v1/orgs/{org}/groups/{group_id}',
  summary: 'Change an asset group',
  access: groupAccess('UPDATE'),
  change: 'Updated an asset group',
  body: groupChange,
  response: assetGroup,
});

export const deleteGroup = defineRoute({
  method: 'DELETE',
  path: '/asset_groups/v1/orgs/{org}/groups/{group_id}',
  summary: 'Delete an asset group',
  access: groupAccess('DELETE'),
  change: 'Deleted an asset group',
});

export const exportGroups = defineRoute({
  method: 'POST',
  path: '/asset_groups/v1/orgs/{org}/groups/_export',
  summary: 'Export asset groups, as a job',
  access: groupAccess('READ'),
  change: 'Exported asset groups',
  allowedWhenReadOnly: true,
  body: searchRequest.extend(exportOptions),
  response: z.object({ job_id: z.int() }),
});

export const upgradeGroups = defineRoute({
  method: 'POST',
  path: '/asset_groups/v1/orgs/{org}/msm_upgrade',
  summary: 'Replace legacy sensor groups with asset groups. The flag asset-groups then turns on',
  access: { scope: 'org', permission: 'group-management:CREATE' },
  change: 'Started the upgrade to asset groups',
  body: z.object({
    /** True makes an asset group of each sensor group. Otherwise devices keep their policies as overrides. */
    migrate_msm_groups: optional(boolean),
  }),
});
