// Findings become recommendations where nothing already says the same. Only decided ones are stored.
import { toIso } from '../../api/kit/time-range';
import { subjectOf, type RuleTerms } from '../../api/policies/rules';
import type { Recommendation } from '../../api/recommendations/recommendations';
import { alerts } from '../alerts/alerts';
import { devices, hasSensor } from '../inventory/devices';
import { uuidOf } from '../kit/hashing';
import { groupBy } from '../kit/lists';
import { orgCollection, type Reader } from '../kit/store/collection';
import { policies, type StoredPolicy } from '../policies/policies';
import { groupsOf } from '../policies/rule-groups';
import { keyOf, overrides } from '../reputation/overrides';
import type { Finding } from './findings';

/** A file behind an alert this severe, or one that was judged real, is never recommended. */
const SUSPECT_FROM_SEVERITY = 7;

/** A rule is recommended where it would trouble at most this percentage of devices, or only two. */
const MOST_TROUBLED = { percent: 10, devices: 2 };

const ADOPTION_FROM_PERCENT = { HIGH: 25, MEDIUM: 5 };

export interface Decision {
  recommendation: Recommendation;
  /** The rules that accepting it added. */
  added: { policyId: number; ruleId: number }[];
}

export const decisions = orgCollection<Decision>({
  name: 'recommendations',
  idOf: ({ recommendation }) => recommendation.recommendation_id,
});

export function listRecommendations(
  records: Reader,
  findings: readonly Finding[],
  surveyedAt: number,
): Recommendation[] {
  const fleet = records.all(devices).filter(hasSensor);
  const members = groupBy(fleet, ({ policy_id }) => policy_id);
  const fresh = findings.flatMap((finding) => {
    const { advice } = finding;
    const size = 'policyId' in advice ? (members.get(advice.policyId)?.length ?? 0) : fleet.length;
    const recommendation = recommend(finding, size, surveyedAt);
    const { impacted_devices, impact_score } = recommendation.impact;
    const isRare =
      impacted_devices <= MOST_TROUBLED.devices || impact_score <= MOST_TROUBLED.percent;
    return 'subject' in advice || isRare ? [recommendation] : [];
  });

  const all = new Map(fresh.map((one) => [one.recommendation_id, one]));
  for (const { recommendation: decided } of records.all(decisions)) {
    const id = decided.recommendation_id;
    all.set(id, { ...(all.get(id) ?? decided), workflow: decided.workflow });
  }
  const suspects = suspectHashes(records);
  return [...all.values()].flatMap((one): Recommendation[] => {
    const isNew = one.workflow.status === 'NEW';
    if (one.rule_type === 'reputation_override') {
      const rule = one.new_rule;
      const isSuspect = rule.override_type === 'SHA256' && suspects.has(rule.sha256_hash);
      return isNew && (isSuspect || records.get(overrides, keyOf(rule))) ? [] : [one];
    }
    const policy = records.get(policies, one.policy_id);
    if (isNew && (!policy || isCovered(records, policy, one.new_rule))) return [];
    return [{ ...one, policy_name: policy?.name ?? one.policy_name }];
  });
}

function recommend(finding: Finding, fleetSize: number, surveyedAt: number): Recommendation {
  const { advice, query, total, devices: impacted_devices, earliest } = finding;
  const impact_score =
    Math.round((1000 * impacted_devices) / Math.max(fleetSize, impacted_devices)) / 10;
  const org_adoption =
    (['HIGH', 'MEDIUM'] as const).find((level) => impact_score >= ADOPTION_FROM_PERCENT[level]) ??
    'LOW';
  const common = {
    query,
    impact: {
      org_adoption,
      impacted_devices,
      event_count: total,
      impact_score,
      update_time: toIso(surveyedAt),
    },
    workflow: {
      status: 'NEW',
      changed_by: 'SYSTEM',
      create_time: earliest,
      update_time: earliest,
      comment: '',
    },
  } as const;
  if ('subject' in advice) {
    return {
      ...common,
      recommendation_id: uuidOf(keyOf(advice.subject)),
      rule_type: 'reputation_override',
      policy_id: 0,
      new_rule: { ...advice.subject, override_list: 'WHITE_LIST' },
    };
  }
  return {
    ...common,
    recommendation_id: uuidOf(String(advice.policyId), subjectOf(advice.rule)),
    rule_type: 'sensor_policy',
    policy_id: advice.policyId,
    policy_name: '',
    new_rule: advice.rule,
  };
}

function suspectHashes(records: Reader): Set<string | undefined> {
  const grave = records
    .all(alerts)
    .filter(
      ({ severity, determination }) =>
        determination?.value === 'TRUE_POSITIVE' ||
        (severity >= SUSPECT_FROM_SEVERITY && determination?.value !== 'FALSE_POSITIVE'),
    );
  return new Set(grave.map(({ process_sha256 }) => process_sha256));
}

function isCovered(records: Reader, policy: StoredPolicy, rule: RuleTerms): boolean {
  const all = [...policy.rules, ...groupsOf(records, policy).flatMap(({ rules }) => rules)];
  return all.some((other) => subjectOf(other) === subjectOf(rule));
}
