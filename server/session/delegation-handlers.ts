import { ApiError, badRequest } from '../../api/kit/errors';
import {
  listDelegations,
  MAX_DELEGATION_ROWS,
  PARENT_TWO_FACTOR_DISABLED,
  switchOrganisation,
  type DelegationQuery,
  type Delegations,
} from '../../api/session/delegations';
import { admissionTo, otherOrganisationsOf } from '../access/grants';
import { findOrganisation, type Organisation } from '../access/organisations';
import { notYourOrganisation } from '../kit/http/authorise';
import type { Caller } from '../kit/http/gatekeeper';
import { handle, type AuditNote, type Handler } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { describeSession, moveSession } from './sessions';

export const delegationHandlers: Handler[] = [
  handle(listDelegations, ({ records, caller, query }) =>
    pageOfDelegations(otherOrganisationsOf(records, caller), query),
  ),

  handle(switchOrganisation, ({ caller, body, now, commit }) => {
    if (caller.kind !== 'user') throw new ApiError(403, 'FORBIDDEN', 'API keys have no session.');
    const keyOrId = body.org_key ?? body.org_id;
    if (keyOrId === undefined) {
      throw badRequest('INVALID_REQUEST', 'Name the organisation.', { field: 'org_id' });
    }
    return commit(
      (records) => {
        const { key } = admit(records, caller, String(keyOrId));
        return describeSession(records, moveSession(records, caller.sessionId, key, now), now);
      },
      ({ loginOrgName, currentOrgKey, currentOrgName }): AuditNote => ({
        // No customer learns of another from its log.
        detailByOrg: {
          [caller.currentOrgKey]: `left, as a user of ${loginOrgName}`,
          [currentOrgKey]: `entered, as a user of ${loginOrgName}`,
          [caller.orgKey]: `to ${currentOrgName}`,
        },
      }),
    );
  }),
];

/** An organisation that does not exist is refused as one that is closed to the caller. */
function admit(records: Reader<'platform'>, caller: Caller, keyOrId: string): Organisation {
  const organisation = findOrganisation(records, keyOrId);
  const admission = organisation && admissionTo(records, caller, organisation);
  if (!organisation || admission === 'none') throw notYourOrganisation();
  if (admission === 'needs-two-factor') {
    const message = 'Your own organisation must turn on two-factor authentication first.';
    throw new ApiError(403, PARENT_TWO_FACTOR_DISABLED, message);
  }
  return organisation;
}

function pageOfDelegations(
  offered: Organisation[],
  { q = '', fromRow = 1, maxRows = MAX_DELEGATION_ROWS }: DelegationQuery,
): Delegations {
  const wanted = q.trim().toLowerCase();
  const found = offered
    .filter(
      ({ id, key, name }) =>
        String(id) === wanted || [name, key].some((text) => text.toLowerCase().includes(wanted)),
    )
    .toSorted((one, other) => one.name.localeCompare(other.name) || one.id - other.id);
  const start = Math.max(fromRow - 1, 0);
  const entries = found
    .slice(start, start + Math.max(maxRows, 0))
    .map(({ id, key, name }) => ({ id, orgKey: key, name }));
  return { success: true, numHits: found.length, entries, organizations: entries };
}
