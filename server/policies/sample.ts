import { DAY } from '../../api/kit/time-range';
import { DEFAULT_POLICY } from '../inventory/devices';
import type { SampleContext } from '../kit/sample';
import type { Reader } from '../kit/store/collection';
import { addPolicy, policies, requirePolicy, type NewPolicy } from './policies';

/** By rank. The default policy comes after them all. */
const POLICIES = [
  {
    name: 'Restricted',
    description: 'For devices under investigation.',
    priority_level: 'MISSION_CRITICAL',
    settings: { ALLOW_UNINSTALL: 'false' },
    managed_detection_response_permissions: { policy_modification: true, quarantine: true },
  },
  {
    name: 'Servers',
    description: 'Nobody outside the company may take these off the network.',
    priority_level: 'HIGH',
    settings: { ALLOW_UNINSTALL: 'false' },
    managed_detection_response_permissions: { policy_modification: false, quarantine: false },
  },
  {
    name: 'Privileged access',
    description: 'For those who hold the keys to the money or the network.',
    priority_level: 'HIGH',
    managed_detection_response_permissions: { policy_modification: true, quarantine: true },
  },
  {
    name: 'Developers',
    description: 'Source code never leaves the device.',
    priority_level: 'MEDIUM',
    settings: { ALLOW_UPLOADS: 'false' },
  },
  {
    name: 'Virtual desktops',
    description: 'Short-lived desktops, which are replaced and not repaired.',
    priority_level: 'LOW',
    settings: { BACKGROUND_SCAN: 'false', CB_LIVE_RESPONSE: 'false' },
  },
] as const satisfies Omit<NewPolicy, 'org_key'>[];

export type SamplePolicy = (typeof POLICIES)[number]['name'];

export async function addSamplePolicies({ org, now }: SampleContext): Promise<void> {
  await org.transact((records) => {
    const added = POLICIES.map((policy) =>
      addPolicy(records, { ...policy, org_key: org.orgKey }, now - 60 * DAY),
    );
    const ranked = [...added, requirePolicy(records, DEFAULT_POLICY.policy_id)];
    for (const [index, policy] of ranked.entries())
      records.put(policies, { ...policy, position: index + 1 });
  });
}

export function samplePolicyId(records: Reader, name: SamplePolicy): number {
  return (
    records.all(policies).find((policy) => policy.name === name)?.id ?? DEFAULT_POLICY.policy_id
  );
}
