// Rapid configs: ready-made sets of rules, which a policy inherits until it sets its own.
import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { policyAccess } from './access';
import { firewallParameters, firewallRequest } from './firewall';
import { pathList } from './rules';

export const CONFIG_CATEGORIES = [
  'core_prevention',
  'data_collection',
  'host_based_firewall',
  'bypass',
] as const;
export type ConfigCategory = (typeof CONFIG_CATEGORIES)[number];

export const MAX_EXCLUSIONS = 100;

const MODES = ['BLOCK', 'REPORT'] as const;

const exclusion = z.object({
  id: z.int(),
  type: z.string(),
  comments: z.string(),
  apply_to_descendent_processes: z.boolean(),
  criteria: z.array(
    z.object({
      id: z.int(),
      type: z.string(),
      attributes: z.array(z.object({ id: z.int(), name: z.string(), values: z.array(z.string()) })),
    }),
  ),
  created_by: z.string(),
  created_at: z.string(),
  modified_by: z.string(),
  modified_at: z.string(),
});

export type Exclusion = z.output<typeof exclusion>;

/** The processes that an exclusion names. */
export function excludedPaths({ criteria }: Pick<Exclusion, 'criteria'>): string[] {
  return criteria
    .filter(({ type }) => type === 'initiator_process')
    .flatMap(({ attributes }) => attributes)
    .flatMap(({ name, values }) => (name === 'process_name' ? values : []));
}

const exclusions = z.object({ windows: z.array(exclusion) });

const config = z.object({
  /** The same in every policy. */
  id: z.string(),
  name: z.string(),
  description: z.string(),
  /** `psc:region` for the default, and empty once the policy has its own. */
  inherited_from: z.string(),
});

const corePreventionConfig = config.extend({
  category: z.literal('core_prevention'),
  parameters: z.object({ WindowsAssignmentMode: z.enum(MODES) }),
  exclusions,
});

const firewallConfig = config.extend({
  category: z.literal('host_based_firewall'),
  parameters: firewallParameters,
});

export const ruleConfig = z.discriminatedUnion('category', [
  corePreventionConfig,
  firewallConfig,
  config.extend({
    category: z.literal('data_collection'),
    /** Each config has one of them. */
    parameters: z.object({
      enable_auth_events: z.boolean().optional(),
      enable_network_data_collection: z.boolean().optional(),
    }),
  }),
  config.extend({ category: z.literal('bypass'), parameters: z.object({}), exclusions }),
]);

export type RuleConfig = z.output<typeof ruleConfig>;
export type ConfigOf<Category extends ConfigCategory> = Extract<RuleConfig, { category: Category }>;

const word = z.string().max(100);

const exclusionRequest = z.object({
  id: optional(integer),
  type: optional(word),
  comments: optional(z.string().trim().max(1000)),
  apply_to_descendent_processes: optional(boolean),
  criteria: z
    .array(
      z.object({
        type: word,
        attributes: z.array(z.object({ name: word, values: z.array(pathList).max(20) })).max(10),
      }),
    )
    .min(1)
    .max(10),
});

export type ExclusionRequest = z.output<typeof exclusionRequest>;

/** What is left out is kept. */
export const configRequest = z.object({
  id: z.string(),
  parameters: optional(
    firewallRequest.extend({
      WindowsAssignmentMode: optional(anyCase(MODES)),
      enable_auth_events: optional(boolean),
      enable_network_data_collection: optional(boolean),
    }),
  ),
  exclusions: optional(
    z.object({ windows: optional(z.array(exclusionRequest).max(MAX_EXCLUSIONS)) }),
  ),
});

export type ConfigRequest = z.output<typeof configRequest>;

const defenceAccess = { ...policyAccess('READ'), entitlement: 'endpoint-defense' } as const;

export const getCorePreventionConfigs = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/core_prevention',
  summary: "Read a policy's core prevention settings",
  access: defenceAccess,
  response: z.object({ results: z.array(corePreventionConfig) }),
});

export const getFirewallConfigs = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/host_based_firewall',
  summary: "Read a policy's firewall rules",
  access: defenceAccess,
  response: z.object({ results: z.array(firewallConfig) }),
});

export const getConfigs = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/{category}',
  summary: "Read a policy's configs of one category",
  access: policyAccess('READ'),
  response: z.object({ results: z.array(ruleConfig) }),
});

export const setConfigs = defineRoute({
  method: 'PUT',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/{category}',
  summary: 'Set one config of a category, or a list of them',
  access: policyAccess('UPDATE'),
  change: 'Changed rapid configs',
  body: z.preprocess((body) => [body].flat(), z.array(configRequest).max(100)),
  response: z.object({
    successful: z.array(ruleConfig),
    failed: z.array(z.object({ id: z.string(), error_code: z.string(), message: z.string() })),
  }),
});

export const resetConfigs = defineRoute({
  method: 'DELETE',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/{category}',
  summary: 'Return every config of a category to its default',
  access: policyAccess('UPDATE'),
  change: 'Reset rapid configs',
});

export const resetConfig = defineRoute({
  method: 'DELETE',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rule_configs/{category}/{config_id}',
  summary: 'Return one config to its default',
  access: policyAccess('UPDATE'),
  change: 'Reset a rapid config',
});

const PARAMETER_TYPES = ['boolean', 'object', 'array'] as const;

const defaultValue = z.union([
  z.string(),
  z.boolean(),
  z.object({ action: z.string() }),
  z.array(z.string()),
]);

const parameter = z.object({
  name: z.string(),
  description: z.string(),
  default: defaultValue,
  recommended: defaultValue,
  validations: z.array(
    z.object({
      type: z.enum(['enum', ...PARAMETER_TYPES]),
      values: z.array(z.string()).optional(),
    }),
  ),
});

export type ConfigParameter = z.output<typeof parameter>;

const presentation = z.object({
  configs: z.array(
    config.omit({ inherited_from: true }).extend({
      presentation: z.object({
        category: z.enum(['core-prevention', 'data_collection', 'hbfw', 'bypass']),
      }),
      parameters: z.array(parameter),
    }),
  ),
});

export type ConfigPresentation = z.output<typeof presentation>['configs'][number];

export const describeConfigs = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/configs/presentation',
  summary: 'Describe every rapid config and its parameters',
  access: policyAccess('READ'),
  response: presentation,
});

export const describePolicyConfigs = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/configs/presentation',
  summary: "Describe a policy's rapid configs and their parameters",
  access: policyAccess('READ'),
  response: presentation,
});

export const getConfigSchema = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/rule_configs/{config_id}/parameters/schema',
  summary: "Read the JSON Schema of a config's parameters",
  access: policyAccess('READ'),
  response: z.object({
    type: z.literal('object'),
    properties: z.record(
      z.string(),
      z.object({
        type: z.enum(['string', ...PARAMETER_TYPES]),
        description: z.string(),
        default: defaultValue,
        enum: z.array(z.string()).optional(),
      }),
    ),
  }),
});
