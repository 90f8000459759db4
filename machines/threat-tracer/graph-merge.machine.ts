import { assign, fromCallback, fromPromise, setup, stateIn, type EventObject } from 'xstate';
import { getGraph, GRAPH_ERRORS, mergeGraph, type Graph } from '../../api/threat-tracer/graphs';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';
import { watchChanges, type RecordsChanged } from '../kit/watch-changes';
import type { Edit } from './edits';
import {
  BLANK_LEDGER,
  canReverse,
  confirm,
  isRetriable,
  make,
  rebase,
  retry,
  reverse,
  rollBack,
  type Ledger,
} from './ledger';

export const REFRESH_INTERVAL_MS = 5000;

interface MergeInput {
  services: Services;
  graphId: string;
  /** The notification for a merge that failed. */
  describeFailure: (edit: Edit, failure: Failure) => string;
}

interface MergeContext extends MergeInput {
  ledger: Ledger;
  /** Of the latest reading that failed. A 404 means that the graph is gone. */
  failure?: Failure;
  /** Where the user tried to go while edits were unsaved. */
  destination: string;
}

type MergeEvent =
  | { type: 'edit.made'; edit: Edit }
  | { type: 'edit.undone' }
  | { type: 'edit.redone' }
  | { type: 'setbacks.retried' }
  | { type: 'setbacks.dismissed' }
  | { type: 'load.retried' }
  | { type: 'leave.attempted'; destination: string }
  | { type: 'leave.confirmed' }
  | { type: 'leave.cancelled' }
  | RecordsChanged;

const contextOf = ({ context }: { context: MergeContext }): MergeContext => context;

