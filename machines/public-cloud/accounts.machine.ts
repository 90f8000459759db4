import type { Client } from '../../api/kit/client';
import type { ChosenFile } from '../../api/kit/files';
import type { ResponseOf } from '../../api/kit/route';
import type { SearchFilters } from '../../api/kit/search';
import * as routes from '../../api/public-cloud/accounts';
import { downloadProviderFile, getProvider, type Provider } from '../../api/public-cloud/providers';
import type { Change } from '../kit/confirm.machine';
import { countFacets } from '../kit/facet-requests';
import { createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import {
  toFilters,
  toSearchBodyFromZero,
  untimedDefinition,
  type SearchDefinition,
} from '../kit/search-definition';
import { linkTo, type SearchPage } from '../kit/search-page';
import { createSearch, type SearchContext } from '../kit/search.machine';
import { selectedRows } from '../kit/selected-rows';
import type { Topic } from '../kit/services';
import { createWatch } from '../kit/watch.machine';
import {
  checkCredential,
  checkDetails,
  paramsOf,
  refOf,
  settingsOf,
  type AccountValues,
} from './account-values';

const topic = 'cloud-accounts';
const topics: Topic[] = [topic, 'devices'];
const FACETS = [
  'is_onboarded',
  'cloud_provider',
  'status',
  'environment',
  'account_type',
  'regions',
];
const MEMBER_ROWS = 5;

export const accountsPage: SearchPage = {
  path: '/settings/public-cloud',
  pageSizeKey: 'cloudAccountsMaxRows',
  defaults: untimedDefinition('name'),
};

/** Until the search says otherwise, it lists the accounts that are onboarded. */
export function listsOnlyOnboarded({ criteria, exclusions }: SearchDefinition): boolean {
  return !('is_onboarded' in criteria || 'is_onboarded' in exclusions);
}

function withDefault(definition: SearchDefinition): SearchDefinition {
  return listsOnlyOnboarded(definition)
    ? { ...definition, criteria: { ...definition.criteria, is_onboarded: ['true'] } }
    : definition;
}

export const accountSearchMachine = createSearch<ResponseOf<typeof routes.searchAccounts>>({
  id: 'cloud-account-search',
  description: 'The cloud accounts: by default, those that are onboarded.',
  page: accountsPage,
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(routes.searchAccounts, {
      body: toSearchBodyFromZero(withDefault(definition)),
      signal,
    }),
  loadFacets: ({ api }, definition, signal) =>
    countFacets(withDefault(definition), FACETS, async (counted, fields) => {
      const body = { ...toFilters(counted), terms: { fields } };
      return (await api.call(routes.facetAccounts, { body, signal })).results;
    }),
});

export const accountMachine = createWatch({
  id: 'cloud-account',
  description: 'One cloud account, whose credential the server verifies in its own time.',
  topic,
  intervalMs: 3000,
  load: ({ api }, account: routes.AccountRef, signal) =>
    api.call(routes.getAccount, { params: paramsOf(account), signal }),
});

export const regionsMachine = createResource({
  id: 'cloud-account-regions',
  description: "An account's regions, with its machines in each.",
  topic,
  load: ({ api }, account: routes.AccountRef, signal) =>
    api.call(routes.listAccountRegions, { params: paramsOf(account), signal }),
});

export const membersMachine = createResource({
  id: 'cloud-account-members',
  description: `The first ${MEMBER_ROWS} members of a parent account.`,
  topic,
  load: ({ api }, parent: routes.AccountRef, signal) =>
    api.call(routes.searchAccounts, {
      body: { criteria: membersOf(parent), rows: MEMBER_ROWS },
      signal,
    }),
});

export const providerMachine = createResource({
  id: 'cloud-provider',
  description: "A provider's regions.",
  load: ({ api }, provider: Provider, signal) =>
    api.call(getProvider, { params: { provider }, signal }),
});

export const accountFormMachine = createForm<AccountValues, unknown>({
  id: 'cloud-account-form',
  description: 'Edits a cloud account.',
  validate: (values) => ({ ...checkDetails(values), ...checkCredential(values) }),
  submit: ({ api }, values) =>
    api.call(routes.updateAccount, { params: paramsOf(values), body: settingsOf(values) }),
  topics: () => topics,
});

export interface ImportValues {
  provider: Provider;
  file?: ChosenFile;
}

export const accountImportMachine = createForm<
  ImportValues,
  ResponseOf<typeof routes.importAccounts>
>({
  id: 'cloud-account-import',
  description: "Imports one provider's accounts from a CSV file.",
  validate: ({ file }) => ({ file: file ? undefined : { kind: 'required' } }),
  submit: ({ api }, { provider, file }) =>
    api.call(routes.importAccounts, { params: { provider }, body: file?.content ?? new Blob() }),
  topics: () => topics,
});

function membersOf({ cloud_provider_account_id }: routes.AccountRef): SearchDefinition['criteria'] {
  return { parent_account_id: [cloud_provider_account_id], account_type: ['MEMBER'] };
}

export function membersLink(parent: routes.AccountRef): string {
  return linkTo(accountsPage.path, {
    criteria: { ...membersOf(parent), is_onboarded: ['true', 'false'] },
  });
}

/** The machines of one region, in the inventory. */
export function machinesLink(
  account: routes.AccountRef,
  region: string,
  hasSensor: boolean,
): string {
  const criteria = {
    cloud_provider_account_id: [account.cloud_provider_account_id],
    region: [region],
  };
  const path = `/inventory/${account.cloud_provider.toLowerCase()}`;
  return hasSensor
    ? linkTo(path, { criteria: { ...criteria, status: ['REGISTERED', 'BYPASS'] } })
    : linkTo(`${path}/not-enabled`, { criteria });
}

/** The filters that find the ticked rows. "All" means all that the list shows. */
export function tickedAccounts(context: SearchContext<unknown>): SearchFilters {
  return selectedRows({ ...context, definition: withDefault(context.definition) });
}

async function findRefs(api: Client, filters: SearchFilters): Promise<routes.AccountRef[]> {
  const { results } = await api.call(routes.searchAccounts, {
    body: { ...filters, rows: routes.MAX_ACCOUNTS },
  });
  return results.map(refOf);
}

export function deletion(account: routes.AccountRef): Change {
  return {
    perform: (api) => api.call(routes.deleteAccount, { params: paramsOf(account) }),
    topics,
  };
}

export function bulkDeletion(filters: SearchFilters): Change {
  return {
    perform: async (api) => api.call(routes.deleteAccounts, { body: await findRefs(api, filters) }),
    topics,
  };
}

export function sync(filters: SearchFilters): Change {
  return {
    perform: async (api) =>
      api.call(routes.actOnAccounts, {
        body: { action: 'SYNC_INVENTORY', account_ids: await findRefs(api, filters) },
      }),
    topics,
  };
}

export function onboarding(account: routes.AccountRef): Change {
  return {
    perform: (api) => api.call(routes.onboardAccounts, { body: { account_ids: [refOf(account)] } }),
    topics,
  };
}

export function templateDownload(provider: Provider): Change {
  return {
    perform: async (api, saveFile) =>
      saveFile(
        await api.call(downloadProviderFile, { params: { provider, name: 'accounts.csv' } }),
      ),
    topics: [],
  };
}
