import { DAY } from '../../api/kit/time-range';
import type { FirewallGroupsRequest } from '../../api/policies/firewall';
import { DEFAULT_POLICY } from '../inventory/devices';
import { uuidOf } from '../kit/hashing';
import type { SampleContext } from '../kit/sample';
import type { Reader } from '../kit/store/collection';
import { CONFIG_DEFINITIONS, CONFIGS } from './config-catalogue';
import { toFirewallGroups } from './firewall';
import { addPolicy, defaultContent, policies, requirePolicy, type PolicyContent } from './policies';
import type { OwnConfigs } from './rule-configs';
import { mergeSettings, toSettings } from './sensor-settings';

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
    settings: {},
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
] as const satisfies (Partial<PolicyContent> & { settings: Record<string, string> })[];

export type SamplePolicy = (typeof POLICIES)[number]['name'];

const FIREWALL_GROUPS: FirewallGroupsRequest = [
  {
    name: 'Remote control',
    description: 'Being tried out before it is enforced.',
    ruleset_id: uuidOf('firewall'),
    rules: [
      { name: 'Direct remote desktop to servers', remote: '10.20.0.0/16', port: '3389' },
      { name: 'Remote access relays', remote: '203.0.113.80', port: '443' },
    ].map(({ name, remote, port }) => ({
      name,
      test_mode: true,
      action: 'BLOCK_ALERT',
      direction: 'OUT',
      protocol: 'TCP',
      remote_ip_address: remote,
      remote_port_ranges: port,
      rule_access_check_guid: uuidOf('firewall', name),
    })),
  },
];

/** These report and never block, which is why the sample's intrusions ran to their end. */
function reportingConfigs(): OwnConfigs {
  const core = CONFIG_DEFINITIONS.filter(({ category }) => category === 'core_prevention');
  const groups = toFirewallGroups(FIREWALL_GROUPS);
  return {
    ...Object.fromEntries(core.map(({ id }) => [id, { mode: 'REPORT' as const }])),
    [CONFIGS.firewall.id]: { firewall: { isEnabled: true, defaultAction: 'ALLOW', groups } },
  };
}

export async function addSamplePolicies({ org, now }: SampleContext): Promise<void> {
  await org.transact((records) => {
    const added = POLICIES.map(({ settings, ...policy }) => {
      const defaults = defaultContent(records, org.orgKey);
      const sensor_settings = mergeSettings(defaults.sensor_settings, toSettings(settings));
      return addPolicy(records, { ...defaults, ...policy, sensor_settings }, now - 60 * DAY);
    });
    const ranked = [...added, requirePolicy(records, DEFAULT_POLICY.policy_id)];
    for (const [index, policy] of ranked.entries())
      records.put(policies, { ...policy, position: index + 1, configs: reportingConfigs() });
  });
}

export function samplePolicyId(records: Reader, name: SamplePolicy): number {
  return (
    records.all(policies).find((policy) => policy.name === name)?.id ?? DEFAULT_POLICY.policy_id
  );
}
