import type { ResponseOf } from '../../api/kit/route';
import * as routes from '../../api/policies/rule-groups';
import type {
  GroupCategory,
  GroupRule,
  ReportingAction,
  RuleGroup,
} from '../../api/policies/rule-groups';
import type { RuleTerms } from '../../api/policies/rules';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { toSearchBodyFromZero, untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import { checkApplication } from './draft-problems';
import { RULE_GROUPS_PATH } from './links';

const topic = 'rule-groups';

export const ruleGroupsPage: SearchPage = {
  path: RULE_GROUPS_PATH,
  pageSizeKey: 'ruleGroupsMaxRows',
  defaults: { ...untimedDefinition('name'), maxRows: 20 },
};

export const ruleGroupSearchMachine = createSearch<ResponseOf<typeof routes.searchRuleGroups>>({
  id: 'rule-group-search',
  description: 'The list of rule groups.',
  page: ruleGroupsPage,
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(routes.searchRuleGroups, { body: toSearchBodyFromZero(definition), signal }),
});

export const ruleGroupListMachine = createResource({
  id: 'rule-group-list',
  description: 'Every rule group, for a picker.',
  load: ({ api }, _: undefined, signal) =>
    api.call(routes.searchRuleGroups, { body: { rows: routes.MAX_RULE_GROUPS }, signal }),
});

export const ruleGroupMachine = createResource({
  id: 'rule-group',
  description: 'A rule group, with its rules.',
  topic,
  load: ({ api }, group_id: string, signal) =>
    api.call(routes.getRuleGroup, { params: { group_id }, signal }),
});

export const groupUsageMachine = createResource({
  id: 'rule-group-usage',
  description: 'The policies that use a rule group.',
  topic,
  load: ({ api }, group_id: number, signal) =>
    api.call(routes.listAssociations, { params: { group_id }, signal }),
});

export const policyGroupsMachine = createResource({
  id: 'policy-rule-groups',
  description: 'The rule groups of a policy.',
  topic,
  load: ({ api }, policy_id: number, signal) =>
    api.call(routes.listPolicyRuleGroups, { params: { policy_id }, signal }),
});

export interface RuleGroupValues {
  /** Absent until the group is created. */
  id?: number;
  name: string;
  description: string;
  rule_config_category: GroupCategory;
  is_global: boolean;
}

export const ruleGroupFormMachine = createForm<RuleGroupValues, RuleGroup>({
  id: 'rule-group-form',
  description: 'Creates or changes a rule group.',
  validate: ({ name, description }) => ({
    name: checkText(name, routes.MAX_RULE_GROUP_NAME, true),
    description: checkText(description, routes.MAX_RULE_GROUP_DESCRIPTION),
  }),
  submit: ({ api }, { id, ...body }) =>
    id === undefined
      ? api.call(routes.createRuleGroup, { body })
      : api.call(routes.updateRuleGroup, { params: { group_id: id }, body }),
  topics: () => [topic],
});

export interface GroupRuleValues extends RuleTerms {
  groupId: number;
  /** Absent until the rule is created. */
  id?: number;
  apply_to_descendent_processes: boolean;
}

export const groupRuleFormMachine = createForm<GroupRuleValues, GroupRule>({
  id: 'rule-group-rule-form',
  description: 'Adds a rule to a group, or changes one.',
  validate: (values) => ({ application: checkApplication(values) }),
  submit: ({ api }, { groupId: group_id, id, ...body }) =>
    id === undefined
      ? api.call(routes.addGroupRule, { params: { group_id }, body })
      : api.call(routes.replaceGroupRule, { params: { group_id, rule_id: id }, body }),
  topics: () => [topic],
});

export interface ImportValues {
  /** Several groups go into one policy, or one group into several. */
  from: { policyId: number } | { groupId: number };
  ids: number[];
}

export const importFormMachine = createForm<ImportValues, unknown>({
  id: 'rule-group-import',
  description: 'Imports rule groups into policies.',
  validate: ({ ids }) => ({ ids: ids.length > 0 ? undefined : { kind: 'required' } }),
  submit: ({ api }, { from, ids }) =>
    'policyId' in from
      ? api.call(routes.importRuleGroups, {
          params: { policy_id: from.policyId },
          body: { rule_group_ids: ids },
        })
      : api.call(routes.associatePolicies, {
          params: { group_id: from.groupId },
          body: { policy_ids: ids },
        }),
  topics: () => [topic],
});

/** It announces nothing: the group's own page would hear of it, and find the group gone. */
export function ruleGroupDeletion(group_id: number): Change {
  return {
    perform: (api) => api.call(routes.deleteRuleGroup, { params: { group_id } }),
    topics: [],
  };
}

export function groupRuleDeletion(group_id: number, rule_id: number): Change {
  return {
    perform: (api) => api.call(routes.deleteGroupRule, { params: { group_id, rule_id } }),
    topics: [topic],
  };
}

export function groupRemoval(policy_id: number, group_id: number): Change {
  return {
    perform: (api) => api.call(routes.removeRuleGroup, { params: { policy_id, group_id } }),
    topics: [topic],
  };
}

/** Without a policy, for every policy that has not chosen otherwise. */
export function reportingChange(
  { group_id, policy_id }: { group_id: number; policy_id?: number },
  ruleIds: number[],
  action: ReportingAction,
): Change {
  const body = ruleIds.map((rule_id) => ({ rule_id, action }));
  return {
    perform: (api) =>
      policy_id === undefined
        ? api.call(routes.setReportingActions, { params: { group_id }, body })
        : api.call(routes.setPolicyReportingActions, { params: { policy_id, group_id }, body }),
    topics: [topic],
  };
}
