// The sentences of a graph's activity log.
import type { GraphContent, GraphEdge, GraphNode } from '../../api/threat-tracer/content';
import type { Exploration } from '../../api/threat-tracer/explorations';
import { operationsBetween, type Operation } from '../../api/threat-tracer/operations';
import { groupBy } from '../kit/lists';
import type { Deed } from './activity';

const MOST_NAMED = 5;

const VERBS: Record<Exclude<Operation['type'], 'RUN_EXPLORATION'>, string> = {
  ADD_NODE: 'Added',
  DELETE_NODE: 'Deleted',
  UPDATE_NODE_DISPLAY: 'Moved',
  ADD_EDGE: 'Connected',
  DELETE_EDGE: 'Disconnected',
  UPDATE_EDGE_DISPLAY: 'Changed the highlight of',
};

const EXPLORED: Record<Exploration, string> = {
  CONTEXT: 'surroundings',
  PARENT: 'parent',
  CHILDREN: 'children',
  CONNECTIONS: 'connections',
  FILES: 'files',
  ALERTS: 'alerts',
  SAME_THREAT: 'related alerts',
  DEVICES: 'devices',
  PROCESSES: 'processes',
  LOGONS: 'logons',
};

/** What really changed, whatever was asked. The edges that went with a node are not listed. */
export function describeEdit(before: GraphContent, after: GraphContent): Deed[] {
  const nodes = { ...before.nodes, ...after.nodes };
  const edges = { ...before.edges, ...after.edges };
  const nameEdge = (edge: Pick<GraphEdge, 'source' | 'target' | 'label'> | undefined): string[] =>
    edge && [before, after].every((graph) => graph.nodes[edge.source] && graph.nodes[edge.target])
      ? [`${nodes[edge.source]?.label} → ${nodes[edge.target]?.label} (${edge.label})`]
      : [];
  const nameOf = (change: Operation): string | string[] => {
    if ('node' in change) return change.node.label;
    if ('node_hash' in change) return nodes[change.node_hash]?.label ?? [];
    return nameEdge('edge' in change ? change.edge : edges[change.edge_hash]);
  };
  const byType = groupBy(operationsBetween(before, after), ({ type }) => type);
  return Object.entries(VERBS).flatMap(([type, verb]): Deed[] => {
    const names = byType.get(type as keyof typeof VERBS)?.flatMap(nameOf) ?? [];
    return names.length > 0 ? [{ type: 'EDIT', description: `${verb} ${listOf(names)}` }] : [];
  });
}

export function describeExploration(
  origin: GraphNode,
  exploration: Exploration,
  added: readonly GraphNode[],
): Deed {
  const outcome =
    added.length > 0 ? `added ${listOf(added.map(({ label }) => label))}` : 'found no new node';
  return {
    type: 'EXPLORATION',
    description: `Explored the ${EXPLORED[exploration]} of ${origin.label}, and ${outcome}`,
  };
}

function listOf(names: string[]): string {
  const named = names.slice(0, MOST_NAMED).join(', ');
  return names.length > MOST_NAMED ? `${named} and ${names.length - MOST_NAMED} more` : named;
}
