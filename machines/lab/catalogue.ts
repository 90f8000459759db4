import {
  emptyPageOf,
  formSamples,
  resourceSamples,
  searchSamples,
  watchSamples,
} from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import { advanceFormMachine, labStateMachine, type AdvanceValues } from './controls.machine';
import { faultFormMachine, faultListMachine, NEW_FAULT, type FaultValues } from './faults.machine';
import { fixtureFormMachine, NEW_FIXTURE, type FixtureValues } from './fixtures.machine';
import { requestsPage } from './pages';
import { apiDocumentMachine } from './reference.machine';
import { requestSearchMachine } from './requests.machine';
import {
  playFormMachine,
  scenarioListMachine,
  scenarioRunsMachine,
  type PlayValues,
} from './scenarios.machine';
import { snapshotFormMachine, snapshotListMachine } from './snapshots.machine';

const none = { results: [] };

export const labCatalogue: CatalogueEntry[] = [
  ...entriesFrom('lab/controls.machine.ts', [
    [labStateMachine, watchSamples(undefined, { is_paused: false })],
    [
      advanceFormMachine,
      formSamples<AdvanceValues>({
        valid: { amount: '3', unit: 'days' },
        breaking: { amount: '401' },
        mending: { amount: '400' },
      }),
    ],
  ]),
  ...entriesFrom('lab/faults.machine.ts', [
    [faultListMachine, watchSamples(undefined, none)],
    [
      faultFormMachine,
      formSamples<FaultValues>({
        valid: { ...NEW_FAULT, path: ' */alerts/* ', status: '429', count: '', percent: '25' },
        breaking: { status: '600' },
        mending: { status: '503' },
      }),
    ],
  ]),
  ...entriesFrom('lab/scenarios.machine.ts', [
    [scenarioListMachine, resourceSamples(undefined, none)],
    [scenarioRunsMachine, watchSamples(undefined, none)],
    [
      playFormMachine,
      formSamples<PlayValues>({
        valid: { scenario_id: 'web-shell', org_key: 'EXAMPLE1', step_seconds: '30' },
        breaking: { step_seconds: 'soon' },
        mending: { step_seconds: '0' },
      }),
    ],
  ]),
  ...entriesFrom('lab/snapshots.machine.ts', [
    [snapshotListMachine, resourceSamples(undefined, none)],
    [
      snapshotFormMachine,
      formSamples({
        valid: { name: 'before-drill' },
        breaking: { name: 'Before drill' },
        mending: { name: 'drill_2' },
      }),
    ],
  ]),
  ...entriesFrom('lab/fixtures.machine.ts', [
    [
      fixtureFormMachine,
      formSamples<FixtureValues>({
        valid: { ...NEW_FIXTURE, kind: 'alert', device_name: ' WEB-1 ', reason: 'A drill' },
        breaking: { reason: '' },
        mending: { reason: 'Another drill' },
      }),
    ],
  ]),
  ...entriesFrom('lab/requests.machine.ts', [
    [requestSearchMachine, searchSamples(requestsPage, emptyPageOf)],
  ]),
  ...entriesFrom('lab/reference.machine.ts', [
    [apiDocumentMachine, resourceSamples(undefined, { paths: {} })],
  ]),
];
