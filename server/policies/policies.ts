import type { ApprovedRights } from '../../api/device-control/blocks';
import { notFound } from '../../api/kit/errors';
import { avSettings } from '../../api/policies/av-settings';
import type { Policy } from '../../api/policies/policies';
import { BINARY_UPLOADS } from '../../api/policies/sensor-settings';
import { DEFAULT_POLICY } from '../inventory/devices';
import type { FoundingStep } from '../kit/sample';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { configsOf, type OwnConfigs } from './rule-configs';
import { numberRules } from './rules';
import { organisationSettings } from './sensor-settings';

export interface StoredPolicy extends Omit<Policy, 'rule_configs'> {
  configs: OwnConfigs;
  /** Present while it blocks unapproved USB devices. */
  usbBlock?: { rights: ApprovedRights; createdAt: string; updatedAt: string };
}

/** After a change of name, rank or priority, call `reassignFleet`. */
export const policies = orgCollection<StoredPolicy>({ name: 'policies', idOf: ({ id }) => id });

export type PolicyContent = Omit<StoredPolicy, 'id' | 'position' | 'is_system' | 'update_time'>;

/** What a policy starts with. Its one rule stops known malware. */
export function defaultContent(records: Writer, org_key: string): PolicyContent {
  const application = { type: 'REPUTATION', value: 'KNOWN_MALWARE' } as const;
  return {
    org_key,
    name: '',
    description: '',
    priority_level: 'MEDIUM',
    version: 2,
    auto_deregister_inactive_vdi_interval_ms: 0,
    auto_deregister_inactive_vm_workloads_interval_ms: 0,
    auto_delete_known_bad_hashes_delay: 0,
    managed_detection_response_permissions: { policy_modification: false, quarantine: true },
    sensor_settings: organisationSettings(records).filter(({ name }) => name !== BINARY_UPLOADS),
    av_settings: avSettings.parse({}),
    directory_action_rules: [],
    rules: numberRules(records, [{ application, operation: 'RUN', action: 'TERMINATE' }]),
    configs: {},
    rule_group_ids: [],
    reporting_actions: [],
  };
}

/** It takes the last rank. */
export function addPolicy(records: Writer, content: PolicyContent, now: number): StoredPolicy {
  const id = records.nextId(policies);
  return records.put(policies, {
    ...content,
    id,
    position: records.all(policies).length + 1,
    is_system: id === DEFAULT_POLICY.policy_id,
    update_time: now,
  });
}

export const addDefaultPolicy: FoundingStep = (records, { key }, now) => {
  const name = DEFAULT_POLICY.policy_name;
  const description = 'For every device that nothing else gives a policy.';
  addPolicy(records, { ...defaultContent(records, key), name, description }, now);
};

export function savePolicy(records: Writer, policy: StoredPolicy, now: number): StoredPolicy {
  return records.put(policies, { ...policy, update_time: now });
}

export function requirePolicy(records: Reader, id: string | number): StoredPolicy {
  const policy = records.get(policies, id);
  if (!policy) throw notFound(`Policy ${id}`);
  return policy;
}

export function policiesByRank(records: Reader): StoredPolicy[] {
  return records.all(policies).toSorted((a, b) => a.position - b.position);
}

export function presentPolicy({ configs, usbBlock: _usbBlock, ...policy }: StoredPolicy): Policy {
  return { ...policy, rule_configs: configsOf(configs) };
}
