import { assign, fromPromise, setup } from 'xstate';
import {
  getProcessSummary,
  startProcessSummary,
  type SummaryResults,
} from '../../api/investigate/process-tree';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import { treePollMachine } from './job-polls.machine';
import { EMPTY_TREE, fold, revealMore, unfold, withFamily, type Tree } from './tree-rules';

interface TreeInput {
  services: Services;
  guid: string;
}

interface TreeContext {
  services: Services;
  tree: Tree;
  selectedGuid: string;
  /** The process whose relatives are, or were last, being fetched. */
  wantedGuid: string;
  jobId: string;
  failure?: Failure;
}

type TreeEvent =
  | { type: 'node.selected'; guid: string }
  | { type: 'node.unfolded'; guid: string }
  | { type: 'node.folded'; guid: string }
  | { type: 'group.opened'; groupId: string }
  | { type: 'fetch.retried' };

type Outcome = PollOutcome<SummaryResults>;

export const processTreeMachine = setup({
  types: {
    input: {} as TreeInput,
    context: {} as TreeContext,
    events: {} as TreeEvent,
    tags: {} as 'fetching',
  },
  actors: {
    startJob: fromPromise<{ job_id: string }, TreeContext>(({ input, signal }) => {
      const body = { process_guid: input.wantedGuid, children_only: input.tree.spine.length > 0 };
      return input.services.api.call(startProcessSummary, { body, signal });
    }),
    treePoll: treePollMachine,
  },
  guards: {
    isLoaded: ({ context }, { guid }: { guid: string }) => context.tree.loaded.includes(guid),
    hasFamily: (_, { answer }: Outcome) => answer?.summary !== undefined,
    isDone: (_, { ending }: Outcome) => ending === 'done',
    hasTimedOut: (_, { ending }: Outcome) => ending === 'timedOut',
  },
  actions: {
    selectNode: assign((_, { guid }: { guid: string }) => ({ selectedGuid: guid })),
    wantChildren: assign((_, { guid }: { guid: string }) => ({ wantedGuid: guid })),
    unfoldNode: assign(({ context }, { guid }: { guid: string }) => ({
      tree: unfold(context.tree, guid),
    })),
    foldNode: assign(({ context }, { guid }: { guid: string }) => ({
      tree: fold(context.tree, guid),
    })),
    revealMembers: assign(({ context }, { groupId }: { groupId: string }) => ({
      tree: revealMore(context.tree, groupId),
    })),
    keepJob: assign((_, { job_id }: { job_id: string }) => ({ jobId: job_id })),
    addFamily: assign(({ context: { tree } }, { answer }: Outcome) => ({
      tree: answer?.summary ? withFamily(tree, answer.summary) : tree,
    })),
    showFailure: assign((_, { failure }: { failure?: Failure }) => ({ failure })),
  },
}).createMachine({
  id: 'process-tree',
  description:
    'A process with its ancestors, siblings and children. Other children are fetched when a node is first unfolded, and what is drawn stays if that fails.',
  context: ({ input: { services, guid } }) => ({
    services,
    tree: EMPTY_TREE,
    selectedGuid: guid,
    wantedGuid: guid,
    jobId: '',
  }),
  on: {
    'node.selected': { actions: { type: 'selectNode', params: eventOf } },
    'node.unfolded': [
      {
        guard: { type: 'isLoaded', params: eventOf },
        actions: { type: 'unfoldNode', params: eventOf },
      },
      { target: '.starting', actions: { type: 'wantChildren', params: eventOf } },
    ],
    'node.folded': { actions: { type: 'foldNode', params: eventOf } },
    'group.opened': { actions: { type: 'revealMembers', params: eventOf } },
  },
  initial: 'starting',
  states: {
    starting: {
      tags: 'fetching',
      invoke: {
        id: 'startJob',
        src: 'startJob',
        input: ({ context }) => context,
        onDone: { target: 'polling', actions: { type: 'keepJob', params: outputOf } },
        onError: {
          target: 'failed',
          actions: { type: 'showFailure', params: (args) => ({ failure: failureOf(args) }) },
        },
      },
    },
    polling: {
      tags: 'fetching',
      invoke: {
        id: 'treePoll',
        src: 'treePoll',
        input: ({ context: { services, jobId } }) => ({
          ask: (signal: AbortSignal) =>
            services.api.call(getProcessSummary, {
              params: { job_id: jobId },
              query: { format: 'summary' },
              signal,
            }),
          report: () => undefined,
        }),
        onDone: [
          {
            guard: { type: 'hasFamily', params: outputOf },
            target: 'shown',
            actions: { type: 'addFamily', params: outputOf },
          },
          { guard: { type: 'isDone', params: outputOf }, target: 'missing' },
          { guard: { type: 'hasTimedOut', params: outputOf }, target: 'timedOut' },
          { target: 'failed', actions: { type: 'showFailure', params: outputOf } },
        ],
      },
    },
    shown: {},
    missing: { description: 'The search finished, and no such process is stored.' },
    timedOut: { on: { 'fetch.retried': 'starting' } },
    failed: { on: { 'fetch.retried': 'starting' } },
  },
});
