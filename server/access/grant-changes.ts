import { randomUUID } from 'node:crypto';
import {
  CHILDREN,
  isKeyPrincipal,
  orgUrn,
  type GivenAccess,
  type GivenProfile,
  type GrantView,
} from '../../api/access/grants';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { ownedReader, type OwnedReader, type OwnedWriter } from '../kit/store/owned';
import { apiKeys, COMMAND_LINE_KEY_ID, keyPrincipal } from './api-keys';
import { beyondOwnRights, type Authority } from './authority';
import { childrenOf, grants, type Grant } from './grants';
import { checkAdministratorRemains } from './last-administrator';
import { enabledFlags, requireOrganisation } from './organisations';
import { allRolesOf, type StoredProfile } from './profiles';
import { userPrincipal, users } from './users';

/** Undefined if the organisation has no such user or key. */
export function nameOfPrincipal(owned: OwnedReader, principal: string): string | undefined {
  const id = principal.slice(principal.lastIndexOf(':') + 1);
  const [user, key] = [owned.get(users, id), owned.get(apiKeys, id)];
  if (user && userPrincipal(user) === principal) return user.email;
  return key && id !== COMMAND_LINE_KEY_ID && keyPrincipal(key) === principal
    ? key.name
    : undefined;
}

export function requireGrant(owned: OwnedReader, principal: string): Grant {
  const grant = owned.get(grants, principal);
  if (!grant || !nameOfPrincipal(owned, principal)) throw notFound(`The grant of ${principal}`);
  return grant;
}

export function presentGrant(authority: Authority, grant: Grant): GrantView {
  const { platform, orgKey } = authority;
  const { principal, roles, profiles = [], expires = 0, version = 1 } = grant;
  const { created = { by: 'Parapet', at: requireOrganisation(platform, orgKey).createTime } } =
    grant;
  const { updated = created } = grant;
  const can_manage = authority.covers(grant);
  return {
    principal,
    principal_name: nameOfPrincipal(ownedReader(platform, orgKey), principal) ?? '',
    org_ref: orgUrn(orgKey),
    roles,
    profiles: profiles.map((profile) => ({ ...profile, can_manage })),
    expires,
    version,
    can_manage,
    created_by: created.by,
    create_time: created.at,
    updated_by: updated.by,
    update_time: updated.at,
  };
}

/** Creates or changes a grant. Every rule about who may give what to whom is applied here. */
export function saveGrant(
  authority: Authority,
  owned: OwnedWriter,
  principal: string,
  given: GivenAccess,
): Grant {
  const { platform, caller, orgKey } = authority;
  const before = owned.get(grants, principal);
  checkMayChange(authority, owned, principal);
  const stamp = { by: caller.name, at: toIso(caller.identifiedAt) };
  const grant: Grant = {
    principal,
    orgKey,
    roles: [...new Set(given.roles ?? before?.roles)],
    profiles: given.profiles ? toProfiles(given.profiles, before) : before?.profiles,
    expires: given.expires ?? before?.expires,
    version: before ? (before.version ?? 1) + 1 : 1,
    created: before ? before.created : stamp,
    updated: stamp,
  };
  checkRoles(authority, grant);
  checkProfiles(authority, grant, before);
  authority.require(grant, 'That access');
  owned.put(grants, grant);
  checkAdministratorRemains(platform, orgKey, owned);
  return grant;
}

export function removeGrant(authority: Authority, owned: OwnedWriter, principal: string): void {
  checkMayChange(authority, owned, principal);
  owned.remove(grants, principal);
  checkAdministratorRemains(authority.platform, authority.orgKey, owned);
}

function checkMayChange(authority: Authority, owned: OwnedReader, principal: string): void {
  const name = nameOfPrincipal(owned, principal);
  if (name === undefined) throw notFound(`The user or key ${principal}`);
  // Otherwise anyone could lift the expiry that they were given.
  if (principal === authority.caller.principal)
    throw new ApiError(409, 'OWN_ACCESS', 'Your own access can only be changed by someone else.');
  if (isKeyPrincipal(principal) && !authority.holdsAll(['org.connectors:UPDATE']))
    throw beyondOwnRights('Whoever changes keys');
  authority.require(owned.get(grants, principal), name);
}

function toProfiles(given: GivenProfile[], before: Grant | undefined): StoredProfile[] {
  const unclaimed = new Set(before?.profiles?.map(({ profile_uuid }) => profile_uuid));
  return given.map(({ profile_uuid = '', orgs, roles, conditions }) => ({
    profile_uuid: unclaimed.delete(profile_uuid) ? profile_uuid : randomUUID(),
    orgs: { allow: [...new Set(orgs.allow)], deny: orgs.deny ?? [] },
    roles: [...new Set(roles)],
    conditions: {
      expiration: conditions?.expiration ?? 0,
      disabled: conditions?.disabled ?? false,
    },
  }));
}

function checkRoles({ roles }: Authority, grant: Grant): void {
  const unknown = allRolesOf(grant).find((urn) => roles.find(urn)?.isSubrole !== false);
  if (unknown !== undefined)
    throw badRequest('UNKNOWN_ROLE', `${unknown} is not one of the organisation's roles.`, {
      field: 'roles',
    });
}

function checkProfiles(
  { platform, orgKey }: Authority,
  grant: Grant,
  before: Grant | undefined,
): void {
  const { profiles = [] } = grant;
  const earlier = before?.profiles ?? [];
  const flags = enabledFlags(platform, requireOrganisation(platform, orgKey));
  if (profiles.length > earlier.length && !flags.includes('access-profiles'))
    throw new ApiError(403, 'FEATURE_DISABLED', 'The feature access-profiles is turned off.');

  const named = ({ orgs }: StoredProfile): string[] => [...orgs.allow, ...orgs.deny];
  const known = new Set([
    orgUrn(orgKey),
    orgUrn(orgKey) + CHILDREN,
    ...childrenOf(platform, orgKey).map(({ key }) => orgUrn(key)),
    // A former child gives nothing, and must not stand in the way of other edits.
    ...earlier.flatMap(named),
  ]);
  const unknown = profiles.flatMap(named).find((urn) => !known.has(urn));
  if (unknown !== undefined) {
    const message = `${unknown} is neither this organisation nor one of its children.`;
    throw badRequest('UNKNOWN_ORGANISATION', message, { field: 'profiles' });
  }
}
