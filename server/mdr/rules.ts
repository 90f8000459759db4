// Suppression rules, which are stored with the provider.
import { randomUUID } from 'node:crypto';
import { badRequest, notFound } from '../../api/kit/errors';
import { DAY, toIso } from '../../api/kit/time-range';
import {
  isSelective,
  type Duration,
  type RuleDraft,
  type SuppressionRule,
} from '../../api/mdr/suppressions';
import type { Condition } from '../../api/query/condition';
import { alertSearch } from '../alerts/search';
import { conditionOf } from '../kit/search/request';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

const DURATION_DAYS: Record<Duration, number | undefined> = {
  '24_HOURS': 1,
  '7_DAYS': 7,
  '30_DAYS': 30,
  '6_MONTHS': 180,
  '1_YEAR': 365,
  INDEFINITE: undefined,
};

export interface StoredRule extends Omit<SuppressionRule, 'guid' | 'status' | 'last_hit_time'> {
  id: string;
  isEnabled: boolean;
  /** Alerts raised before this never meet the rule, however often they are announced. */
  activeSince: string;
}

export const rules = orgCollection<StoredRule>({ name: 'suppression-rules', idOf: ({ id }) => id });

export interface Editor {
  name: string;
  now: number;
}

export function requireRule(records: Reader, id: string): StoredRule {
  const rule = records.get(rules, id);
  if (!rule) throw notFound(`Rule ${id}`);
  return rule;
}

export function statusOfRule(
  { isEnabled, expire_time }: StoredRule,
  now: number,
): SuppressionRule['status'] {
  if (expire_time !== null && Date.parse(expire_time) <= now) return 'EXPIRED';
  return isEnabled ? 'ACTIVE' : 'DISABLED';
}

/** It throws for a value that its field cannot hold. */
export function conditionOfRule({
  criteria,
  exclusions,
}: Pick<RuleDraft, 'criteria' | 'exclusions'>): Condition {
  return conditionOf(alertSearch.spec, { criteria, exclusions, time_range: { range: 'all' } }, 0);
}

export function addRule(
  records: Writer,
  draft: RuleDraft,
  { name, now }: Editor,
  id: string = randomUUID(),
): StoredRule {
  return records.put(rules, {
    ...contentOf(draft),
    id,
    isEnabled: draft.status !== 'DISABLED',
    activeSince: toIso(now),
    expire_time: expiryOf(draft.duration_category, now),
    created_by: name,
    create_time: toIso(now),
    updated_by: name,
    update_time: toIso(now),
  });
}

export function editRule(
  records: Writer,
  id: string,
  draft: RuleDraft,
  editor: Editor,
): StoredRule {
  const { name, now } = editor;
  const rule = requireRule(records, id);
  const isSameDuration = draft.duration_category === rule.duration_category;
  const edited = records.put(rules, {
    ...rule,
    ...contentOf(draft),
    activeSince: toIso(now),
    expire_time: isSameDuration ? rule.expire_time : expiryOf(draft.duration_category, now),
    updated_by: name,
    update_time: toIso(now),
  });
  return draft.status ? switchRule(records, id, draft.status === 'ACTIVE', editor) : edited;
}

export function switchRule(
  records: Writer,
  id: string,
  isEnabled: boolean,
  { name, now }: Editor,
): StoredRule {
  const rule = requireRule(records, id);
  const isRenewed = isEnabled && statusOfRule(rule, now) === 'EXPIRED';
  return records.put(rules, {
    ...rule,
    isEnabled,
    activeSince: toIso(now),
    expire_time: isRenewed ? expiryOf(rule.duration_category, now) : rule.expire_time,
    updated_by: name,
    update_time: toIso(now),
  });
}

function contentOf(draft: RuleDraft): Pick<StoredRule, Exclude<keyof RuleDraft, 'status'>> {
  const { name, description = '', criteria, exclusions = {}, duration_category } = draft;
  if (!isSelective(criteria)) {
    throw badRequest('INVALID_CRITERIA', 'A rule needs a criterion other than the organisation.', {
      field: 'criteria',
    });
  }
  conditionOfRule(draft);
  return { name, description, criteria, exclusions, duration_category };
}

function expiryOf(duration: Duration, now: number): string | null {
  const days = DURATION_DAYS[duration];
  return days === undefined ? null : toIso(now + days * DAY);
}
