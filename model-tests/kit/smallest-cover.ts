/**
 * The fewest candidates that between them cover everything wanted. The search is exact: it branches
 * on the item that the fewest candidates cover, and gives up on any branch that cannot win.
 */
export function smallestCover<Candidate>(
  candidates: readonly Candidate[],
  coverOf: (candidate: Candidate) => ReadonlySet<string>,
  wanted: readonly string[],
): Candidate[] {
  const options = undominated(
    candidates.map((candidate) => ({
      candidate,
      items: wanted.filter((item) => coverOf(candidate).has(item)),
    })),
  );
  const coverers = new Map(
    wanted.map((item) => [item, options.filter(({ items }) => items.includes(item))]),
  );
  const countOf = (item: string): number => coverers.get(item)?.length ?? 0;
  const impossible = wanted.filter((item) => countOf(item) === 0);
  if (impossible.length > 0) throw new Error(`Nothing covers: ${impossible.join('; ')}`);

  /** Items that share no candidate each need their own. */
  function atLeast(missing: string[]): number {
    const used = new Set<unknown>();
    return missing.filter((item) => {
      const own = coverers.get(item) ?? [];
      if (own.some((option) => used.has(option))) return false;
      for (const option of own) used.add(option);
      return true;
    }).length;
  }

  let best: Candidate[] | undefined;
  function search(chosen: Candidate[], missing: string[]): void {
    if (best && chosen.length + atLeast(missing) >= best.length) return;
    const [rarest] = missing;
    if (rarest === undefined) best = chosen;
    for (const { candidate, items } of coverers.get(rarest ?? '') ?? []) {
      search(
        [...chosen, candidate],
        missing.filter((item) => !items.includes(item)),
      );
    }
  }
  search(
    [],
    wanted.toSorted((a, b) => countOf(a) - countOf(b)),
  );
  return best ?? [];
}

/** Drops each option that covers nothing beyond another. Of equal ones, the earliest stays. */
function undominated<Option extends { items: string[] }>(options: Option[]): Option[] {
  const kept: Option[] = [];
  for (const option of options.toSorted((a, b) => b.items.length - a.items.length)) {
    if (!kept.some(({ items }) => option.items.every((item) => items.includes(item))))
      kept.push(option);
  }
  return kept;
}
