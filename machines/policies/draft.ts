// Pure edits to the working copy of a policy.
import type { FirewallGroup, FirewallRule } from '../../api/policies/firewall';
import type { Policy } from '../../api/policies/policies';
import type {
  ConfigCategory,
  ConfigOf,
  Exclusion,
  RuleConfig,
} from '../../api/policies/rule-configs';
import {
  isBlocking,
  isBypass,
  OPERATIONS,
  type Operation,
  type Rule,
  type RuleAction,
  type RuleTerms,
} from '../../api/policies/rules';

export const RULE_SECTIONS = ['allow', 'block', 'isolation', 'permissions'] as const;
export type RuleSection = (typeof RULE_SECTIONS)[number];

export type Section =
  | RuleSection
  | 'general'
  | 'sensor'
  | 'uploads'
  | 'managedDetection'
  | 'corePrevention'
  | 'firewall'
  | 'dataCollection'
  | 'exclusions';

export const CONFIG_SECTIONS: Record<ConfigCategory, Section> = {
  core_prevention: 'corePrevention',
  host_based_firewall: 'firewall',
  data_collection: 'dataCollection',
  bypass: 'exclusions',
};

export interface RuleChoices {
  operations: readonly Operation[];
  actions: readonly RuleAction[];
}

const BLOCKABLE = OPERATIONS.filter((operation) => !isBypass(operation));

export const BLOCKING_CHOICES: RuleChoices = {
  operations: BLOCKABLE,
  actions: ['DENY', 'TERMINATE'],
};
export const PERMISSION_CHOICES: RuleChoices = {
  operations: OPERATIONS,
  actions: ['ALLOW', 'IGNORE'],
};

export const SECTION_CHOICES: Record<RuleSection, RuleChoices> = {
  allow: { operations: ['RUN'], actions: ['ALLOW'] },
  block: { ...BLOCKING_CHOICES, operations: ['RUN'] },
  isolation: { ...BLOCKING_CHOICES, operations: BLOCKABLE.filter((one) => one !== 'RUN') },
  permissions: { ...PERMISSION_CHOICES, operations: OPERATIONS.filter((one) => one !== 'RUN') },
};

export function sectionOf({ operation, action }: RuleTerms): RuleSection {
  if (operation === 'RUN') return isBlocking(action) ? 'block' : 'allow';
  return isBlocking(action) ? 'isolation' : 'permissions';
}

export function blankRule({
  operations: [operation = 'RUN'],
  actions: [action = 'DENY'],
}: RuleChoices): RuleTerms {
  return { application: { type: 'NAME_PATH', value: '' }, operation, action };
}

/** What is not saved yet has an id below zero, which the server replaces. */
function unsavedId(items: readonly { id: number }[]): number {
  return Math.min(0, ...items.map(({ id }) => id)) - 1;
}

export function withNewRule({ rules }: Policy, section: RuleSection): Pick<Policy, 'rules'> {
  const rule: Rule = {
    id: unsavedId(rules),
    required: false,
    ...blankRule(SECTION_CHOICES[section]),
  };
  return { rules: [...rules, rule] };
}

/** Without a replacement, the item is removed. */
export function replaced<Item>(items: readonly Item[], item: Item, replacement?: Item): Item[] {
  return items.flatMap((other) => (other === item ? (replacement ?? []) : other));
}

export function withSetting(
  { sensor_settings }: Policy,
  name: string,
  given: string | boolean,
): Pick<Policy, 'sensor_settings'> {
  const setting = { name, value: String(given) };
  const current = sensor_settings.find((other) => other.name === name);
  return {
    sensor_settings: current
      ? replaced(sensor_settings, current, setting)
      : [...sensor_settings, setting],
  };
}

export function configsIn<Category extends ConfigCategory>(
  { rule_configs }: Pick<Policy, 'rule_configs'>,
  category: Category,
): ConfigOf<Category>[] {
  return rule_configs.filter(
    (config): config is ConfigOf<Category> => config.category === category,
  );
}

export function withConfig(
  { rule_configs }: Policy,
  config: RuleConfig,
): Pick<Policy, 'rule_configs'> {
  return { rule_configs: rule_configs.map((other) => (other.id === config.id ? config : other)) };
}

export function exclusionsOf(config: RuleConfig | undefined): Exclusion[] {
  return config && 'exclusions' in config ? config.exclusions.windows : [];
}

export function withPaths(
  exclusion: Pick<Exclusion, 'criteria'>,
  paths: string,
): Exclusion['criteria'] {
  const attributes = [{ id: 1, name: 'process_name', values: [paths] }];
  const others = exclusion.criteria.filter(({ type }) => type !== 'initiator_process');
  return [{ id: 1, type: 'initiator_process', attributes }, ...others];
}

export function newExclusion(others: readonly Exclusion[]): Exclusion {
  return {
    id: unsavedId(others),
    type: 'ENDPOINT_STANDARD_PROCESS_BYPASS',
    comments: '',
    apply_to_descendent_processes: false,
    criteria: withPaths({ criteria: [] }, ''),
    created_by: '',
    created_at: '',
    modified_by: '',
    modified_at: '',
  };
}

export type FirewallConfig = ConfigOf<'host_based_firewall'>;

function unsavedGuid(taken: readonly string[]): string {
  return `new${unsavedId(taken.map((guid) => ({ id: Number(guid.replace('new', '')) || 0 })))}`;
}

export function newFirewallGroup(groups: readonly FirewallGroup[]): FirewallGroup {
  const ruleset_id = unsavedGuid(groups.map((group) => group.ruleset_id));
  return { name: '', description: '', ruleset_id, rules: [] };
}

export function newFirewallRule(groups: readonly FirewallGroup[]): FirewallRule {
  const taken = groups.flatMap(({ rules }) => rules.map((rule) => rule.rule_access_check_guid));
  return {
    name: '',
    enabled: true,
    test_mode: false,
    action: 'BLOCK_ALERT',
    direction: 'OUT',
    protocol: 'TCP',
    application_path: '*',
    local_ip_address: '*',
    remote_ip_address: '*',
    local_port_ranges: '*',
    remote_port_ranges: '*',
    rule_access_check_guid: unsavedGuid(taken),
    rule_inbound_event_check_guid: '',
    rule_outbound_event_check_guid: '',
  };
}

/** With the firewall off and a default rule that blocks nothing, saving removes its rapid config. */
export function isSwitchedOff({ parameters }: FirewallConfig): boolean {
  return !parameters.enable_host_based_firewall && parameters.default_rule.action === 'ALLOW';
}
