import { deepEqual, equal, ok } from 'node:assert/strict';
import { searchAlerts } from '../../api/alerts/alerts';
import {
  getBinaryMetadata,
  getBinarySighting,
  getDeviceSummary,
  getPathSummary,
  getSignatureSummary,
} from '../../api/binaries/binaries';
import {
  getSandboxReport,
  getSandboxVerdict,
  listSandboxExecutions,
  requestAnalysis,
} from '../../api/binaries/sandbox';
import { processRoutes } from '../../api/investigate/processes';
import { getHashReputation } from '../../api/sensors/file-actions';
import { binaryDetailsMachine } from '../../machines/binaries/binary-details.machine';
import {
  binaryDevicesMachine,
  firstSignatureMachine,
  hashPollMachine,
  prevalenceMachine,
} from '../../machines/binaries/lookups.machine';
import { analysisPollMachine, sandboxMachine } from '../../machines/binaries/sandbox.machine';
import {
  binaryAlertsMachine,
  deviceSummaryMachine,
  pathSummaryMachine,
  sandboxHistoryMachine,
  sandboxReportMachine,
  reputationMachine,
  signatureSummaryMachine,
} from '../../machines/binaries/summaries.machine';
import { includes } from '../kit/assertions';
import { polling, request } from '../kit/causes';
import { lookupModel } from '../kit/charts/lookup';
import { pollModel } from '../kit/charts/poll';
import { resourceModel } from '../kit/charts/resource';
import { defineModel } from '../kit/model';

const hash = 'ab'.repeat(32);
const params = { hash };
const reloadsOn = 'everything';
const search = {
  start: processRoutes.startSearch,
  read: processRoutes.readRows,
  cancel: processRoutes.cancelSearch,
};

export const models = [
  defineModel(binaryDetailsMachine, {
    invariants: {
      'only a SHA-256 is looked up'({ start, after }) {
        equal(after.matches('invalid'), start === 'an MD5');
      },
      'a hash is unknown only when the fallback has not found it either'({ event, after }) {
        equal(
          after.matches('unknown'),
          event.type.endsWith('loadSighting') && event.label === '404',
        );
      },
      'a repeated request in flight is skipped'({ after }) {
        equal(after.can({ type: 'lookup.retried' }), after.matches('failed'));
      },
    },
    effects: {
      showMetadata: ({ event, after }) => equal(after.context.metadata, event.output),
      showSighting: ({ event, after }) => equal(after.context.sighting, event.output),
      showFailure: ({ after }) => equal(after.context.failure?.status, 500),
    },
    causes: { loadMetadata: request(getBinaryMetadata), loadSighting: request(getBinarySighting) },
    wiring: {
      'each lookup is one request for the hash'(step) {
        includes(step.sent(getBinaryMetadata), step.after.matches('lookingUp') ? [{ params }] : []);
        includes(
          step.sent(getBinarySighting),
          step.after.matches('fallingBack') ? [{ params }] : [],
        );
      },
    },
  }),

  defineModel(sandboxMachine, {
    invariants: {
      'a verdict refused with 403 or 404 is ignored, and any other failure is shown'({
        event,
        after,
      }) {
        if (event.type.endsWith('loadVerdict'))
          equal(after.value, event.label === '500' ? 'unavailable' : 'idle');
      },
      'the verdict is read again exactly when the analysis has completed'({ event, after }) {
        if (event.type.endsWith('analysisPoll'))
          equal(after.value, event.label === 'completed' ? 'checking' : 'overdue');
      },
      'a repeated request in flight is skipped'({ after }) {
        if (!after.matches('requesting') && !after.matches('analysing')) return;
        ok(!after.can({ type: 'analysis.requested' }) && !after.can({ type: 'request.confirmed' }));
      },
    },
    effects: {
      showVerdict: ({ event, after }) => equal(after.context.verdict, event.output),
      showFailure: ({ event, after }) => equal(String(after.context.failure?.status), event.label),
      clearFailure: ({ after }) => equal(after.context.failure, undefined),
    },
    causes: {
      loadVerdict: request(getSandboxVerdict),
      request: request(requestAnalysis),
      analysisPoll: polling(listSandboxExecutions),
    },
    wiring: {
      'a file is sent only once that is confirmed, and its own analyses are followed'(step) {
        const sent = step.sent(requestAnalysis).map(({ body }) => body);
        deepEqual(sent, step.event.type === 'request.confirmed' ? [{ sha256: hash }] : []);
        for (const { query } of step.sent(listSandboxExecutions)) equal(query?.sha256, hash);
      },
    },
  }),

  pollModel(analysisPollMachine, { maxTries: 30, waitAfter: () => 1000, doneOn: ['completed'] }),
  pollModel(hashPollMachine, { maxTries: 6, waitAfter: () => 1000, doneOn: ['2 of 2'] }),
  lookupModel(prevalenceMachine, {
    ...search,
    body: {
      criteria: { process_hash: [hash] },
      time_range: { window: '-30d' },
      collapse_field: ['device_id'],
    },
  }),
  lookupModel(binaryDevicesMachine, {
    ...search,
    body: { criteria: { process_sha256: [hash] }, rows: 10_000 },
  }),
  lookupModel(firstSignatureMachine, {
    start: processRoutes.startDetails,
    body: { process_guids: ['row-1'] },
    read: processRoutes.readDetails,
  }),
  resourceModel(reputationMachine, {
    route: getHashReputation,
    sends: { params },
    reloadsOn: 'reputation',
  }),
  resourceModel(signatureSummaryMachine, {
    route: getSignatureSummary,
    sends: { params },
    reloadsOn,
  }),
  resourceModel(deviceSummaryMachine, { route: getDeviceSummary, sends: { params }, reloadsOn }),
  resourceModel(pathSummaryMachine, {
    route: getPathSummary,
    sends: { params, query: { rows: 5 } },
    reloadsOn,
  }),
  resourceModel(binaryAlertsMachine, {
    route: searchAlerts,
    sends: { body: { criteria: { process_sha256: [hash], minimum_severity: 3 }, rows: 10_000 } },
    reloadsOn: 'alerts',
  }),
  resourceModel(sandboxHistoryMachine, {
    route: listSandboxExecutions,
    sends: { query: { sha256: hash } },
    reloadsOn,
  }),
  resourceModel(sandboxReportMachine, { route: getSandboxReport, sends: { params }, reloadsOn }),
];
