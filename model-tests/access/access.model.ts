import { describeOrganisation } from '../../api/access/organisations';
import { listOutbox } from '../../api/access/outbox';
import {
  getOverride,
  getResolvedPermissions,
  globalRoleRoutes,
  listAllSubroles,
  listPermissionCatalogue,
  listPermittedRoles,
  ownRoleRoutes,
  updateOverride,
} from '../../api/access/roles';
import { createUser, listUsers } from '../../api/access/users';
import { outboxMachine } from '../../machines/access/outbox.machine';
import {
  overrideFormMachine,
  overrideMachine,
  permissionCatalogueMachine,
  type OverrideValues,
} from '../../machines/access/overrides.machine';
import type { RoleValues } from '../../machines/access/role-draft';
import {
  globalRolesMachine,
  resolvedPermissionsMachine,
  roleFormMachine,
  roleListMachine,
  subrolesMachine,
} from '../../machines/access/roles.machine';
import type { UserValues } from '../../machines/access/user-rules';
import {
  permittedRolesMachine,
  profileOrganisationsMachine,
  userFormMachine,
  userListMachine,
} from '../../machines/access/users.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';

export const models = [
  resourceModel(userListMachine, { route: listUsers, reloadsOn: 'users' }),
  resourceModel(permittedRolesMachine, {
    route: listPermittedRoles,
    sends: { query: { type: 'USER' } },
    reloadsOn: 'roles',
  }),
  resourceModel(profileOrganisationsMachine, {
    route: describeOrganisation,
    reloadsOn: 'everything',
  }),
  formModel<UserValues>(userFormMachine, {
    route: createUser,
    // A super administrator gets the one role and no profiles, and a user with profiles no role.
    bodyFor: ({ usesProfiles }) =>
      usesProfiles
        ? { role_urn: undefined, profiles: [{ orgs: { allow: ['psc:org:EXAMPLE1:CHILDREN'] } }] }
        : { role_urn: 'psc:role::BETA_SUPER_ADMIN', profiles: [], add_without_invite: false },
    changes: ['users', 'account'],
    problemsOf: ({ profiles }) =>
      profiles[0]?.roles.length === 0 ? { profiles: { kind: 'required' } } : undefined,
  }),
  resourceModel(outboxMachine, { route: listOutbox, reloadsOn: 'users' }),
  resourceModel(roleListMachine, { route: ownRoleRoutes.list, reloadsOn: 'roles' }),
  resourceModel(globalRolesMachine, { route: globalRoleRoutes.list, reloadsOn: 'roles' }),
  resourceModel(subrolesMachine, {
    route: listAllSubroles,
    sends: { query: { include_disabled: true } },
    reloadsOn: 'everything',
  }),
  resourceModel(resolvedPermissionsMachine, {
    route: getResolvedPermissions,
    sends: { params: { urn: 'psc:role::BETA_VIEW_ALL' } },
    reloadsOn: 'roles',
  }),
  resourceModel(permissionCatalogueMachine, {
    route: listPermissionCatalogue,
    reloadsOn: 'everything',
  }),
  resourceModel(overrideMachine, {
    route: getOverride,
    sends: { params: { child_urn: 'psc:permission::org.policies' } },
    reloadsOn: 'everything',
  }),
  formModel<OverrideValues>(overrideFormMachine, {
    route: updateOverride,
    bodyFor: () => ({ actions: ['READ'], version: 3 }),
    changes: ['roles', 'account'],
    problemsOf: ({ child_urn }) => (child_urn ? undefined : { child_urn: { kind: 'required' } }),
  }),
  formModel<RoleValues>(roleFormMachine, {
    route: ownRoleRoutes.create,
    bodyFor: ({ name }) => ({
      name,
      permissions: [
        { child_urn: 'psc:permission::org.policies', actions: ['READ', 'UPDATE'], deny: false },
        { child_urn: 'psc:permission::device.bypass', actions: ['EXECUTE'], deny: true },
      ],
    }),
    changes: ['roles', 'account'],
    problemsOf: ({ name }) => (name.trim() ? undefined : { name: { kind: 'required' } }),
  }),
];
