import { deepEqual, equal, ok } from 'node:assert/strict';
import type { Notification } from '../../machines/kit/services';
import { toastMachine } from '../../machines/kit/toast.machine';
import { toastsMachine } from '../../machines/kit/toasts.machine';
import { defineModel } from './model';

export const models = [
  defineModel(toastMachine, {
    delays: { readingTime: (_, start) => (start === 'plain' ? 3000 : 8000) },
    invariants: {
      'it does not close while it is being read'({ after }, { clock, actor }) {
        if (!after.matches({ open: 'held' })) return;
        clock.increment(60_000);
        equal(actor.getSnapshot(), after);
      },
    },
    effects: {
      runAction: ({ did }) => equal(did.callbacks[0]?.name, 'handler'),
      remove: ({ did }) => equal(did.callbacks.at(-1)?.name, 'remove'),
    },
  }),

  defineModel(toastsMachine, {
    invariants: {
      'it shows at most four': ({ after }) => ok(after.context.toasts.length <= 4),
      'it is empty exactly when it has none': ({ after }) =>
        equal(after.matches('empty'), after.context.toasts.length === 0),
    },
    effects: {
      addToast({ event, before, after }) {
        equal(after.context.toasts.at(-1)?.notification, event.notification);
        equal(after.context.toasts.length, Math.min(before.context.toasts.length + 1, 4));
      },
      removeToast: ({ before, after }) =>
        deepEqual(
          after.context.toasts,
          before.context.toasts.filter(({ id }) => id !== 1),
        ),
    },
    causes: {
      'notification.sent': ({ sandbox }, event) =>
        sandbox.services.notifications.send(event.notification as Notification),
    },
  }),
];
