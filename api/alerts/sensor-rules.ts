// The rules of a policy that an alert can name, and how often a firewall rule has been hit.
import { z } from 'zod';
import { optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { timeRange } from '../kit/time-range';

const ruleConfig = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  /** `psc:region` for the default, and empty once the policy has its own. */
  inherited_from: z.string(),
});

const corePreventionConfig = ruleConfig.extend({
  category: z.literal('core_prevention'),
  parameters: z.object({ WindowsAssignmentMode: z.enum(['BLOCK', 'REPORT']) }),
});

/** Addresses, ports and the path are `*` for any. */
const firewallRule = z.object({
  name: z.string(),
  enabled: z.boolean(),
  /** It alerts as though it blocked, and lets the connection through. */
  test_mode: z.boolean(),
  action: z.enum(['ALLOW', 'BLOCK', 'BLOCK_ALERT']),
  direction: z.enum(['IN', 'OUT', 'BOTH']),
  protocol: z.enum(['TCP', 'UDP']),
  application_path: z.string(),
  local_ip_address: z.string(),
  remote_ip_address: z.string(),
  local_port_ranges: z.string(),
  remote_port_ranges: z.string(),
  /** An alert's `rule_id`. */
  rule_access_check_guid: z.string(),
});

const ruleGroup = z.object({
  name: z.string(),
  description: z.string(),
  ruleset_id: z.string(),
  rules: z.array(firewallRule),
});

const firewallConfig = ruleConfig.extend({
  category: z.literal('host_based_firewall'),
  parameters: z.object({
    enable_host_based_firewall: z.boolean(),
    default_rule: z.object({ action: z.enum(['ALLOW', 'BLOCK']) }),
    rule_groups: z.array(ruleGroup),
  }),
});

const firewallHits = z.object({
  rule_id: z.string(),
  hit_count: z.int(),
  device_count: z.int(),
  first_hit_timestamp: z.string(),
  last_hit_timestamp: z.string(),
  /** The five most common. */
  remote_addresses: z.array(z.object({ address: z.string(), hit_count: z.int() })),
});

export type CorePreventionConfig = z.output<typeof corePreventionConfig>;
export type FirewallRule = z.output<typeof firewallRule>;
export type FirewallRuleGroup = z.output<typeof ruleGroup>;
export type FirewallConfig = z.output<typeof firewallConfig>;
export type FirewallHits = z.output<typeof firewallHits>;

const policyAccess = {
  scope: 'org',
  permission: 'org.policies:READ',
  entitlement: 'endpoint-defense',
} as const;

export const getCorePreventionConfigs = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/core_prevention',
  summary: "Read a policy's core prevention settings",
  access: policyAccess,
  response: z.object({ results: z.array(corePreventionConfig) }),
});

export const getFirewallConfigs = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/host_based_firewall',
  summary: "Read a policy's firewall rules",
  access: policyAccess,
  response: z.object({ results: z.array(firewallConfig) }),
});

export const summariseFirewallHits = defineRoute({
  method: 'POST',
  path: '/hbfw-api/v1/orgs/{org}/hits/summary',
  summary: 'Count the alerts of firewall rules, in the last two weeks by default',
  access: { ...policyAccess, permission: 'org.alerts:READ' },
  body: z.object({
    rule_ids: optional(z.array(z.string()).max(1000)),
    time_range: optional(timeRange),
  }),
  response: z.object({ results: z.array(firewallHits) }),
});
