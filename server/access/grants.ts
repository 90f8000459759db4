import { BASIC_PERMISSION, isStaffPermission } from '../../api/access/role-rules';
import type { Rights } from '../../api/kit/access';
import type { Permission } from '../../api/kit/permissions';
import type { Caller } from '../kit/http/gatekeeper';
import { platformCollection, type Reader } from '../kit/store/collection';
import { operatorPermissions } from './operators';
import { enabledFlags, organisations, type Organisation } from './organisations';
import { rolesIn, type Access } from './profiles';
import { RoleBook } from './role-book';
import { securityOf } from './security';

interface Stamp {
  by: string;
  at: string;
}

/** The access of one user or API key. One that the server made itself has no stamps. */
export interface Grant extends Access {
  principal: string;
  version?: number;
  created?: Stamp;
  updated?: Stamp;
}

export const grants = platformCollection<Grant>({
  name: 'grants',
  idOf: ({ principal }) => principal,
});

export type Visitor = Pick<Caller, 'principal' | 'orgKey' | 'identifiedAt' | 'emulatedRole'>;

const NO_RIGHTS: Rights = { permissions: [], entitlements: [], flags: [] };

/** Roles hold in the caller's own organisation, and without their staff part in others. */
export function rightsIn(records: Reader<'platform'>, caller: Caller, orgKey: string): Rights {
  const organisation = records.get(organisations, orgKey);
  if (!organisation || !holdsRolesIn(records, caller, organisation)) return NO_RIGHTS;
  const granted = grantedIn(records, caller, orgKey);
  const asOperator =
    granted.length > 0 && !caller.emulatedRole
      ? operatorPermissions(records, caller.principal)
      : [];
  return {
    permissions: [...granted, ...asOperator].filter(
      (permission) => orgKey === caller.orgKey || !isStaffPermission(permission),
    ),
    entitlements: organisation.entitlements,
    flags: enabledFlags(records, organisation),
  };
}

/** What a visitor's grant gives in an organisation, whether or not that would admit them. */
export function grantedIn(
  records: Reader<'platform'>,
  visitor: Visitor,
  orgKey: string,
): Permission[] {
  const { principal, identifiedAt, emulatedRole } = visitor;
  const grant = records.get(grants, principal);
  const roles = grant ? rolesIn(grant, orgKey, identifiedAt) : [];
  const own = new RoleBook(records, visitor.orgKey).permissionsOf(roles);
  if (!emulatedRole) return own;
  const { allowed } = new RoleBook(records, emulatedRole.orgKey).resolve(emulatedRole.urn);
  return own.filter(
    (permission) => permission === BASIC_PERMISSION || allowed.includes(permission),
  );
}

function holdsRolesIn(
  records: Reader<'platform'>,
  caller: Caller,
  organisation: Organisation,
): boolean {
  const admission = admissionTo(records, caller, organisation);
  // A second factor is asked of people, not of keys.
  return caller.kind === 'key' ? admission !== 'none' : isAdmitted(admission);
}

export function customersOf(
  records: Reader<'platform'>,
  { orgKey }: Pick<Caller, 'orgKey'>,
): Organisation[] {
  return records.all(organisations).filter(({ providerKeys }) => providerKeys.includes(orgKey));
}

/** The customers whose alerts an operator works on. Profiles may name only some of them. */
export function customersServedBy(records: Reader<'platform'>, visitor: Visitor): Organisation[] {
  const customers = customersOf(records, visitor);
  if (customers.length === 0) return customers;
  const staffRights = grantedIn(records, visitor, visitor.orgKey).filter((permission) =>
    permission.startsWith('staff.managed-alerts:'),
  );
  return customers.filter(({ key }) => {
    const there = grantedIn(records, visitor, key);
    return staffRights.every((permission) => there.includes(permission));
  });
}

/** A provider's children are its customers, and the support organisation's are all others. */
export function childrenOf(records: Reader<'platform'>, orgKey: string): Organisation[] {
  return records.get(organisations, orgKey)?.kind === 'SUPPORT'
    ? records.all(organisations).filter(({ key }) => key !== orgKey)
    : customersOf(records, { orgKey });
}

export type Admission = 'member' | 'provider' | 'support' | 'needs-two-factor' | 'none';

/** On what ground a user may work in an organisation, or why not. */
export function admissionTo(
  records: Reader<'platform'>,
  visitor: Visitor,
  { key, providerKeys }: Organisation,
): Admission {
  if (key === visitor.orgKey) return 'member';
  if (grantedIn(records, visitor, key).length === 0) return 'none';
  if (isSupportStaff(records, visitor)) return 'support';
  if (!providerKeys.includes(visitor.orgKey)) return 'none';
  const { twoFactorMode } = securityOf(records, visitor.orgKey);
  return twoFactorMode === 'NONE' ? 'needs-two-factor' : 'provider';
}

export function isAdmitted(admission: Admission): boolean {
  return admission !== 'none' && admission !== 'needs-two-factor';
}

/** What the switcher offers: a provider's customers, and for support staff every organisation. */
export function otherOrganisationsOf(
  records: Reader<'platform'>,
  visitor: Visitor,
): Organisation[] {
  return childrenOf(records, visitor.orgKey).filter(
    (organisation) => admissionTo(records, visitor, organisation) !== 'none',
  );
}

/** Emulating a role does not put staff out of the organisation that they are in. */
export function isSupportStaff(records: Reader<'platform'>, visitor: Visitor): boolean {
  const asThemselves = { ...visitor, emulatedRole: undefined };
  return grantedIn(records, asThemselves, visitor.orgKey).includes('staff.organisations:UPDATE');
}
