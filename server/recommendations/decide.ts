import { ApiError } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { policyAccess } from '../../api/policies/access';
import { subjectOf, type RuleTerms } from '../../api/policies/rules';
import type { Recommendation, WorkflowAction } from '../../api/recommendations/recommendations';
import type { Writer } from '../kit/store/collection';
import { policies, requirePolicy, savePolicy } from '../policies/policies';
import type { Editor } from '../policies/rule-configs';
import { checkRuleCount, nextRuleId, toRule } from '../policies/rules';
import {
  addOverride,
  findOverride,
  keyOf,
  overrides,
  removeOverride,
} from '../reputation/overrides';
import { decisions, type Decision } from './recommendations';

const STATUSES = { ACCEPT: 'ACCEPTED', REJECT: 'REJECTED', RESET: 'NEW' } as const;

interface Choice {
  action: WorkflowAction;
  comment?: string;
  targetPolicyIds?: number[];
}

/** Whatever an earlier acceptance made is removed first, so any status can follow any other. */
export function decide(
  records: Writer,
  recommendation: Recommendation,
  { action, comment = '', targetPolicyIds = [recommendation.policy_id] }: Choice,
  editor: Editor,
): Recommendation {
  const { status, create_time } = recommendation.workflow;
  if (
    recommendation.rule_type === 'sensor_policy' &&
    (action === 'ACCEPT' || status === 'ACCEPTED')
  )
    requirePolicyRight(editor);
  withdraw(records, records.get(decisions, recommendation.recommendation_id), editor.now);

  const workflow: Recommendation['workflow'] = {
    status: STATUSES[action],
    changed_by: editor.name,
    create_time,
    update_time: toIso(editor.now),
    comment,
  };
  let added: Decision['added'] = [];
  if (action === 'ACCEPT' && recommendation.rule_type === 'sensor_policy') {
    const { new_rule } = recommendation;
    workflow.target_policy_ids = [...new Set(targetPolicyIds)];
    added = workflow.target_policy_ids.flatMap((id) =>
      addRuleTo(records, id, new_rule, editor.now),
    );
  }
  if (action === 'ACCEPT' && recommendation.rule_type === 'reputation_override') {
    const { new_rule } = recommendation;
    if (records.get(overrides, keyOf(new_rule)))
      throw new ApiError(
        409,
        'OVERRIDE_EXISTS',
        'It is already on the approve list or the ban list.',
      );
    const author = { ...editor, source: 'RECOMMENDATION' } as const;
    workflow.ref_id = addOverride(records, { ...new_rule, description: comment }, author).id;
  }
  return records.put(decisions, { recommendation: { ...recommendation, workflow }, added })
    .recommendation;
}

function requirePolicyRight({ permissions }: Editor): void {
  const { permission } = policyAccess('UPDATE');
  if (!permissions.includes(permission))
    throw new ApiError(403, 'FORBIDDEN', `This needs the permission ${permission}.`);
}

/** A policy that has the very rule already keeps it, now and after an undo. */
function addRuleTo(
  records: Writer,
  policyId: number,
  terms: RuleTerms,
  now: number,
): Decision['added'] {
  const policy = requirePolicy(records, policyId);
  const rival = policy.rules.find((rule) => subjectOf(rule) === subjectOf(terms));
  if (rival?.action === terms.action) return [];
  if (rival) {
    const message = `${policy.name} already has another rule for this application and operation.`;
    throw new ApiError(409, 'RULE_CONFLICT', message, { field: 'targetPolicyIds' });
  }
  checkRuleCount(policy.rules.length + 1);
  const rule = toRule(nextRuleId(records), terms);
  savePolicy(records, { ...policy, rules: [...policy.rules, rule] }, now);
  return [{ policyId, ruleId: rule.id }];
}

function withdraw(records: Writer, decision: Decision | undefined, now: number): void {
  const override = findOverride(records, decision?.recommendation.workflow.ref_id ?? '');
  if (override) removeOverride(records, override);
  for (const { policyId, ruleId } of decision?.added ?? []) {
    const policy = records.get(policies, policyId);
    if (policy)
      savePolicy(
        records,
        { ...policy, rules: policy.rules.filter(({ id }) => id !== ruleId) },
        now,
      );
  }
}
