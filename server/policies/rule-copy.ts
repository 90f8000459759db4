// Copying rules between policies. A conflict is a rule with the same subject and another action.
import {
  subjectOf,
  type ConflictMode,
  type CopyOutcome,
  type RuleRequest,
} from '../../api/policies/rules';
import type { Reader, Writer } from '../kit/store/collection';
import { policies, savePolicy, type StoredPolicy } from './policies';
import { numberRules } from './rules';

export interface CopyRequest {
  target_policy_ids: number[];
  conflict_resolution_mode?: ConflictMode;
  /** An old rule alone is removed, and a new one alone is added. */
  changes: { old_rule?: RuleRequest; new_rule?: RuleRequest }[];
}

interface PolicyPlan {
  policy: StoredPolicy;
  rules: RuleRequest[];
  conflicts: CopyOutcome['conflicts'];
}

export function planCopy(
  records: Reader,
  request: CopyRequest,
): { plans: PolicyPlan[]; outcome: CopyOutcome } {
  const ids = [...new Set(request.target_policy_ids)];
  const failed_policy_ids = ids.filter((id) => !records.get(policies, id));
  const all = ids.flatMap((id) => records.get(policies, id) ?? []).map((one) => plan(one, request));
  const conflicts = all.flatMap((each) => each.conflicts);
  const isStopped =
    conflicts.length > 0 && (request.conflict_resolution_mode ?? 'ABORT') === 'ABORT';
  const plans = all.filter(
    ({ policy, rules }) =>
      !isStopped &&
      (rules.length !== policy.rules.length || rules.some((rule, at) => rule !== policy.rules[at])),
  );
  const outcome = {
    success: !isStopped && failed_policy_ids.length === 0,
    num_applied: plans.length,
    num_conflicts: conflicts.length,
    failed_policy_ids,
    conflicts,
  };
  return { plans, outcome };
}

export function applyCopy(records: Writer, request: CopyRequest, now: number): CopyOutcome {
  const { plans, outcome } = planCopy(records, request);
  for (const { policy, rules } of plans)
    savePolicy(records, { ...policy, rules: numberRules(records, rules, policy.rules) }, now);
  return outcome;
}

function plan(
  policy: StoredPolicy,
  { changes, conflict_resolution_mode }: CopyRequest,
): PolicyPlan {
  let rules: RuleRequest[] = policy.rules;
  const conflicts: PolicyPlan['conflicts'] = [];
  const about = (other: RuleRequest) => (rule: RuleRequest) => subjectOf(rule) === subjectOf(other);

  for (const { old_rule, new_rule } of changes) {
    if (old_rule)
      rules = rules.filter((rule) => !about(old_rule)(rule) || rule.action !== old_rule.action);
    if (!new_rule) continue;
    const { application, operation, action, required } = new_rule;
    const terms = { application, operation, action };
    const rivals = rules.filter(about(terms));
    for (const rival of policy.rules.filter((rule) => rivals.includes(rule))) {
      if (rival.action === action) continue;
      const place = { policy_id: policy.id, policy_name: policy.name };
      conflicts.push({ ...place, old_rule: rival, new_rule: terms });
    }
    const isSettled = rivals.every((rival) => rival.action === action);
    if (rivals.length > 0 && (isSettled || conflict_resolution_mode === 'TAKE_OLD')) continue;
    rules = [...rules.filter((rule) => !rivals.includes(rule)), { ...terms, required }];
  }
  return { policy, rules, conflicts };
}
