import { assign, fromPromise, setup } from 'xstate';
import type { ResponseOf } from '../../api/kit/route';
import { searchGraphs } from '../../api/threat-tracer/graphs';
import { eventOf, outputOf } from '../kit/event-params';
import type { Services } from '../kit/services';

interface NameCheckInput {
  services: Services;
  /** The graph that is being renamed. */
  ownId: string | undefined;
  name: string;
}

type Namesakes = ResponseOf<typeof searchGraphs>;

export const nameCheckMachine = setup({
  types: {
    input: {} as NameCheckInput,
    context: {} as NameCheckInput,
    events: {} as { type: 'name.typed'; name: string },
  },
  actors: {
    search: fromPromise<Namesakes, NameCheckInput>(({ input: { services, name }, signal }) =>
      services.api.call(searchGraphs, { body: { criteria: { name: [name.trim()] } }, signal }),
    ),
  },
  guards: {
    isBlank: ({ context }) => context.name.trim() === '',
    isAnothersName: ({ context }, { results }: Namesakes) =>
      results.some(({ id }) => id !== context.ownId),
  },
  actions: { keepName: assign((_, { name }: { name: string }) => ({ name })) },
  delays: { pause: 300 },
}).createMachine({
  id: 'graph-name-check',
  description: 'Says, while a name is typed, whether another graph has it.',
  context: ({ input }) => input,
  on: { 'name.typed': { target: '.typing', actions: { type: 'keepName', params: eventOf } } },
  initial: 'typing',
  states: {
    typing: { always: { guard: 'isBlank', target: 'unknown' }, after: { pause: 'checking' } },
    checking: {
      invoke: {
        id: 'search',
        src: 'search',
        input: ({ context }) => context,
        onDone: [
          { guard: { type: 'isAnothersName', params: outputOf }, target: 'taken' },
          { target: 'free' },
        ],
        onError: 'unknown',
      },
    },
    free: {},
    taken: {},
    unknown: { description: 'Nothing is said. The server still refuses a name that is taken.' },
  },
});
