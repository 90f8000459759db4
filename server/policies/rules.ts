import { ApiError, notFound } from '../../api/kit/errors';
import { MAX_RULES, type Rule, type RuleRequest } from '../../api/policies/rules';
import { orgCollection, type Writer } from '../kit/store/collection';

/** Only its sequence is used: no two rules of an organisation share an id, in policies or in groups. */
const ruleIds = orgCollection<never>({ name: 'policy-rules', idOf: () => 0 });

export function nextRuleId(records: Writer): number {
  return records.nextId(ruleIds);
}

export function toRule(id: number, request: RuleRequest): Rule {
  const { application, operation, action, required = false } = request;
  return { id, required, application, operation, action };
}

/** A rule keeps its id if it is one of the `current` ones. */
export function numberRules(
  records: Writer,
  requests: readonly RuleRequest[],
  current: readonly Rule[] = [],
): Rule[] {
  checkRuleCount(requests.length);
  const unclaimed = new Set(current.map(({ id }) => id));
  return requests.map((request) => {
    const { id = 0 } = request;
    return toRule(unclaimed.delete(id) ? id : nextRuleId(records), request);
  });
}

export function checkRuleCount(count: number): void {
  if (count > MAX_RULES)
    throw new ApiError(
      409,
      'TOO_MANY_RULES',
      `A policy or a group holds at most ${MAX_RULES} rules.`,
    );
}

export function requireRule<Item extends { id: number }>(rules: readonly Item[], id: string): Item {
  const rule = rules.find((candidate) => String(candidate.id) === id);
  if (!rule) throw notFound(`Rule ${id}`);
  return rule;
}
