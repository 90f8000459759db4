// The real merge machine against the real server, with the network and a second editor in the test's hands.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { createGraph, getGraph, mergeGraph } from '../../api/threat-tracer/graphs';
import { SERVER_ERROR } from '../../machines/kit/samples';
import { createSandbox } from '../../machines/kit/sandbox';
import { draw } from '../../machines/threat-tracer/drawing';
import * as edits from '../../machines/threat-tracer/edits';
import {
  graphMergeMachine,
  REFRESH_INTERVAL_MS,
} from '../../machines/threat-tracer/graph-merge.machine';
import { arranging } from '../../machines/threat-tracer/layout';
import { sharedBackend, SMALL_SAMPLE } from '../../server/app/test-backend';

const server = sharedBackend({ sample: SMALL_SAMPLE });

// Few, so that the two editors keep touching the same nodes. The first two are in the sample.
const DOMAINS = ['cdn.invoices.example', 'pool.coins.example', 'a.example', 'b.example'];

const pick = (items, index) => Object.values(items)[index % Object.keys(items).length];

const EDITS = {
  add(content, [one]) {
    const label = pick(DOMAINS, one);
    return edits.adding(content, { type: 'DOMAIN', entity_id: label, label }, { x: 0, y: 0 });
  },
  delete: ({ nodes }, [one]) =>
    pick(nodes, one) && edits.deleting({ nodes: [pick(nodes, one)], edges: [] }),
  disconnect: ({ edges }, [one]) =>
    pick(edges, one) && edits.deleting({ nodes: [], edges: [pick(edges, one)] }),
  move: ({ nodes }, [one, x]) => pick(nodes, one) && edits.moving([pick(nodes, one)], { x, y: 1 }),
  connect: ({ nodes }, [one, other]) =>
    pick(nodes, one) !== pick(nodes, other) &&
    edits.connecting(pick(nodes, one), 'leads to', pick(nodes, other)),
  highlight: ({ edges }, [one, other]) =>
    pick(edges, one) && edits.highlighting(pick(edges, one), other % 2 === 0),
  explore: ({ nodes }, [one]) =>
    pick(nodes, one)?.type === 'DOMAIN' && edits.exploring(pick(nodes, one), 'DEVICES'),
  arrange: (content) =>
    pick(content.nodes, 0) &&
    arranging(draw(content, { threshold: 2, openGroups: [], selection: [] })),
};

const anEdit = fc.record({
  kind: fc.constantFrom('add', 'add', 'connect', ...Object.keys(EDITS)),
  choices: fc.tuple(fc.nat(20), fc.nat(20)),
});

const aMove = fc.oneof(
  { weight: 6, arbitrary: fc.record({ mine: anEdit }) },
  { weight: 2, arbitrary: fc.record({ theirs: anEdit }) },
  {
    weight: 3,
    arbitrary: fc.record({
      event: fc.constantFrom('edit.undone', 'edit.redone', 'setbacks.retried', 'load.retried'),
    }),
  },
  {
    weight: 6,
    arbitrary: fc.record({
      network: fc.constantFrom('answers', 'answers', 'answers', 'refuses', 'loses the answer'),
    }),
  },
  { weight: 1, arbitrary: fc.constant({ waits: true }) },
);

let graphsMade = 0;

async function openEditor() {
  const api = server.as();
  const { id } = await api.call(createGraph, { body: { name: `Shared ${++graphsMade}` } });
  const params = { graph_id: id };
  const { services, effects } = createSandbox();
  const clock = new SimulatedClock();
  const input = { services, graphId: id, describeFailure: () => 'Failed.' };
  const actor = createActor(graphMergeMachine, { input, clock }).start();
  const ledger = () => actor.getSnapshot().context.ledger;
  const [made, accountedFor, causes, refusals] = [new Set(), new Set(), new Set(), new Set()];
  actor.subscribe(() => {
    for (const edit of ledger().queue) made.add(edit.id);
    for (const { edit, cause } of ledger().setbacks) {
      accountedFor.add(edit.id);
      causes.add(cause);
    }
  });

  /** Lets the one request in flight go. Returns false if there is none. */
  async function release(network) {
    const call = effects.calls.find((each) => !each.isSettled && !each.request.signal?.aborted);
    if (!call) return false;
    try {
      if (network === 'refuses') throw SERVER_ERROR;
      const answer = await api.call(call.route, call.request).catch((error) => {
        refusals.add(error.code);
        throw error;
      });
      if (network === 'loses the answer') throw SERVER_ERROR;
      if (call.route === mergeGraph) accountedFor.add(ledger().queue[0].id);
      call.resolve(answer);
    } catch (error) {
      call.reject(error);
    }
    await new Promise(setImmediate);
    return true;
  }

  async function play({ mine, theirs, event, network, waits }) {
    if (event) actor.send({ type: event });
    if (network) await release(network);
    if (waits) clock.increment(REFRESH_INTERVAL_MS);
    const edit = mine && EDITS[mine.kind](ledger().shown, mine.choices);
    if (edit) actor.send({ type: 'edit.made', edit });
    if (!theirs) return;
    const graph = await api.call(getGraph, { params });
    const { operations } = EDITS[theirs.kind](graph, theirs.choices) || {};
    if (operations)
      await api.call(mergeGraph, { params, body: { version: graph.version, operations } });
  }

  /** The network recovers, and one refresh goes by. */
  async function settle() {
    actor.send({ type: 'load.retried' });
    while (await release('answers'));
    clock.increment(REFRESH_INTERVAL_MS);
    await release('answers');
    return api.call(getGraph, { params });
  }

  await release('answers');
  return { actor, ledger, play, settle, made, accountedFor, causes, refusals };
}

test("whatever is edited, fails or is merged by others, the console settles on the server's graph", async () => {
  const seen = new Set();
  const settles = fc.asyncProperty(
    fc.array(aMove, { minLength: 10, maxLength: 40, size: 'max' }),
    async (moves) => {
      const editor = await openEditor();
      for (const move of moves) await editor.play(move);
      const { nodes, edges, version } = await editor.settle();

      expect(editor.actor.getSnapshot().value.open).toEqual({
        sync: { saved: 'idle' },
        page: 'free',
      });
      expect(editor.ledger().shown).toEqual({ nodes, edges });
      expect(editor.ledger().graph.version).toBe(version);
      // Each edit was saved or reported, and none that the server would refuse was ever sent.
      expect([...editor.made].filter((id) => !editor.accountedFor.has(id))).toEqual([]);
      expect([...editor.refusals].filter((code) => code !== 'VERSION_CONFLICT')).toEqual([]);
      for (const cause of editor.causes) seen.add(cause);
      editor.actor.stop();
    },
  );
  await fc.assert(settles, { seed: 9, numRuns: 60 });
  expect(seen).toEqual(new Set(['failure', 'dependency', 'conflict']));
});

test('undoing every edit empties the graph, and redoing them brings it back', async () => {
  const reverses = fc.asyncProperty(fc.array(anEdit, { minLength: 4 }), async (mine) => {
    const editor = await openEditor();
    const repeat = async (event) => {
      while (editor.actor.getSnapshot().can({ type: event })) await editor.play({ event });
      return editor.settle();
    };
    for (const edit of mine) await editor.play({ mine: edit });
    const { nodes, edges } = await editor.settle();
    expect((await repeat('edit.undone')).nodes).toEqual({});
    const redone = await repeat('edit.redone');
    expect([redone.nodes, redone.edges]).toEqual([nodes, edges]);
    editor.actor.stop();
  });
  await fc.assert(reverses, { seed: 9, numRuns: 20 });
});
