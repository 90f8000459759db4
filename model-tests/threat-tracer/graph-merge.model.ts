import { deepEqual, equal, ok } from 'node:assert/strict';
import type { SnapshotFrom } from 'xstate';
import type { GraphContent } from '../../api/threat-tracer/content';
import { getGraph, mergeGraph, type Graph } from '../../api/threat-tracer/graphs';
import { graphMergeMachine } from '../../machines/threat-tracer/graph-merge.machine';
import type { Ledger } from '../../machines/threat-tracer/ledger';
import { address, domain } from '../../machines/threat-tracer/samples';
import { includes } from '../kit/assertions';
import { changeTo, request } from '../kit/causes';
import { defineModel } from '../kit/model';

type Snapshot = SnapshotFrom<typeof graphMergeMachine>;

const [MERGED, MERGE_FAILED] = ['xstate.done.actor.merge', 'xstate.error.actor.merge'];

const ledgerOf = ({ context }: Snapshot): Ledger => context.ledger;
const idsOf = (state: Snapshot): number[] => ledgerOf(state).queue.map(({ id }) => id);
const hasAddress = (state: Snapshot): boolean => address.node_hash in ledgerOf(state).shown.nodes;
const isMerging = (state: Snapshot): boolean =>
  state.matches({ open: { sync: { unsaved: 'merging' } } });

function contentOf({ nodes, edges }: GraphContent): GraphContent {
  return { nodes, edges };
}

function queueOf(state: Snapshot): string {
  return ledgerOf(state)
    .queue.map(({ kind, reversal }) => reversal?.direction ?? kind)
    .join();
}

function setbacksOf(state: Snapshot): string[] {
  return ledgerOf(state).setbacks.map(({ cause }) => cause);
}

/** By what was queued when the oldest edit failed: what stays queued, and why the rest went. */
const AFTER_FAILURE: Partial<Record<string, [string, string[]]>> = {
  'add,connect': ['', ['failure', 'dependency']],
  'add,undo': ['', ['failure', 'dependency']],
  'add,move': ['move', ['failure']],
};

