// What keeps a working copy from being saved.
import { MAX_FIREWALL_NAME, type FirewallRule } from '../../api/policies/firewall';
import { readAddresses, readPorts } from '../../api/policies/network-ranges';
import { MAX_POLICY_DESCRIPTION, MAX_POLICY_NAME, type Policy } from '../../api/policies/policies';
import { excludedPaths } from '../../api/policies/rule-configs';
import {
  isPathList,
  isValidApplication,
  subjectOf,
  type RuleTerms,
} from '../../api/policies/rules';
import { MAX_SETTING_LENGTH } from '../../api/policies/sensor-settings';
import { checkText, type Problem, type Problems } from '../kit/form.machine';
import { CONFIG_SECTIONS, configsIn, exclusionsOf, sectionOf, type Section } from './draft';

function check(text: string, isValid: unknown): Problem | undefined {
  if (isValid) return undefined;
  return { kind: text.trim() === '' ? 'required' : 'malformed' };
}

export function checkApplication({
  application,
}: Pick<RuleTerms, 'application'>): Problem | undefined {
  return check(application.value, isValidApplication(application));
}

export function checkPaths(list: string): Problem | undefined {
  return check(list, isPathList(list));
}

/** The later of two rules with one subject is the repeat. */
export function isRepeat(rule: RuleTerms, rules: readonly RuleTerms[]): boolean {
  return rules.find((other) => subjectOf(other) === subjectOf(rule)) !== rule;
}

export function checkGeneral({ name, description }: Policy): Problems<Policy> {
  return {
    name: checkText(name, MAX_POLICY_NAME, true),
    description: checkText(description, MAX_POLICY_DESCRIPTION),
  };
}

export function checkFirewallName(name: string): Problem | undefined {
  return checkText(name, MAX_FIREWALL_NAME, true);
}

export function checkFirewallRule(rule: FirewallRule): Problems<FirewallRule> {
  return {
    name: checkFirewallName(rule.name),
    application_path: checkPaths(rule.application_path),
    local_ip_address: check(rule.local_ip_address, readAddresses(rule.local_ip_address)),
    remote_ip_address: check(rule.remote_ip_address, readAddresses(rule.remote_ip_address)),
    local_port_ranges: check(rule.local_port_ranges, readPorts(rule.local_port_ranges)),
    remote_port_ranges: check(rule.remote_port_ranges, readPorts(rule.remote_port_ranges)),
  };
}

export function checkSetting(value: string, isNumber: boolean): Problem | undefined {
  return isNumber ? check(value, /^\d{1,9}$/.test(value)) : checkText(value, MAX_SETTING_LENGTH);
}

export function faultySections(policy: Policy): Section[] {
  const groups = configsIn(policy, 'host_based_firewall').flatMap(
    ({ parameters }) => parameters.rule_groups,
  );
  const faults: [Section, unknown][] = [
    ['general', Object.values(checkGeneral(policy)).some(Boolean)],
    [
      'sensor',
      policy.sensor_settings.some(({ name, value }) => checkSetting(value, name === 'QUEUE_SIZE')),
    ],
    ['uploads', policy.directory_action_rules.some(({ path }) => checkPaths(path))],
    ...policy.rules.map((rule): [Section, unknown] => [
      sectionOf(rule),
      checkApplication(rule) ?? isRepeat(rule, policy.rules),
    ]),
    ...policy.rule_configs.map((config): [Section, unknown] => [
      CONFIG_SECTIONS[config.category],
      exclusionsOf(config).flatMap(excludedPaths).some(checkPaths),
    ]),
    ['firewall', groups.some(({ name }) => checkFirewallName(name))],
    [
      'firewall',
      groups
        .flatMap(({ rules }) => rules)
        .some((rule) => Object.values(checkFirewallRule(rule)).some(Boolean)),
    ],
  ];
  return [...new Set(faults.flatMap(([section, isFaulty]) => (isFaulty ? [section] : [])))];
}
