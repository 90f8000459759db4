// Applies a provider's rules to a customer's alerts, and counts what each rule has closed.
import { DAY, HOUR, toIso } from '../../api/kit/time-range';
import type { RuleHits } from '../../api/mdr/suppressions';
import { alerts, bySystem, type StoredAlert } from '../alerts/alerts';
import { applyManagedChange } from '../alerts/managed';
import { alertsRaised } from '../alerts/raised';
import { alertSearch } from '../alerts/search';
import { toPredicate } from '../kit/search/predicate';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import type { Store } from '../kit/store/store';
import type { Listener } from '../kit/world';
import { providersOf } from './delegation';
import { statusOf } from './queue';
import { conditionOfRule, rules, statusOfRule, type StoredRule } from './rules';

const RECENT_MS = 7 * DAY;

interface StoredHits {
  ruleId: string;
  total: number;
  lastAt: number;
  /** The last week's, by the start of their hour. */
  recent: { hour: number; count: number }[];
}

export const ruleHits = orgCollection<StoredHits>({
  name: 'suppression-hits',
  idOf: ({ ruleId }) => ruleId,
});

export function hitsOf(records: Reader, ruleId: string, now: number): RuleHits {
  const hits = records.get(ruleHits, ruleId);
  return {
    rule_id: ruleId,
    sevenDaysHitCount: recentOf(hits, now).reduce((sum, { count }) => sum + count, 0),
    totalHitCount: hits?.total ?? 0,
    last_hit_time: hits ? toIso(hits.lastAt) : null,
  };
}

function recentOf(hits: StoredHits | undefined, now: number): StoredHits['recent'] {
  return hits?.recent.filter(({ hour }) => hour > now - RECENT_MS) ?? [];
}

function countHits(records: Writer, ruleId: string, added: number, now: number): void {
  const hits = records.get(ruleHits, ruleId);
  const hour = now - (now % HOUR);
  const recent = recentOf(hits, now);
  const earlier = recent.find((bucket) => bucket.hour === hour);
  records.put(ruleHits, {
    ruleId,
    total: (hits?.total ?? 0) + added,
    lastAt: now,
    recent: [
      ...recent.filter((bucket) => bucket !== earlier),
      { hour, count: (earlier?.count ?? 0) + added },
    ],
  });
}

/** Closes each alert under the oldest active rule that it matches. Returns how many that was. */
export function suppress(
  provider: Writer,
  customer: Writer,
  arrived: readonly StoredAlert[],
  now: number,
): number {
  const left = new Set(arrived);
  const by = bySystem('SUPPRESSION_RULE', toIso(now));
  for (const rule of provider.all(rules)) {
    const matches = statusOfRule(rule, now) === 'ACTIVE' ? matchesOf(rule, [...left]) : [];
    for (const alert of matches) {
      const workflow = { status: 'TRIAGE_COMPLETE', changed_by_rule_id: rule.id } as const;
      applyManagedChange(customer, alert.id, { workflow, determination: 'NOT_REVIEWED' }, by);
      left.delete(alert);
    }
    if (matches.length > 0) countHits(provider, rule.id, matches.length, now);
  }
  return arrived.length - left.size;
}

/** Stored records never change, so each rule is compiled once. */
const predicates = new WeakMap<StoredRule, (alert: StoredAlert) => boolean>();

function matchesOf(rule: StoredRule, candidates: StoredAlert[]): StoredAlert[] {
  const matches = predicates.get(rule) ?? toPredicate(conditionOfRule(rule), alertSearch.read);
  predicates.set(rule, matches);
  const since = candidates.filter(({ backend_timestamp }) => backend_timestamp >= rule.activeSince);
  return since.filter(matches);
}

export function suppressOnArrival(store: Store): Listener {
  return alertsRaised.listen(({ orgKey, clock }, { ids }) =>
    store.transact((platform) => {
      const customer = platform.org(orgKey);
      for (const providerKey of providersOf(platform, orgKey)) {
        const arrived = ids.flatMap((id) => customer.get(alerts, id) ?? []).filter(isUntouched);
        suppress(platform.org(providerKey), customer, arrived, clock.now());
      }
    }),
  );
}

/** A hunt decides for itself whether rules apply to its alerts. */
function isUntouched(alert: StoredAlert): boolean {
  return !alert.mdr_alert && statusOf(alert) === 'UNCLAIMED' && alert.threat_hunt_id === undefined;
}
