// Brings Cytoscape's elements and view into line with a drawing.
import type {
  Core,
  ElementDefinition,
  NodeCollection,
  SingularElementReturnValue,
} from 'cytoscape';
import { NODE_SIZE } from '../../../api/threat-tracer/placement';
import { isGroup, type Drawing } from '../../../machines/threat-tracer/drawing';
import { revealControls } from '../../kit/format';
import { wordsOn } from '../node-look';
import { FACED } from './stylesheet';

const MARGIN = 24;
const CHARACTERS_PER_LINE = 20;
/** Of an exported picture, in pixels. Browsers refuse much larger ones. */
const LONGEST_SIDE = 8000;

interface Marks {
  hasFaces: boolean;
  selected: ReadonlySet<string>;
  isDimmed: (shapeId: string) => boolean;
}

export function paint(cy: Core, { shapes, lines }: Drawing, marks: Marks): void {
  const points = new Map(shapes.map(({ id, point }) => [id, point]));
  const wanted = new Set([...shapes, ...lines].map(({ id }) => id));

  function put(
    data: ElementDefinition['data'] & { id: string; label: string },
    classes: (string | false)[],
  ): SingularElementReturnValue {
    const present = cy.getElementById(data.id);
    const element = (present.empty() ? cy.add({ data }) : present).first();
    if (element.data('label') !== data.label) element.data('label', data.label);
    element.classes(classes.filter((name) => name !== false));
    if (marks.selected.has(data.id)) element.select();
    else element.unselect();
    return element as SingularElementReturnValue;
  }

  cy.batch(() => {
    cy.elements()
      .filter((element) => !wanted.has(element.id()))
      .remove();
    for (const shape of shapes) {
      const node = put({ id: shape.id, label: wordsOn(shape).map(clip).join('\n') }, [
        shape.type,
        isGroup(shape) && 'group',
        marks.hasFaces && FACED,
        marks.isDimmed(shape.id) && 'dimmed',
      ]);
      // Another editor's change must not pull a node out of this one's hand.
      if (!node.grabbed()) node.position({ ...shape.point });
    }
    for (const { id, source, target, label, isHighlighted } of lines) {
      const run = (points.get(target)?.x ?? 0) - (points.get(source)?.x ?? 0);
      put({ id, source, target, label: revealControls(label) }, [
        run > NODE_SIZE.width && 'rightward',
        run < -NODE_SIZE.width && 'leftward',
        isHighlighted && 'highlighted',
      ]);
    }
  });
}

function clip(text: string): string {
  return text.length > CHARACTERS_PER_LINE ? `${text.slice(0, CHARACTERS_PER_LINE - 1)}…` : text;
}

function boxOf(nodes: NodeCollection): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const [xs, ys] = [
    nodes.map((node) => node.position('x')),
    nodes.map((node) => node.position('y')),
  ];
  return {
    left: Math.min(...xs) - NODE_SIZE.width / 2,
    right: Math.max(...xs) + NODE_SIZE.width / 2,
    top: Math.min(...ys) - NODE_SIZE.height / 2,
    bottom: Math.max(...ys) + NODE_SIZE.height / 2,
  };
}

/** Moves the view as little as it can, and zooms out only if it must. */
export function reveal(cy: Core, nodes: NodeCollection, largestZoom = cy.zoom()): void {
  if (nodes.empty()) return;
  const { left, right, top, bottom } = boxOf(nodes);
  const [width, height] = [cy.width() - 2 * MARGIN, cy.height() - 2 * MARGIN];
  const fitting = Math.min(largestZoom, width / (right - left), height / (bottom - top));
  const zoom = Math.max(fitting, cy.minZoom());
  const within = (pan: number, from: number, to: number, room: number): number =>
    Math.max(Math.min(pan, MARGIN + room - to * zoom), MARGIN - from * zoom);
  const { x, y } = cy.pan();
  const pan = { x: within(x, left, right, width), y: within(y, top, bottom, height) };
  if (zoom !== cy.zoom() || pan.x !== x || pan.y !== y) cy.viewport({ zoom, pan });
}

/** A small graph is centred, and not enlarged. */
export function fit(cy: Core): void {
  reveal(cy, cy.nodes(), 1);
  cy.center(cy.nodes());
}

/** The whole graph, drawn by the canvas alone. */
export function picture(cy: Core, background: string): Blob {
  const faced = cy.nodes(`.${FACED}`).removeClass(FACED);
  const { w, h } = cy.elements().boundingBox();
  const scale = Math.min(2, LONGEST_SIDE / Math.max(w, h));
  const image = cy.png({ output: 'blob', full: true, bg: background, scale });
  faced.addClass(FACED);
  return image;
}
