import { deepEqual, equal, ok } from 'node:assert/strict';
import { reassessDevice, searchAssets } from '../../api/vulnerabilities/assets';
import { actOnVulnerability } from '../../api/vulnerabilities/dismissals';
import {
  summariseDeviceVulnerabilities,
  summariseVulnerabilities,
} from '../../api/vulnerabilities/summaries';
import { getVulnerability, searchVulnerabilities } from '../../api/vulnerabilities/vulnerabilities';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import {
  dismissalMachine,
  type DismissalValues,
} from '../../machines/vulnerabilities/dismissal.machine';
import * as lists from '../../machines/vulnerabilities/lists.machine';
import { assetsPage, vulnerabilitiesPage } from '../../machines/vulnerabilities/pages';
import {
  reassessmentMachine,
  reassessmentPollMachine,
} from '../../machines/vulnerabilities/reassessment.machine';
import { includes } from '../kit/assertions';
import { polling, request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { pollModel } from '../kit/charts/poll';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { defineModel, type Step } from '../kit/model';

const reloadsOn = 'vulnerabilities';
const params = { device_id: '7' };
const bodyFor = ({ query, fromRow }: SearchDefinition): object => ({
  query,
  start: fromRow - 1,
  rows: 50,
});

function told({ did }: Step<unknown>, message: string | undefined): void {
  includes(did.notifications, [{ message }]);
}

export const models = [
  searchModel(lists.vulnerabilitySearchMachine, {
    page: vulnerabilitiesPage,
    reloadsOn,
    rows: { route: searchVulnerabilities, bodyFor },
  }),
  searchModel(lists.assetSearchMachine, {
    page: assetsPage('assets'),
    reloadsOn,
    rows: { route: searchAssets, bodyFor },
  }),
  resourceModel(lists.vulnerabilitySummaryMachine, {
    route: summariseVulnerabilities,
    sends: { query: { vulnerabilityVisibility: 'DISMISSED', deploymentType: 'AWS,GCP' } },
    reloadsOn,
  }),
  resourceModel(lists.deviceSummaryMachine, {
    route: summariseDeviceVulnerabilities,
    sends: { params },
    reloadsOn,
  }),
  resourceModel(lists.cveMachine, {
    route: getVulnerability,
    sends: { params: { cve_id: 'CVE-2021-3156' } },
    reloadsOn: 'everything',
  }),
  formModel<DismissalValues>(dismissalMachine, {
    route: actOnVulnerability,
    bodyFor: () => ({
      action_type: 'DISMISS',
      dismiss_reason: 'OTHER',
      notes: 'Isolated',
      criteria: { os_product_id: { operator: 'EQUALS', value: '4_12' } },
    }),
    changes: [reloadsOn],
    problemsOf: ({ notes }) => (notes === '  ' ? { notes: { kind: 'required' } } : undefined),
  }),
  pollModel(reassessmentPollMachine, { maxTries: 10, waitAfter: () => 1000, doneOn: ['assessed'] }),
  defineModel(reassessmentMachine, {
    invariants: {
      'a second request waits for the first': ({ after }) =>
        equal(after.can({ type: 'reassessment.requested' }), after.matches('idle')),
    },
    effects: {
      announceStart: (step) => told(step, 'started'),
      announceRefusal: (step) => told(step, 'failed'),
      announceEnding: (step) => told(step, step.event.label),
      reloadLists: ({ did }) => deepEqual(did.changes, [reloadsOn]),
    },
    causes: { request: request(reassessDevice), poll: polling(summariseDeviceVulnerabilities) },
    wiring: {
      'it asks for one REFRESH, and follows that device'(step) {
        includes(
          step.sent(reassessDevice),
          step.after.matches('requesting') ? [{ params, body: { action_type: 'REFRESH' } }] : [],
        );
        ok(
          step.sent(summariseDeviceVulnerabilities).every((sent) => sent.params?.device_id === '7'),
        );
      },
    },
  }),
];
