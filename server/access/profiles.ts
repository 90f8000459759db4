// Which of a grant's roles hold where, and when.
import { CHILDREN, orgUrn, parseExpiry, type Profile } from '../../api/access/grants';

export type StoredProfile = Omit<Profile, 'can_manage'>;

export interface Access {
  orgKey: string;
  /** These hold in the organisation and in all of its children. */
  roles: string[];
  profiles?: StoredProfile[];
  expires?: Profile['conditions']['expiration'];
}

export function rolesIn(access: Access, targetKey: string, now: number): string[] {
  if (hasPassed(access.expires, now)) return [];
  const active = profilesCovering(access, targetKey).filter(
    ({ conditions }) => !conditions.disabled && !hasPassed(conditions.expiration, now),
  );
  return [...access.roles, ...active.flatMap(({ roles }) => roles)];
}

export function profilesCovering(
  { orgKey, profiles = [] }: Access,
  targetKey: string,
): StoredProfile[] {
  const names = (urn: string): boolean =>
    urn === orgUrn(targetKey) || (targetKey !== orgKey && urn === orgUrn(orgKey) + CHILDREN);
  return profiles.filter(({ orgs }) => orgs.allow.some(names) && !orgs.deny.some(names));
}

/** Whether they hold today or not. */
export function allRolesOf({ roles, profiles = [] }: Access): string[] {
  return [...new Set([...roles, ...profiles.flatMap((profile) => profile.roles)])];
}

function hasPassed(expiry: Access['expires'], now: number): boolean {
  return typeof expiry === 'string' && parseExpiry(expiry) <= now;
}
