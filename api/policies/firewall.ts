// The host firewall. Addresses, ports and the path are `*` for any.
import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { firewallAccess } from './access';
import { readAddresses, readPorts } from './network-ranges';
import { pathList } from './rules';

export const MAX_FIREWALL_GROUPS = 50;
export const MAX_FIREWALL_RULES = 200;
export const MAX_FIREWALL_NAME = 200;

const ACTIONS = ['ALLOW', 'BLOCK', 'BLOCK_ALERT'] as const;
const DIRECTIONS = ['IN', 'OUT', 'BOTH'] as const;
const PROTOCOLS = ['TCP', 'UDP'] as const;
const DEFAULT_ACTIONS = ['ALLOW', 'BLOCK'] as const;

const firewallRule = z.object({
  name: z.string(),
  enabled: z.boolean(),
  /** It alerts as though it blocked, and lets the connection through. */
  test_mode: z.boolean(),
  action: z.enum(ACTIONS),
  direction: z.enum(DIRECTIONS),
  protocol: z.enum(PROTOCOLS),
  application_path: z.string(),
  local_ip_address: z.string(),
  remote_ip_address: z.string(),
  local_port_ranges: z.string(),
  remote_port_ranges: z.string(),
  /** An alert's `rule_id`. */
  rule_access_check_guid: z.string(),
  rule_inbound_event_check_guid: z.string(),
  rule_outbound_event_check_guid: z.string(),
});

const firewallGroup = z.object({
  name: z.string(),
  description: z.string(),
  ruleset_id: z.string(),
  rules: z.array(firewallRule),
});

export const firewallParameters = z.object({
  enable_host_based_firewall: z.boolean(),
  default_rule: z.object({
    action: z.enum(DEFAULT_ACTIONS),
    default_rule_access_check_guid: z.string(),
    default_rule_inbound_event_check_guid: z.string(),
    default_rule_outbound_event_check_guid: z.string(),
  }),
  /** In order: the first rule that matches a connection decides. */
  rule_groups: z.array(firewallGroup),
  /** The same groups, under the name that some clients read. */
  rulesets: z.array(firewallGroup),
});

export type FirewallRule = z.output<typeof firewallRule>;
export type FirewallGroup = z.output<typeof firewallGroup>;

const name = z.string().trim().min(1).max(MAX_FIREWALL_NAME);
const guid = optional(z.string().max(100));
const addresses = z
  .string()
  .trim()
  .refine(readAddresses, 'Expected *, or addresses, ranges and networks between commas');
const ports = z
  .string()
  .trim()
  .refine(readPorts, 'Expected *, or ports and ranges such as 80,8000-8100');

const ruleRequest = z.object({
  name,
  action: anyCase(ACTIONS),
  direction: anyCase(DIRECTIONS),
  protocol: anyCase(PROTOCOLS),
  enabled: optional(boolean),
  test_mode: optional(boolean),
  application_path: optional(pathList),
  local_ip_address: optional(addresses),
  remote_ip_address: optional(addresses),
  local_port_ranges: optional(ports),
  remote_port_ranges: optional(ports),
  rule_access_check_guid: guid,
});

const groupsRequest = z
  .array(
    z.object({
      name,
      description: optional(z.string().trim().max(1000)),
      ruleset_id: guid,
      rules: optional(z.array(ruleRequest).max(MAX_FIREWALL_RULES)),
    }),
  )
  .max(MAX_FIREWALL_GROUPS);

export type FirewallGroupsRequest = z.output<typeof groupsRequest>;

export const firewallRequest = z.object({
  enable_host_based_firewall: optional(boolean),
  default_rule: optional(z.object({ action: anyCase(DEFAULT_ACTIONS) })),
  rule_groups: optional(groupsRequest),
});

export const copyFirewall = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/policies/rule_configs/host_based_firewall/_copy',
  summary: 'Add firewall rule groups to other policies, in place of any of the same name',
  access: firewallAccess,
  change: 'Copied firewall rules',
  body: z.object({
    target_policy_ids: z.array(integer).min(1).max(1000),
    parameters: z.object({ rule_groups: optional(groupsRequest) }),
  }),
  response: z.object({
    success: z.boolean(),
    message: z.string(),
    num_applied: z.int(),
    failed_policy_ids: z.array(z.int()),
  }),
});

export const exportFirewall = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/host_based_firewall/rules/_export',
  summary: "Download a policy's firewall rules, as JSON by default",
  access: { scope: 'org', permission: 'org.firewall.rules:READ' },
  query: z.object({ format: anyCase(['JSON', 'CSV']).optional() }),
  download: true,
});
