import { deepEqual, equal } from 'node:assert/strict';
import type { AnyActorRef } from 'xstate';
import { getRun, startRun } from '../../api/live-query/runs';
import {
  createQueryMachine,
  queryFormMachine,
} from '../../machines/live-query/create-query.machine';
import type { QueryValues } from '../../machines/live-query/query-values';
import { runMachine } from '../../machines/live-query/run.machine';
import { includes } from '../kit/assertions';
import { changeTo, request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { defineModel } from '../kit/model';

const STATE_AFTER: Partial<Record<string, string>> = {
  answering: 'answering',
  'only offline left': 'awaitingOffline',
  complete: 'ended',
  500: 'failed',
  cancelled: 'closed',
  'own SQL': 'starting',
  'run again': 'closed',
};

export const models = [
  defineModel(runMachine, {
    delays: { answerInterval: () => 1000, offlineInterval: () => 15_000 },
    invariants: {
      'it asks often only while a device can answer'({ event, after }) {
        const expected = STATE_AFTER[event.label ?? ''];
        if (expected) equal(after.value, expected);
      },
      'a run that was on screen and is now not found has been deleted'({ event, before, after }) {
        if (event.label === '404') equal(after.value, before.context.run ? 'deleted' : 'failed');
      },
      'the results reload exactly when more devices have answered'({ before, after, did }) {
        const [earlier, later] = [before, after].map(
          ({ context }) => context.run?.not_started_count,
        );
        deepEqual(
          did.changes.filter((topic) => topic === 'live-results'),
          earlier !== undefined && earlier !== later ? ['live-results'] : [],
        );
      },
    },
    effects: {
      showRun: ({ event, after }) => equal(after.context.run, event.output),
      showFailure: ({ event, after }) => equal(after.context.failure?.status, Number(event.label)),
      announceAnswers: ({ did }) => equal(did.changes.includes('live-queries'), false),
    },
    causes: { load: request(getRun), 'records.changed': changeTo('live-queries') },
    wiring: {
      'it asks after its own run'(step) {
        includes(
          step.sent(getRun),
          step.after.matches('loading') ? [{ params: { run_id: 'run-1' } }] : [],
        );
      },
    },
  }),

  defineModel(createQueryMachine, {
    delays: { firstAnswers: () => 1000 },
    invariants: {
      "only the user's own SQL waits before it is shown, and a cancelled query is never shown"({
        event,
        after,
        did,
      }) {
        const expected = STATE_AFTER[event.label ?? ''];
        if (expected) equal(after.value, expected);
        equal(
          did.navigations.length > 0 || did.changes.length > 0,
          event.label === 'run again' || event.type.startsWith('xstate.after'),
        );
      },
    },
    effects: {
      chooseValues: ({ event, before, after }) =>
        equal(after.context.values, event.values ?? before.context.values),
      keepOutcome: ({ event, after }) =>
        equal(after.context.result, event.label === 'cancelled' ? undefined : 'run-1'),
      showQuery({ did, services }) {
        deepEqual(did.changes, ['live-queries']);
        equal(services.location.read(), '/live-query-details/run-1/results');
      },
      clearValues: ({ after }) => includes(after.context.values, { name: '', sql: '' }),
    },
    causes: {
      async form(stage, { label }) {
        (stage.snapshot.children.form as AnyActorRef).send({
          type: label === 'cancelled' ? 'form.cancelled' : 'form.submitted',
        });
        if (label !== 'cancelled') await stage.answer(startRun, { id: 'run-1' });
      },
    },
  }),

  formModel<QueryValues>(queryFormMachine, {
    route: startRun,
    bodyFor: ({ sql }) => ({
      name: 'Uptime',
      sql,
      notify_on_finish: false,
      device_filter: { os: ['WINDOWS', 'MAC', 'LINUX'] },
    }),
    answerFor: (id) => ({ id }),
    problemsOf: ({ sql }) => (sql.trim() === '' ? { sql: { kind: 'required' } } : undefined),
  }),
];
