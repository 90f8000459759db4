// A policy's own settings for its rapid configs, and how requests change them.
import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { firewallAccess } from '../../api/policies/access';
import type {
  ConfigRequest,
  Exclusion,
  ExclusionRequest,
  RuleConfig,
} from '../../api/policies/rule-configs';
import type { Writer } from '../kit/store/collection';
import { CONFIG_DEFINITIONS, CONFIGS, type ConfigDefinition } from './config-catalogue';
import { NO_FIREWALL, presentFirewall, toFirewallGroups, type Firewall } from './firewall';
import { nextRuleId } from './rules';

/** Each category reads its own part. */
export interface ConfigSettings {
  mode: 'BLOCK' | 'REPORT';
  isCollecting: boolean;
  exclusions: Exclusion[];
  firewall: Firewall;
}

/** By config id. A config that is absent is inherited. */
export type OwnConfigs = Partial<Record<string, Partial<ConfigSettings>>>;

export interface Editor {
  name: string;
  now: number;
  permissions: readonly string[];
}

const INHERITED: ConfigSettings = {
  mode: 'BLOCK',
  isCollecting: true,
  exclusions: [],
  firewall: NO_FIREWALL,
};

export function settingsOf(configs: OwnConfigs, { id }: { id: string }): ConfigSettings {
  return { ...INHERITED, ...configs[id] };
}

export function configsOf(configs: OwnConfigs, definitions = CONFIG_DEFINITIONS): RuleConfig[] {
  return definitions.map((definition) => configOf(configs, definition));
}

export function configOf(configs: OwnConfigs, definition: ConfigDefinition): RuleConfig {
  const { id, name, description, category, switchName = '' } = definition;
  const { mode, isCollecting, exclusions: windows, firewall } = settingsOf(configs, definition);
  const heading = { id, name, description, inherited_from: configs[id] ? '' : 'psc:region' };
  switch (category) {
    case 'core_prevention': {
      const parameters = { WindowsAssignmentMode: mode };
      return { ...heading, category, parameters, exclusions: { windows } };
    }
    case 'data_collection':
      return { ...heading, category, parameters: { [switchName]: isCollecting } };
    case 'host_based_firewall':
      return { ...heading, category, parameters: presentFirewall(firewall) };
    case 'bypass':
      return { ...heading, category, parameters: {}, exclusions: { windows } };
  }
}

/** What a config's settings become after a request. */
export function requestedSettings(
  records: Writer,
  current: ConfigSettings,
  { definition, request }: { definition: ConfigDefinition; request: ConfigRequest },
  editor: Editor,
): Partial<ConfigSettings> {
  const { parameters = {} } = request;
  const exclusions = (): Exclusion[] =>
    request.exclusions
      ? (request.exclusions.windows ?? []).map((each) =>
          toExclusion(records, each, current, editor),
        )
      : current.exclusions;
  switch (definition.category) {
    case 'core_prevention':
      return { mode: parameters.WindowsAssignmentMode ?? current.mode, exclusions: exclusions() };
    case 'data_collection': {
      const isCollecting = definition.switchName && parameters[definition.switchName];
      return { isCollecting: isCollecting ?? current.isCollecting };
    }
    case 'bypass':
      return { exclusions: exclusions() };
    case 'host_based_firewall': {
      const { isEnabled, defaultAction, groups } = current.firewall;
      return {
        firewall: {
          isEnabled: parameters.enable_host_based_firewall ?? isEnabled,
          defaultAction: parameters.default_rule?.action ?? defaultAction,
          groups: parameters.rule_groups ? toFirewallGroups(parameters.rule_groups) : groups,
        },
      };
    }
  }
}

export function isInherited(settings: Partial<ConfigSettings>): boolean {
  return isDeepStrictEqual({ ...INHERITED, ...settings }, INHERITED);
}

/** Without settings, the config is inherited again. Only some editors may alter the firewall. */
export function withConfig(
  configs: OwnConfigs,
  { id }: ConfigDefinition,
  settings: Partial<ConfigSettings> | undefined,
  { permissions }: Editor,
): OwnConfigs {
  const { [id]: _replaced, ...others } = configs;
  const changed = settings ? { ...others, [id]: settings } : others;
  const [before, after] = [configs, changed].map((each) => settingsOf(each, CONFIGS.firewall));
  const { permission } = firewallAccess;
  if (!permissions.includes(permission) && !isDeepStrictEqual(before, after))
    throw new ApiError(403, 'FORBIDDEN', `Changing a firewall needs the permission ${permission}.`);
  return changed;
}

function toExclusion(
  records: Writer,
  request: ExclusionRequest,
  { exclusions }: ConfigSettings,
  { name, now }: Editor,
): Exclusion {
  const known = exclusions.find(({ id }) => id === request.id);
  const content = {
    type: request.type ?? 'ENDPOINT_STANDARD_PROCESS_BYPASS',
    comments: request.comments ?? '',
    apply_to_descendent_processes: request.apply_to_descendent_processes ?? false,
    criteria: request.criteria.map(({ type, attributes }, index) => ({
      id: index + 1,
      type,
      attributes: attributes.map((attribute, place) => ({ id: place + 1, ...attribute })),
    })),
  };
  if (known && isDeepStrictEqual({ ...known, ...content }, known)) return known;
  const origin = known ?? { id: nextRuleId(records), created_by: name, created_at: toIso(now) };
  return { ...origin, ...content, modified_by: name, modified_at: toIso(now) };
}
