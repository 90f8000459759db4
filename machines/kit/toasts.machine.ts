import { assign, fromCallback, setup, type EventObject } from 'xstate';
import { eventOf } from './event-params';
import type { Notification, Services } from './services';

export const MAX_TOASTS = 4;

interface ToastsContext {
  services: Services;
  toasts: { id: number; notification: Notification }[];
  lastId: number;
}

type ToastsEvent =
  { type: 'notification.sent'; notification: Notification } | { type: 'toast.closed'; id: number };

export const toastsMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as ToastsContext,
    events: {} as ToastsEvent,
  },
  actors: {
    watchNotifications: fromCallback<EventObject, { services: Services }>(({ input, sendBack }) =>
      input.services.notifications.listen((notification) =>
        sendBack({ type: 'notification.sent', notification } satisfies ToastsEvent),
      ),
    ),
  },
  guards: { isEmpty: ({ context }) => context.toasts.length === 0 },
  actions: {
    addToast: assign(({ context }, { notification }: { notification: Notification }) => {
      const id = context.lastId + 1;
      return { lastId: id, toasts: [...context.toasts, { id, notification }].slice(-MAX_TOASTS) };
    }),
    removeToast: assign(({ context }, { id }: { id: number }) => ({
      toasts: context.toasts.filter((toast) => toast.id !== id),
    })),
  },
}).createMachine({
  id: 'toasts',
  description: `The stack of notifications. It keeps the newest ${MAX_TOASTS}.`,
  context: ({ input }) => ({ ...input, toasts: [], lastId: 0 }),
  invoke: {
    id: 'watchNotifications',
    src: 'watchNotifications',
    input: ({ context }) => ({ services: context.services }),
  },
  on: {
    'notification.sent': { target: '.showing', actions: { type: 'addToast', params: eventOf } },
  },
  initial: 'empty',
  states: {
    empty: {},
    showing: {
      always: { guard: 'isEmpty', target: 'empty' },
      on: { 'toast.closed': { actions: { type: 'removeToast', params: eventOf } } },
    },
  },
});
