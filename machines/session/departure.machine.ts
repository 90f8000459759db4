import { assign, setup } from 'xstate';
import { eventOf } from '../kit/event-params';
import type { Services } from '../kit/services';

export interface Departure {
  type: 'departure.requested';
  /** Signs out, switches organisation or opens another page. */
  go: (services: Services) => void;
}

interface DepartureContext {
  services: Services;
  go?: Departure['go'];
}

export const departureMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as DepartureContext,
    events: {} as Departure | { type: 'departure.confirmed' } | { type: 'departure.cancelled' },
  },
  guards: { isPageHeld: ({ context }) => context.services.location.isHeld() },
  actions: {
    keepDeparture: assign((_, { go }: Departure) => ({ go })),
    depart: ({ context }) => context.go?.(context.services),
  },
}).createMachine({
  id: 'departure',
  description:
    'Asks before a sign-out, a switch of organisation or a menu would drop unsaved changes.',
  context: ({ input }) => input,
  initial: 'staying',
  states: {
    staying: {
      on: {
        'departure.requested': [
          {
            guard: 'isPageHeld',
            target: 'warning',
            actions: { type: 'keepDeparture', params: eventOf },
          },
          { actions: [{ type: 'keepDeparture', params: eventOf }, 'depart'] },
        ],
      },
    },
    warning: {
      on: {
        'departure.confirmed': { target: 'staying', actions: 'depart' },
        'departure.cancelled': 'staying',
      },
    },
  },
});
