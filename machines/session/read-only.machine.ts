import { assign, fromPromise, setup } from 'xstate';
import { MINUTE } from '../../api/kit/time-range';
import { checkHealth } from '../../api/session/health';
import { outputOf } from '../kit/event-params';
import type { Services } from '../kit/services';

const CONFIRMED_KEY = 'readOnlyModalConfirmed';

interface Health {
  readOnly: boolean;
}

interface ReadOnlyContext {
  services: Services;
  /** What the latest successful check said. */
  health: Health;
  wasAnnounced: boolean;
}

export const readOnlyMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as ReadOnlyContext,
    events: {} as { type: 'announcement.confirmed' },
  },
  actors: {
    checkHealth: fromPromise<Health, { services: Services }>(({ input, signal }) =>
      input.services.api.call(checkHealth, { signal }),
    ),
  },
  guards: {
    isReadOnly: ({ context }) => context.health.readOnly,
    isWritable: ({ context }) => !context.health.readOnly,
    wasAnnounced: ({ context }) => context.wasAnnounced,
  },
  actions: {
    keepHealth: assign((_, { readOnly }: Health) => ({ health: { readOnly } })),
    markAnnounced: assign({ wasAnnounced: true }),
    saveConfirmation: ({ context }) => context.services.sessionStorage.write(CONFIRMED_KEY, 'true'),
  },
  delays: { checkInterval: 5 * MINUTE },
}).createMachine({
  id: 'read-only',
  description:
    'Learns from the health check whether the server refuses changes, and says so once per browser session.',
  context: ({ input: { services } }) => ({
    services,
    health: { readOnly: false },
    wasAnnounced: services.sessionStorage.read(CONFIRMED_KEY) === 'true',
  }),
  type: 'parallel',
  states: {
    health: {
      description: 'A heartbeat: it has no limit. A failed check leaves the mode as it was.',
      initial: 'checking',
      states: {
        checking: {
          invoke: {
            id: 'checkHealth',
            src: 'checkHealth',
            input: ({ context }) => ({ services: context.services }),
            onDone: { target: 'waiting', actions: { type: 'keepHealth', params: outputOf } },
            onError: 'waiting',
          },
        },
        waiting: { after: { checkInterval: 'checking' } },
      },
    },
    mode: {
      initial: 'writable',
      states: {
        writable: { always: { guard: 'isReadOnly', target: 'readOnly' } },
        readOnly: {
          description: 'Every control that would change something is disabled.',
          always: { guard: 'isWritable', target: 'writable' },
          initial: 'announcing',
          states: {
            announcing: {
              always: { guard: 'wasAnnounced', target: 'known' },
              on: { 'announcement.confirmed': { actions: ['markAnnounced', 'saveConfirmation'] } },
            },
            known: {},
          },
        },
      },
    },
  },
});
