import { deepEqual, equal, ok } from 'node:assert/strict';
import type { AnyActorRef } from 'xstate';
import { deprovision, getDeprovisionStatus } from '../../api/support/deprovision';
import {
  deprovisionMachine,
  deprovisionPollMachine,
  removalFormMachine,
  type Removal,
} from '../../machines/support/deprovision.machine';
import { includes } from '../kit/assertions';
import { polling, progress, request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';

const [READY, POLLING, TIMED_OUT] = [
  { notInitiated: 'ready' },
  { inProgress: 'polling' },
  { inProgress: 'timedOut' },
];

const STATE_AFTER: Partial<Record<string, unknown>> = {
  404: READY,
  500: { notInitiated: 'unknown' },
  409: POLLING,
  cancelled: READY,
  waiting: POLLING,
  confirmed: POLLING,
  'timed out': TIMED_OUT,
  unreachable: TIMED_OUT,
  refused: 'failed',
  gone: 'deprovisioned',
};

export const models = [
  defineModel(deprovisionMachine, {
    invariants: {
      'it is not initiated at first, and then goes where the server says'({ event, after }) {
        if (event.type === 'xstate.init') ok(after.matches('notInitiated'));
        const expected = STATE_AFTER[event.label ?? ''];
        if (expected) deepEqual(after.value, expected);
      },
      'dismissing the confirmation starts nothing'({ event, before, after }) {
        if (event.label !== 'dismissed') return;
        deepEqual(after.value, before.context.status?.status === 'FAILED' ? 'failed' : READY);
      },
      'it can be cancelled during the wait, and only then'({ after }) {
        equal(
          after.can({ type: 'removal.cancelled' }),
          after.matches('inProgress') && after.context.status?.status === 'WAITING',
        );
      },
      'a 404 for a removal that was never requested is no failure'({ event, after }) {
        if (event.label === '404') equal(after.context.failure, undefined);
      },
      'lists hear when it starts, is cancelled or ends'({ event, did }) {
        const isChange =
          ['confirmed', 'gone', 'refused'].includes(event.label ?? '') ||
          event.type === 'xstate.done.actor.cancel';
        deepEqual(did.changes, isChange ? ['organisations'] : []);
      },
    },
    effects: {
      keepName: ({ after }) => equal(after.context.name, 'Example Bakery'),
      keepStatus({ event, after }) {
        const { result, answer } = (event.output ?? {}) as { result?: object; answer?: object };
        equal(after.context.status, event.status ?? result ?? answer ?? event.output);
      },
      keepFailure({ event, after }) {
        const statuses: Partial<Record<string, number>> = { 409: 409, 500: 500, unreachable: 500 };
        equal(after.context.failure?.status, statuses[event.label ?? '']);
      },
      forgetFailure: ({ after }) => equal(after.context.failure, undefined),
      announceChange: ({ did }) => deepEqual(did.changes, ['organisations']),
    },
    causes: {
      check: request(getDeprovisionStatus),
      poll: polling(getDeprovisionStatus),
      'status.reported': progress(getDeprovisionStatus, ({ status }) => status),
      cancel: request(deprovision),
      async form(stage, { label, output }) {
        const form = stage.snapshot.children.form as AnyActorRef;
        if (label === 'dismissed') return form.send({ type: 'form.cancelled' });
        form.send({ type: 'values.changed', values: { typed: 'Example Bakery' } });
        form.send({ type: 'form.submitted' });
        await stage.answer(deprovision, (output as { result: object }).result);
      },
    },
    wiring: {
      'only confirming and cancelling change anything, once each'(step) {
        const params = { org_key: 'CUSTOMER' };
        const expected = [
          ...(step.event.label === 'confirmed'
            ? [{ params, body: { operation: 'deregister-wait', wait_seconds: 10 } }]
            : []),
          ...(step.after.matches('cancelling')
            ? [{ params, body: { operation: 'deregister-cancel' } }]
            : []),
        ];
        includes(step.sent(deprovision), expected);
      },
    },
    afterStop: (stage) => equal(stage.pending(getDeprovisionStatus).length, 0),
  }),

  pollModel(deprovisionPollMachine, {
    maxTries: 20,
    waitAfter: () => 1000,
    doneOn: ['gone', 'refused'],
  }),

  formModel<Removal>(removalFormMachine, {
    route: deprovision,
    bodyFor: () => ({ operation: 'deregister-wait', wait_seconds: 10 }),
    problemsOf: ({ typed }) => (typed === 'Example' ? { typed: { kind: 'mismatch' } } : undefined),
  }),
];
