// How a working copy differs from its original, and the request that saves the difference.
import type { FirewallGroup } from '../../api/policies/firewall';
import type { Policy, PolicyChanges } from '../../api/policies/policies';
import type { Exclusion, RuleConfig } from '../../api/policies/rule-configs';
import type { Rule } from '../../api/policies/rules';
import { coerceSetting, valueOfSetting } from '../../api/policies/sensor-settings';
import { switchOf } from './config-switch';
import { CONFIG_SECTIONS, exclusionsOf, isSwitchedOff, sectionOf, type Section } from './draft';

const GENERAL_FIELDS = [
  'name',
  'description',
  'priority_level',
  'auto_deregister_inactive_vdi_interval_ms',
  'auto_deregister_inactive_vm_workloads_interval_ms',
  'auto_delete_known_bad_hashes_delay',
] as const;

export type Scalar = string | number | boolean;

/** Without `before` it was added, and without `after` removed. */
interface Pair<Item> {
  before?: Item;
  after?: Item;
}

export type DraftChange = { section: Section } & (
  | { kind: 'value'; name: string; before: Scalar; after: Scalar; configName?: string }
  | ({ kind: 'rule' } & Pair<Rule>)
  | ({ kind: 'uploadPath' } & Pair<Policy['directory_action_rules'][number]>)
  | ({ kind: 'exclusion'; configName: string } & Pair<Exclusion>)
  | ({ kind: 'firewallGroup' } & Pair<FirewallGroup>)
  | { kind: 'firewallOrder' }
  | { kind: 'firewallRemoved'; ruleCount: number }
);

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function differences<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item, index: number) => Scalar,
): Pair<Item>[] {
  const keyed = (items: readonly Item[]): Map<Scalar, Item> =>
    new Map(items.map((item, index) => [keyOf(item, index), item]));
  const [old, current] = [keyed(before), keyed(after)];
  return [...new Set([...old.keys(), ...current.keys()])]
    .map((key) => ({ before: old.get(key), after: current.get(key) }))
    .filter((pair) => !isSame(pair.before, pair.after));
}

function valueChange(
  section: Section,
  name: string,
  before: Scalar,
  after: Scalar,
  configName?: string,
): DraftChange[] {
  return before === after ? [] : [{ section, kind: 'value', name, before, after, configName }];
}

export function listChanges(original: Policy, working: Policy): DraftChange[] {
  const [mayBefore, mayAfter] = [
    original.managed_detection_response_permissions,
    working.managed_detection_response_permissions,
  ];
  return [
    ...GENERAL_FIELDS.flatMap((name) =>
      valueChange('general', name, original[name], working[name]),
    ),
    ...working.sensor_settings.flatMap((setting) =>
      valueChange(
        setting.name === 'ALLOW_UPLOADS' ? 'uploads' : 'sensor',
        setting.name,
        valueOfSetting(original.sensor_settings, setting.name),
        coerceSetting(setting),
      ),
    ),
    ...differences(
      original.directory_action_rules,
      working.directory_action_rules,
      (_, at) => at,
    ).map((pair): DraftChange => ({ section: 'uploads', kind: 'uploadPath', ...pair })),
    ...(['quarantine', 'policy_modification'] as const).flatMap((name) =>
      valueChange('managedDetection', name, mayBefore[name], mayAfter[name]),
    ),
    ...differences(original.rules, working.rules, ({ id }) => id).flatMap((pair): DraftChange[] => {
      const rule = pair.after ?? pair.before;
      return rule ? [{ section: sectionOf(rule), kind: 'rule', ...pair }] : [];
    }),
    ...differences(original.rule_configs, working.rule_configs, ({ id }) => id).flatMap(
      ({ before, after }) => (before && after ? configChanges(before, after) : []),
    ),
  ];
}

function configChanges(before: RuleConfig, after: RuleConfig): DraftChange[] {
  const section = CONFIG_SECTIONS[after.category];
  if (before.category !== 'host_based_firewall' || after.category !== 'host_based_firewall') {
    const [old, current] = [switchOf(before), switchOf(after)];
    const configName = after.name;
    return [
      ...(old && current
        ? valueChange(section, current.name, old.value, current.value, configName)
        : []),
      ...differences(exclusionsOf(before), exclusionsOf(after), ({ id }) => id).map(
        (pair): DraftChange => ({ section, kind: 'exclusion', configName, ...pair }),
      ),
    ];
  }
  const [was, is] = [before.parameters, after.parameters];
  const switches = [
    ...valueChange(
      section,
      'enable_host_based_firewall',
      was.enable_host_based_firewall,
      is.enable_host_based_firewall,
    ),
    ...valueChange(section, 'default_rule', was.default_rule.action, is.default_rule.action),
  ];
  if (isRemoval(before, after)) {
    const ruleCount = was.rule_groups.flatMap(({ rules }) => rules).length;
    return [...switches, { section, kind: 'firewallRemoved', ruleCount }];
  }
  const orderIn = (groups: FirewallGroup[], others: FirewallGroup[]): string[] =>
    groups
      .map(({ ruleset_id }) => ruleset_id)
      .filter((id) => others.some(({ ruleset_id }) => ruleset_id === id));
  const isReordered = !isSame(
    orderIn(was.rule_groups, is.rule_groups),
    orderIn(is.rule_groups, was.rule_groups),
  );
  return [
    ...switches,
    ...differences(was.rule_groups, is.rule_groups, ({ ruleset_id }) => ruleset_id).map(
      (pair): DraftChange => ({ section, kind: 'firewallGroup', ...pair }),
    ),
    ...(isReordered ? [{ section, kind: 'firewallOrder' } as const] : []),
  ];
}

/** Only switching it off removes it: rules may be written while a firewall is still off. */
export function isRemoval(before: RuleConfig | undefined, after: RuleConfig): boolean {
  if (before?.category !== 'host_based_firewall' || after.category !== 'host_based_firewall')
    return false;
  return isSwitchedOff(after) && !isSwitchedOff(before);
}

/** Only what changed is sent, so that another administrator's work on the rest is not undone. */
export function toUpdate(
  original: Policy,
  working: Policy,
  mayChangeFirewall: boolean,
): PolicyChanges {
  const fields = [
    ...GENERAL_FIELDS,
    'managed_detection_response_permissions',
    'directory_action_rules',
    'rules',
  ] as const;
  const changed = fields.filter((name) => !isSame(original[name], working[name]));
  return {
    ...Object.fromEntries(changed.map((name) => [name, working[name]])),
    sensor_settings: differences(
      original.sensor_settings,
      working.sensor_settings,
      ({ name }) => name,
    ).flatMap(({ after }) => after ?? []),
    rule_configs: differences(original.rule_configs, working.rule_configs, ({ id }) => id).flatMap(
      ({ before, after }) => {
        if (!after || (after.category === 'host_based_firewall' && !mayChangeFirewall)) return [];
        if (!isRemoval(before, after)) return after;
        return { ...after, parameters: { ...after.parameters, rule_groups: [] } };
      },
    ),
  };
}