export const models = [
  defineModel(graphMergeMachine, {
    delays: { refreshInterval: () => 5000 },
    invariants: {
      'it is saved exactly when nothing is queued, and then shows what the server has'({ after }) {
        if (!after.matches('open')) return;
        const { queue, shown, graph } = ledgerOf(after);
        equal(after.matches({ open: { sync: 'saved' } }), queue.length === 0);
        if (graph && queue.length === 0) deepEqual(shown, contentOf(graph));
      },
      'edits keep their order'({ after }) {
        deepEqual(
          idsOf(after),
          idsOf(after).toSorted((a, b) => a - b),
        );
      },
      'an edit leaves the queue only when it is saved, or listed for the user'(step) {
        const { event, before, after } = step;
        const told = ledgerOf(after).setbacks.map(({ edit }) => edit.id);
        const unsaved = idsOf(before).slice(event.type === MERGED ? 1 : 0);
        for (const id of unsaved)
          ok([...idsOf(after), ...told].includes(id), `Edit ${id} is lost.`);
      },
      'a conflict loses nothing, and fetches the latest graph'({ event, before, after }) {
        if (event.type !== MERGE_FAILED) return;
        const isConflict = event.label !== '500';
        equal(after.matches({ open: { sync: { unsaved: 'rebasing' } } }), isConflict);
        if (isConflict) equal(ledgerOf(after), ledgerOf(before));
      },
      'a reading that finds no graph ends it, and no other failure does'({ event, after }) {
        const isReading = /^xstate\.error\.actor\.(load|refresh|fetchLatest)$/.test(event.type);
        equal(after.matches('missing'), isReading && event.label === '404');
      },
      'only a failed merge raises a notification'({ event, did }) {
        equal(
          did.notifications.length,
          Number(event.type === MERGE_FAILED && event.label === '500'),
        );
      },
      'undo, redo and retry are offered only when there is something for them to do'({ after }) {
        if (!after.matches('open')) return;
        const { undo, redo, setbacks } = ledgerOf(after);
        equal(after.can({ type: 'edit.undone' }), undo.length > 0);
        equal(after.can({ type: 'edit.redone' }), redo.length > 0);
        equal(
          after.can({ type: 'setbacks.retried' }),
          setbacks.some(({ cause, edit }) => cause === 'failure' && !edit.reversal),
        );
      },
      'the page is held exactly while edits are unsaved'({ after }) {
        if (after.matches('open'))
          equal(after.matches({ open: { page: 'held' } }), idsOf(after).length > 0);
      },
      'it leaves when the user insists, or once all that they waited for is saved'(step) {
        const { event, before, after } = step;
        const wasWaiting = before.matches({ open: { page: { held: 'warning' } } });
        equal(
          after.matches('left'),
          event.type === 'leave.confirmed' || (wasWaiting && event.type === MERGED),
        );
      },
    },
    effects: {
      showEdit({ event, before, after }) {
        const { nodes, edges } = ledgerOf(after).shown;
        if (event.label === 'add the address') deepEqual(nodes[address.node_hash], address);
        if (event.label === 'connect the two') equal(Object.keys(edges).length, 1);
        if (event.label === 'move the domain')
          equal(nodes[domain.node_hash]?.display_properties.point.x, 150);
        equal(ledgerOf(after).graph, ledgerOf(before).graph);
      },
      showUndo: ({ before, after }) => ok(hasAddress(before) && !hasAddress(after)),
      showRedo: ({ before, after }) => ok(!hasAddress(before) && hasAddress(after)),
      takeNewVersion({ event, before, after }) {
        equal(ledgerOf(after).graph, event.output);
        deepEqual(idsOf(after), idsOf(before).slice(1));
      },
      replayOnLatest({ event, before, after }) {
        equal(ledgerOf(after).graph, event.output);
        if (event.label !== 'domain deleted') return;
        const needsDomain = /connect|move/;
        equal(ledgerOf(after).shown.nodes[domain.node_hash], undefined);
        equal(hasAddress(after), hasAddress(before));
        equal(queueOf(after), queueOf(before).replace(/,(connect|move)/, ''));
        deepEqual(setbacksOf(after), needsDomain.test(queueOf(before)) ? ['conflict'] : []);
      },
      rollBack({ before, after }) {
        const [queue, causes] = AFTER_FAILURE[queueOf(before)] ?? ['', ['failure']];
        deepEqual([queueOf(after), setbacksOf(after)], [queue, causes]);
        equal(hasAddress(after), address.node_hash in (ledgerOf(before).graph as Graph).nodes);
        if (queueOf(before) === 'undo') ok(after.can({ type: 'edit.undone' }));
      },
      retrySetbacks({ before, after }) {
        const lost = ledgerOf(before).setbacks.filter(({ edit }) => !edit.reversal);
        equal(queueOf(after), lost.map(({ edit }) => edit.kind).join());
        deepEqual(setbacksOf(after), []);
      },
      forgetSetbacks: ({ after }) => deepEqual(setbacksOf(after), []),
      keepFailure: ({ event, after }) => equal(after.context.failure?.status, Number(event.label)),
      keepDestination: ({ event, after }) => equal(after.context.destination, event.destination),
      announceFailure: ({ before, did }) =>
        deepEqual(did.notifications, [
          { message: `${ledgerOf(before).queue[0]?.kind} failed with 500`, isError: true },
        ]),
      announceActivity: ({ did }) => deepEqual(did.changes, ['graph-activity']),
      goToDestination: ({ did }) =>
        deepEqual(did.navigations, [{ method: 'push', address: '/threat-tracer' }]),
    },
    causes: {
      load: request(getGraph),
      refresh: request(getGraph),
      fetchLatest: request(getGraph),
      merge: request(mergeGraph),
      'records.changed': changeTo('graphs'),
      'leave.attempted': ({ sandbox }, { destination }) =>
        sandbox.departures.send(String(destination)),
    },
    wiring: {
      'one merge is in flight at a time: the oldest edit, with the latest version'(step, stage) {
        if (step.after.matches('left')) return;
        const { graph, queue } = ledgerOf(step.after);
        const body = { version: graph?.version, operations: queue[0]?.operations };
        includes(
          stage.pending(mergeGraph).map((call) => call.request),
          isMerging(step.after) ? [{ params: { graph_id: 'graph-1' }, body }] : [],
        );
      },
      'no reading is alive beside a merge, so none can cover its result'({ after }, stage) {
        if (isMerging(after)) equal(stage.pending(getGraph).length, 0);
      },
    },
    afterStop(stage) {
      equal(stage.pending(getGraph).length, 0);
      ok(stage.callsTo(mergeGraph).every((call) => !call.request.signal));
    },
  }),
];
