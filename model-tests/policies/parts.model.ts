import { previewRanks, rankPolicies } from '../../api/policies/assignment';
import { copyFirewall } from '../../api/policies/firewall';
import { createPolicy, listPolicies, summarisePolicies } from '../../api/policies/policies';
import { describeConfigs, describePolicyConfigs } from '../../api/policies/rule-configs';
import * as routes from '../../api/policies/rule-groups';
import * as admin from '../../machines/policies/policy-admin.machine';
import {
  policyListMachine,
  wholePoliciesMachine,
} from '../../machines/policies/policy-list.machine';
import * as rapid from '../../machines/policies/rapid-configs.machine';
import * as groups from '../../machines/policies/rule-groups.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';

const required = { kind: 'required' };
const needsName = ({ name }: { name: string }): object | undefined =>
  name.trim() ? undefined : { name: required };
const needsIds = ({ ids }: { ids: number[] }): object | undefined =>
  ids.length > 0 ? undefined : { ids: required };

const ranks = {
  policies: [
    { id: 3, position: 1 },
    { id: 2, position: 2 },
  ],
};

export const models = [
  resourceModel(policyListMachine, { route: summarisePolicies, reloadsOn: 'policies' }),
  formModel<admin.NewPolicyValues>(admin.newPolicyMachine, {
    route: createPolicy,
    bodyFor: ({ name }) => ({ name, copy_of: 2 }),
    changes: ['policies'],
    problemsOf: needsName,
  }),
  resourceModel(admin.rankPreviewMachine, {
    route: previewRanks,
    sends: { body: ranks },
    reloadsOn: 'everything',
  }),
  formModel(admin.rankFormMachine, {
    route: rankPolicies,
    bodyFor: () => ranks,
    changes: ['policies', 'devices'],
    problemsOf: needsIds,
  }),

  resourceModel(rapid.configCatalogueMachine, { route: describeConfigs, reloadsOn: 'everything' }),
  resourceModel(wholePoliciesMachine, { route: listPolicies, reloadsOn: 'policies' }),
  resourceModel(rapid.policyConfigsMachine, {
    route: describePolicyConfigs,
    sends: { params: { policy_id: 2 } },
    reloadsOn: 'everything',
  }),
  resourceModel(rapid.configUsageMachine, {
    route: summarisePolicies,
    sends: { query: { rapid_config: 'firewall' } },
    reloadsOn: 'policies',
  }),
  formModel<rapid.FirewallCopyValues>(rapid.firewallCopyMachine, {
    route: copyFirewall,
    bodyFor: () => ({ target_policy_ids: [3], parameters: { rule_groups: [{ name: 'Shells' }] } }),
    changes: ['policies'],
    problemsOf: ({ targetIds }) => (targetIds.length > 0 ? undefined : { targetIds: required }),
  }),

  searchModel(groups.ruleGroupSearchMachine, {
    page: groups.ruleGroupsPage,
    reloadsOn: 'rule-groups',
    rows: {
      route: routes.searchRuleGroups,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow - 1 }),
    },
  }),
  resourceModel(groups.ruleGroupListMachine, {
    route: routes.searchRuleGroups,
    sends: { body: { rows: 200 } },
    reloadsOn: 'everything',
  }),
  resourceModel(groups.ruleGroupMachine, {
    route: routes.getRuleGroup,
    sends: { params: { group_id: '5' } },
    reloadsOn: 'rule-groups',
  }),
  resourceModel(groups.groupUsageMachine, {
    route: routes.listAssociations,
    sends: { params: { group_id: 5 } },
    reloadsOn: 'rule-groups',
  }),
  resourceModel(groups.policyGroupsMachine, {
    route: routes.listPolicyRuleGroups,
    sends: { params: { policy_id: 2 } },
    reloadsOn: 'rule-groups',
  }),
  formModel<groups.RuleGroupValues>(groups.ruleGroupFormMachine, {
    route: routes.updateRuleGroup,
    bodyFor: ({ name }) => ({ name, rule_config_category: 'blocking', is_global: false }),
    changes: ['rule-groups'],
    problemsOf: needsName,
  }),
  formModel<groups.GroupRuleValues>(groups.groupRuleFormMachine, {
    route: routes.addGroupRule,
    bodyFor: () => ({ application: { value: 'mshta.exe' }, apply_to_descendent_processes: true }),
    changes: ['rule-groups'],
    problemsOf: ({ application }) => (application.value ? undefined : { application: required }),
  }),
  formModel<groups.ImportValues>(groups.importFormMachine, {
    route: routes.importRuleGroups,
    bodyFor: () => ({ rule_group_ids: [3, 2] }),
    changes: ['rule-groups'],
    problemsOf: needsIds,
  }),
];
