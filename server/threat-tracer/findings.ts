// What an exploration finds, and how that joins a graph.
import {
  isWellFormed,
  MAX_EDGES,
  MAX_NODES,
  nodeHashOf,
  type GraphContent,
  type GraphNode,
  type NamedEntity,
  type Point,
} from '../../api/threat-tracer/content';
import { MAX_FINDINGS } from '../../api/threat-tracer/explorations';
import { applyOperations, type Operation } from '../../api/threat-tracer/operations';
import { CELL, freePointNear, pointsOf } from '../../api/threat-tracer/placement';

/** Reads as a sentence. One with an unknown end says nothing. */
export type Link = [from: NamedEntity | undefined, label: string, to: NamedEntity | undefined];

export interface Findings {
  links: Link[];
  isPartial: boolean;
}

/** Ask for one more than is kept, to learn whether there were more. */
export const ROWS_TO_READ = MAX_FINDINGS + 1;

export function findingsOf<Row>(rows: readonly Row[], linksOf: (row: Row) => Link[]): Findings {
  return {
    links: rows.slice(0, MAX_FINDINGS).flatMap(linksOf),
    isPartial: rows.length > MAX_FINDINGS,
  };
}

interface Absorbed {
  content: GraphContent;
  numFound: number;
  added: GraphNode[];
  isPartial: boolean;
}

/** Each new node is placed beside the one that it was found through. */
export function absorb(before: GraphContent, origin: GraphNode, findings: Findings): Absorbed {
  const places = new Map(
    Object.values(before.nodes).map((node) => [node.node_hash, node.display_properties.point]),
  );
  const taken = pointsOf(before);
  const found = new Set<string>();
  const operations: Operation[] = [];
  let edgeRoom = MAX_EDGES - Object.keys(before.edges).length;
  let { isPartial } = findings;

  function place(entity: NamedEntity, beside: Point): void {
    const point = freePointNear({ x: beside.x + CELL.width, y: beside.y }, taken);
    taken.push(point);
    places.set(nodeHashOf(entity), point);
    operations.push({ type: 'ADD_NODE', node: { ...entity, display_properties: { point } } });
  }

  for (const [from, label, to] of findings.links) {
    if (!from || !to || !isWellFormed(from) || !isWellFormed(to)) continue;
    const [source, target] = [nodeHashOf(from), nodeHashOf(to)];
    if (source === target) continue;
    const fresh = [from, to].filter((entity) => !places.has(nodeHashOf(entity)));
    if (places.size + fresh.length > MAX_NODES || edgeRoom-- <= 0) {
      isPartial = true;
      continue;
    }
    const beside = places.get(source) ?? places.get(target) ?? origin.display_properties.point;
    for (const entity of fresh) place(entity, beside);
    operations.push({ type: 'ADD_EDGE', edge: { source, target, label } });
    found.add(source).add(target);
  }

  found.delete(origin.node_hash);
  const { content } = applyOperations(before, operations);
  const added = Object.values(content.nodes).filter(({ node_hash }) => !before.nodes[node_hash]);
  return { content, numFound: found.size, added, isPartial };
}
