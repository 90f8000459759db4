import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_ROLE_NAME = 80;
export const MAX_ROLE_DESCRIPTION = 500;

/** The refusal of a role, or of a change to somebody, that goes beyond the caller's own rights. */
export const ROLE_NOT_PERMITTED = 'ROLE_NOT_PERMITTED';

const stamps = {
  created_at: z.string(),
  created_by: z.string(),
  updated_at: z.string(),
  updated_by: z.string(),
};

const actions = z.object({ child_urn: z.string(), actions: z.array(z.string()) });

const override = actions.extend({ urn: z.string(), version: z.int() });

const permissionEntry = actions.extend({
  permission_uuid: z.string(),
  deny: z.boolean(),
  overrides: z.array(override),
  ...stamps,
});

export const role = z.object({
  urn: z.string(),
  child_urn: z.string(),
  /** `psc` for a global role, or else its organisation's URN. */
  scoped: z.string(),
  /** `OTHER` is a role for staff. */
  type: z.enum(['CUSTOMER', 'SUBROLE', 'OTHER']),
  name: z.string(),
  desc: z.string(),
  disabled: z.boolean(),
  capabilities: z.array(z.enum(['built_in', 'internal'])),
  permissions: z.array(permissionEntry),
  subroles: z.array(z.string()),
  overrides: z.array(override),
  /** What it comes to, with its sub-roles, overrides and denials. */
  allowed: z.array(z.string()),
  denied: z.array(z.string()),
  /** The users, keys and roles of the caller's organisation that have it. */
  num_holders: z.int(),
  ...stamps,
  create_time: z.string(),
  update_time: z.string(),
});

const actionList = z.array(z.string().toUpperCase()).max(5);
const givenActions = z.object({ child_urn: z.string(), actions: actionList });
const givenPermissions = z.array(givenActions.extend({ deny: optional(boolean) })).max(500);
const givenSubroles = z.array(z.string()).max(50);

const newRole = z.object({
  name: z.string().trim().min(1).max(MAX_ROLE_NAME),
  desc: optional(z.string().max(MAX_ROLE_DESCRIPTION)),
  disabled: optional(boolean),
  permissions: optional(givenPermissions),
  subroles: optional(givenSubroles),
  overrides: optional(z.array(givenActions).max(500)),
});

const roleEdit = newRole.partial();
const roleList = z.object({ results: z.array(role) });
const permissionList = z.object({ results: z.array(permissionEntry) });

export type Role = z.output<typeof role>;
export type RoleEdit = z.output<typeof roleEdit>;
export type Override = z.output<typeof override>;
export type PermissionEntry = z.output<typeof permissionEntry>;
export type RoleStamps = Pick<Role, keyof typeof stamps>;

const GLOBAL = '/access/v2';
const OWN = '/access/v2/orgs/{org}';

const reads = { scope: 'org', permission: 'org.roles:READ' } as const;
const updates = { scope: 'org', permission: 'org.roles:UPDATE' } as const;
const asStaff = { scope: 'platform', permission: 'staff.organisations:UPDATE' } as const;

/** A role's lists are at the same paths whether it is a role or a sub-role. */
function listAt<const Base extends string>(
  base: Base,
  list: 'permissions' | 'subroles',
): { path: `${Base}/roles/{urn}/${typeof list}/list`; aliases: string[] } {
  return {
    path: `${base}/roles/{urn}/${list}/list`,
    aliases: [`${base}/subroles/{urn}/${list}/list`],
  };
}

const creation = { method: 'POST', body: newRole, response: role } as const;
const roleCreation = { ...creation, summary: 'Create a role', change: 'Created role' } as const;
const subroleCreation = {
  ...creation,
  summary: 'Create a sub-role, which roles can include',
  change: 'Created sub-role',
} as const;

const update = {
  method: 'PUT',
  summary: 'Change a role or a sub-role, or disable a sub-role. What is left out stays',
  change: 'Updated role',
  body: roleEdit,
  response: role,
} as const;

const deletion = {
  method: 'DELETE',
  summary: 'Delete a role or a sub-role. It is a 409 while anything has it',
  change: 'Deleted role',
  response: role,
} as const;

const permissionsReading = {
  method: 'GET',
  summary: "List a role's own permissions and denials",
  access: reads,
  response: permissionList,
} as const;

const subrolesReading = {
  method: 'GET',
  summary: "List a role's sub-roles",
  access: reads,
  response: roleList,
} as const;

const permissionsChange = {
  summary: "Add to a role's permissions with POST, or replace them with PUT",
  change: 'Updated role',
  body: givenPermissions,
  response: permissionList,
} as const;

const subrolesChange = {
  summary: "Add to a role's sub-roles with POST, or replace them with PUT",
  change: 'Updated role',
  body: givenSubroles,
  response: roleList,
} as const;

