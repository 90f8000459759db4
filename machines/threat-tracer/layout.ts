// Arranges a graph as trees that grow to the right, each from its oldest node.
import type { GraphNode, Point } from '../../api/threat-tracer/content';
import { CELL, freePointNear } from '../../api/threat-tracer/placement';
import type { Drawing, Shape } from './drawing';
import { placing, type Edit } from './edits';

const TOP_LEFT: Point = { x: 110, y: 50 };

/** More leaves than this on one node are set in several columns. */
const LEAVES_PER_COLUMN = 14;

interface Tree {
  shape: Shape;
  branches: Tree[];
}

export function arranging(drawing: Drawing): Edit {
  const points = new Map<Shape, Point>();
  const put = ({ shape }: Tree, column: number, row: number): void =>
    void points.set(shape, {
      x: TOP_LEFT.x + column * CELL.width,
      y: TOP_LEFT.y + row * CELL.height,
    });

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
  forestOf(drawing).reduce((top, tree) => place(tree, 0, top), 0);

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
