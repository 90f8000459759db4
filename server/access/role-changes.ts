import {
  isStaffPermission,
  permissionUrn,
  spellOut,
  type Actions,
} from '../../api/access/role-rules';
import type { RoleEdit } from '../../api/access/roles';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { PERMISSIONS } from '../../api/kit/permissions';
import { toIso } from '../../api/kit/time-range';
import { uuidOf } from '../kit/hashing';
import { groupBy } from '../kit/lists';
import { randomText, UPPER_ALPHANUMERIC } from '../kit/random';
import { ownedReader, type OwnedWriter } from '../kit/store/owned';
import { beyondOwnRights, type Authority } from './authority';
import { customRoles, type StoredRole } from './custom-roles';
import { grants } from './grants';
import { checkAdministratorRemains } from './last-administrator';
import { organisations } from './organisations';
import { allRolesOf } from './profiles';
import { RoleBook } from './role-book';
import { BUILT_IN_ROLES } from './roles';

export const MAX_ROLES = 200;

const KNOWN = new Set<string>(PERMISSIONS);

/** Changes either an organisation's own roles or the global ones, within one transaction. */
export class RoleEditor {
  constructor(
    private readonly authority: Authority,
    private readonly owned: OwnedWriter,
    private readonly isGlobal: boolean,
  ) {}

  require(urn: string): StoredRole {
    if (BUILT_IN_ROLES.has(urn))
      throw new ApiError(
        409,
        'BUILT_IN_ROLE',
        'A built-in role cannot be changed. Copy it instead.',
      );
    const role = this.owned.get(customRoles, urn);
    if (role?.isGlobal !== this.isGlobal) throw notFound(`Role ${urn}`);
    return role;
  }

  create(edit: RoleEdit & { name: string }, isSubrole: boolean): StoredRole {
    const { orgKey, caller } = this.authority;
    if (this.owned.all(customRoles).length >= MAX_ROLES)
      throw new ApiError(409, 'TOO_MANY_ROLES', `An organisation has at most ${MAX_ROLES} roles.`);
    const time = toIso(caller.identifiedAt);
    const stamps = {
      created_at: time,
      created_by: caller.name,
      updated_at: time,
      updated_by: caller.name,
    };
    const empty = {
      name: '',
      desc: '',
      disabled: false,
      permissions: [],
      subroles: [],
      overrides: [],
    };
    const urn = this.newUrn(edit.name);
    return this.save(
      { ...empty, ...stamps, urn, orgKey, isGlobal: this.isGlobal, isSubrole },
      edit,
    );
  }

  save(before: StoredRole, edit: RoleEdit): StoredRole {
    const { platform, orgKey, caller, roles: stored } = this.authority;
    const role = edited(before, edit, caller.name, toIso(caller.identifiedAt));
    this.checkShape(role);
    this.owned.put(customRoles, role);

    const staged = new RoleBook(platform, orgKey, this.owned);
    this.checkHeld(before, stored);
    this.checkHeld(role, staged);
    for (const grant of this.owned.all(grants)) {
      if (!stored.withSubroles(allRolesOf(grant)).has(role.urn)) continue;
      for (const roles of [stored, staged])
        this.authority.require(grant, 'One of its holders', roles);
    }
    checkAdministratorRemains(platform, orgKey, this.owned);
    for (const { key } of this.isGlobal ? platform.all(organisations) : [])
      checkAdministratorRemains(platform, key, this.owned, ownedReader(platform, key));
    return role;
  }

  remove(urn: string): StoredRole {
    const { platform, roles } = this.authority;
    const role = this.require(urn);
    this.checkHeld(role, roles);
    const isGranted = platform.all(grants).some((grant) => allRolesOf(grant).includes(urn));
    if (isGranted || platform.all(customRoles).some(({ subroles }) => subroles.includes(urn))) {
      const holder = isGranted ? 'a user or a key has it' : 'another role includes it';
      throw new ApiError(409, 'ROLE_IN_USE', `“${role.name}” cannot be deleted while ${holder}.`);
    }
    this.owned.remove(customRoles, urn);
    return role;
  }

