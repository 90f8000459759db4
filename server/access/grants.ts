import type { Rights } from '../../api/kit/access';
import type { Caller } from '../kit/http/gatekeeper';
import { platformCollection, type Reader } from '../kit/store/collection';
import { enabledFlags, organisations } from './organisations';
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

/** Roles hold in the caller's own organisation, and in those delegated to it. */
export function rightsIn(records: Reader<'platform'>, caller: Caller, orgKey: string): Rights {
  const organisation = records.get(organisations, orgKey);
  const grant = records.get(grants, caller.principal);
  if (!organisation || !grant) return NO_RIGHTS;
  if (orgKey !== caller.orgKey && !organisation.providerKeys.includes(caller.orgKey)) {
    return NO_RIGHTS;
  }
  return {
    permissions: permissionsOfRoles(grant.roles),
    entitlements: organisation.entitlements,
    flags: enabledFlags(records, organisation),
  };
}

export function customersOf(records: Reader<'platform'>, caller: Caller): string[] {
  return records
    .all(organisations)
    .filter(({ providerKeys }) => providerKeys.includes(caller.orgKey))
    .map(({ key }) => key);
}
