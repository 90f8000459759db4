import { randomUUID } from 'node:crypto';
import type { FirewallGroup, FirewallGroupsRequest } from '../../api/policies/firewall';
import type { ConfigOf } from '../../api/policies/rule-configs';
import type { Cell } from '../kit/csv';
import { uuidOf } from '../kit/hashing';

export interface Firewall {
  isEnabled: boolean;
  defaultAction: 'ALLOW' | 'BLOCK';
  groups: FirewallGroup[];
}

export const NO_FIREWALL: Firewall = { isEnabled: false, defaultAction: 'ALLOW', groups: [] };

export const DEFAULT_RULE_ID = uuidOf('firewall', 'default rule');

export const EXPORTED_FIELDS = [
  'policy_name',
  'rule_group_name',
  'rule_group_description',
  'rule_group_rank',
  'rule_group_enabled',
  'rule_name',
  'rule_rank',
  'rule_enabled',
  'test_mode',
  'action',
  'application_path',
  'direction',
  'local_ip',
  'local_port',
  'remote_ip',
  'remote_port',
  'protocol',
] as const;

export type ExportedRule = Record<(typeof EXPORTED_FIELDS)[number], Cell>;

export function presentFirewall(firewall: Firewall): ConfigOf<'host_based_firewall'>['parameters'] {
  return {
    enable_host_based_firewall: firewall.isEnabled,
    default_rule: {
      action: firewall.defaultAction,
      default_rule_access_check_guid: DEFAULT_RULE_ID,
      default_rule_inbound_event_check_guid: uuidOf(DEFAULT_RULE_ID, 'in'),
      default_rule_outbound_event_check_guid: uuidOf(DEFAULT_RULE_ID, 'out'),
    },
    rule_groups: firewall.groups,
    rulesets: firewall.groups,
  };
}

/** Ids that a client echoes are kept, since alerts name rules by them. */
export function toFirewallGroups(request: FirewallGroupsRequest): FirewallGroup[] {
  const taken = new Set<string>();
  const claim = (given = ''): string => {
    const id = /^[\da-f-]{36}$/i.test(given) && !taken.has(given) ? given : randomUUID();
    taken.add(id);
    return id;
  };
  return request.map(({ name, description = '', ruleset_id, rules = [] }) => ({
    name,
    description,
    ruleset_id: claim(ruleset_id),
    rules: rules.map((rule) => {
      const id = claim(rule.rule_access_check_guid);
      return {
        name: rule.name,
        enabled: rule.enabled ?? true,
        test_mode: rule.test_mode ?? false,
        action: rule.action,
        direction: rule.direction,
        protocol: rule.protocol,
        application_path: rule.application_path ?? '*',
        local_ip_address: rule.local_ip_address ?? '*',
        remote_ip_address: rule.remote_ip_address ?? '*',
        local_port_ranges: rule.local_port_ranges ?? '*',
        remote_port_ranges: rule.remote_port_ranges ?? '*',
        rule_access_check_guid: id,
        rule_inbound_event_check_guid: uuidOf(id, 'in'),
        rule_outbound_event_check_guid: uuidOf(id, 'out'),
      };
    }),
  }));
}

/** A copied group takes the place of one with its name, and otherwise comes last. */
export function withCopiedGroups(firewall: Firewall, copied: FirewallGroupsRequest): Firewall {
  const groups: FirewallGroupsRequest = [...firewall.groups];
  for (const group of copied) {
    const place = firewall.groups.findIndex(({ name }) => name === group.name);
    groups[place < 0 ? groups.length : place] = group;
  }
  return { ...firewall, groups: toFirewallGroups(groups) };
}

export function exportedRules(policy_name: string, firewall: Firewall): ExportedRule[] {
  return firewall.groups.flatMap((group, groupIndex) =>
    group.rules.map((rule, index) => ({
      policy_name,
      rule_group_name: group.name,
      rule_group_description: group.description,
      rule_group_rank: groupIndex + 1,
      rule_group_enabled: firewall.isEnabled,
      rule_name: rule.name,
      rule_rank: index + 1,
      rule_enabled: rule.enabled,
      test_mode: rule.test_mode,
      action: rule.action,
      application_path: rule.application_path,
      direction: rule.direction,
      local_ip: rule.local_ip_address,
      local_port: rule.local_port_ranges,
      remote_ip: rule.remote_ip_address,
      remote_port: rule.remote_port_ranges,
      protocol: rule.protocol,
    })),
  );
}