  /** Lifting a denial or enabling a sub-role gives rights too, so those count. */
  private checkHeld(role: StoredRole, roles: RoleBook): void {
    const { allowed, denied } = roles.resolveRules({ ...role, disabled: false });
    if (this.isGlobal && allowed.some(isStaffPermission))
      throw badRequest('INVALID_PERMISSION', 'A global role cannot have permissions for staff.', {
        field: 'permissions',
      });
    if (!this.authority.holdsAll([...allowed, ...denied])) throw beyondOwnRights('This role');
  }

  private checkShape({ urn, name, disabled, isSubrole, subroles }: StoredRole): void {
    const { roles } = this.authority;
    if (
      roles
        .all()
        .some((other) => other.urn !== urn && other.name.toLowerCase() === name.toLowerCase())
    )
      throw new ApiError(409, 'NAME_IN_USE', 'Another role has this name.', { field: 'name' });
    if (disabled && !isSubrole)
      throw badRequest('INVALID_REQUEST', 'Only a sub-role can be disabled.', {
        field: 'disabled',
      });
    for (const included of subroles) {
      const subrole = roles.find(included);
      if (!subrole?.isSubrole || (this.isGlobal && !subrole.isGlobal))
        throw badRequest('UNKNOWN_ROLE', `${included} is not a sub-role that it can include.`, {
          field: 'subroles',
        });
    }
    if (roles.withSubroles(subroles).has(urn))
      throw badRequest('CIRCULAR_ROLE', 'A sub-role cannot include itself, even through others.', {
        field: 'subroles',
      });
  }

  private newUrn(name: string): string {
    const id =
      name
        .toUpperCase()
        .match(/[A-Z\d]+/g)
        ?.join('_') ?? 'ROLE';
    const urn = `psc:role:${this.isGlobal ? '' : this.authority.orgKey}:${id}`;
    return this.authority.roles.find(urn) ? `${urn}_${randomText(6, UPPER_ALPHANUMERIC)}` : urn;
  }
}

/** An entry that stays as it was keeps its stamps, and an override its version. */
function edited(
  role: StoredRole,
  edit: RoleEdit,
  updated_by: string,
  updated_at: string,
): StoredRole {
  const { urn } = role;
  const { name = role.name, desc = role.desc, disabled = role.disabled } = edit;
  const stamp = { updated_by, updated_at };
  const given = edit.permissions ?? role.permissions;
  const permissions = [false, true].flatMap((deny) =>
    merged(given.filter((entry) => (entry.deny ?? false) === deny))
      .filter(({ actions }) => actions.length > 0)
      .map((entry) => {
        const permission_uuid = uuidOf(urn, entry.child_urn, String(deny));
        const old = role.permissions.find((other) => other.permission_uuid === permission_uuid);
        if (old && haveSameActions(old, entry)) return old;
        const { created_at = updated_at, created_by = updated_by } = old ?? {};
        return { ...entry, deny, permission_uuid, created_at, created_by, ...stamp };
      }),
  );
  const overrides = merged(edit.overrides ?? role.overrides).map((entry) => {
    const old = role.overrides.find(({ child_urn }) => child_urn === entry.child_urn);
    return old && haveSameActions(old, entry)
      ? old
      : { ...entry, urn, version: (old?.version ?? 0) + 1 };
  });
  const subroles = [...new Set(edit.subroles ?? role.subroles)];
  return { ...role, name, desc, disabled, permissions, subroles, overrides, ...stamp };
}

/** One entry for each permission, all of them real. */
function merged(entries: readonly Actions[]): Actions[] {
  const names = new Set(
    PERMISSIONS.map((permission) => permissionUrn(permission.replace(/:\w+$/, ''))),
  );
  const byUrn = groupBy(entries, ({ child_urn }) => permissionUrn(child_urn));
  const unknown =
    [...byUrn.keys()].find((urn) => !names.has(urn)) ??
    spellOut(entries).find((one) => !KNOWN.has(one));
  if (unknown !== undefined)
    throw badRequest('INVALID_PERMISSION', `${unknown} is not a permission.`, {
      field: 'permissions',
    });
  return Array.from(byUrn, ([child_urn, same]) => ({
    child_urn,
    actions: [...new Set(same.flatMap(({ actions }) => actions))].toSorted(),
  }));
}

function haveSameActions(one: Actions, other: Actions): boolean {
  return one.actions.join() === other.actions.join();
}
