import type { PolicyChange } from '../../api/asset-groups/criteria';
import type { Device } from '../../api/inventory/devices';
import { groupBy } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { requirePolicy } from './policies';

/** Sums up a preview: one entry for each move from one policy to another, the largest first. */
export function describePolicyChanges(
  records: Reader,
  pairs: { before: Device; after: Device }[],
): PolicyChange[] {
  const ranked = ({ policy_id }: Device): PolicyChange['new_policy'] => {
    const { id, name, position } = requirePolicy(records, policy_id);
    return { id, name, position };
  };
  const moves = groupBy(
    pairs.filter(({ before, after }) => before.policy_id !== after.policy_id),
    ({ before, after }) => `${before.policy_id}/${after.policy_id}`,
  );
  return [...moves.values()]
    .flatMap((moved) => {
      const query = queryForIds(moved.map(({ before }) => before.id));
      return moved.slice(0, 1).map(({ before, after }) => ({
        current_policy: ranked(before),
        new_policy: ranked(after),
        asset_count: moved.length,
        asset_query: query,
        assets_search_definition: { query },
      }));
    })
    .toSorted((a, b) => b.asset_count - a.asset_count);
}

/** Neighbouring ids share a range, which keeps the query short. */
function queryForIds(ids: number[]): string {
  const runs: { first: number; last: number }[] = [];
  for (const id of ids.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.last === id - 1) run.last = id;
    else runs.push({ first: id, last: id });
  }
  const terms = runs.map(({ first, last }) => (first === last ? first : `[${first} TO ${last}]`));
  return `device_id:(${terms.join(' OR ')})`;
}
