import { assign, fromPromise, setup } from 'xstate';
import { logConsoleError, MAX_LOG_LENGTH } from '../../api/session/feedback';
import { eventOf } from '../kit/event-params';
import type { Services } from '../kit/services';

interface ErrorCaught {
  type: 'error.caught';
  message: string;
}

interface ErrorLogContext {
  services: Services;
  last?: string;
}

export const errorLogMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as ErrorLogContext,
    events: {} as ErrorCaught,
  },
  actors: {
    send: fromPromise<undefined, ErrorLogContext>(({ input: { services, last = '' } }) => {
      // Not the query string, which holds what the user searched for.
      const [page] = services.location.read().split('?');
      return services.api.call(logConsoleError, {
        body: { message: last.slice(0, MAX_LOG_LENGTH), page },
      });
    }),
  },
  guards: {
    isNew: ({ context }, { message }: ErrorCaught) => message !== context.last,
  },
  actions: {
    keepError: assign((_, { message }: ErrorCaught) => ({ last: message })),
  },
}).createMachine({
  id: 'error-log',
  description: "Tells the server of the console's own faults, one at a time, and not of a repeat.",
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: {
      on: {
        'error.caught': {
          guard: { type: 'isNew', params: eventOf },
          target: 'sending',
          actions: { type: 'keepError', params: eventOf },
        },
      },
    },
    sending: {
      description: 'A failure to log is not itself logged.',
      invoke: {
        id: 'send',
        src: 'send',
        input: ({ context }) => context,
        onDone: 'idle',
        onError: 'idle',
      },
    },
  },
});
