// Describes boxes and arrows to the layout engine.
import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk.bundled.js';
import { sizeOf, TITLE, type Arrow, type Box } from './boxes';

const INITIAL_MARK = 12;
const ORDER_STEP = 5000;

const SPACING = {
  'elk.spacing.nodeNode': '16',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '8',
  'elk.spacing.edgeLabel': '2',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

/** No arrow joins the regions of a parallel state, so nothing else would order them. */
const IN_SOURCE_ORDER = {
  'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES',
  'elk.layered.crossingMinimization.forceNodeModelOrder': 'true',
};

/** A way to lay a chart out: how its loops are cut, and which way each level of nesting flows. */
export interface Style {
  cycleBreaking: string;
  directions: string[];
}

type Container = Pick<Box, 'id' | 'children'>;

/**
 * A container is laid out by itself, in a direction of its own, unless an arrow crosses its edge or
 * that of a box within it. Then they must all be laid out as one.
 */
export function toElkGraph(
  container: Container,
  arrows: Arrow[],
  style: Style,
  depth: number,
): ElkNode {
  const { children } = container;
  const isCrossed = children.some((child) =>
    arrows.some((arrow) => endsWithin(arrow, child) === 1),
  );
  const own = arrows.filter((arrow) => children.every((child) => endsWithin(arrow, child) < 2));
  const innerStyle = isCrossed ? { ...style, directions: [directionAt(style, depth)] } : style;
  const isJoined =
    isCrossed || arrows.some((arrow) => depth > 0 && endsWithin(arrow, container) === 1);
  return {
    id: container.id,
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': directionAt(style, depth),
      'elk.layered.cycleBreaking.strategy': style.cycleBreaking,
      'elk.hierarchyHandling': isJoined ? 'INCLUDE_CHILDREN' : 'SEPARATE_CHILDREN',
      'elk.separateConnectedComponents': 'false',
      ...(children.some(({ kind }) => kind === 'region') && IN_SOURCE_ORDER),
      'elk.padding': `[top=${depth > 0 ? TITLE.height : 10},left=10,bottom=10,right=10]`,
    },
    children: children.map((child, index) => {
      const within = arrows.filter((arrow) => endsWithin(arrow, child) > 0);
      const node =
        child.children.length > 0
          ? toElkGraph(child, within, innerStyle, depth + 1)
          : toLeaf(child);
      // This position only tells the interactive strategy the order in the source.
      return { ...node, x: index * ORDER_STEP, y: index * ORDER_STEP };
    }),
    edges: own.filter((arrow) => endsWithin(arrow, container) === 2).map(toEdge),
  };
}

function directionAt({ directions }: Style, depth: number): string {
  return directions[depth] ?? directions.at(-1) ?? 'DOWN';
}

function endsWithin({ from, to }: Arrow, container: Container): number {
  return [from, to].filter((id) => holds(container, id)).length;
}

function holds({ children }: Container, id: string): boolean {
  return children.some((child) => child.id === id || holds(child, id));
}

function toLeaf(box: Box): ElkNode {
  return {
    id: box.id,
    ...(box.kind === 'initial' ? { width: INITIAL_MARK, height: INITIAL_MARK } : sizeOf(box)),
  };
}

function toEdge({ id, from, to, lines }: Arrow): ElkExtendedEdge {
  const inline = { text: id, layoutOptions: { 'elk.edgeLabels.inline': 'true' } };
  return {
    id,
    sources: [from],
    targets: [to],
    labels: lines.length > 0 ? [{ ...inline, ...sizeOf({ lines }) }] : [],
  };
}
