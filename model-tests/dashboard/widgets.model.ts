import type { AnyStateMachine } from 'xstate';
import { facetAlerts, getAlertHistogram, searchAlerts } from '../../api/alerts/alerts';
import { listIndicators, listThreatNotices } from '../../api/dashboard/reference';
import { searchComputeResources } from '../../api/inventory/compute-resources';
import { facetDevices, searchDevices } from '../../api/inventory/devices';
import {
  cancelProcessFacets,
  getProcessFacets,
  startProcessFacets,
} from '../../api/investigate/processes';
import type { Route } from '../../api/kit/route';
import { summarisePolicies } from '../../api/policies/policies';
import {
  alertHistogramMachine,
  indicatorsMachine,
  topValuesMachine,
} from '../../machines/dashboard/alert-widgets.machine';
import {
  computeResourcesMachine,
  deviceStatusMachine,
  threatNoticesMachine,
} from '../../machines/dashboard/fleet-widgets.machine';
import {
  reputationsMachine,
  widgetPollMachine,
} from '../../machines/dashboard/process-widget.machine';
import { setupStepsMachine } from '../../machines/dashboard/setup-steps.machine';
import { sampleFacets } from '../../machines/kit/chart-samples';
import type { Topic } from '../../machines/kit/services';
import { includes } from '../kit/assertions';
import { changeTo } from '../kit/causes';
import { lookupModel } from '../kit/charts/lookup';
import { pollModel } from '../kit/charts/poll';
import { resourceModel } from '../kit/charts/resource';
import type { Model } from '../kit/model';

interface Exchange {
  route: Route;
  /** What each request of one load must hold. */
  sends: object[];
  answer: object;
}

/** For a widget that makes several requests, and works its figures out from the answers. */
function widgetModel(
  machine: AnyStateMachine,
  reloadsOn: Topic,
  exchanges: [Exchange, ...Exchange[]],
): Model {
  return {
    ...resourceModel(machine, { route: exchanges[0].route, reloadsOn }),
    causes: {
      async load(stage, event) {
        if ('error' in event) return stage.refuse(exchanges[0].route, event.error);
        for (const { route, answer } of exchanges) await stage.answer(route, answer);
      },
      'records.changed': changeTo(reloadsOn),
    },
    wiring: {
      'each load sends exactly its requests'(step) {
        for (const { route, sends } of exchanges)
          includes(step.sent(route), step.after.matches('loading') ? sends : []);
      },
      'its figures follow from the answers'({ event, after }) {
        if (after.matches('ready')) includes(after.context.data, event.output);
      },
    },
  };
}

const notClosed = { workflow_status: ['OPEN', 'IN_PROGRESS'] };
const standard = {
  criteria: { ...notClosed, minimum_severity: ['3'] },
  time_range: { range: '-2w' },
  group_by: undefined,
};
const prevented = {
  criteria: { ...notClosed, minimum_severity: ['1'], policy_applied: ['APPLIED'] },
  time_range: { range: '-1d' },
};
const hour = '2030-01-15T11:00:00.000Z';

const statusOf = (...deployment_type: string[]): object => ({
  body: { criteria: { deployment_type }, terms: { fields: ['status'], rows: 50 } },
});

export const models = [
  widgetModel(alertHistogramMachine, 'alerts', [
    {
      route: getAlertHistogram,
      sends: [{ body: { ...prevented, bucket_size: '+1HOUR', time_zone: 'Europe/Lisbon' } }],
      answer: { start: hour, end: hour, results: [{ step_start: hour, total: 12 }] },
    },
    { route: searchAlerts, sends: [{ body: prevented }], answer: { num_found: 12 } },
  ]),
  widgetModel(topValuesMachine, 'alerts', [
    {
      route: facetAlerts,
      sends: [{ body: { ...standard, terms: { fields: ['device_name'], rows: 10 } } }],
      answer: { results: sampleFacets },
    },
  ]),
  widgetModel(indicatorsMachine, 'alerts', [
    {
      route: facetAlerts,
      sends: [{ body: { ...standard, terms: { fields: ['ttps'], rows: 50 } } }],
      answer: { results: [{ values: [{ id: 'PERSIST', total: 4 }] }] },
    },
    {
      route: listIndicators,
      sends: [{}],
      answer: {
        ttpcategories: [{ id: 'F', name: 'Foothold' }],
        values: [{ name: 'PERSIST', category: 'F' }],
      },
    },
  ]),
  // Without the public cloud flag, the three clouds count as endpoints.
  widgetModel(deviceStatusMachine, 'devices', [
    {
      route: facetDevices,
      sends: [statusOf('ENDPOINT', 'AWS', 'AZURE', 'GCP'), statusOf('WORKLOAD'), statusOf('VDI')],
      answer: { results: [] },
    },
  ]),
  widgetModel(computeResourcesMachine, 'devices', [
    {
      route: searchComputeResources,
      sends: [undefined, ['ELIGIBLE']].map((eligibility) => ({
        body: { criteria: { deployment_type: ['WORKLOAD', 'VDI'], eligibility } },
      })),
      answer: { num_found: 6 },
    },
  ]),
  widgetModel(setupStepsMachine, 'everything', [
    {
      route: searchDevices,
      sends: [{ body: { criteria: { data_origin: ['SIMULATED'] } } }],
      answer: { num_found: 1 },
    },
    { route: summarisePolicies, sends: [{}], answer: { policies: [{ name: 'Standard' }] } },
  ]),
  resourceModel(threatNoticesMachine, { route: listThreatNotices, reloadsOn: 'vulnerabilities' }),
  lookupModel(reputationsMachine, {
    start: startProcessFacets,
    body: { time_range: { window: '-2w' }, terms: { fields: ['process_effective_reputation'] } },
    read: getProcessFacets,
    cancel: cancelProcessFacets,
  }),
  pollModel(widgetPollMachine, { maxTries: 9, waitAfter: () => 500, doneOn: ['finished'] }),
];
