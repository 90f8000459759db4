import { assign, setup } from 'xstate';
import type { Hunt } from '../../api/mdr/hunts';
import { outputOf } from '../kit/event-params';
import type { Failure } from '../kit/failure';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import { watchChanges, type RecordsChanged } from '../kit/watch-changes';
import { isAvailable, readHunt, type HuntReading } from './read-hunt';

const RETRIES = 10;

export const huntDetailPollMachine = createPoll<HuntReading>({
  id: 'hunt-detail-poll',
  description: `Reads a hunt that has been opened, with up to ${RETRIES} retries until it is available.`,
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: RETRIES + 1 },
  isDone: isAvailable,
});

interface DetailInput {
  services: Services;
  huntId: string;
}

type Polled = PollOutcome<HuntReading>;

export const huntDetailMachine = setup({
  types: {
    input: {} as DetailInput,
    context: {} as DetailInput & { hunt?: Hunt; failure?: Failure },
    events: {} as { type: 'load.retried' } | RecordsChanged,
  },
  actors: { poll: huntDetailPollMachine, watchChanges },
  guards: {
    isAvailable: (_, { ending }: Polled) => ending === 'done',
    hasTimedOut: (_, { ending }: Polled) => ending === 'timedOut',
  },
  actions: {
    showHunt: assign((_, { answer }: Polled) => ({ hunt: answer?.hunt })),
    showFailure: assign((_, { failure }: Polled) => ({ hunt: undefined, failure })),
  },
}).createMachine({
  id: 'hunt-detail',
  description: 'The hunt in the side panel, which cannot be read until it has raised its alerts.',
  context: ({ input }) => input,
  invoke: {
    id: 'watchChanges',
    src: 'watchChanges',
    input: ({ context }) => ({ services: context.services, topic: 'hunts' as const }),
  },
  on: { 'records.changed': '.loading' },
  initial: 'loading',
  states: {
    loading: {
      invoke: {
        id: 'poll',
        src: 'poll',
        input: readHunt,
        onDone: [
          {
            guard: { type: 'isAvailable', params: outputOf },
            target: 'ready',
            actions: { type: 'showHunt', params: outputOf },
          },
          { guard: { type: 'hasTimedOut', params: outputOf }, target: 'overdue' },
          { target: 'failed', actions: { type: 'showFailure', params: outputOf } },
        ],
      },
    },
    ready: {},
    overdue: { on: { 'load.retried': 'loading' } },
    failed: { on: { 'load.retried': 'loading' } },
  },
});
