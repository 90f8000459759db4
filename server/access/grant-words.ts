// A grant as the audit log tells it.
import { CHILDREN, orgUrn } from '../../api/access/grants';
import type { Authority } from './authority';
import type { Grant } from './grants';
import { organisations } from './organisations';
import type { Access, StoredProfile } from './profiles';

export function describeGrant(authority: Authority, grant: Grant): string {
  const { roles, profiles = [], expires } = grant;
  const parts = [
    ...(roles.length > 0 ? [nameRoles(authority, roles)] : []),
    ...profiles.map((profile) => describeProfile(authority, profile)),
  ];
  return `${parts.join('; ') || 'no role'}${until(expires)}`;
}

function describeProfile(authority: Authority, profile: StoredProfile): string {
  const { orgs, roles, conditions } = profile;
  const name = (urns: string[]): string => urns.map((urn) => nameOrg(authority, urn)).join(', ');
  return [
    `${nameRoles(authority, roles)} in ${name(orgs.allow)}`,
    orgs.deny.length > 0 ? ` but not ${name(orgs.deny)}` : '',
    until(conditions.expiration),
    conditions.disabled ? ' (disabled)' : '',
  ].join('');
}

function nameRoles({ roles }: Authority, urns: string[]): string {
  return urns.map((urn) => roles.find(urn)?.name ?? urn).join(' and ');
}

function nameOrg({ platform }: Authority, urn: string): string {
  if (urn.endsWith(CHILDREN)) return 'every child organisation';
  return platform.get(organisations, urn.slice(orgUrn('').length))?.name ?? urn;
}

function until(expiry: Access['expires']): string {
  return typeof expiry === 'string' ? ` until ${expiry}` : '';
}
