import { SUPER_ADMIN } from '../../api/access/role-rules';
import type { GivenAccess } from '../../api/access/grants';
import { EMAIL_IN_USE, type Administrator, type Contact } from '../../api/access/users';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import type { Reader } from '../kit/store/collection';
import type { OwnedReader } from '../kit/store/owned';
import type { Authority } from './authority';
import { presentGrant } from './grant-changes';
import { grantedIn, grants } from './grants';
import { requireOrganisation } from './organisations';
import { allRolesOf } from './profiles';
import { mayUsePassword } from './security';
import {
  credentialsVersionOf,
  findUserByEmail,
  isPending,
  userPrincipal,
  users,
  withNewCredentials,
  type User,
} from './users';

export function presentUser(authority: Authority, user: User): Administrator {
  const { platform, orgKey, caller } = authority;
  const grant = platform.get(grants, userPrincipal(user));
  return {
    login_id: user.loginId,
    login_name: user.email,
    email: user.email,
    first_name: user.firstName,
    last_name: user.lastName,
    phone: user.phone ?? '',
    org_id: requireOrganisation(platform, orgKey).id,
    org_key: orgKey,
    contact_id: user.loginId,
    contact_version: user.contactVersion ?? 1,
    admin_login_version: credentialsVersionOf(user),
    org_admin_version: grant?.version ?? 1,
    role: 'DEPRECATED',
    role_urn: grant?.roles[0] ?? null,
    roles: (grant ? allRolesOf(grant) : []).map((urn) => ({
      urn,
      name: authority.roles.find(urn)?.name ?? urn,
    })),
    auth_method: mayUsePassword(platform, user) ? 'PASSWORD' : 'SSO',
    status: statusOf(platform, user, caller.identifiedAt),
    has_authenticator: user.authenticator !== undefined,
    is_recovery_user: user.isRecoveryUser === true,
    last_sign_in_time: user.lastSignInAt === undefined ? null : toIso(user.lastSignInAt),
    grant: grant ? presentGrant(authority, grant) : null,
  };
}

function statusOf(platform: Reader<'platform'>, user: User, now: number): Administrator['status'] {
  const visitor = { principal: userPrincipal(user), orgKey: user.orgKey, identifiedAt: now };
  if (grantedIn(platform, visitor, user.orgKey).length === 0) return 'NO_ACCESS';
  if (!isPending(user)) return 'ACTIVE';
  const hasLink = now < (user.link?.expiresAt ?? 0);
  return hasLink || !mayUsePassword(platform, user) ? 'INVITED' : 'INVITATION_EXPIRED';
}

/** Changing a stronger user's address or authenticator would be a way to their rights. */
export function requireManageable(authority: Authority, owned: OwnedReader, loginId: string): User {
  const user = owned.get(users, loginId);
  if (!user) throw notFound(`User ${loginId}`);
  authority.require(owned.get(grants, userPrincipal(user)), user.email);
  return user;
}

export function checkEmailIsFree(platform: Reader<'platform'>, email: string): void {
  if (findUserByEmail(platform, email))
    throw new ApiError(409, EMAIL_IN_USE, 'This login is already registered.', { field: 'email' });
}

/** A super administrator has that one role, and no profiles. */
export function firstAccess(
  role: string | undefined,
  profiles: GivenAccess['profiles'] = [],
): GivenAccess {
  if (role === undefined && profiles.length === 0)
    throw badRequest('INVALID_REQUEST', 'Give role_urn or profiles.', { field: 'role_urn' });
  return {
    roles: role === undefined ? [] : [role],
    profiles: role === SUPER_ADMIN ? [] : profiles,
  };
}

export function withContact(
  { platform, caller }: Authority,
  user: User,
  contact: Partial<Contact>,
): User {
  const { email = user.email, first_name = user.firstName, last_name = user.lastName } = contact;
  const edited = {
    ...user,
    firstName: first_name,
    lastName: last_name,
    phone: contact.phone ?? user.phone,
    contactVersion: (user.contactVersion ?? 1) + 1,
  };
  if (email === user.email) return edited;
  checkEmailIsFree(platform, email);
  if (caller.principal === userPrincipal(user)) return { ...edited, email, link: undefined };
  return withNewCredentials(edited, { email });
}
