import { ApiError } from '../../api/kit/errors';
import * as routes from '../../api/policies/rule-groups';
import type { Association, PolicyRuleGroup, RuleGroup } from '../../api/policies/rule-groups';
import { handle } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { requirePolicy, type StoredPolicy } from './policies';
import { editorOf, named, ruleNote } from './requests';
import {
  associate,
  associationOf,
  dissociate,
  dropGroupRule,
  dropRuleGroup,
  groupsOf,
  presentGroup,
  putGroupRule,
  putRuleGroup,
  requireRuleGroup,
  requireUse,
  ruleGroups,
  setGroupReporting,
  setPolicyReporting,
  usersOf,
  type StoredRuleGroup,
} from './rule-groups';
import { requireRule } from './rules';

const groupSearch = new RecordSearch<RuleGroup>({
  catalogue: {
    fields: {
      id: { type: 'integer' },
      name: { type: 'text', free: true },
      description: { type: 'text', free: true },
      application: { type: 'path', many: true, free: true },
      rule_config_category: { type: 'keyword' },
      is_global: { type: 'boolean' },
      rule_count: { type: 'integer' },
      policy_count: { type: 'integer' },
      created_at: { type: 'time' },
      updated_at: { type: 'time' },
    },
  },
  derived: {
    application: ({ rules }) => rules.map(({ application }) => application.value),
    rule_count: ({ rules }) => rules.length,
  },
  defaultSort: { field: 'name', order: 'ASC' },
  firstRow: 0,
  defaultRows: 20,
});

function associationsOf(records: Reader, group: StoredRuleGroup): { results: Association[] } {
  return { results: usersOf(records, group).map((policy) => associationOf(policy, group)) };
}

function groupsIn(records: Reader, policy: StoredPolicy): { results: PolicyRuleGroup[] } {
  const results = groupsOf(records, policy).map((group) => ({
    ...presentGroup(records, group),
    association: associationOf(policy, group),
  }));
  return { results };
}

const groupHandlers = [
  handle(routes.searchRuleGroups, ({ records, body, now }) => {
    const all = records.all(ruleGroups).map((group) => presentGroup(records, group));
    return groupSearch.search(all, body, now);
  }),

  handle(routes.createRuleGroup, ({ body, commit, ...request }) =>
    commit(
      (records) => presentGroup(records, putRuleGroup(records, body, editorOf(request))),
      named,
    ),
  ),

  handle(routes.getRuleGroup, ({ records, params }) =>
    presentGroup(records, requireRuleGroup(records, params.group_id)),
  ),

  handle(routes.updateRuleGroup, ({ params, body, commit, ...request }) =>
    commit((records) => {
      const group = requireRuleGroup(records, params.group_id);
      return presentGroup(records, putRuleGroup(records, body, editorOf(request), group));
    }, named),
  ),

  handle(routes.deleteRuleGroup, async ({ params, now, commit }) => {
    await commit((records) => {
      const group = requireRuleGroup(records, params.group_id);
      dropRuleGroup(records, group, now);
      return group;
    }, named);
  }),

  handle(routes.setReportingActions, ({ params, body, commit, ...request }) =>
    commit((records) => {
      const group = requireRuleGroup(records, params.group_id);
      return presentGroup(records, setGroupReporting(records, group, body, editorOf(request)));
    }, named),
  ),
];

const groupRuleHandlers = [
  handle(routes.listGroupRules, ({ records, params }) => ({
    results: requireRuleGroup(records, params.group_id).rules,
  })),

  handle(routes.getGroupRule, ({ records, params }) =>
    requireRule(requireRuleGroup(records, params.group_id).rules, params.rule_id),
  ),

  handle(routes.addGroupRule, async ({ params, body, commit, ...request }) => {
    const { rule } = await commit((records) => {
      const group = requireRuleGroup(records, params.group_id);
      return { rule: putGroupRule(records, group, body, editorOf(request)), name: group.name };
    }, ruleNote);
    return rule;
  }),

  handle(routes.replaceGroupRule, async ({ params, body, commit, ...request }) => {
    const { rule } = await commit((records) => {
      const group = requireRuleGroup(records, params.group_id);
      const old = requireRule(group.rules, params.rule_id);
      return { rule: putGroupRule(records, group, body, editorOf(request), old), name: group.name };
    }, ruleNote);
    return rule;
  }),

  handle(routes.deleteGroupRule, async ({ params, commit, ...request }) => {
    await commit((records) => {
      const group = requireRuleGroup(records, params.group_id);
      const rule = requireRule(group.rules, params.rule_id);
      dropGroupRule(records, group, rule, editorOf(request));
      return { rule, name: group.name };
    }, ruleNote);
  }),
];

const associationHandlers = [
  handle(routes.listAssociations, ({ records, params }) =>
    associationsOf(records, requireRuleGroup(records, params.group_id)),
  ),

  handle(routes.listPolicyRuleGroups, ({ records, params }) =>
    groupsIn(records, requirePolicy(records, params.policy_id)),
  ),

  handle(routes.associatePolicies, async ({ params, body, now, commit }) => {
    const { answer } = await commit((records) => {
      const group = requireRuleGroup(records, params.group_id);
      const names = body.policy_ids.map(
        (id) => associate(records, requirePolicy(records, id), [group], now).name,
      );
      const name = `${group.name}, into ${names.join(', ')}`;
      return { answer: associationsOf(records, group), name };
    }, named);
    return answer;
  }),

  handle(routes.importRuleGroups, async ({ params, body, now, commit }) => {
    const { answer } = await commit((records) => {
      const groups = body.rule_group_ids.map((id) => requireRuleGroup(records, id));
      const policy = associate(records, requirePolicy(records, params.policy_id), groups, now);
      const name = `${groups.map((group) => group.name).join(', ')}, into ${policy.name}`;
      return { answer: groupsIn(records, policy), name };
    }, named);
    return answer;
  }),

  handle(routes.removeRuleGroup, async ({ params, now, commit }) => {
    await commit((records) => {
      const policy = requirePolicy(records, params.policy_id);
      const group = requireRuleGroup(records, params.group_id);
      requireUse(policy, group);
      if (group.is_global) {
        const message = `${group.name} is part of every policy. Disable its rules here instead.`;
        throw new ApiError(409, 'GLOBAL_RULE_GROUP', message);
      }
      dissociate(records, policy, group, now);
      return { name: `${group.name}, from ${policy.name}` };
    }, named);
  }),

  handle(routes.setPolicyReportingActions, async ({ params, body, now, commit }) => {
    const { answer } = await commit((records) => {
      const policy = requirePolicy(records, params.policy_id);
      const group = requireRuleGroup(records, params.group_id);
      const saved = setPolicyReporting(records, { policy, group }, body, now);
      return { answer: associationOf(saved, group), name: `${group.name}, in ${policy.name}` };
    }, named);
    return answer;
  }),
];

export const ruleGroupHandlers = [...groupHandlers, ...groupRuleHandlers, ...associationHandlers];
