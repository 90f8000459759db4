import { setup } from 'xstate';
import type { ChartMeta } from './chart-meta';
import type { Notification } from './services';

export const SUPPORT_MARKER = '$SUPPORT';

export interface ToastInput {
  notification: Notification;
  remove: () => void;
}

type ToastEvent =
  | { type: 'attention.gained' }
  | { type: 'attention.lost' }
  | { type: 'action.chosen'; index: number }
  | { type: 'toast.dismissed' };

/** The support link is an action too, and needs the same time to be reached. */
function hasActions({ actions = [], message }: Notification): boolean {
  return actions.length > 0 || message.includes(SUPPORT_MARKER);
}

export const toastMachine = setup({
  types: { input: {} as ToastInput, context: {} as ToastInput, events: {} as ToastEvent },
  actions: {
    runAction: ({ context }, { index }: { index: number }) =>
      context.notification.actions?.[index]?.handler(),
    remove: ({ context }) => context.remove(),
  },
  delays: { readingTime: ({ context }) => (hasActions(context.notification) ? 8000 : 3000) },
}).createMachine({
  id: 'toast',
  description: 'One notification, which closes by itself unless it is being read.',
  meta: { delays: { readingTime: '3 s, or 8 s with actions' } } satisfies ChartMeta,
  context: ({ input }) => input,
  initial: 'open',
  states: {
    open: {
      on: {
        'toast.dismissed': 'closed',
        'action.chosen': {
          target: 'closed',
          actions: { type: 'runAction', params: ({ event }) => event },
        },
      },
      initial: 'counting',
      states: {
        counting: { after: { readingTime: '#toast.closed' }, on: { 'attention.gained': 'held' } },
        held: {
          description: 'Under the pointer, or focused.',
          on: { 'attention.lost': 'counting' },
        },
      },
    },
    closed: { type: 'final', entry: 'remove' },
  },
});
