import { assign, fromPromise, setup } from 'xstate';
import { updateGraphMetadata, type Viewport } from '../../api/threat-tracer/graphs';
import { eventOf } from '../kit/event-params';
import type { Services } from '../kit/services';

interface ViewportInput {
  services: Services;
  graphId: string;
  failureMessage: string;
}

interface ViewportContext extends ViewportInput {
  viewport?: Viewport;
}

export const viewportMachine = setup({
  types: {
    input: {} as ViewportInput,
    context: {} as ViewportContext,
    events: {} as { type: 'viewport.moved'; viewport: Viewport },
  },
  actors: {
    save: fromPromise<unknown, ViewportContext>(({ input: { services, graphId, viewport } }) =>
      services.api.call(updateGraphMetadata, {
        params: { graph_id: graphId },
        body: { display_properties: viewport },
      }),
    ),
  },
  actions: {
    keepViewport: assign((_, { viewport }: { viewport: Viewport }) => ({ viewport })),
    announceFailure: ({ context: { services, failureMessage: message } }) =>
      services.notifications.send({ message, isError: true }),
  },
  delays: { stillness: 1000 },
}).createMachine({
  id: 'graph-viewport',
  description: "Saves a graph's pan and zoom once they have stopped changing.",
  context: ({ input }) => input,
  on: {
    'viewport.moved': { target: '.moving', actions: { type: 'keepViewport', params: eventOf } },
  },
  initial: 'resting',
  states: {
    resting: {},
    moving: { after: { stillness: 'saving' } },
    saving: {
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ context }) => context,
        onDone: 'resting',
        onError: { target: 'resting', actions: 'announceFailure' },
      },
    },
  },
});
