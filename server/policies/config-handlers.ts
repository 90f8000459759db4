import { ApiError } from '../../api/kit/errors';
import { copyFirewall, exportFirewall, MAX_FIREWALL_GROUPS } from '../../api/policies/firewall';
import {
  describeConfigs,
  describePolicyConfigs,
  getConfigs,
  getConfigSchema,
  getCorePreventionConfigs,
  getFirewallConfigs,
  resetConfig,
  resetConfigs,
  setConfigs,
  type ConfigCategory,
  type ConfigOf,
} from '../../api/policies/rule-configs';
import { fieldColumns, toCsv } from '../kit/csv';
import { handle, type AuditNote, type RequestFor } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import {
  CONFIG_DEFINITIONS,
  CONFIGS,
  describeConfig,
  findConfig,
  parametersOf,
  requireCategory,
  requireConfig,
  type ConfigDefinition,
} from './config-catalogue';
import { EXPORTED_FIELDS, exportedRules, withCopiedGroups, type ExportedRule } from './firewall';
import { policies, requirePolicy, savePolicy } from './policies';
import { editorOf } from './requests';
import { configsOf, requestedSettings, settingsOf, withConfig } from './rule-configs';

const presentation = { configs: CONFIG_DEFINITIONS.map(describeConfig) };

function configsIn<Category extends ConfigCategory>(
  records: Reader,
  policyId: string,
  category: Category,
): { results: ConfigOf<Category>[] } {
  const all = configsOf(requirePolicy(records, policyId).configs);
  return {
    results: all.filter((config): config is ConfigOf<Category> => config.category === category),
  };
}

function describeChange(configs: { name: string }[], policy: { name: string }): AuditNote {
  return { detail: `${configs.map(({ name }) => name).join(', ')}, in ${policy.name}` };
}

async function reset(
  { params, commit, ...request }: RequestFor<typeof resetConfigs>,
  definitions: ConfigDefinition[],
): Promise<void> {
  await commit(
    (records) => {
      const policy = requirePolicy(records, params.policy_id);
      const configs = definitions.reduce(
        (soFar, definition) => withConfig(soFar, definition, undefined, editorOf(request)),
        policy.configs,
      );
      return savePolicy(records, { ...policy, configs }, request.now);
    },
    (policy) => describeChange(definitions, policy),
  );
}

export const configHandlers = [
  handle(getCorePreventionConfigs, ({ records, params }) =>
    configsIn(records, params.policy_id, 'core_prevention'),
  ),

  handle(getFirewallConfigs, ({ records, params }) =>
    configsIn(records, params.policy_id, 'host_based_firewall'),
  ),

  handle(getConfigs, ({ records, params }) => {
    const { configs } = requirePolicy(records, params.policy_id);
    return { results: configsOf(configs, requireCategory(params.category)) };
  }),

  handle(setConfigs, async ({ params, body, commit, ...rest }) => {
    const offered = requireCategory(params.category);
    const changes = body.flatMap((request) => {
      const definition = findConfig(request.id);
      return definition && offered.includes(definition) ? [{ definition, request }] : [];
    });
    const definitions = changes.map(({ definition }) => definition);
    const editor = editorOf(rest);
    const saved = await commit(
      (records) => {
        const policy = requirePolicy(records, params.policy_id);
        const configs = changes.reduce((soFar, change) => {
          const current = settingsOf(soFar, change.definition);
          const settings = requestedSettings(records, current, change, editor);
          return withConfig(soFar, change.definition, settings, editor);
        }, policy.configs);
        return savePolicy(records, { ...policy, configs }, editor.now);
      },
      (policy) => describeChange(definitions, policy),
    );
    const failed = body
      .filter((request) => !changes.some((change) => change.request === request))
      .map(({ id }) => ({
        id,
        error_code: 'NOT_FOUND',
        message: `There is no such ${params.category} config.`,
      }));
    return { successful: configsOf(saved.configs, definitions), failed };
  }),

  handle(resetConfigs, (request) => reset(request, requireCategory(request.params.category))),

  handle(resetConfig, (request) => {
    const { category, config_id } = request.params;
    const definition = requireConfig(config_id);
    if (definition.category !== category)
      throw new ApiError(404, 'NOT_FOUND', `${definition.name} is not a ${category} config.`);
    return reset(request, [definition]);
  }),

  handle(describeConfigs, () => presentation),

  handle(describePolicyConfigs, ({ records, params }) => {
    requirePolicy(records, params.policy_id);
    return presentation;
  }),

  handle(getConfigSchema, ({ params }) => {
    const properties = parametersOf(requireConfig(params.config_id)).map((parameter) => {
      const { type = 'enum', values } = parameter.validations[0] ?? {};
      const kind = type === 'enum' ? { type: 'string' as const, enum: values } : { type };
      const { name, description } = parameter;
      return [name, { ...kind, description, default: parameter.default }] as const;
    });
    return { type: 'object' as const, properties: Object.fromEntries(properties) };
  }),

  handle(copyFirewall, async ({ body, commit, ...request }) => {
    const ids = [...new Set(body.target_policy_ids)];
    const changed = await commit(
      (records) =>
        ids.flatMap((id) => {
          const policy = records.get(policies, id);
          if (!policy) return [];
          const current = settingsOf(policy.configs, CONFIGS.firewall).firewall;
          const firewall = withCopiedGroups(current, body.parameters.rule_groups ?? []);
          if (firewall.groups.length > MAX_FIREWALL_GROUPS) return [];
          const configs = withConfig(
            policy.configs,
            CONFIGS.firewall,
            { firewall },
            editorOf(request),
          );
          return savePolicy(records, { ...policy, configs }, request.now);
        }),
      (saved) => ({ detail: `to ${saved.map(({ name }) => name).join(', ') || 'no policy'}` }),
    );
    const failed_policy_ids = ids.filter((id) => !changed.some((policy) => policy.id === id));
    return {
      success: failed_policy_ids.length === 0,
      message: `Copied to ${changed.length} of ${ids.length} policies.`,
      num_applied: changed.length,
      failed_policy_ids,
    };
  }),

  handle(exportFirewall, ({ records, params, query }) => {
    const { id, name, configs } = requirePolicy(records, params.policy_id);
    const rows = exportedRules(name, settingsOf(configs, CONFIGS.firewall).firewall);
    return query.format === 'CSV'
      ? new File([toCsv(fieldColumns<ExportedRule>(EXPORTED_FIELDS), rows)], `firewall-${id}.csv`, {
          type: 'text/csv; charset=utf-8',
        })
      : new File([JSON.stringify(rows)], `firewall-${id}.json`, { type: 'application/json' });
  }),
];
