// Arranges a graph as trees that grow to the right, each from its oldest node.
import type { GraphNode, Point } from '../../api/threat-tracer/content';
import { CELL, freePointNear } from '../../api/threat-tracer/placement';
import type { Drawing, Shape } from './drawing';
import { placing, type Edit } from './edits';

const TOP_LEFT: Point = { x: 110, y: 50 };

/** More leaves than this on one node are set in several columns. */
const LEAVES_PER_COLUMN = 14;

/** A taller layout is folded into bands, side by side, so that all of it can be seen at once. */
const MOST_UNFOLDED_ROWS = 50;

interface Cell {
  column: number;
  row: number;
}

interface Tree {
  shape: Shape;
  branches: Tree[];
}

export function arranging(drawing: Drawing): Edit {
  const cells = new Map<Shape, Cell>();
  const put = ({ shape }: Tree, column: number, row: number): void =>
    void cells.set(shape, { column, row });

  /** Returns the first row below the tree. */
  function place(tree: Tree, column: number, top: number): number {
    const leaves = tree.branches.filter(({ branches }) => branches.length === 0);
    const height = Math.max(LEAVES_PER_COLUMN, Math.ceil(2 * Math.sqrt(leaves.length)));
    leaves.forEach((leaf, index) =>
      put(leaf, column + 1 + Math.floor(index / height), top + (index % height)),
    );
    let bottom = top + Math.min(leaves.length, height);
    for (const branch of tree.branches)
      if (branch.branches.length > 0) bottom = place(branch, column + 1, bottom);
    bottom = Math.max(bottom, top + 1);
    put(tree, column, (top + bottom - 1) / 2);
    return bottom;
  }
  const rows = forestOf(drawing).reduce((top, tree) => place(tree, 0, top), 0);
  const points = toPoints(cells, rows);

  // A group's hidden members take the free places nearest to it, ready for when it is opened.
  const taken = [...points.values()];
  const places = [...points].flatMap(([{ members }, point]) =>
    members.map((member, index): [GraphNode, Point] => {
      if (index === 0) return [member, point];
      const free = freePointNear(point, taken);
      taken.push(free);
      return [member, free];
    }),
  );
  return placing('arrange', places);
}

function toPoints(cells: Map<Shape, Cell>, rows: number): Map<Shape, Point> {
  const bandWidth = (Math.max(...[...cells.values()].map(({ column }) => column)) + 2) * CELL.width;
  const rowsForASquare = Math.ceil(Math.sqrt((rows * bandWidth) / CELL.height));
  const bandRows = Math.max(MOST_UNFOLDED_ROWS, rowsForASquare);
  const toPoint = ({ column, row }: Cell): Point => ({
    x: TOP_LEFT.x + Math.floor(row / bandRows) * bandWidth + column * CELL.width,
    y: TOP_LEFT.y + (row % bandRows) * CELL.height,
  });
  return new Map([...cells].map(([shape, cell]) => [shape, toPoint(cell)]));
}

/** Breadth first, so that each node hangs from a neighbour that is nearest to the root. */
function forestOf({ shapes, lines }: Drawing): Tree[] {
  const neighbours = new Map<string, string[]>(shapes.map(({ id }) => [id, []]));
  for (const { source, target } of lines) {
    neighbours.get(source)?.push(target);
    neighbours.get(target)?.push(source);
  }
  const unplaced = new Map(shapes.map((shape) => [shape.id, shape]));
  const take = (id: string): Tree[] => {
    const shape = unplaced.get(id);
    unplaced.delete(id);
    return shape ? [{ shape, branches: [] }] : [];
  };
  return shapes.flatMap(({ id }) => {
    const roots = take(id);
    const waiting = [...roots];
    for (const tree of waiting) {
      tree.branches = (neighbours.get(tree.shape.id) ?? []).flatMap(take);
      waiting.push(...tree.branches);
    }
    return roots;
  });
}
