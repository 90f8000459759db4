// The values of a policy, in words.
import { DAY } from '../../../api/kit/time-range';
import type { FirewallRule } from '../../../api/policies/firewall';
import type { Policy } from '../../../api/policies/policies';
import { excludedPaths, type Exclusion, type RuleConfig } from '../../../api/policies/rule-configs';
import { switchOf } from '../../../machines/policies/config-switch';
import { exclusionsOf } from '../../../machines/policies/draft';
import type { Scalar } from '../../../machines/policies/draft-changes';
import { enumToWords } from '../../kit/format';
import { editorMessages as words } from './messages';

export function nameOf(name: string): string {
  return words.names.get(name) ?? enumToWords(name);
}

export function describeValue(name: string, value: Scalar): string {
  if (typeof value === 'boolean') {
    if (name.endsWith('_MESSAGE')) return words.empty;
    return value ? words.on : words.off;
  }
  if (typeof value === 'number' && name.startsWith('auto_')) {
    if (value > 0) return words.days(value / DAY);
    return name.startsWith('auto_deregister') ? words.asOrganisation : words.never;
  }
  if (name === 'priority_level') return enumToWords(String(value));
  if (name === 'WindowsAssignmentMode' || name === 'default_rule')
    return words.modes.get(String(value)) ?? '';
  return String(value) || words.empty;
}

export function describeConfig(config: RuleConfig): string {
  if (config.category === 'host_based_firewall') {
    const { enable_host_based_firewall, rule_groups } = config.parameters;
    return words.firewall.summary(
      enable_host_based_firewall,
      rule_groups.flatMap(({ rules }) => rules).length,
    );
  }
  const choice = switchOf(config);
  return choice
    ? describeValue(choice.name, choice.value)
    : words.exclusions.count(exclusionsOf(config).length);
}

export function describeExclusion(exclusion: Exclusion): string {
  const { apply_to_descendent_processes: descends, comments } = exclusion;
  const parts = [
    excludedPaths(exclusion).join(', '),
    descends && words.exclusions.descendants,
    comments,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function describeUploadPath({
  path,
  file_upload,
}: Policy['directory_action_rules'][number]): string {
  return `${path} · ${file_upload ? words.uploads.allowed : words.uploads.denied}`;
}

export function describeEnd(address: string, ports: string): string {
  const orAny = (text: string): string => (text === '*' ? words.firewall.any : text);
  return ports === '*' ? orAny(address) : `${orAny(address)} : ${ports}`;
}

export function describeFirewallAction({ action, enabled, test_mode }: FirewallRule): string {
  const { actions, disabled, labels } = words.firewall;
  return [actions[action], test_mode && labels.test_mode, !enabled && disabled]
    .filter(Boolean)
    .join(' · ');
}

export function describeFirewallRule(rule: FirewallRule): string {
  const { directions, local, remote } = words.firewall;
  const ownEnd = describeEnd(rule.local_ip_address, rule.local_port_ranges);
  return [
    `${rule.name}: ${describeFirewallAction(rule)}`,
    `${directions[rule.direction]} ${rule.protocol}`,
    rule.application_path !== '*' && rule.application_path,
    ownEnd !== words.firewall.any && `${local} ${ownEnd}`,
    `${remote} ${describeEnd(rule.remote_ip_address, rule.remote_port_ranges)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
