/** The ticked rows: those listed, or every match but those listed. */
export interface Selection {
  mode: 'only' | 'allExcept';
  ids: string[];
}

export type SelectionChange =
  { kind: 'set'; ids: string[]; isSelected: boolean } | { kind: 'all' | 'none' };

export const NO_SELECTION: Selection = { mode: 'only', ids: [] };

export function changeSelection({ mode, ids }: Selection, change: SelectionChange): Selection {
  if (change.kind !== 'set') return { mode: change.kind === 'all' ? 'allExcept' : 'only', ids: [] };
  const changed = new Set(change.ids);
  const others = ids.filter((id) => !changed.has(id));
  const isListed = change.isSelected === (mode === 'only');
  return { mode, ids: isListed ? [...others, ...changed] : others };
}

/** A page's tick box asks about each of its rows, and there may be 10,000 of both. */
const lookups = new WeakMap<string[], Set<string>>();

export function isSelected({ mode, ids }: Selection, id: string): boolean {
  const listed = lookups.get(ids) ?? new Set(ids);
  lookups.set(ids, listed);
  return listed.has(id) === (mode === 'only');
}

export function hasSelection({ mode, ids }: Selection): boolean {
  return mode === 'allExcept' || ids.length > 0;
}

export function countSelected({ mode, ids }: Selection, total: number): number {
  return mode === 'only' ? ids.length : Math.max(total - ids.length, 0);
}