export const graphMergeMachine = setup({
  types: {
    input: {} as MergeInput,
    context: {} as MergeContext,
    events: {} as MergeEvent,
  },
  actors: {
    read: fromPromise<Graph, MergeContext>(({ input: { services, graphId }, signal }) =>
      services.api.call(getGraph, { params: { graph_id: graphId }, signal }),
    ),
    // Never aborted: an edit that is on its way should arrive even if the page is left.
    merge: fromPromise<Graph, MergeContext>(({ input: { services, graphId, ledger } }) =>
      services.api.call(mergeGraph, {
        params: { graph_id: graphId },
        body: {
          version: ledger.graph?.version ?? 0,
          operations: ledger.queue[0]?.operations ?? [],
        },
      }),
    ),
    holdPage: fromCallback<EventObject, MergeContext>(({ input, sendBack }) =>
      input.services.location.hold((destination) =>
        sendBack({ type: 'leave.attempted', destination } satisfies MergeEvent),
      ),
    ),
    watchChanges,
  },
  guards: {
    hasUnsavedEdits: ({ context }) => context.ledger.queue.length > 0,
    hasNoUnsavedEdits: ({ context }) => context.ledger.queue.length === 0,
    wasAllSaved: ({ context: { ledger } }) => ledger.queue.length + ledger.setbacks.length === 0,
    canUndo: ({ context }) => canReverse(context.ledger, 'undo'),
    canRedo: ({ context }) => canReverse(context.ledger, 'redo'),
    canRetry: ({ context }) => context.ledger.setbacks.some(isRetriable),
    isNotFound: ({ context }) => context.failure?.status === 404,
    isLeaving: stateIn({ open: { page: 'leaving' } }),
    isOutOfDate: (_, { code, status }: Failure) =>
      code === GRAPH_ERRORS.staleVersion || status === 404,
  },
  actions: {
    showEdit: assign(({ context }, { edit }: { edit: Edit }) => ({
      ledger: make(context.ledger, edit),
    })),
    showUndo: assign({ ledger: ({ context }) => reverse(context.ledger, 'undo') }),
    showRedo: assign({ ledger: ({ context }) => reverse(context.ledger, 'redo') }),
    takeNewVersion: assign(({ context }, graph: Graph) => ({
      ledger: confirm(context.ledger, graph),
    })),
    replayOnLatest: assign(({ context }, graph: Graph) => ({
      ledger: rebase(context.ledger, graph),
    })),
    rollBack: assign({ ledger: ({ context }) => rollBack(context.ledger) }),
    retrySetbacks: assign({ ledger: ({ context }) => retry(context.ledger) }),
    forgetSetbacks: assign({ ledger: ({ context }) => ({ ...context.ledger, setbacks: [] }) }),
    keepFailure: assign((_, failure: Failure) => ({ failure })),
    keepDestination: assign((_, { destination }: { destination: string }) => ({ destination })),
    announceFailure({ context: { services, ledger, describeFailure } }, failure: Failure) {
      const [edit] = ledger.queue;
      if (edit)
        services.notifications.send({ message: describeFailure(edit, failure), isError: true });
    },
    announceActivity: ({ context }) => context.services.changes.send('graph-activity'),
    goToDestination: ({ context }) => context.services.location.push(context.destination),
  },
  delays: { refreshInterval: REFRESH_INTERVAL_MS },
}).createMachine({
  id: 'graph-merge',
  description:
    'Shows each edit to a graph at once, and merges the edits one by one with those of other editors.',
  context: ({ input }) => ({ ...input, ledger: BLANK_LEDGER, destination: '' }),
  initial: 'loading',
  states: {
    loading: {
      invoke: {
        id: 'load',
        src: 'read',
        input: contextOf,
        onDone: { target: 'open', actions: { type: 'replayOnLatest', params: outputOf } },
        onError: { target: 'failed', actions: { type: 'keepFailure', params: failureOf } },
      },
    },
    failed: {
      always: { guard: 'isNotFound', target: 'missing' },
      on: { 'load.retried': 'loading' },
    },
    open: {
      description: 'An edit is shown and queued whatever the network is doing.',
      on: {
        'edit.made': { actions: { type: 'showEdit', params: eventOf } },
        'edit.undone': { guard: 'canUndo', actions: 'showUndo' },
        'edit.redone': { guard: 'canRedo', actions: 'showRedo' },
        'setbacks.retried': { guard: 'canRetry', actions: 'retrySetbacks' },
        'setbacks.dismissed': { actions: 'forgetSetbacks' },
      },
      always: [
        { guard: 'isNotFound', target: 'missing' },
        { guard: 'isLeaving', target: 'left' },
      ],
      type: 'parallel',
      states: {
        sync: {
          initial: 'saved',
          states: {
            saved: {
              description: "What is shown is the server's graph. Other editors' work is fetched.",
              always: { guard: 'hasUnsavedEdits', target: 'unsaved' },
              invoke: {
                id: 'watchChanges',
                src: 'watchChanges',
                input: ({ context }) => ({ services: context.services, topic: 'graphs' }),
              },
              on: { 'records.changed': '.refreshing' },
              initial: 'idle',
              states: {
                idle: { after: { refreshInterval: 'refreshing' } },
                refreshing: {
                  description: 'An edit aborts this, so an old reading never covers a newer merge.',
                  invoke: {
                    id: 'refresh',
                    src: 'read',
                    input: contextOf,
                    onDone: {
                      target: 'idle',
                      actions: { type: 'replayOnLatest', params: outputOf },
                    },
                    onError: {
                      target: 'idle',
                      actions: { type: 'keepFailure', params: failureOf },
                    },
                  },
                },
              },
            },
            unsaved: {
              description: 'Works through the queue, one edit at a time.',
              always: { guard: 'hasNoUnsavedEdits', target: 'saved' },
              initial: 'merging',
              states: {
                merging: {
                  description:
                    'Sends the oldest queued edit with the current version. If that fails, the edit is rolled back, with any that needed it.',
                  invoke: {
                    id: 'merge',
                    src: 'merge',
                    input: contextOf,
                    onDone: {
                      target: 'merging',
                      reenter: true,
                      actions: [{ type: 'takeNewVersion', params: outputOf }, 'announceActivity'],
                    },
                    onError: [
                      { guard: { type: 'isOutOfDate', params: failureOf }, target: 'rebasing' },
                      {
                        target: 'merging',
                        reenter: true,
                        actions: [{ type: 'announceFailure', params: failureOf }, 'rollBack'],
                      },
                    ],
                  },
                },
                rebasing: {
                  description:
                    'Another editor was first. Fetches their graph, replays what still applies, and lists what does not.',
                  invoke: {
                    id: 'fetchLatest',
                    src: 'read',
                    input: contextOf,
                    onDone: {
                      target: 'merging',
                      actions: { type: 'replayOnLatest', params: outputOf },
                    },
                    onError: {
                      target: 'stalled',
                      actions: { type: 'keepFailure', params: failureOf },
                    },
                  },
                },
                stalled: {
                  description: 'The latest graph could not be fetched. Every queued edit is kept.',
                  on: { 'load.retried': 'rebasing' },
                },
              },
            },
          },
        },
        page: {
          initial: 'free',
          states: {
            free: { always: { guard: 'hasUnsavedEdits', target: 'held' } },
            held: {
              description: 'Leaving would lose the queued edits, so it warns first.',
              always: { guard: 'hasNoUnsavedEdits', target: 'free' },
              invoke: { id: 'holdPage', src: 'holdPage', input: contextOf },
              initial: 'staying',
              states: {
                staying: {
                  on: {
                    'leave.attempted': {
                      target: 'warning',
                      actions: { type: 'keepDestination', params: eventOf },
                    },
                  },
                },
                warning: {
                  description: 'Leaves by itself once all is saved, but stays to show a setback.',
                  always: { guard: 'wasAllSaved', target: '#graph-merge.open.page.leaving' },
                  on: {
                    'leave.cancelled': 'staying',
                    'leave.confirmed': '#graph-merge.open.page.leaving',
                  },
                },
              },
            },
            leaving: { type: 'final' },
          },
        },
      },
    },
    missing: { type: 'final', description: 'There is no such graph, or it has been deleted.' },
    left: { type: 'final', entry: 'goToDestination' },
  },
});
