import { z } from 'zod';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { parseTime } from '../kit/time-range';

export const MAX_PROFILES = 50;

/** After an organisation's URN, it means all of that organisation's children. */
export const CHILDREN = ':CHILDREN';

export function orgUrn(orgKey: string): string {
  return `psc:org:${orgKey}`;
}

export function principalOf(kind: 'user' | 'key', orgKey: string, id: string | number): string {
  return `psc:${kind === 'key' ? 'cnn' : 'user'}:${orgKey}:${id}`;
}

export function isKeyPrincipal(principal: string): boolean {
  return principal.startsWith('psc:cnn:');
}

/** Epoch milliseconds, or NaN. Clients also write a time as `20301231T23:59:59`. */
export function parseExpiry(text: string): number {
  return parseTime(text.replace(/^(\d{4})(\d\d)(\d\d)T/, '$1-$2-$3T'));
}

/** 0 is never. */
const expiry = z.union([z.literal(0), z.string()]);

const givenExpiry = optional(
  expiry.refine(
    (time) => time === 0 || !Number.isNaN(parseExpiry(time)),
    'Expected 0 or an ISO 8601 time',
  ),
);

const profile = z.object({
  profile_uuid: z.string(),
  orgs: z.object({ allow: z.array(z.string()), deny: z.array(z.string()) }),
  roles: z.array(z.string()),
  conditions: z.object({ expiration: expiry, disabled: z.boolean() }),
  can_manage: z.boolean(),
});

export const grant = z.object({
  principal: z.string(),
  principal_name: z.string(),
  org_ref: z.string(),
  /** These hold in the organisation and in all of its children. */
  roles: z.array(z.string()),
  profiles: z.array(profile),
  expires: expiry,
  version: z.int(),
  /** Whether the caller holds everything that it gives, and so may change it. */
  can_manage: z.boolean(),
  created_by: z.string(),
  updated_by: z.string(),
  create_time: z.string(),
  update_time: z.string(),
});

const urns = z.array(z.string()).max(500);

/** Ignoring a restriction would give more access than was meant. */
const unsupported = optional(
  z.array(z.string()).max(0, 'This is not supported, and must be empty'),
);

const givenProfile = z.object({
  profile_uuid: optional(z.string()),
  orgs: z.object({ allow: urns.min(1), deny: optional(urns), org_groups: unsupported }),
  roles: urns.min(1),
  conditions: optional(
    z.object({ expiration: givenExpiry, disabled: optional(boolean), cidr: unsupported }),
  ),
});

export const givenProfiles = optional(z.array(givenProfile).max(MAX_PROFILES));

export const givenAccess = z.object({
  roles: optional(urns),
  profiles: givenProfiles,
  expires: givenExpiry,
});

export type Profile = z.output<typeof profile>;
export type GrantView = z.output<typeof grant>;
export type GivenProfile = z.output<typeof givenProfile>;
export type GivenAccess = z.output<typeof givenAccess>;

const GRANTS = '/access/v2/orgs/{org}/grants';

const reads = { scope: 'org', permission: 'org.users:READ' } as const;
const updates = { scope: 'org', permission: 'org.users:UPDATE' } as const;
const updatesProfiles = { ...updates, flag: 'access-profiles' } as const;
const grantList = z.object({ results: z.array(grant) });

export const fetchGrants = defineRoute({
  method: 'POST',
  path: '/access/v2/grants/_fetch',
  summary: 'Read the grants of some users and keys. One without a grant is left out',
  access: reads,
  body: z.array(z.object({ principal: z.string(), org_ref: optional(z.string()) })).max(1000),
  response: grantList,
});

export const listGrants = defineRoute({
  method: 'GET',
  path: GRANTS,
  summary: "List the grants of the organisation's users and keys",
  access: reads,
  response: grantList,
});

export const getGrant = defineRoute({
  method: 'GET',
  path: `${GRANTS}/{principal}`,
  summary: 'Read a grant',
  access: reads,
  response: grant,
});

export const createGrant = defineRoute({
  method: 'POST',
  path: GRANTS,
  summary: 'Give roles or profiles to a user or key that has no grant',
  access: updates,
  change: 'Created grant',
  body: givenAccess.extend({ principal: z.string() }),
  response: grant,
});

export const updateGrant = defineRoute({
  method: 'PUT',
  path: `${GRANTS}/{principal}`,
  summary: "Replace a grant's roles, profiles or expiry. What is left out stays",
  access: updates,
  change: 'Updated grant',
  body: givenAccess,
  response: grant,
});

export const deleteGrant = defineRoute({
  method: 'DELETE',
  path: `${GRANTS}/{principal}`,
  summary: 'Take all access from a user or key',
  access: updates,
  change: 'Deleted grant',
  response: grant,
});

export const createProfile = defineRoute({
  method: 'POST',
  path: `${GRANTS}/{principal}/profiles`,
  summary: 'Add a profile to a grant',
  access: updatesProfiles,
  change: 'Updated grant',
  body: givenProfile,
  response: profile,
});

export const updateProfile = defineRoute({
  method: 'PUT',
  path: `${GRANTS}/{principal}/profiles/{profile_uuid}`,
  summary: 'Replace a profile',
  access: updatesProfiles,
  change: 'Updated grant',
  body: givenProfile,
  response: profile,
});

export const deleteProfile = defineRoute({
  method: 'DELETE',
  path: `${GRANTS}/{principal}/profiles/{profile_uuid}`,
  summary: 'Remove a profile from a grant',
  access: updates,
  change: 'Updated grant',
  response: profile,
});
