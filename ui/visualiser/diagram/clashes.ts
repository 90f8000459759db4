import { sizeOf, TITLE } from './boxes';
import type { Layout, PlacedBox, Route } from './geometry';

type Rectangle = Pick<PlacedBox, 'x' | 'y' | 'width' | 'height'>;

/** Each place where a box, a label or a title lies under another, or under an arrow. */
export function findClashes({ boxes, routes }: Layout): string[] {
  const solids = boxes.map(solidPartOf);
  const overflowing = boxes.filter((box) => box.isContainer && sizeOf(box).width > box.width);
  const covered = solids.flatMap((box, index) => {
    const crosses = (route: Route): boolean =>
      box.id !== `${route.id}/label` && segmentsOf(route).some((segment) => overlap(box, segment));
    const others = [
      ...solids.slice(index + 1).filter((other) => overlap(box, other)),
      ...routes.filter(crosses),
    ];
    return others.map((other) => `${box.id} and ${other.id}`);
  });
  return [...overflowing.map(({ id }) => `${id} and its title`), ...covered];
}

/** What must stay clear: a whole box, or only the title of a container. */
function solidPartOf(box: PlacedBox): PlacedBox {
  return box.isContainer ? { ...box, width: sizeOf(box).width, height: TITLE.height - 4 } : box;
}

function segmentsOf({ points }: Route): Rectangle[] {
  return points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    // Shortened a little, since an arrow rightly touches the boxes at its ends.
    const [x, y] = [Math.min(from.x, to.x) + 1, Math.min(from.y, to.y) + 1];
    return { x, y, width: Math.abs(to.x - from.x) - 2, height: Math.abs(to.y - from.y) - 2 };
  });
}

function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
