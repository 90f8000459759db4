import { ApiError } from '../../api/kit/errors';
import {
  emptyPageOf,
  formSamples,
  pollSamples,
  resourceSamples,
  searchSamples,
  watchSamples,
} from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import {
  done,
  entriesFrom,
  failed,
  samplesFor,
  SERVER_ERROR,
  type CatalogueEntry,
} from '../kit/samples';
import { BLANK_ACCOUNT, refOf, type AccountValues } from './account-values';
import * as accounts from './accounts.machine';
import { discoveryPollMachine, memberSelectionMachine } from './member-selection.machine';
import type { Family } from './onboarding-calls';
import { onboardingMachine } from './onboarding.machine';

const shop: AccountValues = {
  ...BLANK_ACCOUNT,
  cloud_provider_account_id: '111122223333',
  name: 'Shop',
  regions: ['eu-west-1'],
  role_arn: 'arn:aws:iam::111122223333:role/reader',
};

const storedParent: AccountValues = {
  ...shop,
  cloud_provider: 'GCP',
  cloud_provider_account_id: '900100',
  isParent: true,
};
const file = { name: 'accounts.csv', size: 2, content: new Blob(['id']) };

function familyWhile(account_discovery_status: 'IN_PROGRESS' | 'COMPLETED'): Family {
  const common = { is_onboarded: false, account_discovery_status };
  return {
    results: [
      {
        ...common,
        cloud_provider_account_id: 'parent',
        name: 'Parent',
        account_type: 'MANAGEMENT',
      },
      { ...common, cloud_provider_account_id: 'member', name: 'Member', account_type: 'MEMBER' },
    ],
  };
}

const [discovering, discovered] = [familyWhile('IN_PROGRESS'), familyWhile('COMPLETED')];
const describeSuccess = (count: number): { message: string; isError: boolean } => ({
  message: `${count} onboarded`,
  isError: false,
});

/** The one step in which each sample is typed. */
const TYPED_IN: Partial<Record<string, string>> = {
  'a parent': 'provider',
  details: 'details',
  role: 'credential',
};

const onboardingSamples = samplesFor<typeof onboardingMachine>({
  starts: { opened: { input: () => ({ describeSuccess }) } },
  events: [
    { type: 'values.changed', label: 'a parent', values: { isParent: true } },
    {
      type: 'values.changed',
      label: 'details',
      values: { cloud_provider_account_id: '111122223333', name: 'Shop', regions: ['eu-west-1'] },
    },
    { type: 'values.changed', label: 'role', values: { role_arn: shop.role_arn } },
    done('loadInstructions', {
      regions: [{ id: 'eu-west-1', name: 'Ireland' }],
      external_id: 'x-1',
    }),
    failed('addAccount', new ApiError(400, 'CREDENTIAL_ERROR', 'The provider refused the role.')),
  ],
  key: ({ values, failure }) => [
    values.isParent,
    values.name,
    values.role_arn,
    failure !== undefined,
  ],
  allows: ({ value }, { type, label = '' }) =>
    type !== 'values.changed' || TYPED_IN[label] === value,
});

const selectionSamples = samplesFor<typeof memberSelectionMachine>({
  starts: {
    'an AWS parent': { input: () => ({ describeSuccess, values: shop }) },
    'a GCP parent': { input: () => ({ describeSuccess, values: storedParent }) },
  },
  events: [
    { type: 'accounts.listed', family: discovering },
    done('pollDiscovery', { ending: 'done', answer: discovered }, 'done'),
    done('pollDiscovery', { ending: 'timedOut', answer: discovering }, 'timed out'),
    done('pollDiscovery', { ending: 'failed', failure: toFailure(SERVER_ERROR) }, 'failed'),
    { type: 'accounts.chosen', chosen: ['parent', 'member'] },
  ],
  key: ({ chosen, failure }) => [chosen.length, failure !== undefined],
});

export const publicCloudCatalogue: CatalogueEntry[] = [
  ...entriesFrom('public-cloud/accounts.machine.ts', [
    [accounts.accountSearchMachine, searchSamples(accounts.accountsPage, emptyPageOf)],
    [accounts.accountMachine, watchSamples(refOf(shop), { status: 'SUCCESS' })],
    [accounts.regionsMachine, resourceSamples(refOf(shop), { results: [] })],
    [accounts.membersMachine, resourceSamples(refOf(shop), emptyPageOf(7))],
    [accounts.providerMachine, resourceSamples('AWS', { regions: [] })],
    [
      accounts.accountFormMachine,
      formSamples({
        valid: shop,
        breaking: { owner_email: 'nobody' },
        mending: { owner_email: 'team@example.com' },
      }),
    ],
    [
      accounts.accountImportMachine,
      formSamples<accounts.ImportValues>({
        valid: { provider: 'GCP', file },
        breaking: { file: undefined },
        mending: { file },
      }),
    ],
  ]),
  ...entriesFrom('public-cloud/onboarding.machine.ts', [[onboardingMachine, onboardingSamples]]),
  ...entriesFrom('public-cloud/member-selection.machine.ts', [
    [memberSelectionMachine, selectionSamples],
    [discoveryPollMachine, pollSamples({ discovering, discovered })],
  ]),
];
