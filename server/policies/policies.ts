import { notFound } from '../../api/kit/errors';
import type { Policy } from '../../api/policies/policies';
import { DEFAULT_POLICY } from '../inventory/devices';
import type { FoundingStep } from '../kit/sample';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

export const DEFAULT_SENSOR_SETTINGS = {
  ALLOW_UNINSTALL: 'true',
  UNINSTALL_CODE: 'true',
  ALLOW_UPLOADS: 'true',
  BACKGROUND_SCAN: 'true',
  CB_LIVE_RESPONSE: 'true',
  SHOW_UI: 'false',
  LOGGING_LEVEL: 'false',
  HELP_MESSAGE: '',
  QUARANTINE_DEVICE_MESSAGE: 'Your administrator has taken this device off the network.',
  QUEUE_SIZE: '100',
};

/** After a change of name, rank or priority, call `reassignFleet`. */
export const policies = orgCollection<Policy>({ name: 'policies', idOf: ({ id }) => id });

export interface NewPolicy extends Pick<
  Policy,
  'name' | 'description' | 'priority_level' | 'org_key'
> {
  settings?: Partial<typeof DEFAULT_SENSOR_SETTINGS>;
  managed_detection_response_permissions?: Policy['managed_detection_response_permissions'];
}

/** It takes the last rank. */
export function addPolicy(records: Writer, { settings, ...given }: NewPolicy, now: number): Policy {
  const id = records.nextId(policies);
  return records.put(policies, {
    id,
    position: records.all(policies).length + 1,
    is_system: id === DEFAULT_POLICY.policy_id,
    version: 2,
    update_time: now,
    auto_deregister_inactive_vdi_interval_ms: 0,
    auto_deregister_inactive_vm_workloads_interval_ms: 0,
    managed_detection_response_permissions: { policy_modification: false, quarantine: true },
    sensor_settings: Object.entries({ ...DEFAULT_SENSOR_SETTINGS, ...settings }).map(
      ([name, value]) => ({ name, value }),
    ),
    ...given,
  });
}

export const addDefaultPolicy: FoundingStep = (records, { key }, now) => {
  const description = 'For every device that nothing else gives a policy.';
  addPolicy(
    records,
    { org_key: key, name: DEFAULT_POLICY.policy_name, description, priority_level: 'MEDIUM' },
    now,
  );
};

export function requirePolicy(records: Reader, id: string | number): Policy {
  const policy = records.get(policies, id);
  if (!policy) throw notFound(`Policy ${id}`);
  return policy;
}

export function policiesByRank(records: Reader): Policy[] {
  return records.all(policies).toSorted((a, b) => a.position - b.position);
}
