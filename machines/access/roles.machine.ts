import {
  getResolvedPermissions,
  globalRoleRoutes,
  listAllSubroles,
  MAX_ROLE_DESCRIPTION,
  MAX_ROLE_NAME,
  ownRoleRoutes,
  type Role,
} from '../../api/access/roles';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { isGlobalRole, rulesOf, type RoleValues } from './role-draft';

export function roleRoutes(isGlobal: boolean): typeof globalRoleRoutes | typeof ownRoleRoutes {
  return isGlobal ? globalRoleRoutes : ownRoleRoutes;
}

export const roleListMachine = createResource({
  id: 'roles',
  description: 'The roles and sub-roles that the organisation can use.',
  topic: 'roles',
  load: ({ api }, _params: undefined, signal) => api.call(ownRoleRoutes.list, { signal }),
});

export const globalRolesMachine = createResource({
  id: 'global-roles',
  description: 'The roles that every organisation can use.',
  topic: 'roles',
  load: ({ api }, _params: undefined, signal) => api.call(globalRoleRoutes.list, { signal }),
});

export const subrolesMachine = createResource({
  id: 'subroles',
  description:
    'The sub-roles that a role can include, and the disabled ones that it may still have.',
  load: ({ api }, _params: undefined, signal) =>
    api.call(listAllSubroles, { query: { include_disabled: true }, signal }),
});

export const resolvedPermissionsMachine = createResource({
  id: 'role-permissions',
  description: 'What a role comes to, with its sub-roles, overrides and denials.',
  topic: 'roles',
  load: ({ api }, params: { urn: string }, signal) =>
    api.call(getResolvedPermissions, { params, signal }),
});

export const roleFormMachine = createForm<RoleValues, Role>({
  id: 'role-form',
  description:
    'Creates or edits a role or a sub-role: its permissions, denials, overrides and sub-roles.',
  validate: ({ name, desc }) => ({
    name: checkText(name, MAX_ROLE_NAME, true),
    desc: checkText(desc, MAX_ROLE_DESCRIPTION),
  }),
  submit({ api }, values) {
    const { urn, name, desc, isGlobal, isSubrole } = values;
    const routes = roleRoutes(isGlobal);
    const body = { name, desc, ...rulesOf(values) };
    return urn === undefined
      ? api.call(isSubrole ? routes.createSubrole : routes.create, { body })
      : api.call(routes.update, { params: { urn }, body });
  },
  // The user may hold, or be emulating, the role that changed.
  topics: () => ['roles', 'account'],
});

export function roleDeletion(role: Role): Change {
  const { remove } = roleRoutes(isGlobalRole(role));
  return { perform: (api) => api.call(remove, { params: { urn: role.urn } }), topics: ['roles'] };
}

export function subroleSwitch(role: Role, isEnabled: boolean): Change {
  const { update } = roleRoutes(isGlobalRole(role));
  return {
    perform: (api) =>
      api.call(update, { params: { urn: role.urn }, body: { disabled: !isEnabled } }),
    topics: ['roles', 'account'],
  };
}
