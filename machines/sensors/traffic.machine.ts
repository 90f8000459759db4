import { assign, setup } from 'xstate';
import { getSensorTraffic, type SensorTraffic } from '../../api/sensors/inbox';
import { eventOf, outputOf } from '../kit/event-params';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import { watchChanges, type RecordsChanged } from '../kit/watch-changes';

interface TrafficCounted {
  type: 'traffic.counted';
  count: number;
  /** The first count is taken with the lists' own rows, so it is no news to them. */
  isFirst: boolean;
}

export const trafficPollMachine = createPoll<SensorTraffic>({
  id: 'sensor-traffic-poll',
  description: 'Asks until no request is about to be answered.',
  schedule: { firstDelayMs: 700, growth: 1.2, maxTries: 12 },
  isDone: ({ num_under_way }) => num_under_way === 0,
});

export const trafficMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as { services: Services; count: number },
    events: {} as TrafficCounted | RecordsChanged | { type: 'traffic.rechecked' },
  },
  actors: { poll: trafficPollMachine, watchChanges },
  guards: {
    isFirstCount: (_, { isFirst }: TrafficCounted) => isFirst,
    hasTimedOut: (_, { ending }: PollOutcome<SensorTraffic>) => ending === 'timedOut',
  },
  actions: {
    keepCount: assign((_, { count }: TrafficCounted) => ({ count })),
    reloadLists: ({ context }) => context.services.changes.send('devices'),
  },
}).createMachine({
  id: 'sensor-traffic',
  description: 'Keeps a page up to date while sensors are answering what was asked of them.',
  context: ({ input }) => ({ ...input, count: 0 }),
  invoke: {
    id: 'watchChanges',
    src: 'watchChanges',
    input: ({ context }) => ({ services: context.services, topic: 'sensor-requests' as const }),
  },
  on: { 'records.changed': '.following' },
  initial: 'following',
  states: {
    following: {
      invoke: {
        id: 'poll',
        src: 'poll',
        input: ({ context, self }) => ({
          ask: (signal) => context.services.api.call(getSensorTraffic, { signal }),
          report: ({ num_under_way: count }, tries) =>
            self.send({ type: 'traffic.counted', count, isFirst: tries === 1 }),
        }),
        onDone: [
          { guard: { type: 'hasTimedOut', params: outputOf }, target: 'overdue' },
          { target: 'quiet' },
        ],
      },
      on: {
        'traffic.counted': [
          {
            guard: { type: 'isFirstCount', params: eventOf },
            actions: { type: 'keepCount', params: eventOf },
          },
          { actions: [{ type: 'keepCount', params: eventOf }, 'reloadLists'] },
        ],
      },
    },
    quiet: { description: 'Requests that wait for an offline device are not followed.' },
    overdue: { on: { 'traffic.rechecked': 'following' } },
  },
});
