import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import {
  MAX_RULE_GROUPS,
  type Association,
  type GroupRule,
  type GroupRuleRequest,
  type ReportingAction,
  type ReportingRequest,
  type RuleGroup,
  type RuleGroupRequest,
} from '../../api/policies/rule-groups';
import { isBlocking, subjectOf } from '../../api/policies/rules';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { policies, policiesByRank, savePolicy, type StoredPolicy } from './policies';
import { checkRuleCount, nextRuleId, requireRule } from './rules';

export type StoredRuleGroup = Omit<RuleGroup, 'policy_count'>;

/** Each policy lists the groups that it has imported. */
export const ruleGroups = orgCollection<StoredRuleGroup>({
  name: 'rule-groups',
  idOf: ({ id }) => id,
});

interface Author {
  name: string;
  now: number;
}

export function requireRuleGroup(records: Reader, id: string | number): StoredRuleGroup {
  const group = records.get(ruleGroups, id);
  if (!group) throw notFound(`Rule group ${id}`);
  return group;
}

function uses(policy: StoredPolicy, { id, is_global }: StoredRuleGroup): boolean {
  return is_global || policy.rule_group_ids.includes(id);
}

export function groupsOf(records: Reader, policy: StoredPolicy): StoredRuleGroup[] {
  return records.all(ruleGroups).filter((group) => uses(policy, group));
}

export function usersOf(records: Reader, group: StoredRuleGroup): StoredPolicy[] {
  return policiesByRank(records).filter((policy) => uses(policy, group));
}

export function presentGroup(records: Reader, group: StoredRuleGroup): RuleGroup {
  return { ...group, policy_count: usersOf(records, group).length };
}

export function reportingActionIn(policy: StoredPolicy, rule: GroupRule): ReportingAction {
  const own = policy.reporting_actions.find(({ rule_id }) => rule_id === rule.id);
  return own?.action ?? rule.reporting_action;
}

export function associationOf(policy: StoredPolicy, group: StoredRuleGroup): Association {
  const actions = group.rules.map((rule) => ({
    rule_id: rule.id,
    action: reportingActionIn(policy, rule),
  }));
  return {
    policy_id: policy.id,
    policy_name: policy.name,
    is_global: group.is_global,
    enabled_rules_count: actions.filter(({ action }) => action !== 'DISABLED').length,
    reporting_actions: actions,
  };
}

/** Creates a group, or changes the one given. */
export function putRuleGroup(
  records: Writer,
  request: RuleGroupRequest,
  author: Author,
  current?: StoredRuleGroup,
): StoredRuleGroup {
  const others = records.all(ruleGroups).filter(({ id }) => id !== current?.id);
  if (others.length >= MAX_RULE_GROUPS) {
    const message = `There can be at most ${MAX_RULE_GROUPS} rule groups.`;
    throw new ApiError(409, 'TOO_MANY_RULE_GROUPS', message);
  }
  if (others.some(({ name }) => name.toLowerCase() === request.name.toLowerCase())) {
    const message = `A rule group named ${request.name} already exists.`;
    throw new ApiError(409, 'RULE_GROUP_NAME_CONFLICT', message, { field: 'name' });
  }
  const category = request.rule_config_category ?? current?.rule_config_category ?? 'blocking';
  if (current?.rules.length && category !== current.rule_config_category) {
    const message = 'A group that has rules keeps its category.';
    throw badRequest('INVALID_REQUEST', message, { field: 'rule_config_category' });
  }
  const group = {
    ...(current ?? { id: records.nextId(ruleGroups), rules: [], created_at: toIso(author.now) }),
    name: request.name,
    description: request.description ?? current?.description ?? '',
    rule_config_category: category,
    is_global: request.is_global ?? current?.is_global ?? false,
  };
  return saveGroup(records, group, author);
}

export function dropRuleGroup(records: Writer, group: StoredRuleGroup, now: number): void {
  for (const policy of usersOf(records, group)) dissociate(records, policy, group, now);
  records.remove(ruleGroups, group.id);
}

