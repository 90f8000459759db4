// What a role comes to. The server enforces it, and the role editor previews it.
import { PERMISSIONS, type Permission } from '../kit/permissions';

export const SUPER_ADMIN = 'psc:role::BETA_SUPER_ADMIN';

/** The console cannot open without it. */
export const BASIC_PERMISSION: Permission = 'org.info:READ';

const PERMISSION_PREFIX = 'psc:permission::';

/** Some actions on one permission. */
export interface Actions {
  child_urn: string;
  actions: string[];
}

export interface RoleRules {
  disabled: boolean;
  permissions: (Actions & { deny: boolean })[];
  subroles: string[];
  overrides: Actions[];
}

export interface Resolved {
  allowed: Permission[];
  /** Withheld from the role's holders, whatever their other roles allow. */
  denied: Permission[];
}

export function permissionUrn(name: string): string {
  return PERMISSION_PREFIX + permissionName(name);
}

export function permissionName(urn: string): string {
  return urn.replace(PERMISSION_PREFIX, '');
}

export function isStaffPermission(permission: string): boolean {
  return permission.startsWith('staff.');
}

/** They come with running the server, and no role can hold them. */
export function isOperatorPermission(permission: string): boolean {
  return /^staff\.(?:lab|server):/.test(permission);
}

/** As `org.alerts:READ`. */
export function spellOut(entries: readonly Actions[]): string[] {
  return entries.flatMap(({ child_urn, actions }) =>
    actions.map((action) => `${permissionName(child_urn)}:${action}`),
  );
}

export function groupActions(permissions: readonly string[]): Actions[] {
  const byName = new Map<string, string[]>();
  for (const permission of permissions) {
    const [name = '', action = ''] = permission.split(':');
    byName.set(name, [...(byName.get(name) ?? []), action]);
  }
  return Array.from(byName, ([name, actions]) => ({ child_urn: permissionUrn(name), actions }));
}

/**
 * A role allows what it and its sub-roles allow. An override replaces that for one permission, and
 * a denial beats both.
 */
export function resolveRole(role: RoleRules, subroles: readonly Resolved[]): Resolved {
  if (role.disabled) return { allowed: [], denied: [] };
  const own = (deny: boolean): string[] =>
    spellOut(role.permissions.filter((entry) => entry.deny === deny));
  const isOverridden = (permission: string): boolean =>
    role.overrides.some(({ child_urn }) => permission.startsWith(`${permissionName(child_urn)}:`));
  const given = [...own(false), ...subroles.flatMap(({ allowed }) => allowed)];
  const allowed = new Set([
    ...given.filter((one) => !isOverridden(one)),
    ...spellOut(role.overrides),
  ]);
  const denied = new Set([...own(true), ...subroles.flatMap((subrole) => subrole.denied)]);
  allowed.add(BASIC_PERMISSION);
  denied.delete(BASIC_PERMISSION);
  return {
    allowed: PERMISSIONS.filter((one) => allowed.has(one) && !denied.has(one)),
    denied: PERMISSIONS.filter((one) => denied.has(one)),
  };
}
