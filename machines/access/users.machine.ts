import { describeOrganisation } from '../../api/access/organisations';
import { listPermittedRoles } from '../../api/access/roles';
import {
  createUser,
  deleteUser,
  listUsers,
  MAX_NAME_LENGTH,
  MAX_PHONE_LENGTH,
  resendInvitation,
  resetAuthenticator,
  updateUser,
  type Administrator,
  type Delivery,
  type Registration,
} from '../../api/access/users';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm, type Problems } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { checkEmail } from '../session/passwords.machine';
import { accessOf, isAccessChanged, isComplete, type UserValues } from './user-rules';

export const userListMachine = createResource({
  id: 'users',
  description: "The organisation's users, with their grants.",
  topic: 'users',
  load: ({ api }, _params: undefined, signal) => api.call(listUsers, { signal }),
});

export const permittedRolesMachine = createResource({
  id: 'permitted-roles',
  description: 'The roles that the user may give to others.',
  topic: 'roles',
  load: ({ api }, loginId: number, signal) =>
    api.call(listPermittedRoles, {
      params: { principal_id: loginId },
      query: { type: 'USER' },
      signal,
    }),
});

export const profileOrganisationsMachine = createResource({
  id: 'profile-organisations',
  description: 'The organisations that an access profile can cover.',
  load: ({ api }, _params: undefined, signal) => api.call(describeOrganisation, { signal }),
});

function checkAccess(values: UserValues): Problems<UserValues> {
  const { usesProfiles, roles, profiles } = values;
  if (!isAccessChanged(values)) return {};
  if (!usesProfiles) return roles.length > 0 ? {} : { roles: { kind: 'required' } };
  return profiles.length > 0 && profiles.every(isComplete)
    ? {}
    : { profiles: { kind: 'required' } };
}

export const userFormMachine = createForm<UserValues, Administrator | Registration>({
  id: 'user-form',
  description: 'Adds or edits a user, and their role or access profiles, as one change.',
  validate: (values) => ({
    email: checkEmail(values.email),
    firstName: checkText(values.firstName, MAX_NAME_LENGTH, true),
    lastName: checkText(values.lastName, MAX_NAME_LENGTH, true),
    phone: checkText(values.phone, MAX_PHONE_LENGTH),
    ...checkAccess(values),
  }),
  submit({ api }, values) {
    const { loginId, email, firstName: first_name, lastName: last_name, phone } = values;
    const contact = { email, first_name, last_name, phone };
    const { roles, profiles } = accessOf(values);
    if (loginId === undefined) {
      const access = { role_urn: roles[0], profiles };
      return api.call(createUser, {
        body: { ...contact, ...access, add_without_invite: values.addWithoutInvite },
      });
    }
    const access = isAccessChanged(values) ? { roles, profiles } : undefined;
    return api.call(updateUser, { params: { login_id: loginId }, body: { ...contact, access } });
  },
  topics: () => ['users', 'account'],
});

export function userDeletion(login_id: number): Change {
  return { perform: (api) => api.call(deleteUser, { params: { login_id } }), topics: ['users'] };
}

export function authenticatorReset(login_id: number): Change {
  return {
    perform: (api) => api.call(resetAuthenticator, { params: { login_id } }),
    topics: ['users'],
  };
}

export function newInvitation(login_id: number, tell: (delivery: Delivery) => void): Change {
  return {
    perform: async (api) =>
      tell((await api.call(resendInvitation, { params: { login_id } })).invitation),
    topics: ['users'],
  };
}
