import type { Css, Position } from 'cytoscape';
import type { ElkPoint } from 'elkjs/lib/elk.bundled.js';

/**
 * Makes a Cytoscape edge follow a route. Cytoscape gives each bend as a fraction along the straight
 * line between the two nodes, and a distance to the side of it.
 */
export function routeStyle(points: readonly ElkPoint[], from: Position, to: Position): Css.Edge {
  const [start = from, ...bends] = points;
  const end = bends.pop() ?? to;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const ends = {
    'source-endpoint': `${start.x - from.x}px ${start.y - from.y}px`,
    'target-endpoint': `${end.x - to.x}px ${end.y - to.y}px`,
  };
  if (bends.length === 0) return { ...ends, 'curve-style': 'straight' };
  return {
    ...ends,
    'curve-style': 'round-segments',
    'edge-distances': 'node-position',
    'segment-radii': [6],
    'segment-weights': bends.map(
      ({ x, y }) => ((x - from.x) * dx + (y - from.y) * dy) / length ** 2,
    ),
    'segment-distances': bends.map(({ x, y }) => ((y - from.y) * dx - (x - from.x) * dy) / length),
  };
}
