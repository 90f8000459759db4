// What a merge does to a graph. The server and the console's optimistic copy both use this.
import { z } from 'zod';
import {
  edgeDisplay,
  edgeDraft,
  edgeHashOf,
  elementHash,
  isWellFormed,
  nodeDisplay,
  nodeDraft,
  nodeHashOf,
  type GraphContent,
} from './content';
import { EXPLORATIONS } from './explorations';

export const operation = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('ADD_NODE'),
    node: nodeDraft.refine(isWellFormed, {
      path: ['entity_id'],
      message: 'This cannot identify a node of this type',
    }),
  }),
  z.object({ type: z.literal('DELETE_NODE'), node_hash: elementHash }),
  z.object({
    type: z.literal('UPDATE_NODE_DISPLAY'),
    node_hash: elementHash,
    display_properties: nodeDisplay,
  }),
  z.object({ type: z.literal('ADD_EDGE'), edge: edgeDraft }),
  z.object({ type: z.literal('DELETE_EDGE'), edge_hash: elementHash }),
  z.object({
    type: z.literal('UPDATE_EDGE_DISPLAY'),
    edge_hash: elementHash,
    display_properties: edgeDisplay,
  }),
  z.object({
    type: z.literal('RUN_EXPLORATION'),
    node_hash: elementHash,
    exploration: z.enum(EXPLORATIONS),
  }),
]);

export type Operation = z.output<typeof operation>;

interface Outcome {
  content: GraphContent;
  applied: Operation[];
  /** Those that need a node or an edge that is not there. */
  refused: Operation[];
}

/** Adding what is there, or deleting what is not, applies and changes nothing. */
export function applyOperations(before: GraphContent, operations: readonly Operation[]): Outcome {
  const content = { nodes: { ...before.nodes }, edges: { ...before.edges } };
  const outcome: Outcome = { content, applied: [], refused: [] };
  for (const each of operations) outcome[applyTo(content, each) ? 'applied' : 'refused'].push(each);
  return outcome;
}

function applyTo({ nodes, edges }: GraphContent, change: Operation): boolean {
  switch (change.type) {
    case 'ADD_NODE': {
      const node_hash = nodeHashOf(change.node);
      nodes[node_hash] ??= { ...change.node, node_hash };
      return true;
    }
    case 'DELETE_NODE':
      delete nodes[change.node_hash];
      for (const { edge_hash, source, target } of Object.values(edges))
        if (source === change.node_hash || target === change.node_hash) delete edges[edge_hash];
      return true;
    case 'UPDATE_NODE_DISPLAY': {
      const node = nodes[change.node_hash];
      if (node) nodes[node.node_hash] = { ...node, display_properties: change.display_properties };
      return node !== undefined;
    }
    case 'ADD_EDGE': {
      const { source, target, display_properties = { highlighted: false } } = change.edge;
      if (!nodes[source] || !nodes[target] || source === target) return false;
      const edge_hash = edgeHashOf(change.edge);
      edges[edge_hash] ??= { ...change.edge, edge_hash, display_properties };
      return true;
    }
    case 'DELETE_EDGE':
      delete edges[change.edge_hash];
      return true;
    case 'UPDATE_EDGE_DISPLAY': {
      const edge = edges[change.edge_hash];
      if (edge) edges[edge.edge_hash] = { ...edge, display_properties: change.display_properties };
      return edge !== undefined;
    }
    // Only the server knows what it finds.
    case 'RUN_EXPLORATION':
      return change.node_hash in nodes;
  }
}

/** The operations that turn one graph into another. */
export function operationsBetween(from: GraphContent, to: GraphContent): Operation[] {
  const operations: Operation[] = [];
  for (const edge_hash of Object.keys(from.edges))
    if (!to.edges[edge_hash]) operations.push({ type: 'DELETE_EDGE', edge_hash });
  for (const node_hash of Object.keys(from.nodes))
    if (!to.nodes[node_hash]) operations.push({ type: 'DELETE_NODE', node_hash });

  for (const { node_hash, ...node } of Object.values(to.nodes)) {
    const { display_properties } = node;
    const was = from.nodes[node_hash]?.display_properties.point;
    if (!was) operations.push({ type: 'ADD_NODE', node });
    else if (was.x !== display_properties.point.x || was.y !== display_properties.point.y)
      operations.push({ type: 'UPDATE_NODE_DISPLAY', node_hash, display_properties });
  }
  for (const { edge_hash, ...edge } of Object.values(to.edges)) {
    const { display_properties } = edge;
    const was = from.edges[edge_hash]?.display_properties;
    if (!was) operations.push({ type: 'ADD_EDGE', edge });
    else if (was.highlighted !== display_properties.highlighted)
      operations.push({ type: 'UPDATE_EDGE_DISPLAY', edge_hash, display_properties });
  }
  return operations;
}
