import { describeOrganisation } from '../../api/access/organisations';
import { listOutbox } from '../../api/access/outbox';
import { listPermittedRoles, ownRoleRoutes } from '../../api/access/roles';
import { createUser, listUsers } from '../../api/access/users';
import { outboxMachine } from '../../machines/access/outbox.machine';
import type { RoleValues } from '../../machines/access/role-draft';
import { roleFormMachine, roleListMachine } from '../../machines/access/roles.machine';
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
