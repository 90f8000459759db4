import { expect, test } from 'vitest';
import { EMPTY_TREE, fold, layOut, revealMore, withFamily } from './tree-rules';

const node = (process_guid, parent_guid, rest = {}) => ({
  process_guid,
  parent_guid,
  process_name: process_guid,
  device_timestamp: '2030',
  num_children: 0,
  hits: false,
  ...rest,
});
const alike = (count, rest) =>
  Array.from({ length: count }, (_, n) => node(`t${n}`, 'own', { process_name: 't', ...rest }));
const treeWith = (children) =>
  withFamily(EMPTY_TREE, {
    process: node('own', 'parent', { num_children: children.length }),
    ancestors: [
      node('parent', 'root', { num_children: 2 }),
      node('root', undefined, { num_children: 5 }),
    ],
    siblings: [node('sibling', 'parent')],
    children,
  });
const drawn = (tree) =>
  layOut(tree).map(
    (each) => `${each.members ? `×${each.members.length}` : each.id} ${each.column},${each.row}`,
  );

test('the spine is one line, and nothing shares a place', () => {
  const tree = treeWith(alike(2));
  expect(drawn(tree)).toEqual([
    'root 0,0',
    'parent 1,0',
    'own 2,0',
    't0 3,0',
    't1 3,1',
    'sibling 2,2',
  ]);
  expect(layOut(tree)[0]).toMatchObject({ hiddenChildren: 4, canFold: false });
});

test('three like children are grouped, but never with one that has hits', () => {
  const flagged = node('flagged', 'own', { process_name: 't', hits: true });
  expect(drawn(treeWith([...alike(3), flagged])).slice(3, 5)).toEqual(['flagged 3,0', '×3 3,1']);
});

test('a group gives up ten members at a time', () => {
  const tree = treeWith(alike(14));
  const opened = revealMore(tree, layOut(tree)[3].id);
  expect(drawn(opened).slice(12, 14)).toEqual(['t9 3,9', '×4 3,10']);
  expect(fold(opened, 'own').revealed).toEqual({});
});

test('folding hides everything but the spine', () => {
  expect(drawn(fold(fold(treeWith(alike(2)), 'own'), 'parent'))).toEqual([
    'root 0,0',
    'parent 1,0',
    'own 2,0',
  ]);
});
