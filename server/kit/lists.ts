export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The value kept under a key, which is made when it is first wanted. */
export function remembered<Key, Value>(
  kept: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = kept.get(key);
  if (known !== undefined) return known;
  const made = make();
  kept.set(key, made);
  return made;
}

/** The first few in order, without sorting the rest. */
export function smallest<Item>(
  items: readonly Item[],
  count: number,
  compare: (a: Item, b: Item) => number,
): Item[] {
  let kept: Item[] = [];
  let bar: Item | undefined;
  // From the end, where the newest records are, since those are the most often asked for.
  for (let index = items.length - 1; index >= 0 && count > 0; index--) {
    const item = items[index] as Item;
    if (bar !== undefined && compare(item, bar) > 0) continue;
    if (kept.push(item) < 2 * count + 100) continue;
    kept = kept.toSorted(compare).slice(0, count);
    bar = kept.at(-1);
  }
  return kept.toSorted(compare).slice(0, count);
}
