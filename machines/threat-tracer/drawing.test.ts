import { expect, test } from 'vitest';
import { NO_CONTENT, nodeHashOf } from '../../api/threat-tracer/content';
import { applyOperations } from '../../api/threat-tracer/operations';
import { NODE_SIZE, pointsOf } from '../../api/threat-tracer/placement';
import { draw, findNodes, selectedIn } from './drawing';
import { arranging } from './layout';

const hashOf = (entity_id) => nodeHashOf({ type: 'DOMAIN', entity_id });

/** Every node starts at the origin. */
function graphOf(links) {
  const operations = links.flatMap(([from, to]) => [
    ...[from, to].map((label) => ({
      type: 'ADD_NODE',
      node: {
        type: 'DOMAIN',
        entity_id: label,
        label,
        display_properties: { point: { x: 0, y: 0 } },
      },
    })),
    { type: 'ADD_EDGE', edge: { source: hashOf(from), target: hashOf(to), label: 'leads to' } },
  ]);
  return applyOperations(NO_CONTENT, operations).content;
}

const fan = (hub, count) => Array.from({ length: count }, (_, index) => [hub, `${hub}-${index}`]);
const sizesOf = ({ shapes }) => shapes.map(({ members }) => members.length);
const closed = { threshold: 3, openGroups: [], selection: [] };

test('like neighbours are grouped above the threshold, and not at it', () => {
  expect(sizesOf(draw(graphOf(fan('hub', 3)), closed))).toEqual([1, 1, 1, 1]);
  const drawing = draw(graphOf(fan('hub', 4)), closed);
  expect([sizesOf(drawing), drawing.lines.length]).toEqual([[1, 4], 1]);
});

test('a node with an edge of its own stays out of the group', () => {
  const graph = graphOf([...fan('hub', 5), ['hub-0', 'other']]);
  expect(sizesOf(draw(graph, closed))).toEqual([1, 1, 4, 1]);
});

test('a group stands for its members, opens when asked, and lets a selected one out', () => {
  const graph = graphOf(fan('hub', 4));
  const drawing = draw(graph, closed);
  const { id } = drawing.shapes[1];
  expect(selectedIn(graph, drawing, [id, 'deleted']).nodes).toHaveLength(4);
  expect(draw(graph, { ...closed, openGroups: [id] }).shapes).toHaveLength(5);
  expect(sizesOf(draw(graph, { ...closed, selection: [hashOf('hub-2')] }))).toEqual([1, 3, 1]);
});

test.each([3, 1000])('arranging leaves no node on another (threshold %i)', (threshold) => {
  const ring = [
    ['a', 'b'],
    ['b', 'c'],
    ['c', 'a'],
  ];
  const tall = fan('b', 12).flatMap((link) => [link, ...fan(link[1], 8)]);
  const graph = graphOf([...ring, ...tall, ...fan('a', 40), ...fan('c', 20), ...fan('apart', 2)]);
  const { operations } = arranging(draw(graph, { ...closed, threshold }));
  const points = pointsOf(applyOperations(graph, operations).content);
  const covered = points.filter((one) =>
    points.some(
      (other) =>
        one !== other &&
        Math.abs(one.x - other.x) < NODE_SIZE.width &&
        Math.abs(one.y - other.y) < NODE_SIZE.height,
    ),
  );
  expect(covered).toEqual([]);
});

test('a search needs every word, in any case', () => {
  const found = findNodes(graphOf(fan('hub', 3)), 'Domain  B-1');
  expect(found.map(({ label }) => label)).toEqual(['hub-1']);
});
