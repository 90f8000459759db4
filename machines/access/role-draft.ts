import {
  groupActions,
  resolveRole,
  spellOut,
  type Actions,
  type Resolved,
  type RoleRules,
} from '../../api/access/role-rules';
import type { Role } from '../../api/access/roles';

export interface RoleValues {
  /** Without it, a new role. */
  urn?: string;
  isGlobal: boolean;
  isSubrole: boolean;
  name: string;
  desc: string;
  /** These two are spelled out, as `org.alerts:READ`. */
  allowed: string[];
  denied: string[];
  overrides: Actions[];
  subroles: string[];
}

export function blankRole(kind: Pick<RoleValues, 'isGlobal' | 'isSubrole'>): RoleValues {
  return { ...kind, name: '', desc: '', allowed: [], denied: [], overrides: [], subroles: [] };
}

export function isGlobalRole({ scoped }: Role): boolean {
  return scoped === 'psc';
}

export function valuesOfRole(role: Role): RoleValues {
  const { urn, name, desc, permissions, overrides, subroles } = role;
  return {
    urn,
    isGlobal: isGlobalRole(role),
    isSubrole: role.type === 'SUBROLE',
    name,
    desc,
    allowed: spellOut(permissions.filter(({ deny }) => !deny)),
    denied: spellOut(permissions.filter(({ deny }) => deny)),
    overrides,
    subroles,
  };
}

/** A copy is always the organisation's own. */
export function copyOfRole(role: Role, name: string): RoleValues {
  return { ...valuesOfRole(role), urn: undefined, isGlobal: false, name };
}

export function rulesOf({
  allowed,
  denied,
  overrides,
  subroles,
}: RoleValues): Omit<RoleRules, 'disabled'> {
  const permissions = [
    ...groupActions(allowed).map((entry) => ({ ...entry, deny: false })),
    ...groupActions(denied).map((entry) => ({ ...entry, deny: true })),
  ];
  return { permissions, overrides, subroles };
}

/** What the role will come to once it is saved. */
export function previewRole(values: RoleValues, known: readonly Role[]): Resolved {
  const included = known.filter(({ urn }) => values.subroles.includes(urn));
  return resolveRole({ ...rulesOf(values), disabled: false }, included as Resolved[]);
}

/** A disabled sub-role is hidden, unless the role already has it. */
export function offeredSubroles(
  { urn, isGlobal, subroles }: RoleValues,
  known: readonly Role[],
): Role[] {
  return known.filter(
    (role) =>
      role.type === 'SUBROLE' &&
      role.urn !== urn &&
      (!isGlobal || isGlobalRole(role)) &&
      (!role.disabled || subroles.includes(role.urn)),
  );
}
