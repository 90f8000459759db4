import { addRule, copyRules, deleteRule, replaceRule } from '../../api/policies/rules';
import { handle } from '../kit/http/handler';
import { requirePolicy, savePolicy } from './policies';
import { describeRule, ruleNote } from './requests';
import { applyCopy, planCopy } from './rule-copy';
import { checkRuleCount, nextRuleId, requireRule, toRule } from './rules';

export const ruleHandlers = [
  handle(addRule, async ({ params, body, now, commit }) => {
    const added = await commit((records) => {
      const policy = requirePolicy(records, params.policy_id);
      checkRuleCount(policy.rules.length + 1);
      const rule = toRule(nextRuleId(records), body);
      savePolicy(records, { ...policy, rules: [...policy.rules, rule] }, now);
      return { rule, name: policy.name };
    }, ruleNote);
    return added.rule;
  }),

  handle(replaceRule, async ({ params, body, now, commit }) => {
    const replaced = await commit((records) => {
      const policy = requirePolicy(records, params.policy_id);
      const rule = toRule(requireRule(policy.rules, params.rule_id).id, body);
      const rules = policy.rules.map((other) => (other.id === rule.id ? rule : other));
      savePolicy(records, { ...policy, rules }, now);
      return { rule, name: policy.name };
    }, ruleNote);
    return replaced.rule;
  }),

  handle(deleteRule, async ({ params, now, commit }) => {
    await commit((records) => {
      const policy = requirePolicy(records, params.policy_id);
      const rule = requireRule(policy.rules, params.rule_id);
      savePolicy(records, { ...policy, rules: policy.rules.filter((one) => one !== rule) }, now);
      return { rule, name: policy.name };
    }, ruleNote);
  }),

  handle(copyRules, ({ query, body, now, commit, ...request }) => {
    const { plans, outcome } = planCopy(request.records, body);
    if (query.dryrun === true || plans.length === 0) return outcome;
    const rules = body.changes.flatMap(({ old_rule, new_rule }) => new_rule ?? old_rule ?? []);
    const targets = plans.map(({ policy }) => policy.name).join(', ');
    return commit(
      (records) => applyCopy(records, body, now),
      () => ({ detail: `${rules.map(describeRule).join('; ')}, to ${targets}` }),
    );
  }),
];
