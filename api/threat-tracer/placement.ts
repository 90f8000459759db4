// Where a new node goes, whether an exploration found it or an editor added it.
import type { GraphContent, Point } from './content';

export const NODE_SIZE = { width: 168, height: 44 };

/** A node, with room for the labels of its edges. */
export const CELL = { width: 258, height: 68 };

/** In view at zoom 1 with the pan at the origin. */
export const FIRST_POINT: Point = { x: 96, y: 250 };

/** How far above and below the wanted point a column is filled before the next is begun. */
const ROWS_EACH_WAY = 7;

export function pointsOf({ nodes }: GraphContent): Point[] {
  return Object.values(nodes).map(({ display_properties }) => display_properties.point);
}

/** The nearest place to the wanted one, in its column or further right, that covers no other node. */
export function freePointNear(wanted: Point, taken: readonly Point[]): Point {
  for (let x = Math.round(wanted.x); ; x += CELL.width) {
    const inColumn = taken.filter((other) => Math.abs(other.x - x) < NODE_SIZE.width);
    for (let turn = 0; turn <= 2 * ROWS_EACH_WAY; turn++) {
      const rows = Math.ceil(turn / 2) * (turn % 2 === 1 ? 1 : -1);
      const y = Math.round(wanted.y) + rows * CELL.height;
      if (inColumn.every((other) => Math.abs(other.y - y) > NODE_SIZE.height)) return { x, y };
    }
  }
}
