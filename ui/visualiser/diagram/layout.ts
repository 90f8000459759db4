import Elk, { type ElkExtendedEdge, type ElkNode } from 'elkjs/lib/elk.bundled.js';
import type { Chart } from '../../../machines/visualiser/chart';
import { toBoxes, type Box } from './boxes';
import { findClashes } from './clashes';
import { toElkGraph, type Style } from './elk-graph';
import type { Layout, PlacedBox } from './geometry';

type Parts = ReturnType<typeof toBoxes>;

/** The shape of the space that a diagram usually gets. */
const STAGE = { width: 860, height: 720 };

/** No one style suits every chart, so each is tried. The earlier wins a tie. */
const STYLES: Style[] = [
  ['DOWN', 'DOWN', 'DOWN'],
  ['DOWN', 'RIGHT', 'DOWN'],
  ['DOWN', 'DOWN', 'RIGHT'],
  ['DOWN', 'RIGHT', 'RIGHT'],
  ['RIGHT', 'DOWN', 'DOWN'],
  ['RIGHT', 'RIGHT', 'DOWN'],
  ['RIGHT', 'DOWN', 'RIGHT'],
].flatMap((directions) =>
  ['DEPTH_FIRST', 'GREEDY', 'INTERACTIVE'].map((cycleBreaking) => ({ cycleBreaking, directions })),
);

const elk = new Elk();

/** Places states, labels and arrows together, so that none overlap and the text is as large as can be. */
export async function layOut(chart: Chart, showsActions: boolean): Promise<Layout> {
  const parts = toBoxes(chart, showsActions);
  let best: Layout | undefined;
  for (const style of STYLES) {
    const layout = await attempt(parts, style);
    const isLarger = !best || scaleOf(layout) > scaleOf(best) * 1.02;
    if (isLarger && findClashes(layout).length === 0) best = layout;
    if (best && scaleOf(best) >= 1) break;
  }
  if (!best) throw new Error(`No layout of ${chart.id} is free of overlaps.`);
  return best;
}

/** How far a layout must shrink to fit the usual stage. */
export function scaleOf({ width, height }: Layout): number {
  return Math.min(STAGE.width / width, STAGE.height / height);
}

async function attempt({ boxes, arrows }: Parts, style: Style): Promise<Layout> {
  const root = toElkGraph({ id: '', children: boxes }, arrows, style, 0);
  const layoutOptions = {
    ...root.layoutOptions,
    'elk.json.shapeCoords': 'ROOT',
    'elk.json.edgeCoords': 'ROOT',
  };
  const graph = await elk.layout<ElkNode>({ ...root, id: 'diagram', layoutOptions });

  const routed = new Map(edgesOf(graph).map((edge) => [edge.id, edge]));
  const edges = arrows.map((arrow) => ({ arrow, edge: routed.get(arrow.id) }));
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

function edgesOf({ edges = [], children = [] }: ElkNode): ElkExtendedEdge[] {
  return [...edges, ...children.flatMap(edgesOf)];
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
