import { copyFirewall, exportFirewall, type FirewallGroup } from '../../api/policies/firewall';
import { summarisePolicies } from '../../api/policies/policies';
import {
  describeConfigs,
  describePolicyConfigs,
  resetConfig,
  setConfigs,
  type ConfigRequest,
  type RuleConfig,
} from '../../api/policies/rule-configs';
import type { ResponseOf } from '../../api/kit/route';
import type { Change } from '../kit/confirm.machine';
import { createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

export const configCatalogueMachine = createResource({
  id: 'rapid-config-catalogue',
  description: 'Every rapid config.',
  load: ({ api }, _: undefined, signal) => api.call(describeConfigs, { signal }),
});

export const policyConfigsMachine = createResource({
  id: 'policy-config-advice',
  description: "A policy's rapid configs, with the value that is recommended for each.",
  load: ({ api }, policy_id: number, signal) =>
    api.call(describePolicyConfigs, { params: { policy_id }, signal }),
});

export const configUsageMachine = createResource({
  id: 'rapid-config-usage',
  description: 'One rapid config, as each policy has it.',
  topic: 'policies',
  load: ({ api }, rapid_config: string, signal) =>
    api.call(summarisePolicies, { query: { rapid_config }, signal }),
});

export function configChange(
  policy_id: number,
  { id, category }: RuleConfig,
  parameters: ConfigRequest['parameters'],
): Change {
  return {
    perform: (api) =>
      api.call(setConfigs, { params: { policy_id, category }, body: [{ id, parameters }] }),
    topics: ['policies'],
  };
}

export function configReset(policy_id: number, { id: config_id, category }: RuleConfig): Change {
  return {
    perform: (api) => api.call(resetConfig, { params: { policy_id, category, config_id } }),
    topics: ['policies'],
  };
}

export function firewallExport(policy_id: number): Change {
  return {
    perform: async (api, saveFile) =>
      saveFile(await api.call(exportFirewall, { params: { policy_id }, query: { format: 'CSV' } })),
    topics: [],
  };
}

export interface FirewallCopyValues {
  groups: FirewallGroup[];
  targetIds: number[];
}

export const firewallCopyMachine = createForm<FirewallCopyValues, ResponseOf<typeof copyFirewall>>({
  id: 'firewall-copy',
  description: 'Copies firewall rule groups to other policies.',
  validate: ({ groups, targetIds }) => ({
    groups: groups.length > 0 ? undefined : { kind: 'required' },
    targetIds: targetIds.length > 0 ? undefined : { kind: 'required' },
  }),
  submit: ({ api }, { groups, targetIds }) =>
    api.call(copyFirewall, {
      body: { target_policy_ids: targetIds, parameters: { rule_groups: groups } },
    }),
  topics: () => ['policies'],
});
