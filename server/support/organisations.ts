import { ApiError, notFound } from '../../api/kit/errors';
import type { OrganisationEdit, OrganisationView } from '../../api/support/organisations';
import { admissionTo, isSupportStaff } from '../access/grants';
import { findOrganisation, organisations, type Organisation } from '../access/organisations';
import { fleetOf, fleets } from '../fleet/fleet';
import { devices } from '../inventory/devices';
import { notYourOrganisation } from '../kit/http/authorise';
import type { Caller } from '../kit/http/gatekeeper';
import { RecordSearch } from '../kit/search/record-search';
import type { PlatformReader, PlatformWriter, Reader } from '../kit/store/collection';
import { deprovisions, sampleLoads } from './records';

export const organisationSearch = new RecordSearch<OrganisationView>({
  catalogue: {
    fields: {
      org_id: { type: 'integer' },
      org_key: { type: 'keyword', free: true },
      name: { type: 'text', free: true },
      domain: { type: 'text', free: true },
      kind: { type: 'keyword' },
      mode: { type: 'keyword' },
      status: { type: 'keyword' },
      entitlements: { type: 'keyword', many: true },
      provider: { type: 'keyword', many: true },
      customers: { type: 'integer' },
      devices: { type: 'integer' },
      create_time: { type: 'time' },
    },
  },
  derived: { provider: ({ providers }) => providers.map(({ name }) => name) },
  defaultSort: { field: 'name', order: 'ASC' },
  firstRow: 1,
  defaultRows: 20,
});

/** A provider is not told whether an organisation beyond its customers exists. */
export function requireLookedAfter(
  records: PlatformReader,
  caller: Caller,
  keyOrId: string,
): Organisation {
  const found = findOrganisation(records, keyOrId);
  if (found && admissionTo(records, caller, found) !== 'none') return found;
  throw isSupportStaff(records, caller)
    ? notFound(`Organisation ${keyOrId}`)
    : notYourOrganisation();
}

export function customersOfProvider(records: Reader<'platform'>, key: string): Organisation[] {
  return records.all(organisations).filter(({ providerKeys }) => providerKeys.includes(key));
}

export function presentOrganisation(
  records: PlatformReader,
  organisation: Organisation,
): OrganisationView {
  const { id, key, name, domain, kind, mode, entitlements, providerKeys } = organisation;
  const own = records.org(key);
  const isLeaving = records.get(deprovisions, key)?.execution_status === 'IN_PROGRESS';
  const standing = organisation.hasTrialEnded ? 'TRIAL_ENDED' : 'ACTIVE';
  const load = own.get(sampleLoads, 'load');
  return {
    id,
    org_id: id,
    org_key: key,
    name,
    domain,
    kind,
    mode,
    status: isLeaving ? 'DEPROVISIONING' : standing,
    paid_start_time: organisation.paidStartTime ?? null,
    create_time: organisation.createTime,
    entitlements,
    providers: providerKeys.map((org_key) => ({
      org_key,
      name: records.get(organisations, org_key)?.name ?? org_key,
    })),
    customers: kind === 'PROVIDER' ? customersOfProvider(records, key).length : 0,
    devices: own.all(devices).length,
    sample_load: load ? { status: load.status, size: load.size } : null,
  };
}

export function checkDomainIsFree(
  records: Reader<'platform'>,
  domain: string,
  ownKey?: string,
): void {
  const holder = records
    .all(organisations)
    .find((other) => other.domain === domain && other.key !== ownKey);
  if (!holder) return;
  throw new ApiError(409, 'COMPANY_ALREADY_REGISTERED', `${holder.name} already has this domain.`, {
    field: 'domain',
  });
}

export function applyEdit(
  platform: PlatformWriter,
  organisation: Organisation,
  { name = organisation.name, domain = organisation.domain }: OrganisationEdit,
): Organisation {
  checkDomainIsFree(platform, domain, organisation.key);
  const records = platform.org(organisation.key);
  records.put(fleets, { ...fleetOf(records), organisation: { id: organisation.id, name, domain } });
  return platform.put(organisations, { ...organisation, name, domain });
}
