import Elk, { type ElkNode, type ElkPoint } from 'elkjs/lib/elk.bundled.js';
import type { Chart } from '../../../machines/visualiser/chart';
import { sizeOf, TITLE, toBoxes, type Box } from './boxes';

const INITIAL_MARK = 12;

export interface PlacedBox extends Omit<Box, 'children'> {
  x: number;
  y: number;
  width: number;
  height: number;
  isContainer: boolean;
}

export interface Route {
  id: string;
  points: ElkPoint[];
  transitionIds: string[];
}

export interface Layout {
  width: number;
  height: number;
  /** Parents before their children, and labels last. */
  boxes: PlacedBox[];
  routes: Route[];
}

const SPACING = {
  'elk.spacing.nodeNode': '18',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '10',
  'elk.spacing.edgeLabel': '2',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

const elk = new Elk();

/** Places states, labels and arrows together, so that none of them overlap. */
export async function layOut(chart: Chart, showsActions: boolean): Promise<Layout> {
  const { boxes, arrows } = toBoxes(chart, showsActions);
  const graph = await elk.layout<ElkNode>({
    id: 'diagram',
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
    children: boxes.map(toElkNode),
    edges: arrows.map(({ id, from, to, lines }) => ({
      id,
      sources: [from],
      targets: [to],
      labels:
        lines.length > 0
          ? [{ text: id, ...sizeOf({ lines }), layoutOptions: { 'elk.edgeLabels.inline': 'true' } }]
          : [],
    })),
  });

  const edges = arrows.map((arrow) => ({
    arrow,
    edge: graph.edges?.find(({ id }) => id === arrow.id),
  }));
  const labels = edges.flatMap(({ arrow: { id, lines }, edge }) =>
    (edge?.labels ?? []).map((label) =>
      place({ id: `${id}/label`, kind: 'label', lines, children: [] }, label),
    ),
  );
  return {
    width: graph.width ?? 0,
    height: graph.height ?? 0,
    boxes: [...placeAll(boxes, graph), ...labels],
    routes: edges.map(({ arrow, edge }) => ({
      id: arrow.id,
      points: (edge?.sections ?? []).flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]),
      transitionIds: arrow.lines.flatMap(({ transitionId }) => transitionId ?? []),
    })),
  };
}

function toElkNode(box: Box): ElkNode {
  if (box.kind === 'initial') return { id: box.id, width: INITIAL_MARK, height: INITIAL_MARK };
  if (box.children.length === 0) return { id: box.id, ...sizeOf(box) };
  return {
    id: box.id,
    layoutOptions: {
      ...SPACING,
      'elk.padding': `[top=${TITLE.height + 2},left=12,bottom=12,right=12]`,
    },
    children: box.children.map(toElkNode),
  };
}

function placeAll(boxes: Box[], parent: ElkNode): PlacedBox[] {
  return boxes.flatMap((box) => {
    const node = parent.children?.find(({ id }) => id === box.id);
    return node ? [place(box, node), ...placeAll(box.children, node)] : [];
  });
}

function place(
  { children, ...box }: Box,
  { x = 0, y = 0, width = 0, height = 0 }: Partial<Pick<PlacedBox, 'x' | 'y' | 'width' | 'height'>>,
): PlacedBox {
  return { ...box, x, y, width, height, isContainer: children.length > 0 };
}
