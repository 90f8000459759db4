import { assign, fromPromise, setup } from 'xstate';
import type { Change } from './confirm.machine';
import { eventOf } from './event-params';
import { failureOf, type Failure } from './failure';
import type { Services } from './services';

export interface InstantChange {
  change: Change;
  /** The notification once it is made. Left out where the page shows it plainly. */
  success?: string;
  describeFailure: (failure: Failure) => string;
}

interface InstantChangeContext {
  services: Services;
  request?: InstantChange;
}

export const instantChangeMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as InstantChangeContext,
    events: {} as { type: 'change.requested'; request: InstantChange },
  },
  actors: {
    // Lists hear of the change from here, so that they do even if its control has left the page.
    perform: fromPromise<void, InstantChangeContext>(async ({ input: { services, request } }) => {
      await request?.change.perform(services.api, services.saveFile);
      for (const topic of request?.change.topics ?? []) services.changes.send(topic);
    }),
  },
  actions: {
    keepRequest: assign((_, { request }: { request: InstantChange }) => ({ request })),
    announceSuccess: ({ context: { services, request } }) => {
      if (request?.success)
        services.notifications.send({ message: request.success, isError: false });
    },
    announceFailure: ({ context: { services, request } }, failure: Failure) =>
      services.notifications.send({
        message: request?.describeFailure(failure) ?? failure.message,
        isError: true,
      }),
  },
}).createMachine({
  id: 'instant-change',
  description: 'Makes a change that needs no confirmation, such as a switch, one at a time.',
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: {
      on: {
        'change.requested': { target: 'saving', actions: { type: 'keepRequest', params: eventOf } },
      },
    },
    saving: {
      invoke: {
        id: 'perform',
        src: 'perform',
        input: ({ context }) => context,
        onDone: { target: 'idle', actions: 'announceSuccess' },
        onError: { target: 'idle', actions: { type: 'announceFailure', params: failureOf } },
      },
    },
  },
});
