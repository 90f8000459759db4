// A suppression rule as its form holds it.
import type { ManagedAlert } from '../../api/mdr/queue';
import {
  RULE_FIELDS,
  type Conditions,
  type Duration,
  type RuleDraft,
  type RuleField,
  type SuppressionRule,
} from '../../api/mdr/suppressions';

export type TestedField = Exclude<RuleField, 'org_key'>;

export const TESTED_FIELDS = RULE_FIELDS.filter((field) => field !== 'org_key');

export interface RuleCondition {
  field: TestedField;
  isExclusion: boolean;
  /** One value a line. */
  text: string;
}

export interface RuleValues {
  /** Absent for a new rule. */
  id?: string;
  name: string;
  description: string;
  allOrgs: boolean;
  orgs: string[];
  /** Only the API sets these, and the form keeps them. */
  excludedOrgs?: string[];
  conditions: RuleCondition[];
  duration: Duration;
}

export const NEW_RULE: RuleValues = {
  name: '',
  description: '',
  allOrgs: true,
  orgs: [],
  conditions: [{ field: 'report_name', isExclusion: false, text: '' }],
  duration: '7_DAYS',
};

/** It starts narrow: this detection, of this program, in this customer. */
export function ruleForAlert(alert: ManagedAlert): RuleValues {
  const fields: TestedField[] = [alert.report_name ? 'report_name' : 'threat_id', 'process_name'];
  return {
    ...NEW_RULE,
    name: `${alert.account_name}: ${alert.report_name ?? alert.reason}`,
    allOrgs: false,
    orgs: [alert.org_key],
    conditions: fields.map((field) => conditionOn(field, alert)).filter(({ text }) => text !== ''),
  };
}

export function conditionOn(field: TestedField, alert?: ManagedAlert): RuleCondition {
  return { field, isExclusion: false, text: String(alert?.[field] ?? '') };
}

export function valuesOfRule({
  guid,
  name,
  description,
  criteria,
  exclusions,
  duration_category,
}: SuppressionRule): RuleValues {
  const listed = (conditions: Conditions, isExclusion: boolean): RuleCondition[] =>
    TESTED_FIELDS.flatMap((field) => {
      const text = conditions[field]?.join('\n');
      return text ? [{ field, isExclusion, text }] : [];
    });
  return {
    id: guid,
    name,
    description,
    allOrgs: criteria.org_key === undefined,
    orgs: criteria.org_key ?? [],
    excludedOrgs: exclusions.org_key,
    conditions: [...listed(criteria, false), ...listed(exclusions, true)],
    duration: duration_category,
  };
}

export function linesOf({ text }: RuleCondition): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

export function draftOfRule(values: RuleValues): RuleDraft {
  const criteria: Conditions = values.allOrgs ? {} : { org_key: values.orgs };
  const exclusions: Conditions = values.excludedOrgs ? { org_key: values.excludedOrgs } : {};
  for (const condition of values.conditions) {
    const side = condition.isExclusion ? exclusions : criteria;
    side[condition.field] = [...new Set([...(side[condition.field] ?? []), ...linesOf(condition)])];
  }
  return {
    name: values.name,
    description: values.description,
    criteria,
    exclusions,
    duration_category: values.duration,
  };
}
