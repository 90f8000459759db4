import { isStaffPermission, resolveRole, type Resolved } from '../../api/access/role-rules';
import type { Permission } from '../../api/kit/permissions';
import { remembered } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import type { OwnedReader } from '../kit/store/owned';
import { customRoles, type StoredRole } from './custom-roles';
import { BUILT_IN_ROLES } from './roles';

const NOTHING: Resolved = { allowed: [], denied: [] };

/** The roles that one organisation can use. Make one for each question: it remembers its answers. */
export class RoleBook {
  private readonly resolved = new Map<string, Resolved>();

  /** With `staged`, it sees what a transaction has written so far. */
  constructor(
    private readonly platform: Reader<'platform'>,
    private readonly orgKey: string,
    private readonly staged?: OwnedReader,
  ) {}

  all(): StoredRole[] {
    const builtIn = [...BUILT_IN_ROLES.values()].map(({ role }) => role);
    return [...builtIn, ...this.platform.all(customRoles).filter((role) => this.canUse(role))];
  }

  find(urn: string): StoredRole | undefined {
    const role =
      BUILT_IN_ROLES.get(urn)?.role ??
      this.staged?.get(customRoles, urn) ??
      this.platform.get(customRoles, urn);
    return role && this.canUse(role) ? role : undefined;
  }

  resolve(urn: string): Resolved {
    return (
      BUILT_IN_ROLES.get(urn)?.resolved ??
      remembered(this.resolved, urn, () => {
        const role = this.find(urn);
        return role ? this.resolveRules(role) : NOTHING;
      })
    );
  }

  resolveRules(role: StoredRole): Resolved {
    return resolveRole(
      role,
      role.subroles.map((urn) => this.resolve(urn)),
    );
  }

  /** A denial in one role beats what the others allow. */
  permissionsOf(urns: readonly string[]): Permission[] {
    const roles = urns.map((urn) => this.resolve(urn));
    const held = new Set(roles.flatMap(({ allowed }) => allowed));
    for (const permission of roles.flatMap(({ denied }) => denied)) held.delete(permission);
    return [...held].toSorted();
  }

  /** These roles, and their sub-roles at any depth. */
  withSubroles(urns: readonly string[]): Set<string> {
    const reached = new Set(urns);
    // A set also visits what is added while it is being walked.
    for (const urn of reached)
      for (const inner of this.find(urn)?.subroles ?? []) reached.add(inner);
    return reached;
  }

  isInternal(urn: string): boolean {
    return this.resolve(urn).allowed.some(isStaffPermission);
  }

  private canUse({ isGlobal, orgKey }: StoredRole): boolean {
    return isGlobal || orgKey === this.orgKey;
  }
}
