import type { PolicyChange } from '../../api/asset-groups/criteria';
import { badRequest } from '../../api/kit/errors';
import type { Rank } from '../../api/policies/assignment';
import { devices } from '../inventory/devices';
import type { Reader, Writer } from '../kit/store/collection';
import { Assigner, reassignFleet } from './assignment';
import { describePolicyChanges } from './changes';
import { policies, policiesByRank, requirePolicy } from './policies';

/** Every policy's rank, once the given ones have theirs. */
export function completeRanks(records: Reader, wanted: readonly Rank[]): Rank[] {
  const all = policiesByRank(records);
  const refuse = (cause: string): never => {
    throw badRequest('INVALID_RANK', `The ranks were not changed: ${cause}.`, {
      field: 'policies',
    });
  };
  const byPosition = new Map<number, number>();
  const placed = new Set<number>();
  for (const { id, position } of wanted) {
    if (!records.get(policies, id)) refuse(`policy ${id} no longer exists`);
    if (position < 1 || position > all.length) refuse(`a rank is from 1 to ${all.length}`);
    if (byPosition.has(position)) refuse(`rank ${position} is given twice`);
    if (placed.has(id)) refuse(`policy ${id} is given two ranks`);
    byPosition.set(position, id);
    placed.add(id);
  }
  const others = all.filter(({ id }) => !placed.has(id));
  return all.map((_, index) => ({
    id: byPosition.get(index + 1) ?? others.shift()?.id ?? 0,
    position: index + 1,
  }));
}

export function previewRanking(records: Reader, ranks: readonly Rank[]): PolicyChange[] {
  const positions = new Map(ranks.map(({ id, position }) => [id, position]));
  const assigner = new Assigner(records, { retest: [], positions });
  const pairs = records.all(devices).map((before) => ({ before, after: assigner.assign(before) }));
  return describePolicyChanges(records, pairs).map(({ new_policy, ...change }) => ({
    ...change,
    new_policy: { ...new_policy, position: positions.get(new_policy.id) ?? new_policy.position },
  }));
}

export function applyRanking(records: Writer, ranks: readonly Rank[], now: number): void {
  for (const { id, position } of ranks)
    records.put(policies, { ...requirePolicy(records, id), position });
  reassignFleet(records, now, { retest: [] });
}
