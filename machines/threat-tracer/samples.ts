// A small graph, one editor's edits to it, and what the server answers.
import { ApiError } from '../../api/kit/errors';
import {
  nodeHashOf,
  NO_CONTENT,
  type GraphNode,
  type NamedEntity,
} from '../../api/threat-tracer/content';
import { GRAPH_ERRORS, type Graph } from '../../api/threat-tracer/graphs';
import { applyOperations } from '../../api/threat-tracer/operations';
import { done, failed, samplesFor, SERVER_ERROR } from '../kit/samples';
import { adding, connecting, deleting, moving, type Edit } from './edits';
import type { graphMergeMachine } from './graph-merge.machine';
import type { Ledger } from './ledger';

function nodeAt(y: number, type: NamedEntity['type'], label: string): GraphNode {
  const entity = { type, entity_id: label, label };
  return { ...entity, node_hash: nodeHashOf(entity), display_properties: { point: { x: 110, y } } };
}

export const domain = nodeAt(100, 'DOMAIN', 'files.example');
export const address = nodeAt(300, 'ADDRESS', '192.0.2.7');

const add = ({ type, entity_id, label, display_properties }: GraphNode): Edit =>
  adding(NO_CONTENT, { type, entity_id, label }, display_properties.point);

export const sampleEdits = {
  'add the address': add(address),
  'connect the two': connecting(domain, 'resolved to', address),
  'move the domain': moving([domain], { x: 40, y: 0 }),
  'delete the domain': deleting({ nodes: [domain], edges: [] }),
};

function after(graph: Graph, { operations }: Edit): Graph {
  return { ...graph, ...applyOperations(graph, operations).content, version: graph.version + 1 };
}

export const sampleGraph: Graph = {
  id: 'graph-1',
  name: 'Phishing',
  description: '',
  version: 1,
  display_properties: { pan: { x: 0, y: 0 }, zoom: 1 },
  explorations_time_frame: { range: '-2w' },
  group_threshold: 8,
  node_count: 1,
  device_count: 0,
  alert_count: 0,
  highest_severity: null,
  created_by: 'analyst@example.com',
  create_time: '2030-01-15T12:00:00.000Z',
  updated_by: 'analyst@example.com',
  update_time: '2030-01-15T12:00:00.000Z',
  nodes: { [domain.node_hash]: domain },
  edges: {},
  exploration_requests: [],
};

const withAddress = after(sampleGraph, sampleEdits['add the address']);
const connected = after(withAddress, sampleEdits['connect the two']);
const withoutDomain = after(sampleGraph, sampleEdits['delete the domain']);

const GONE = new ApiError(404, 'NOT_FOUND', 'The graph was not found.');
const STALE = new ApiError(409, GRAPH_ERRORS.staleVersion, 'The graph has a newer version.');

function queueOf({ queue }: Ledger): string {
  return queue.map(({ kind, reversal }) => reversal?.direction ?? kind).join();
}

export const mergeSamples = samplesFor<typeof graphMergeMachine>({
  starts: {
    opened: {
      input: () => ({
        graphId: sampleGraph.id,
        describeFailure: ({ kind }, { status }) => `${kind} failed with ${status}`,
      }),
    },
  },
  events: [
    done('load', sampleGraph),
    ...(['add the address', 'connect the two', 'move the domain'] as const).map((label) => ({
      type: 'edit.made' as const,
      label,
      edit: sampleEdits[label],
    })),
    done('merge', withAddress, 'address added'),
    done('merge', connected, 'connected'),
    failed('merge', STALE),
    ...['refresh', 'fetchLatest'].map((actor) => done(actor, withoutDomain, 'domain deleted')),
    ...['load', 'refresh', 'merge', 'fetchLatest'].flatMap((actor) => [
      failed(actor, GONE),
      failed(actor, SERVER_ERROR),
    ]),
    { type: 'leave.attempted', destination: '/threat-tracer' },
  ],
  key: ({ ledger }) => [
    queueOf(ledger),
    ledger.graph?.version,
    Object.keys(ledger.shown.nodes),
    [ledger.undo.length, ledger.redo.length],
    ledger.setbacks.map(({ cause }) => cause),
    Math.min(ledger.lastId, 2),
  ],
  // One story: an address is added, a second edit may follow it, and then the server answers.
  allows(state, { type, label }) {
    const { ledger } = state.context;
    const [queue, version] = [queueOf(ledger), ledger.graph?.version];
    const isUntroubled = ledger.setbacks.length === 0;
    const isFirstEdit = queue === 'add' && ledger.lastId === 1 && version === 1;
    const isWarning = state.matches({ open: { page: { held: 'warning' } } });
    if (type.startsWith('leave.')) return isFirstEdit;
    if (isWarning && !(isFirstEdit && type.endsWith('.merge'))) return false;
    if (label === 'address added') return queue.startsWith('add') && version === 1;
    if (label === 'connected') return queue === 'connect';
    if (type === 'xstate.error.actor.merge')
      return label === '500'
        ? isUntroubled && !queue.includes('redo')
        : queue.startsWith('add') && version === 1;
    if (label === 'add the address') return ledger.lastId === 0;
    if (type === 'edit.made')
      return isFirstEdit && !state.matches({ open: { sync: { unsaved: 'rebasing' } } });
    if (type === 'edit.undone') return ledger.lastId === 1 && isUntroubled;
    if (type === 'edit.redone') return ledger.lastId === 2 && version === 2 && queue === 'undo';
    if (type.startsWith('setbacks.')) return !isUntroubled && queue === '' && ledger.lastId <= 2;
    if (type === 'records.changed' || type.startsWith('xstate.after'))
      return ledger.lastId === 0 && version === 1;
    return true;
  },
});