/** An organisation's own roles. `{org}` may also be written `psc:org:KEY`. */
export const ownRoleRoutes = {
  list: defineRoute({
    method: 'GET',
    path: `${OWN}/roles`,
    summary: 'List the roles and sub-roles that the organisation can use, the global ones too',
    access: reads,
    response: roleList,
  }),
  create: defineRoute({
    ...roleCreation,
    path: `${OWN}/roles`,
    access: { scope: 'org', permission: 'org.roles:CREATE' },
  }),
  createSubrole: defineRoute({
    ...subroleCreation,
    path: `${OWN}/subroles`,
    access: { scope: 'org', permission: 'org.roles:CREATE' },
  }),
  update: defineRoute({
    ...update,
    path: `${OWN}/roles/{urn}`,
    aliases: [`${OWN}/subroles/{urn}`],
    access: updates,
  }),
  remove: defineRoute({
    ...deletion,
    path: `${OWN}/roles/{urn}`,
    access: { scope: 'org', permission: 'org.roles:DELETE' },
  }),
  listPermissions: defineRoute({ ...permissionsReading, ...listAt(OWN, 'permissions') }),
  listSubroles: defineRoute({ ...subrolesReading, ...listAt(OWN, 'subroles') }),
  addPermissions: defineRoute({
    ...permissionsChange,
    ...listAt(OWN, 'permissions'),
    method: 'POST',
    access: updates,
  }),
  setPermissions: defineRoute({
    ...permissionsChange,
    ...listAt(OWN, 'permissions'),
    method: 'PUT',
    access: updates,
  }),
  addSubroles: defineRoute({
    ...subrolesChange,
    ...listAt(OWN, 'subroles'),
    method: 'POST',
    access: updates,
  }),
  setSubroles: defineRoute({
    ...subrolesChange,
    ...listAt(OWN, 'subroles'),
    method: 'PUT',
    access: updates,
  }),
};

/** The roles that every organisation can use. Only support staff change them. */
export const globalRoleRoutes = {
  list: defineRoute({
    method: 'GET',
    path: `${GLOBAL}/roles`,
    summary: 'List the global roles',
    access: reads,
    response: roleList,
  }),
  create: defineRoute({ ...roleCreation, path: `${GLOBAL}/roles`, access: asStaff }),
  createSubrole: defineRoute({ ...subroleCreation, path: `${GLOBAL}/subroles`, access: asStaff }),
  update: defineRoute({
    ...update,
    path: `${GLOBAL}/roles/{urn}`,
    aliases: [`${GLOBAL}/subroles/{urn}`],
    access: asStaff,
  }),
  remove: defineRoute({ ...deletion, path: `${GLOBAL}/roles/{urn}`, access: asStaff }),
  listPermissions: defineRoute({ ...permissionsReading, ...listAt(GLOBAL, 'permissions') }),
  listSubroles: defineRoute({ ...subrolesReading, ...listAt(GLOBAL, 'subroles') }),
  addPermissions: defineRoute({
    ...permissionsChange,
    ...listAt(GLOBAL, 'permissions'),
    method: 'POST',
    access: asStaff,
  }),
  setPermissions: defineRoute({
    ...permissionsChange,
    ...listAt(GLOBAL, 'permissions'),
    method: 'PUT',
    access: asStaff,
  }),
  addSubroles: defineRoute({
    ...subrolesChange,
    ...listAt(GLOBAL, 'subroles'),
    method: 'POST',
    access: asStaff,
  }),
  setSubroles: defineRoute({
    ...subrolesChange,
    ...listAt(GLOBAL, 'subroles'),
    method: 'PUT',
    access: asStaff,
  }),
};

export const listAllSubroles = defineRoute({
  method: 'GET',
  path: `${GLOBAL}/subroles/list`,
  summary: 'List the sub-roles that a role can include',
  access: reads,
  query: z.object({ include_disabled: boolean.optional() }),
  response: roleList,
});

export const listPermissionCatalogue = defineRoute({
  method: 'GET',
  path: `${GLOBAL}/permissions`,
  summary: 'List every permission, with its actions',
  access: reads,
  response: z.object({ results: z.array(actions) }),
});

export const getResolvedPermissions = defineRoute({
  method: 'GET',
  path: `${GLOBAL}/caches/roles/{urn}/permissions`,
  summary: 'List what a role comes to, with its sub-roles, overrides and denials',
  access: reads,
  response: z.object({ permissions: z.array(z.string()), denied: z.array(z.string()) }),
});

const OVERRIDE_PATH = `${GLOBAL}/roles/{urn}/overrides/{child_urn}`;

export const getOverride = defineRoute({
  method: 'GET',
  path: OVERRIDE_PATH,
  summary: "Read a role's override of one permission",
  access: reads,
  response: override,
});

export const createOverride = defineRoute({
  method: 'POST',
  path: OVERRIDE_PATH,
  summary:
    'Fix the actions that one of your roles has on a permission, whatever its sub-roles give',
  access: updates,
  change: 'Updated role',
  body: z.object({ actions: actionList }),
  response: override,
});

export const updateOverride = defineRoute({
  method: 'PUT',
  path: OVERRIDE_PATH,
  summary: 'Change an override. It is a 409 if its version is no longer the one given',
  access: updates,
  change: 'Updated role',
  body: z.object({ actions: actionList, version: optional(integer) }),
  response: override,
});

export const listPermittedRoles = defineRoute({
  method: 'GET',
  path: '/access/v3/orgs/{org}/users/{principal_id}/roles/permitted',
  aliases: ['/access/v3/orgs/{org}/principals/{principal_id}/roles/permitted'],
  summary: 'List the roles that you may give, here and in all child organisations',
  access: { scope: 'org', permission: 'org.users:READ' },
  query: z.object({ type: anyCase(['USER', 'API_KEY']).optional() }),
  response: z.object({ results: z.record(z.string(), z.array(role)) }),
});