/** Adds a rule, or replaces the one given. */
export function putGroupRule(
  records: Writer,
  group: StoredRuleGroup,
  request: GroupRuleRequest,
  author: Author,
  current?: GroupRule,
): GroupRule {
  const { application, operation, action } = request;
  if (isBlocking(action) !== (group.rule_config_category === 'blocking')) {
    const message = `${action} does not belong in a ${group.rule_config_category} group.`;
    throw badRequest('INVALID_REQUEST', message, { field: 'action' });
  }
  if (group.rules.some((rule) => rule !== current && subjectOf(rule) === subjectOf(request))) {
    const message = 'The group already has a rule for this application and operation.';
    throw new ApiError(409, 'RULE_CONFLICT', message);
  }
  const rule: GroupRule = {
    id: current?.id ?? nextRuleId(records),
    application,
    operation,
    action,
    apply_to_descendent_processes: request.apply_to_descendent_processes ?? false,
    reporting_action: request.reporting_action ?? current?.reporting_action ?? 'ALERT',
    created_at: current?.created_at ?? toIso(author.now),
  };
  const rules = current
    ? group.rules.with(group.rules.indexOf(current), rule)
    : [...group.rules, rule];
  checkRuleCount(rules.length);
  saveGroup(records, { ...group, rules }, author);
  return rule;
}

export function dropGroupRule(
  records: Writer,
  group: StoredRuleGroup,
  rule: GroupRule,
  author: Author,
): void {
  saveGroup(records, { ...group, rules: group.rules.filter((other) => other !== rule) }, author);
  for (const policy of records.all(policies)) {
    const reporting_actions = policy.reporting_actions.filter(({ rule_id }) => rule_id !== rule.id);
    if (reporting_actions.length < policy.reporting_actions.length)
      savePolicy(records, { ...policy, reporting_actions }, author.now);
  }
}

export function associate(
  records: Writer,
  policy: StoredPolicy,
  groups: readonly StoredRuleGroup[],
  now: number,
): StoredPolicy {
  const rule_group_ids = [...new Set([...policy.rule_group_ids, ...groups.map(({ id }) => id)])];
  return savePolicy(records, { ...policy, rule_group_ids }, now);
}

export function dissociate(
  records: Writer,
  policy: StoredPolicy,
  { id }: StoredRuleGroup,
  now: number,
): void {
  const rule_group_ids = policy.rule_group_ids.filter((other) => other !== id);
  const reporting_actions = policy.reporting_actions.filter((own) => own.rule_group_id !== id);
  savePolicy(records, { ...policy, rule_group_ids, reporting_actions }, now);
}

export function requireUse(policy: StoredPolicy, group: StoredRuleGroup): void {
  if (!uses(policy, group)) throw notFound(`Rule group ${group.id} of policy ${policy.id}`);
}

export function setGroupReporting(
  records: Writer,
  group: StoredRuleGroup,
  request: ReportingRequest,
  author: Author,
): StoredRuleGroup {
  const chosen = chosenActions(group, request);
  const rules = group.rules.map((rule) => ({
    ...rule,
    reporting_action: chosen.get(rule) ?? rule.reporting_action,
  }));
  return saveGroup(records, { ...group, rules }, author);
}

/** A policy that chooses the group's own action follows the group again. */
export function setPolicyReporting(
  records: Writer,
  { policy, group }: { policy: StoredPolicy; group: StoredRuleGroup },
  request: ReportingRequest,
  now: number,
): StoredPolicy {
  requireUse(policy, group);
  const chosen = [...chosenActions(group, request)];
  const reporting_actions = [
    ...policy.reporting_actions.filter(({ rule_id }) => !chosen.some(([{ id }]) => id === rule_id)),
    ...chosen
      .filter(([rule, action]) => action !== rule.reporting_action)
      .map(([rule, action]) => ({ rule_group_id: group.id, rule_id: rule.id, action })),
  ];
  return savePolicy(records, { ...policy, reporting_actions }, now);
}

function chosenActions(
  { rules }: StoredRuleGroup,
  request: ReportingRequest,
): Map<GroupRule, ReportingAction> {
  return new Map(
    request.map(({ rule_id, action }) => [requireRule(rules, String(rule_id)), action]),
  );
}

function saveGroup(
  records: Writer,
  group: Omit<StoredRuleGroup, 'updated_at' | 'updated_by'>,
  { name, now }: Author,
): StoredRuleGroup {
  return records.put(ruleGroups, { ...group, updated_at: toIso(now), updated_by: name });
}
