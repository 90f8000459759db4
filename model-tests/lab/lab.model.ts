import { advanceClock, getLabState } from '../../api/lab/controls';
import { addFault, listFaults } from '../../api/lab/faults';
import { createAlert } from '../../api/lab/fixtures';
import { readApiDocument } from '../../api/lab/reference';
import { facetRequestLog, searchRequestLog } from '../../api/lab/request-log';
import { listScenarioRuns, listScenarios, playScenario } from '../../api/lab/scenarios';
import { listSnapshots, saveSnapshot } from '../../api/lab/snapshots';
import {
  advanceFormMachine,
  labStateMachine,
  type AdvanceValues,
} from '../../machines/lab/controls.machine';
import {
  faultFormMachine,
  faultListMachine,
  type FaultValues,
} from '../../machines/lab/faults.machine';
import { fixtureFormMachine, type FixtureValues } from '../../machines/lab/fixtures.machine';
import { requestsPage } from '../../machines/lab/pages';
import { apiDocumentMachine } from '../../machines/lab/reference.machine';
import { requestSearchMachine } from '../../machines/lab/requests.machine';
import {
  playFormMachine,
  scenarioListMachine,
  scenarioRunsMachine,
  type PlayValues,
} from '../../machines/lab/scenarios.machine';
import { snapshotFormMachine, snapshotListMachine } from '../../machines/lab/snapshots.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { watchModel } from '../kit/charts/watch';

const outOfRange = (min: number, max: number): object => ({ kind: 'outOfRange', min, max });

export const models = [
  watchModel(labStateMachine, { route: getLabState, reloadsOn: 'lab', intervalMs: 1000 }),
  formModel<AdvanceValues>(advanceFormMachine, {
    route: advanceClock,
    bodyFor: ({ amount }) => ({ seconds: Number(amount) * 24 * 60 * 60 }),
    changes: ['everything'],
    problemsOf: ({ amount }) => (Number(amount) > 400 ? { amount: outOfRange(1, 400) } : undefined),
  }),

  watchModel(faultListMachine, { route: listFaults, reloadsOn: 'lab', intervalMs: 2000 }),
  formModel<FaultValues>(faultFormMachine, {
    route: addFault,
    bodyFor: ({ status }) => ({
      kind: 'STATUS',
      path: '*/alerts/*',
      status: Number(status),
      count: undefined,
      share: 0.25,
    }),
    changes: ['lab'],
    problemsOf: ({ status }) => (status === '600' ? { status: outOfRange(200, 599) } : undefined),
  }),

  resourceModel(scenarioListMachine, { route: listScenarios, reloadsOn: 'everything' }),
  watchModel(scenarioRunsMachine, { route: listScenarioRuns, reloadsOn: 'lab', intervalMs: 2000 }),
  formModel<PlayValues>(playFormMachine, {
    route: playScenario,
    bodyFor: ({ step_seconds }) => ({ org_key: 'EXAMPLE1', step_seconds: Number(step_seconds) }),
    changes: ['lab'],
    problemsOf: ({ step_seconds }) =>
      step_seconds === 'soon' ? { step_seconds: outOfRange(0, 3600) } : undefined,
  }),

  resourceModel(snapshotListMachine, { route: listSnapshots, reloadsOn: 'lab' }),
  formModel<{ name: string }>(snapshotFormMachine, {
    route: saveSnapshot,
    bodyFor: ({ name }) => ({ name }),
    changes: ['lab'],
    problemsOf: ({ name }) => (name.includes(' ') ? { name: { kind: 'malformed' } } : undefined),
  }),

  formModel<FixtureValues>(fixtureFormMachine, {
    route: createAlert,
    bodyFor: ({ reason }) => ({ device_name: 'WEB-1', severity: 5, reason }),
    changes: ['devices', 'processes', 'alerts'],
    problemsOf: ({ reason }) => (reason ? undefined : { reason: { kind: 'required' } }),
  }),

  searchModel(requestSearchMachine, {
    page: requestsPage,
    reloadsOn: 'lab',
    rows: {
      route: searchRequestLog,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow - 1 }),
    },
    facets: { route: facetRequestLog, bodyFor: ({ query }) => ({ query }) },
  }),

  resourceModel(apiDocumentMachine, { route: readApiDocument, reloadsOn: 'everything' }),
];
