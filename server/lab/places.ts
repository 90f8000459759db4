import { notFound } from '../../api/kit/errors';
import { findOrganisation } from '../access/organisations';
import { alerts } from '../alerts/alerts';
import type { Caller } from '../kit/http/gatekeeper';
import type { Reader } from '../kit/store/collection';

/** The organisation that a lab request names, or else the operator's own. */
export function chosenOrgKey(
  records: Reader<'platform'>,
  caller: Caller,
  named = caller.orgKey,
): string {
  const organisation = findOrganisation(records, named);
  if (!organisation) throw notFound(`Organisation ${named}`);
  return organisation.key;
}

export function alertsAbout(records: Reader, guids: readonly (string | undefined)[]): string[] {
  return records
    .all(alerts)
    .filter(({ process_guid }) => process_guid !== undefined && guids.includes(process_guid))
    .map(({ id }) => id);
}
