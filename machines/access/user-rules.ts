import { parseExpiry, type Profile } from '../../api/access/grants';
import { SUPER_ADMIN } from '../../api/access/role-rules';
import type { Administrator } from '../../api/access/users';
import { toIso } from '../../api/kit/time-range';
import { fromWallClock, toWallClock } from '../../api/kit/time-zone';

export type ProfileDraft = Pick<Profile, 'orgs' | 'roles' | 'conditions'> & {
  profile_uuid?: string;
};

export interface AccessDraft {
  usesProfiles: boolean;
  roles: string[];
  profiles: ProfileDraft[];
}

export interface UserValues extends AccessDraft {
  /** Without it, a new user. */
  loginId?: number;
  email: string;
  firstName: string;
  lastName: string;
  phone: string;
  addWithoutInvite: boolean;
  /** As the dialog opened. Access that was left alone is not sent. */
  savedAccess?: AccessDraft;
}

export const BLANK_USER: UserValues = {
  email: '',
  firstName: '',
  lastName: '',
  phone: '',
  addWithoutInvite: false,
  usesProfiles: false,
  roles: [],
  profiles: [],
};

export function valuesOfUser(user: Administrator): UserValues {
  const { roles = [], profiles = [] } = user.grant ?? {};
  const savedAccess = { usesProfiles: profiles.length > 0, roles, profiles };
  return {
    ...savedAccess,
    savedAccess,
    loginId: user.login_id,
    email: user.email,
    firstName: user.first_name,
    lastName: user.last_name,
    phone: user.phone,
    addWithoutInvite: false,
  };
}

export function newProfile(orgUrn: string): ProfileDraft {
  return {
    orgs: { allow: [orgUrn], deny: [] },
    roles: [],
    conditions: { expiration: 0, disabled: false },
  };
}

/** A grant holds roles or profiles, and the other is sent empty. */
export function accessOf({
  usesProfiles,
  roles,
  profiles,
}: AccessDraft): Omit<AccessDraft, 'usesProfiles'> {
  return usesProfiles ? { roles: [], profiles } : { roles, profiles: [] };
}

export function isAccessChanged(values: UserValues): boolean {
  const { savedAccess } = values;
  return !savedAccess || JSON.stringify(accessOf(values)) !== JSON.stringify(accessOf(savedAccess));
}

/** A super administrator has a single grant of that role, so no profile can hold it. */
export function suitsProfile(urn: string): boolean {
  return urn !== SUPER_ADMIN;
}

export function isComplete({ orgs, roles }: ProfileDraft): boolean {
  return orgs.allow.length > 0 && roles.length > 0;
}

type Expiration = Profile['conditions']['expiration'];

/** Access lasts to the end of the chosen day, in the user's zone. */
export function expirationOn(day: string, timeZone: string): Expiration {
  const time = fromWallClock(`${day}T23:59:59`, timeZone);
  return Number.isNaN(time) ? 0 : toIso(time);
}

export function lastDayOf(expiration: Expiration, timeZone: string): string {
  return expiration === 0 ? '' : toWallClock(parseExpiry(expiration), timeZone).slice(0, 10);
}

export function matchesUser(user: Administrator, typed: string): boolean {
  const known = [
    user.first_name,
    user.last_name,
    user.email,
    ...user.roles.map(({ name }) => name),
  ];
  return known.join(' ').toLowerCase().includes(typed.trim().toLowerCase());
}
