import { identifyApiKey } from '../access/api-keys';
import { customersServedBy, rightsIn } from '../access/grants';
import type { KeyUsage } from '../access/key-usage';
import { findOrganisation } from '../access/organisations';
import { recordInAuditLog } from '../audit/audit-log';
import type { Gatekeeper } from '../kit/http/gatekeeper';
import type { World } from '../kit/world';
import { identifySession } from './sessions';

/** Everything is read afresh for each request, so a revoked right ends at once. */
export function createGatekeeper(
  { store: { records }, clock }: World,
  keyUsage: KeyUsage,
): Gatekeeper {
  return {
    identify({ apiToken, sessionToken, address }) {
      if (apiToken === undefined)
        return sessionToken ? identifySession(records, sessionToken, clock.now()) : undefined;
      const caller = identifyApiKey(records, apiToken, address, clock.now());
      if (caller) keyUsage.note(caller.name);
      return caller;
    },
    findOrgKey: (keyOrId) => findOrganisation(records, keyOrId.replace(/^psc:org:/, ''))?.key,
    rightsIn: (caller, orgKey) => rightsIn(records, caller, orgKey),
    customersOf: (caller) => customersServedBy(records, caller),
    audit: recordInAuditLog,
  };
}
