import { assign, fromPromise, setup } from 'xstate';
import { getGroup, GROUP_ERRORS, type AssetGroup } from '../../api/asset-groups/groups';
import { outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';
import { watchChanges, type RecordsChanged } from '../kit/watch-changes';
import {
  effectivePoliciesMachine,
  membershipSummaryMachine,
  membersPreviewMachine,
} from './group-sections.machine';

const POLL_INTERVAL_MS = 1000;
const MAX_POLLS = 30;
const MAX_FAILED_POLLS = 3;

interface GroupDetailInput {
  services: Services;
  groupId: string;
  /** The error callback: told once if the id is malformed, or names no group. */
  reportGone: (failure: Failure) => void;
}

interface GroupDetailContext extends GroupDetailInput {
  group?: AssetGroup;
  failure?: Failure;
  /** Answers that said UPDATING, and failures since the last answer. */
  polls: number;
  failedPolls: number;
}

function ofGroup({ context }: { context: GroupDetailContext }): {
  services: Services;
  params: { group_id: string };
} {
  return { services: context.services, params: { group_id: context.groupId } };
}

export const groupDetailMachine = setup({
  types: {
    input: {} as GroupDetailInput,
    context: {} as GroupDetailContext,
    events: {} as { type: 'load.retried' } | RecordsChanged,
    children: {} as { members: 'members'; summary: 'summary'; policies: 'policies' },
  },
  actors: {
    readGroup: fromPromise<AssetGroup, ReturnType<typeof ofGroup>>(
      ({ input: { services, params }, signal }) => services.api.call(getGroup, { params, signal }),
    ),
    members: membersPreviewMachine,
    summary: membershipSummaryMachine,
    policies: effectivePoliciesMachine,
    watchChanges,
  },
  guards: {
    isUpdating: (_, { status }: AssetGroup) => status === 'UPDATING',
    isGone: (_, { code }: Failure) =>
      code === GROUP_ERRORS.malformedId || code === GROUP_ERRORS.groupNotFound,
    hasMembers: ({ context }) => (context.group?.member_count ?? 0) > 0,
    hasFailedTooOften: ({ context }) => context.failedPolls >= MAX_FAILED_POLLS,
    isOutOfPolls: ({ context }) => context.polls >= MAX_POLLS,
  },
  actions: {
    showGroup: assign((_, group: AssetGroup) => ({ group, failure: undefined })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    resetCounts: assign({ polls: 0, failedPolls: 0 }),
    countPoll: assign(({ context }) => ({ polls: context.polls + 1, failedPolls: 0 })),
    countFailure: assign({ failedPolls: ({ context }) => context.failedPolls + 1 }),
    reportGone: ({ context }, failure: Failure) => context.reportGone(failure),
  },
  delays: { pollInterval: POLL_INTERVAL_MS },
}).createMachine({
  id: 'asset-group-detail',
  description:
    'Shows one asset group: waits while it is UPDATING, and then loads what there is to say of its members.',
  context: ({ input }) => ({ ...input, polls: 0, failedPolls: 0 }),
  invoke: {
    id: 'watchChanges',
    src: 'watchChanges',
    input: ({ context }) => ({ services: context.services, topic: 'asset-groups' as const }),
  },
  on: { 'records.changed': '.loading' },
  initial: 'loading',
  states: {
    loading: {
      entry: 'resetCounts',
      invoke: {
        id: 'load',
        src: 'readGroup',
        input: ofGroup,
        onDone: [
          {
            guard: { type: 'isUpdating', params: outputOf },
            target: 'updating',
            actions: { type: 'showGroup', params: outputOf },
          },
          { target: 'settled', actions: { type: 'showGroup', params: outputOf } },
        ],
        onError: [
          {
            guard: { type: 'isGone', params: failureOf },
            target: 'gone',
            actions: { type: 'reportGone', params: failureOf },
          },
          { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
        ],
      },
    },

    updating: {
      description: 'The server is working out the members, so the sections would be out of date.',
      initial: 'waiting',
      states: {
        waiting: { after: { pollInterval: 'polling' } },
        polling: {
          invoke: {
            id: 'poll',
            src: 'readGroup',
            input: ofGroup,
            onDone: [
              {
                guard: { type: 'isUpdating', params: outputOf },
                target: 'waiting',
                actions: [{ type: 'showGroup', params: outputOf }, 'countPoll'],
              },
              {
                target: '#asset-group-detail.settled',
                actions: { type: 'showGroup', params: outputOf },
              },
            ],
            onError: [
              {
                guard: { type: 'isGone', params: failureOf },
                target: '#asset-group-detail.gone',
                actions: { type: 'reportGone', params: failureOf },
              },
              {
                target: 'waiting',
                actions: [{ type: 'showFailure', params: failureOf }, 'countFailure'],
              },
            ],
          },
        },
      },
      always: [
        { guard: 'hasFailedTooOften', target: 'unreachable' },
        { guard: 'isOutOfPolls', target: 'overdue' },
      ],
    },

    settled: {
      initial: 'empty',
      states: {
        empty: {
          description: 'A group without members loads no section.',
          always: { guard: 'hasMembers', target: 'populated' },
        },
        populated: {
          description: 'Each section loads, fails and is retried alone.',
          invoke: [
            { id: 'members', src: 'members', input: ofGroup },
            { id: 'summary', src: 'summary', input: ofGroup },
            { id: 'policies', src: 'policies', input: ofGroup },
          ],
        },
      },
    },

    unreachable: {
      description: `${MAX_FAILED_POLLS} polls in a row failed. The group stays on screen, and each section shows the error.`,
      on: { 'load.retried': 'loading' },
    },
    overdue: {
      description: `It was still UPDATING after ${MAX_POLLS} polls.`,
      on: { 'load.retried': 'loading' },
    },
    failed: { on: { 'load.retried': 'loading' } },
    gone: { type: 'final' },
  },
});
