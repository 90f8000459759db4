import { deepEqual, equal } from 'node:assert/strict';
import { listJobs } from '../../api/jobs/jobs';
import { instantChangeMachine } from '../../machines/kit/instant-change.machine';
import { request } from './causes';
import { defineModel } from './model';

export const models = [
  defineModel(instantChangeMachine, {
    invariants: {
      'a second change waits for the first'({ event, after }) {
        equal(after.value, event.type === 'change.requested' ? 'saving' : 'idle');
      },
    },
    effects: {
      keepRequest: ({ event, after }) => equal(after.context.request, event.request),
      announceSuccess: ({ did }) =>
        deepEqual(did.notifications, [{ message: 'Saved.', isError: false }]),
      announceFailure: ({ did }) =>
        deepEqual(did.notifications, [{ message: 'Failed with 500.', isError: true }]),
    },
    causes: { perform: request(listJobs) },
    wiring: {
      'open lists hear of a change only once it is made'({ event, did }) {
        deepEqual(did.changes, event.type === 'xstate.done.actor.perform' ? ['alerts'] : []);
      },
    },
  }),
];
