import * as routes from '../../api/public-cloud/accounts';
import { getProvider } from '../../api/public-cloud/providers';
import type { AccountValues } from '../../machines/public-cloud/account-values';
import * as accounts from '../../machines/public-cloud/accounts.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { watchModel } from '../kit/charts/watch';

const reloadsOn = 'cloud-accounts';
const params = { provider: 'AWS', account_id: '111122223333' };

export const models = [
  searchModel(accounts.accountSearchMachine, {
    page: { ...accounts.accountsPage, path: '/settings/public-cloud' },
    reloadsOn,
    rows: {
      route: routes.searchAccounts,
      bodyFor: ({ query, fromRow }) => ({
        query,
        criteria: { is_onboarded: ['true'] },
        start: fromRow - 1,
      }),
    },
    // The onboarded facet is counted apart, without its own default.
    facets: { route: routes.facetAccounts, bodyFor: ({ query }) => ({ query }), requests: 2 },
  }),
  watchModel(accounts.accountMachine, { route: routes.getAccount, reloadsOn, intervalMs: 3000 }),
  resourceModel(accounts.regionsMachine, {
    route: routes.listAccountRegions,
    sends: { params },
    reloadsOn,
  }),
  resourceModel(accounts.membersMachine, {
    route: routes.searchAccounts,
    sends: { body: { criteria: { parent_account_id: [params.account_id] }, rows: 5 } },
    reloadsOn,
  }),
  resourceModel(accounts.providerMachine, {
    route: getProvider,
    sends: { params: { provider: 'AWS' } },
    reloadsOn: 'everything',
  }),
  formModel<AccountValues>(accounts.accountFormMachine, {
    route: routes.updateAccount,
    bodyFor: ({ name, owner_email, role_arn }) => ({ name, owner_email, credential: { role_arn } }),
    changes: [reloadsOn, 'devices'],
    problemsOf: ({ owner_email }) =>
      owner_email === 'nobody' ? { owner_email: { kind: 'malformed' } } : undefined,
  }),
  formModel<accounts.ImportValues>(accounts.accountImportMachine, {
    route: routes.importAccounts,
    bodyFor: ({ file }) => file?.content ?? {},
    changes: [reloadsOn, 'devices'],
    problemsOf: ({ file }) => (file ? undefined : { file: { kind: 'required' } }),
  }),
];
