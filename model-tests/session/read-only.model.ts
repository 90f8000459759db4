import { equal, ok } from 'node:assert/strict';
import { checkHealth } from '../../api/session/health';
import { readOnlyMachine } from '../../machines/session/read-only.machine';
import { request } from '../kit/causes';
import { defineModel } from '../kit/model';

export const models = [
  defineModel(readOnlyMachine, {
    delays: { checkInterval: () => 300_000 },
    invariants: {
      'the mode is what the last successful check said'({ event, before, after }) {
        const wasReadOnly = before.matches({ mode: 'readOnly' });
        const isReadOnly = event.type.startsWith('xstate.done')
          ? event.label === 'read-only'
          : wasReadOnly;
        equal(after.matches({ mode: 'readOnly' }), isReadOnly);
      },
      'it is announced until it is confirmed, and never after'({ after, services }) {
        const isConfirmed = services.sessionStorage.read('readOnlyModalConfirmed') === 'true';
        equal(
          after.matches({ mode: { readOnly: 'announcing' } }),
          after.matches({ mode: 'readOnly' }) && !isConfirmed,
        );
      },
    },
    effects: {
      keepHealth: ({ event, after }) =>
        equal(after.context.health.readOnly, event.label === 'read-only'),
      markAnnounced: ({ after }) => ok(after.matches({ mode: { readOnly: 'known' } })),
      saveConfirmation: ({ services }) =>
        equal(services.sessionStorage.read('readOnlyModalConfirmed'), 'true'),
    },
    causes: { checkHealth: request(checkHealth) },
    wiring: {
      'it checks at once, and then only on the timer'(step) {
        equal(step.sent(checkHealth).length, /^xstate\.(init|after)/.test(step.event.type) ? 1 : 0);
      },
    },
  }),
];
