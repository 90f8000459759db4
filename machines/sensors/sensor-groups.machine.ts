import { assign, fromPromise, setup } from 'xstate';
import {
  getGroupProcessing,
  listSensorGroups,
  processSensorGroups,
  reorderSensorGroups,
  type SensorGroup,
} from '../../api/sensors/sensor-groups';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';
import { watchChanges, type RecordsChanged } from '../kit/watch-changes';

const POLL_MS = 10_000;
const REQUEST_PROCESSING_AFTER_MS = 120_000;

export interface GroupList {
  groups: SensorGroup[];
  /** Whether there are changes that devices do not follow yet. */
  isPending: boolean;
}

interface SensorGroupsContext {
  services: Services;
  groups?: SensorGroup[];
  /** How long the pending changes have been waited for. */
  waitedMs: number;
  failure?: Failure;
}

interface GroupMoved {
  type: 'group.moved';
  index: number;
  step: -1 | 1;
}

type SensorGroupsEvent =
  GroupMoved | RecordsChanged | { type: 'processing.requested' } | { type: 'load.retried' };

export const sensorGroupsMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as SensorGroupsContext,
    events: {} as SensorGroupsEvent,
  },
  actors: {
    load: fromPromise<GroupList, SensorGroupsContext>(async ({ input: { services }, signal }) => {
      // In this order, so that processed groups are never shown with their old counts.
      const { status } = await services.api.call(getGroupProcessing, { signal });
      const { groups } = await services.api.call(listSensorGroups, { signal });
      return { groups, isPending: status === 'PENDING' };
    }),
    reorder: fromPromise<unknown, SensorGroupsContext>(({ input: { services, groups = [] } }) =>
      services.api.call(reorderSensorGroups, { body: { groupIds: groups.map(({ id }) => id) } }),
    ),
    process: fromPromise<unknown, SensorGroupsContext>(({ input }) =>
      input.services.api.call(processSensorGroups, {}),
    ),
    watchChanges,
  },
  guards: {
    isPending: (_, { isPending }: GroupList) => isPending,
    hasWaitedLongEnough: ({ context }) => context.waitedMs >= REQUEST_PROCESSING_AFTER_MS,
  },
  actions: {
    showGroups: assign((_, { groups }: GroupList) => ({ groups, failure: undefined })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    moveGroup: assign(({ context: { groups = [] } }, { index, step }: GroupMoved) => ({
      groups: groups
        .toSpliced(index, 1)
        .toSpliced(index + step, 0, ...groups.slice(index, index + 1)),
    })),
    countWait: assign({ waitedMs: ({ context }) => context.waitedMs + POLL_MS }),
    forgetWait: assign({ waitedMs: 0 }),
  },
  delays: { pollInterval: POLL_MS, reorderRefresh: 250 },
}).createMachine({
  id: 'sensor-groups',
  description: 'The legacy sensor groups: their order, and the wait until devices follow a change.',
  context: ({ input }) => ({ ...input, waitedMs: 0 }),
  invoke: {
    id: 'watchChanges',
    src: 'watchChanges',
    input: ({ context }) => ({ services: context.services, topic: 'sensor-settings' as const }),
  },
  on: { 'records.changed': '.loading' },
  initial: 'loading',
  states: {
    loading: {
      invoke: {
        id: 'load',
        src: 'load',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'isPending', params: outputOf },
            target: 'pending',
            actions: { type: 'showGroups', params: outputOf },
          },
          {
            target: 'processed',
            actions: [{ type: 'showGroups', params: outputOf }, 'forgetWait'],
          },
        ],
        onError: { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    processed: {
      on: {
        'group.moved': { target: 'reordering', actions: { type: 'moveGroup', params: eventOf } },
      },
    },
    pending: {
      description: 'The server applies changes by itself. After two minutes it is asked to.',
      always: { guard: 'hasWaitedLongEnough', target: 'processing' },
      after: { pollInterval: { target: 'loading', actions: 'countWait' } },
      on: {
        'processing.requested': 'processing',
        'group.moved': { target: 'reordering', actions: { type: 'moveGroup', params: eventOf } },
      },
    },
    processing: {
      entry: 'forgetWait',
      invoke: {
        id: 'process',
        src: 'process',
        input: ({ context }) => context,
        onDone: 'loading',
        onError: { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    reordering: {
      description: 'The new order is already on screen.',
      invoke: {
        id: 'reorder',
        src: 'reorder',
        input: ({ context }) => context,
        onDone: 'reordered',
        onError: { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    reordered: { after: { reorderRefresh: 'loading' } },
    failed: { on: { 'load.retried': 'loading' } },
  },
});
