// What the canvas draws of a graph: like neighbours above the threshold become one group.
import {
  hashOf,
  type GraphContent,
  type GraphNode,
  type NodeType,
  type Point,
} from '../../api/threat-tracer/content';
import type { Elements } from './edits';

export interface Shape {
  /** A node's hash, or a group's own id. */
  id: string;
  type: NodeType;
  point: Point;
  /** One node, or those of a group. */
  members: [GraphNode, ...GraphNode[]];
}

export interface Line {
  /** An edge's hash, unless an end is a group. */
  id: string;
  source: string;
  target: string;
  label: string;
  isHighlighted: boolean;
}

export interface Drawing {
  shapes: Shape[];
  lines: Line[];
}

interface Grouping {
  threshold: number;
  openGroups: readonly string[];
  /** A selected node is never hidden in a group. */
  selection: readonly string[];
}

export function isGroup({ members }: Shape): boolean {
  return members.length > 1;
}

export function draw(content: GraphContent, grouping: Grouping): Drawing {
  const selected = new Set(grouping.selection);
  const shapeOf = (id: string, members: Shape['members']): Shape => ({
    id,
    members,
    type: members[0].type,
    point: members[0].display_properties.point,
  });
  const shapes = [...likeNeighbours(content)].flatMap(([likeness, members]) => {
    const alone = (node: GraphNode): Shape => shapeOf(node.node_hash, [node]);
    if (members.length <= grouping.threshold) return members.map(alone);
    const id = `group-${hashOf(likeness)}`;
    const isSelected = ({ node_hash }: GraphNode): boolean => selected.has(node_hash);
    const [first, ...others] = members.filter((node) => !isSelected(node));
    if (!first || others.length === 0 || grouping.openGroups.includes(id))
      return members.map(alone);
    return [shapeOf(id, [first, ...others]), ...members.filter(isSelected).map(alone)];
  });

  const shapeIds = new Map(
    shapes.flatMap(({ id, members }) => members.map(({ node_hash }) => [node_hash, id])),
  );
  const lines = new Map<string, Line>();
  for (const edge of Object.values(content.edges)) {
    const [source = '', target = ''] = [shapeIds.get(edge.source), shapeIds.get(edge.target)];
    const isOwn = source === edge.source && target === edge.target;
    const id = isOwn ? edge.edge_hash : `${source}>${target}:${edge.label}`;
    const isHighlighted = edge.display_properties.highlighted || !!lines.get(id)?.isHighlighted;
    lines.set(id, { id, source, target, label: edge.label, isHighlighted });
  }
  return { shapes, lines: [...lines.values()] };
}

/** Nodes are alike when they have one type and the same edges to the same neighbours. */
function likeNeighbours({ nodes, edges }: GraphContent): Map<string, Shape['members']> {
  const ties = new Map<string, string[]>(Object.keys(nodes).map((hash) => [hash, []]));
  for (const { source, target, label } of Object.values(edges)) {
    ties.get(source)?.push(`${label}>${target}`);
    ties.get(target)?.push(`${label}<${source}`);
  }
  const alike = new Map<string, Shape['members']>();
  for (const node of Object.values(nodes)) {
    const own = ties.get(node.node_hash) ?? [];
    const likeness = own.length > 0 ? [node.type, ...own.toSorted()].join('\n') : node.node_hash;
    const others = alike.get(likeness);
    if (others) others.push(node);
    else alike.set(likeness, [node]);
  }
  return alike;
}

/** A selected group stands for its members. Whatever has since been deleted is left out. */
export function selectedIn(
  content: GraphContent,
  { shapes }: Drawing,
  selection: readonly string[],
): Elements & { shapes: Shape[] } {
  const byId = new Map(shapes.map((shape) => [shape.id, shape]));
  const ids = new Set(selection);
  const chosen = selection.flatMap((id) => byId.get(id) ?? []);
  return {
    shapes: chosen,
    nodes: chosen.flatMap(({ members }) => members),
    edges: Object.values(content.edges).filter(({ edge_hash }) => ids.has(edge_hash)),
  };
}

/** Every word must be somewhere in the node's label, caption, id or type. */
export function findNodes({ nodes }: GraphContent, text: string): GraphNode[] {
  const words = text.toLowerCase().split(/\s+/);
  return Object.values(nodes).filter(({ label, caption, entity_id, type }) => {
    const all = [label, caption, entity_id, type].join(' ').toLowerCase();
    return words.every((word) => all.includes(word));
  });
}
