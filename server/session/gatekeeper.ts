import { identifyApiKey } from '../access/api-keys';
import { customersOf, rightsIn } from '../access/grants';
import { findOrganisation } from '../access/organisations';
import { recordInAuditLog } from '../audit/audit-log';
import type { Gatekeeper } from '../kit/http/gatekeeper';
import type { World } from '../kit/world';
import { identifySession } from './sessions';

/** Everything is read afresh for each request, so a revoked right ends at once. */
export function createGatekeeper({ store: { records }, clock }: World): Gatekeeper {
  return {
    identify({ apiToken, sessionToken }) {
      if (apiToken !== undefined) return identifyApiKey(records, apiToken);
      return sessionToken ? identifySession(records, sessionToken, clock.now()) : undefined;
    },
    findOrgKey: (keyOrId) => findOrganisation(records, keyOrId)?.key,
    rightsIn: (caller, orgKey) => rightsIn(records, caller, orgKey),
    customersOf: (caller) => customersOf(records, caller),
    audit: recordInAuditLog,
  };
}
