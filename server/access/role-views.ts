import { orgUrn } from '../../api/access/grants';
import type { Role } from '../../api/access/roles';
import { notFound } from '../../api/kit/errors';
import { ownedReader } from '../kit/store/owned';
import type { Authority } from './authority';
import { customRoles, type StoredRole } from './custom-roles';
import { nameOfPrincipal } from './grant-changes';
import { grants } from './grants';
import { requireOrganisation } from './organisations';
import { allRolesOf } from './profiles';
import { BUILT_IN_ROLES } from './roles';

/** A customer has no use for the roles of staff. */
export function visibleRoles({ platform, orgKey, roles }: Authority): StoredRole[] {
  const isCustomer = requireOrganisation(platform, orgKey).kind === 'CUSTOMER';
  return roles.all().filter(({ urn }) => !isCustomer || !roles.isInternal(urn));
}

export function requireRole(authority: Authority, urn: string): StoredRole {
  const role = visibleRoles(authority).find((visible) => visible.urn === urn);
  if (!role) throw notFound(`Role ${urn}`);
  return role;
}

export function presentRole(authority: Authority, stored: StoredRole): Role {
  const { orgKey, isGlobal, isSubrole, ...role } = stored;
  const isInternal = authority.roles.isInternal(role.urn);
  const capabilities: Role['capabilities'] = [];
  if (BUILT_IN_ROLES.has(role.urn)) capabilities.push('built_in');
  if (isInternal) capabilities.push('internal');
  const roleType = isInternal ? 'OTHER' : 'CUSTOMER';
  return {
    ...role,
    ...authority.roles.resolve(role.urn),
    child_urn: role.urn,
    scoped: isGlobal ? 'psc' : orgUrn(orgKey),
    type: isSubrole ? 'SUBROLE' : roleType,
    capabilities,
    permissions: role.permissions.map((entry) => ({
      ...entry,
      overrides: role.overrides.filter(({ child_urn }) => child_urn === entry.child_urn),
    })),
    num_holders: countHolders(authority, role.urn),
    create_time: role.created_at,
    update_time: role.updated_at,
  };
}

function countHolders({ platform, orgKey }: Authority, urn: string): number {
  const owned = ownedReader(platform, orgKey);
  const granted = owned
    .all(grants)
    .filter((grant) => allRolesOf(grant).includes(urn) && nameOfPrincipal(owned, grant.principal));
  return (
    granted.length + owned.all(customRoles).filter(({ subroles }) => subroles.includes(urn)).length
  );
}
