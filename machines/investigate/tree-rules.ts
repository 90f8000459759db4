// What is known of a process tree, and which of it is drawn where.
import type { ProcessFamily, TreeNode } from '../../api/investigate/process-tree';

/** This many like children, or more, are drawn as one. */
const SMALLEST_GROUP = 3;
const REVEALED_AT_ONCE = 10;

export interface Tree {
  nodes: Record<string, TreeNode>;
  /** From the oldest ancestor down to the process that the tree is about. Always drawn. */
  spine: string[];
  /** The nodes whose children have been fetched, and those whose children are shown. */
  loaded: string[];
  unfolded: string[];
  /** How many members have been taken out of each group. */
  revealed: Record<string, number>;
}

export const EMPTY_TREE: Tree = { nodes: {}, spine: [], loaded: [], unfolded: [], revealed: {} };

interface Place {
  id: string;
  parentId?: string;
  column: number;
  row: number;
}

export interface PlacedProcess extends Place {
  process: TreeNode;
  isOnSpine: boolean;
  /** Its children that are neither drawn nor in a group. */
  hiddenChildren: number;
  canFold: boolean;
}

export interface PlacedGroup extends Place {
  members: TreeNode[];
}

export type Placed = PlacedProcess | PlacedGroup;

/** The first family sets the tree up. A later one adds only its children. */
export function withFamily(
  tree: Tree,
  { process, ancestors, siblings, children }: ProcessFamily,
): Tree {
  const isFirst = tree.spine.length === 0;
  const added = isFirst
    ? [...ancestors, ...siblings, process, ...children]
    : [process, ...children];
  const opened = guidsOf(isFirst ? [process, ...ancestors.slice(0, 1)] : [process]);
  return {
    ...tree,
    nodes: { ...tree.nodes, ...Object.fromEntries(added.map((node) => [node.process_guid, node])) },
    spine: isFirst ? guidsOf([process, ...ancestors]).toReversed() : tree.spine,
    loaded: [...tree.loaded, ...opened],
    unfolded: [...tree.unfolded, ...opened],
  };
}

export function unfold(tree: Tree, guid: string): Tree {
  return { ...tree, unfolded: [...tree.unfolded, guid] };
}

/** Folding also puts the node's groups together again. */
export function fold(tree: Tree, guid: string): Tree {
  const revealed = Object.entries(tree.revealed).filter(([id]) => !id.startsWith(`${guid} `));
  return {
    ...tree,
    unfolded: tree.unfolded.filter((other) => other !== guid),
    revealed: Object.fromEntries(revealed),
  };
}

export function revealMore(tree: Tree, groupId: string): Tree {
  return {
    ...tree,
    revealed: { ...tree.revealed, [groupId]: (tree.revealed[groupId] ?? 0) + REVEALED_AT_ONCE },
  };
}

/** A generation to a column. A node shares its first child's row, so the spine is a straight line. */
export function layOut(tree: Tree): Placed[] {
  const children = gather(Object.values(tree.nodes), ({ parent_guid }) => parent_guid);
  const placed: Placed[] = [];
  let row = 0;

  function place(process: TreeNode, column: number, parentId?: string): void {
    const id = process.process_guid;
    const isOnSpine = tree.spine[column] === id;
    const heir = isOnSpine ? tree.nodes[tree.spine[column + 1] ?? ''] : undefined;
    const isUnfolded = tree.unfolded.includes(id);
    const others = isUnfolded
      ? (children.get(id) ?? []).filter(({ process_guid }) => !tree.spine.includes(process_guid))
      : [];
    const hiddenChildren = Math.max(process.num_children - others.length - (heir ? 1 : 0), 0);
    placed.push({
      id,
      parentId,
      column,
      row,
      process,
      isOnSpine,
      hiddenChildren,
      canFold: others.length > 0,
    });

    if (heir) place(heir, column + 1, id);
    else if (others.length === 0) row++;
    for (const [likeness, alike] of gather(others.toSorted(byInterest), likenessOf)) {
      const groupId = `${id} ${likeness}`;
      const revealed = tree.revealed[groupId] ?? 0;
      const members = alike.length - revealed >= SMALLEST_GROUP ? alike.slice(revealed) : [];
      for (const child of alike.slice(0, alike.length - members.length))
        place(child, column + 1, id);
      if (members.length > 0)
        placed.push({ id: groupId, parentId: id, column: column + 1, row: row++, members });
    }
  }

  const root = tree.nodes[tree.spine[0] ?? ''];
  if (root) place(root, 0);
  return placed;
}

/** A process with hits never hides among those without. */
function likenessOf({ process_sha256, process_name, hits }: TreeNode): string {
  return `${process_name} ${process_sha256} ${hits}`;
}

function byInterest(a: TreeNode, b: TreeNode): number {
  return Number(b.hits) - Number(a.hits) || a.device_timestamp.localeCompare(b.device_timestamp);
}

function guidsOf(nodes: TreeNode[]): string[] {
  return nodes.map(({ process_guid }) => process_guid);
}

function gather<Key>(nodes: TreeNode[], keyOf: (node: TreeNode) => Key): Map<Key, TreeNode[]> {
  const groups = new Map<Key, TreeNode[]>();
  for (const node of nodes) groups.set(keyOf(node), [...(groups.get(keyOf(node)) ?? []), node]);
  return groups;
}
