// Creating, changing and deleting whole policies.
import { isDeepStrictEqual } from 'node:util';
import { ApiError, badRequest } from '../../api/kit/errors';
import { MAX_POLICIES, POLICY_ERRORS, type PolicyChanges } from '../../api/policies/policies';
import type { ConfigRequest } from '../../api/policies/rule-configs';
import { assetGroups } from '../asset-groups/records';
import { devices } from '../inventory/devices';
import type { Reader, Writer } from '../kit/store/collection';
import { sensorGroupsOf } from '../sensors/sensor-group-records';
import { reassignFleet } from './assignment';
import { findConfig } from './config-catalogue';
import {
  addPolicy,
  defaultContent,
  policies,
  policiesByRank,
  requirePolicy,
  savePolicy,
  type PolicyContent,
  type StoredPolicy,
} from './policies';
import {
  isInherited,
  requestedSettings,
  settingsOf,
  withConfig,
  type Editor,
  type OwnConfigs,
} from './rule-configs';
import { numberRules } from './rules';
import { mergeSettings } from './sensor-settings';

const [NAME_TAKEN_AT_CREATION, NAME_TAKEN] = POLICY_ERRORS.nameTaken;

export function makePolicy(
  records: Writer,
  orgKey: string,
  { copy_of, ...changes }: PolicyChanges & { name: string; copy_of?: number },
  editor: Editor,
): StoredPolicy {
  if (records.all(policies).length >= MAX_POLICIES)
    throw new ApiError(409, 'TOO_MANY_POLICIES', `There can be at most ${MAX_POLICIES} policies.`);
  checkName(records.all(policies), changes.name, NAME_TAKEN_AT_CREATION);
  const original = copy_of === undefined ? undefined : requirePolicy(records, copy_of);
  const start = original
    ? { ...original, rules: numberRules(records, original.rules) }
    : defaultContent(records, orgKey);
  return addPolicy(records, withChanges(records, start, changes, editor), editor.now);
}

export function changePolicy(
  records: Writer,
  policy: StoredPolicy,
  changes: PolicyChanges,
  editor: Editor,
): StoredPolicy {
  const changed = withChanges(records, policy, changes, editor);
  const isRenamed = changed.name !== policy.name;
  if (isRenamed && policy.is_system)
    throw badRequest('SYSTEM_POLICY', 'The default policy keeps its name.', { field: 'name' });
  const others = records.all(policies).filter(({ id }) => id !== policy.id);
  checkName(others, changed.name, NAME_TAKEN);

  const saved = savePolicy(records, changed, editor.now);
  if (isRenamed || changed.priority_level !== policy.priority_level)
    reassignFleet(records, editor.now, { retest: [] });
  return saved;
}

export function removePolicy(records: Writer, policy: StoredPolicy): void {
  checkUnused(records, policy);
  records.remove(policies, policy.id);
  for (const other of policiesByRank(records).slice(policy.position - 1))
    records.put(policies, { ...other, position: other.position - 1 });
}

function withChanges<Content extends PolicyContent>(
  records: Writer,
  current: Content,
  { rules, sensor_settings = [], rule_configs = [], ...plain }: PolicyChanges,
  editor: Editor,
): Content {
  return {
    ...current,
    ...Object.fromEntries(Object.entries(plain).filter(([, value]) => value !== undefined)),
    rules: rules ? numberRules(records, rules, current.rules) : current.rules,
    sensor_settings: mergeSettings(current.sensor_settings, sensor_settings),
    configs: rule_configs.reduce(
      (configs, request) => withEchoedConfig(records, configs, request, editor),
      current.configs,
    ),
  };
}

/** Clients echo every config. One that is unchanged stays as it is, and one that is back at its defaults is inherited again. */
function withEchoedConfig(
  records: Writer,
  configs: OwnConfigs,
  request: ConfigRequest,
  editor: Editor,
): OwnConfigs {
  const definition = findConfig(request.id);
  if (!definition) {
    const message = `There is no rule config ${request.id}.`;
    throw badRequest('INVALID_REQUEST', message, { field: 'rule_configs' });
  }
  const current = settingsOf(configs, definition);
  const settings = requestedSettings(records, current, { definition, request }, editor);
  if (isDeepStrictEqual({ ...current, ...settings }, current)) return configs;
  return withConfig(configs, definition, isInherited(settings) ? undefined : settings, editor);
}

function checkName(others: readonly StoredPolicy[], name: string, code: string): void {
  if (!others.some((other) => other.name.toLowerCase() === name.toLowerCase())) return;
  const message = `A policy named ${name} already exists.`;
  throw new ApiError(409, code, message, { field: 'name', args: [name] });
}

function checkUnused(records: Reader, { id, name, is_system }: StoredPolicy): void {
  if (is_system) throw new ApiError(409, 'SYSTEM_POLICY', 'The default policy cannot be deleted.');
  const { saved, inForce } = sensorGroupsOf(records);
  const groups = [
    ...records
      .all(assetGroups)
      .filter((group) => [group, group.inForce].some(({ policy_id }) => policy_id === id)),
    ...[...saved, ...inForce].filter(({ policyId }) => policyId === id),
  ];
  const args = [...new Set(groups.map((group) => group.name))];
  if (args.length > 0) {
    const message = `${name} is the policy of these groups: ${args.join(', ')}. Give them another first.`;
    throw new ApiError(409, POLICY_ERRORS.usedByGroups, message, { args });
  }
  const { length: count } = records.all(devices).filter(({ policy_id }) => policy_id === id);
  if (count > 0) {
    const holders = count === 1 ? '1 device' : `${count} devices`;
    const message = `${name} is still in use on ${holders}. Auto-assign them, or give them another policy first.`;
    throw new ApiError(409, POLICY_ERRORS.inUse, message, { args: [String(count)] });
  }
}
