import {
  MAX_SETS,
  SET_DISABLED,
  type BenchmarkSet,
  type SetRequest,
} from '../../api/compliance/benchmark-sets';
import type { Rule, RuleDetails } from '../../api/compliance/rules';
import { DEPLOYMENT_TYPES } from '../../api/inventory/devices';
import { ApiError, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { uuidOf } from '../kit/hashing';
import type { FoundingStep } from '../kit/sample';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { BUNDLES, requireBundle, rulesOf, supportedSystems, type BundledRule } from './bundles';
import { requirementOf } from './checks';
import { SECTIONS } from './rule-book';

/** The rest of what a set answers comes from its bundle and its results. */
export interface StoredSet extends Omit<
  BenchmarkSet,
  'version' | 'bundle_name' | 'os_family' | 'supported_os_info' | 'compliance_percentage'
> {
  disabledRules: string[];
}

export interface Author {
  name: string;
  now: number;
}

export const benchmarkSets = orgCollection<StoredSet>({
  name: 'benchmark-sets',
  idOf: ({ id }) => id,
});

export const addDefaultSets: FoundingStep = (records, { key }, now) => {
  for (const { id, name } of BUNDLES) {
    records.put(benchmarkSets, {
      ...createdBy({ name: 'Parapet', now }),
      id: uuidOf(key, id),
      name,
      bundle_id: id,
      type: 'Default',
      enabled: false,
      deployment_type: [...DEPLOYMENT_TYPES],
      disabledRules: [],
      release_time: toIso(now),
    });
  }
};

export function requireSet(records: Reader, id: string): StoredSet {
  const set = records.get(benchmarkSets, id);
  if (!set) throw notFound(`Benchmark set ${id}`);
  return set;
}

export function requireEnabledSet(records: Reader, id: string): StoredSet {
  const set = requireSet(records, id);
  if (!set.enabled) throw new ApiError(409, SET_DISABLED, `${set.name} is disabled.`);
  return set;
}

export function requireCustomSet(records: Reader, id: string): StoredSet {
  const set = requireSet(records, id);
  if (set.type === 'Default')
    throw new ApiError(
      409,
      'DEFAULT_BENCHMARK_SET',
      `${set.name} is a default set. Duplicate it, and change the copy.`,
    );
  return set;
}

export function changeSet(
  records: Writer,
  set: StoredSet,
  changes: Partial<StoredSet>,
  { name, now }: Author,
): StoredSet {
  return records.put(benchmarkSets, {
    ...set,
    ...changes,
    updated_by: name,
    update_time: toIso(now),
  });
}

export function editSet(
  records: Writer,
  set: StoredSet,
  request: SetRequest,
  author: Author,
): StoredSet {
  const { name, deployment_type: types = set.deployment_type } = request;
  if (
    records
      .all(benchmarkSets)
      .some((other) => other.id !== set.id && other.name.toLowerCase() === name.toLowerCase())
  ) {
    throw new ApiError(409, 'DUPLICATE_NAME', 'Another benchmark set has this name.', {
      field: 'name',
    });
  }
  return changeSet(
    records,
    set,
    { name, deployment_type: DEPLOYMENT_TYPES.filter((type) => types.includes(type)) },
    author,
  );
}

export function cloneSet(
  records: Writer,
  original: StoredSet,
  request: SetRequest,
  author: Author,
): StoredSet {
  if (records.all(benchmarkSets).length >= MAX_SETS) {
    throw new ApiError(
      409,
      'TOO_MANY_BENCHMARK_SETS',
      `An organisation has at most ${MAX_SETS} benchmark sets.`,
    );
  }
  const id = uuidOf(original.id, String(records.nextId(benchmarkSets)));
  return editSet(
    records,
    { ...original, ...createdBy(author), id, type: 'Custom', enabled: false },
    request,
    author,
  );
}

export function allRules(set: StoredSet): BundledRule[] {
  return rulesOf(requireBundle(set.bundle_id));
}

export function enabledRules(set: StoredSet): BundledRule[] {
  return allRules(set).filter(({ id }) => !set.disabledRules.includes(id));
}

export function requireRule(set: StoredSet, id: string): BundledRule {
  const rule = allRules(set).find((one) => one.id === id);
  if (!rule) throw notFound(`Rule ${id}`);
  return rule;
}

export function presentRule(
  { disabledRules }: StoredSet,
  { id, name, section, level }: BundledRule,
): Rule {
  return {
    id,
    rule_name: name,
    enabled: !disabledRules.includes(id),
    section_id: section,
    section_name: SECTIONS[section],
    profile: [`Level ${level}`],
  };
}

export function detailRule(set: StoredSet, rule: BundledRule): RuleDetails {
  const { check, rationale, impact, remedy } = rule;
  return {
    ...presentRule(set, rule),
    description: requirementOf(check),
    rationale,
    impact,
    remediation: { procedure: remedy, steps: `${remedy} Then reassess the device.` },
    supported_os_info: supportedSystems(requireBundle(set.bundle_id)),
  };
}

function createdBy({
  name,
  now,
}: Author): Pick<StoredSet, 'created_by' | 'updated_by' | 'create_time' | 'update_time'> {
  return { created_by: name, updated_by: name, create_time: toIso(now), update_time: toIso(now) };
}
