import type { Permission } from './permissions';

/** Products that an organisation can be entitled to. */
export const ENTITLEMENTS = [
  'endpoint-defense',
  'threat-hunter',
  'extended-detection',
  'managed-detection',
] as const;
export type Entitlement = (typeof ENTITLEMENTS)[number];

/** Feature flags, with the value an organisation has until it is given its own. */
export const FEATURE_FLAG_DEFAULTS = {
  'recording-import': true,
  'access-profiles': true,
  'asset-groups': true,
  'sensor-groups': false,
  'public-cloud': true,
  'vdi-support': true,
  'workload-management': true,
} as const;
export type FeatureFlag = keyof typeof FEATURE_FLAG_DEFAULTS;

/** What a route, a page or a button needs. The server and the console judge it alike. */
export interface Requirement {
  permission?: Permission;
  entitlement?: Entitlement;
  flag?: FeatureFlag;
}

/** What a caller holds in one organisation. */
export interface Rights {
  permissions: readonly string[];
  entitlements: readonly string[];
  flags: readonly string[];
}

/**
 * Who may call a route, and so which stores its handler receives: `public` is anyone, `user` is
 * anyone signed in, `org` is the organisation that the request names, `delegated` is a provider's
 * customers, and `platform` is every organisation.
 */
export type Access =
  | { scope: 'public' }
  | { scope: 'user' }
  | ({ scope: 'org' | 'delegated' | 'platform'; permission: Permission } & Requirement);

/** Names the first part of a requirement that the rights do not meet. */
export function findMissingRight(
  { permission, entitlement, flag }: Requirement,
  rights: Rights,
): keyof Requirement | undefined {
  if (permission && !rights.permissions.includes(permission)) return 'permission';
  if (entitlement && !rights.entitlements.includes(entitlement)) return 'entitlement';
  if (flag && !rights.flags.includes(flag)) return 'flag';
  return undefined;
}
