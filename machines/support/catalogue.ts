import { ApiError } from '../../api/kit/errors';
import { NEVER_REQUESTED, type DeprovisionStatus } from '../../api/support/deprovision';
import {
  emptyPageOf,
  formSamples,
  pollSamples,
  resourceSamples,
  searchSamples,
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
import * as configuration from './configuration.machine';
import {
  deprovisionMachine,
  deprovisionPollMachine,
  removalFormMachine,
  type Removal,
} from './deprovision.machine';
import * as organisations from './organisations.machine';
import { customersPage } from './pages';
import * as work from './work.machine';

const named = { org_key: 'CUSTOMER' };
const names = { name: 'Example Bakery', domain: 'bakery.example' };
const removal: Removal = {
  orgKey: named.org_key,
  name: names.name,
  typed: names.name,
  waitSeconds: 10,
};

const waiting: DeprovisionStatus = {
  ...named,
  org_name: names.name,
  execution_status: 'IN_PROGRESS',
  status: 'WAITING',
  error_code: null,
  requested_by: 'support@support.example',
  wait_end_time: '2030-01-15T12:00:10.000Z',
};
const removing: DeprovisionStatus = { ...waiting, status: 'REMOVING' };
const gone: DeprovisionStatus = {
  ...waiting,
  execution_status: 'SUCCESS',
  status: 'DEPROVISIONED',
};
const cancelled: DeprovisionStatus = { ...gone, status: 'CANCELLED' };
const refused: DeprovisionStatus = {
  ...waiting,
  execution_status: 'FAILED',
  status: 'FAILED',
  error_code: 'HAS_CUSTOMERS',
};

const deprovisionSamples = samplesFor<typeof deprovisionMachine>({
  starts: { opened: { input: () => ({ orgKey: named.org_key }) } },
  events: [
    { type: 'removal.requested', name: names.name },
    { type: 'status.reported', label: 'removing', status: removing },
    done('check', waiting, 'waiting'),
    done('check', cancelled, 'cancelled'),
    failed('check', new ApiError(404, NEVER_REQUESTED, 'Nobody has asked to remove it.')),
    failed('check', SERVER_ERROR),
    done('form', { values: removal, result: waiting }, 'confirmed'),
    done('form', { values: removal }, 'dismissed'),
    done('poll', { ending: 'done', answer: gone }, 'gone'),
    done('poll', { ending: 'done', answer: refused }, 'refused'),
    done('poll', { ending: 'timedOut', answer: waiting }, 'timed out'),
    done('poll', { ending: 'failed', failure: toFailure(SERVER_ERROR) }, 'unreachable'),
    done('cancel', cancelled, 'cancelled'),
    failed('cancel', new ApiError(409, 'NOT_WAITING', 'The wait is over.')),
  ],
  key: ({ status, failure }) => [status?.status, failure !== undefined],
  // A removal does not go back to waiting.
  allows: ({ context }, { label }) => label !== 'timed out' || context.status?.status === 'WAITING',
});

const watchSamples = samplesFor<typeof work.workWatchMachine>({
  starts: { replaying: { input: () => ({ ...named, work: 'replay' }) } },
  events: [done('ask', 'IN_PROGRESS', 'in progress'), done('ask', 'SUCCESS', 'ended')],
});

const blankName = { breaking: { name: ' ' }, mending: { name: 'Example Cakes' } };
const nobody = { results: [] };

export const supportCatalogue: CatalogueEntry[] = [
  ...entriesFrom('support/deprovision.machine.ts', [
    [deprovisionMachine, deprovisionSamples],
    [deprovisionPollMachine, pollSamples({ waiting, gone, refused })],
    [
      removalFormMachine,
      formSamples({
        valid: removal,
        breaking: { typed: 'Example' },
        mending: { typed: ` ${names.name}` },
      }),
    ],
  ]),
  ...entriesFrom('support/organisations.machine.ts', [
    [organisations.organisationSearchMachine, searchSamples(customersPage, emptyPageOf)],
    [organisations.organisationMachine, resourceSamples(named, names)],
    [organisations.identityMachine, resourceSamples(named, { users: [] })],
    [organisations.organisationListMachine, resourceSamples('PROVIDER', nobody)],
    [
      organisations.newOrganisationMachine,
      formSamples<organisations.NewValues>({
        valid: {
          ...names,
          kind: 'CUSTOMER',
          mode: 'TRIAL',
          email: 'admin@bakery.example',
          first_name: 'First',
          last_name: 'Administrator',
        },
        ...blankName,
      }),
    ],
    [
      organisations.editOrganisationMachine,
      formSamples({ valid: { ...named, ...names }, ...blankName }),
    ],
    [
      organisations.lookUpMachine,
      formSamples({ valid: named, breaking: { org_key: '' }, mending: { org_key: '7' } }),
    ],
    [
      organisations.delegationMachine,
      formSamples({
        valid: { ...named, provider_org: 'PROVIDER' },
        breaking: { provider_org: '' },
        mending: { provider_org: 'OTHER' },
      }),
    ],
  ]),
  ...entriesFrom('support/configuration.machine.ts', [
    [configuration.flagsMachine, resourceSamples(named, { uifeatureData: [] })],
    [configuration.allKitsMachine, resourceSamples(undefined, nobody)],
    [configuration.publishedKitsMachine, resourceSamples(named, { kitIds: {} })],
    [configuration.canariesMachine, resourceSamples(named, { files: [] })],
    [configuration.internalSettingsMachine, resourceSamples(named, { version: 1 })],
    [configuration.retentionClassesMachine, resourceSamples(undefined, nobody)],
    [configuration.retentionMachine, resourceSamples(named, { id: 'standard' })],
    [
      configuration.flagFormMachine,
      formSamples<configuration.FlagValues>({
        valid: { ...named, changes: [{ name: 'public-cloud', enabled: false }] },
        breaking: { changes: [] },
        mending: { changes: [{ name: 'public-cloud', enabled: null }] },
      }),
    ],
    [
      configuration.kitFormMachine,
      formSamples<configuration.KitValues>({
        valid: { ...named, kitIds: { MAC: ['MAC-4.2.0'] } },
        breaking: { kitIds: { MAC: [] } },
        mending: { kitIds: { MAC: ['MAC-4.1.2'] } },
      }),
    ],
    [
      configuration.canaryFormMachine,
      formSamples<configuration.CanaryValues>({
        valid: { ...named, file: new File(['decoy'], 'budget.xlsx') },
        breaking: { file: undefined },
        mending: { file: new File(['decoy'], 'payroll.xlsx') },
      }),
    ],
    [
      configuration.settingsFormMachine,
      formSamples<configuration.SettingValues>({
        valid: {
          ...named,
          saved: { version: 3, telemetry: true, live_query: true, live_response: true },
          changes: { telemetry: false },
        },
        breaking: { changes: {} },
        mending: { changes: { live_query: false } },
      }),
    ],
    [
      configuration.retentionFormMachine,
      formSamples({
        valid: { ...named, savedId: 'standard', id: 'short' },
        breaking: { id: 'standard' },
        mending: { id: 'long' },
      }),
    ],
  ]),
  ...entriesFrom('support/work.machine.ts', [
    [work.workWatchMachine, watchSamples],
    [work.engineMachine, resourceSamples(named, { reports: 3 })],
    [work.replaysMachine, resourceSamples(named, nobody)],
    [
      work.sampleFormMachine,
      formSamples<{ org_key: string; size?: string }>({
        valid: { ...named, size: 'SMALL' },
        breaking: { size: undefined },
        mending: { size: 'MEDIUM' },
      }),
    ],
    [
      work.replayFormMachine,
      formSamples({
        valid: { ...named, hours: '24' },
        breaking: { hours: '721' },
        mending: { hours: '720' },
      }),
    ],
  ]),
];
