import {
  facetAccounts,
  getAccount,
  listAccountRegions,
  searchAccounts,
  validateRole,
  type AccountRef,
  type CloudAccount,
} from '../../api/public-cloud/accounts';
import { downloadProviderFile, getExternalId, getProvider } from '../../api/public-cloud/providers';
import { computeResources } from '../inventory/compute-resources';
import { devices, hasSensor } from '../inventory/devices';
import { handle } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import { cloudAccounts, keyOf, presentAccount, requireAccount } from './accounts';
import { providerDetails, providerFile } from './provider-files';
import { CLOUDS, externalIdOf, findRoleFault, requireProvider } from './simulated-cloud';
import { accountKeyOf } from './sync';

const keyword = { type: 'keyword' } as const;
const words = { type: 'text', free: true } as const;

const accountSearch = new RecordSearch<CloudAccount>({
  catalogue: {
    fields: {
      id: keyword,
      name: words,
      cloud_provider: { ...keyword, free: true },
      cloud_provider_account_id: words,
      owner_name: words,
      owner_email: words,
      environment: keyword,
      regions: { ...keyword, many: true, free: true },
      is_onboarded: { type: 'boolean' },
      account_type: keyword,
      parent_account_id: keyword,
      account_discovery_status: keyword,
      status: keyword,
      last_sync_time: { type: 'time' },
      'credential.last_verified_time': { type: 'time' },
    },
    aliases: { 'credential.verification_status': ['status'] },
  },
  derived: {
    parent_account_id: (one) =>
      one.account_type === 'MANAGEMENT' ? one.cloud_provider_account_id : one.parent_account_id,
    'credential.last_verified_time': ({ credential }) => credential.last_verified_time,
  },
  defaultSort: { field: 'name', order: 'ASC' },
  firstRow: 0,
  defaultRows: 100,
});

export function refIn({
  provider,
  account_id,
}: {
  provider: string;
  account_id: string;
}): AccountRef {
  return {
    cloud_provider: requireProvider(provider),
    cloud_provider_account_id: account_id.toLowerCase(),
  };
}

export const readHandlers = [
  handle(getProvider, ({ params, http }) =>
    providerDetails(requireProvider(params.provider), http.req.url),
  ),
  handle(downloadProviderFile, ({ params }) =>
    providerFile(requireProvider(params.provider), params.name),
  ),
  handle(getExternalId, ({ orgKey }) => ({ external_id: externalIdOf(orgKey) })),

  // Clients send `rows: 0` when they mean the default.
  handle(searchAccounts, ({ records, body, now }) =>
    accountSearch.search(
      records.all(cloudAccounts).map(presentAccount),
      { ...body, rows: body.rows || undefined },
      now,
    ),
  ),

  handle(facetAccounts, ({ records, body, now }) => {
    const matches = accountSearch.filter(records.all(cloudAccounts).map(presentAccount), body, now);
    return { results: accountSearch.facets(matches, body.terms) };
  }),

  handle(getAccount, ({ records, params }) =>
    presentAccount(requireAccount(records, refIn(params))),
  ),

  handle(listAccountRegions, ({ records, params }) => {
    const account = requireAccount(records, refIn(params));
    const unprotected = records.all(computeResources).filter(({ device_id }) => device_id === null);
    const protectedDevices = records.all(devices).filter(hasSensor);
    const count = (machines: Parameters<typeof accountKeyOf>[0][], region: string): number =>
      machines.filter((one) => one.region === region && accountKeyOf(one) === keyOf(account))
        .length;
    const results = account.regions.map((id) => ({
      id,
      name: CLOUDS[account.cloud_provider].regions[id] ?? id,
      without_sensor: count(unprotected, id),
      with_sensor: count(protectedDevices, id),
    }));
    return { results };
  }),

  handle(validateRole, ({ orgKey, body }) => {
    const fault = findRoleFault(orgKey, body, body.credential);
    return fault
      ? { success: false, error_code: fault.code, message: fault.message }
      : { success: true, message: 'The role can be assumed.' };
  }),
];
