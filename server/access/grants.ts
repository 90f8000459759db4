import type { Rights } from '../../api/kit/access';
import type { Caller } from '../kit/http/gatekeeper';
import { platformCollection, type Reader } from '../kit/store/collection';
import { operatorPermissions } from './operators';
import { enabledFlags, organisations, type Organisation } from './organisations';
import { permissionsOfRoles } from './roles';

/** The roles of one user or API key. */
export interface Grant {
  principal: string;
  orgKey: string;
  roles: string[];
}

export const grants = platformCollection<Grant>({
  name: 'grants',
  idOf: ({ principal }) => principal,
});

const NO_RIGHTS: Rights = { permissions: [], entitlements: [], flags: [] };

/** Roles hold in the caller's own organisation, and without their staff part in others. */
export function rightsIn(records: Reader<'platform'>, caller: Caller, orgKey: string): Rights {
  const organisation = records.get(organisations, orgKey);
  const grant = records.get(grants, caller.principal);
  if (!organisation || !grant || !holdsRolesIn(records, caller, organisation)) return NO_RIGHTS;
  return {
    permissions: [
      ...permissionsOfRoles(grant.roles),
      ...operatorPermissions(records, caller.principal),
    ].filter((permission) => orgKey === caller.orgKey || !permission.startsWith('staff.')),
    entitlements: organisation.entitlements,
    flags: enabledFlags(records, organisation),
  };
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

type Visitor = Pick<Caller, 'principal' | 'orgKey'>;

export type Admission = 'member' | 'provider' | 'support' | 'needs-two-factor' | 'none';

/** On what ground a user may work in an organisation, or why not. */
export function admissionTo(
  records: Reader<'platform'>,
  visitor: Visitor,
  organisation: Organisation,
): Admission {
  if (organisation.key === visitor.orgKey) return 'member';
  if (isSupportStaff(records, visitor)) return 'support';
  if (!organisation.providerKeys.includes(visitor.orgKey)) return 'none';
  const { twoFactorMode = 'NONE' } = records.get(organisations, visitor.orgKey) ?? {};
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
  const isSupport = isSupportStaff(records, visitor);
  return records
    .all(organisations)
    .filter(
      ({ key, providerKeys }) =>
        key !== visitor.orgKey && (isSupport || providerKeys.includes(visitor.orgKey)),
    );
}

export function isSupportStaff(records: Reader<'platform'>, { principal }: Visitor): boolean {
  const roles = records.get(grants, principal)?.roles ?? [];
  return permissionsOfRoles(roles).includes('staff.organisations:UPDATE');
}
