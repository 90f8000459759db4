// What an editor can do to a graph. Each edit is one merge, and one step to undo.
import type {
  GraphContent,
  GraphEdge,
  GraphNode,
  NamedEntity,
  Point,
} from '../../api/threat-tracer/content';
import type { Exploration } from '../../api/threat-tracer/explorations';
import type { Operation } from '../../api/threat-tracer/operations';
import { freePointNear, pointsOf } from '../../api/threat-tracer/placement';

export interface Edit {
  kind: 'add' | 'delete' | 'move' | 'arrange' | 'connect' | 'highlight' | 'explore';
  /** The labels of what it touches, to tell the user which edit is meant. */
  names: string[];
  operations: Operation[];
}

export interface Elements {
  nodes: GraphNode[];
  edges: GraphEdge[];
}

export function adding(content: GraphContent, entity: NamedEntity, near: Point): Edit {
  const node = { ...entity, display_properties: { point: freePointNear(near, pointsOf(content)) } };
  return { kind: 'add', names: [entity.label], operations: [{ type: 'ADD_NODE', node }] };
}

export function deleting({ nodes, edges }: Elements): Edit {
  return {
    kind: 'delete',
    names: (nodes.length > 0 ? nodes : edges).map(({ label }) => label),
    operations: [
      ...edges.map(({ edge_hash }): Operation => ({ type: 'DELETE_EDGE', edge_hash })),
      ...nodes.map(({ node_hash }): Operation => ({ type: 'DELETE_NODE', node_hash })),
    ],
  };
}

export function placing(kind: 'move' | 'arrange', places: [GraphNode, Point][]): Edit {
  return {
    kind,
    names: places.map(([{ label }]) => label),
    operations: places.map(([{ node_hash }, { x, y }]) => ({
      type: 'UPDATE_NODE_DISPLAY',
      node_hash,
      display_properties: { point: { x: Math.round(x), y: Math.round(y) } },
    })),
  };
}

export function moving(nodes: readonly GraphNode[], by: Point): Edit {
  return placing(
    'move',
    nodes.map((node) => {
      const { x, y } = node.display_properties.point;
      return [node, { x: x + by.x, y: y + by.y }];
    }),
  );
}

export function connecting(from: GraphNode, label: string, to: GraphNode): Edit {
  const edge = { source: from.node_hash, target: to.node_hash, label: label.trim() };
  return {
    kind: 'connect',
    names: [from.label, to.label],
    operations: [{ type: 'ADD_EDGE', edge }],
  };
}

export function highlighting({ edge_hash, label }: GraphEdge, highlighted: boolean): Edit {
  return {
    kind: 'highlight',
    names: [label],
    operations: [{ type: 'UPDATE_EDGE_DISPLAY', edge_hash, display_properties: { highlighted } }],
  };
}

export function exploring({ node_hash, label }: GraphNode, exploration: Exploration): Edit {
  return {
    kind: 'explore',
    names: [label],
    operations: [{ type: 'RUN_EXPLORATION', node_hash, exploration }],
  };
}
