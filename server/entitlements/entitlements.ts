// Entitlement records are the truth. The organisation carries today's features, for every request to read.
import type { EntitlementRecord } from '../../api/entitlements/entitlements';
import { ENTITLEMENTS } from '../../api/kit/access';
import { organisations, type Organisation } from '../access/organisations';
import { cancelTask, scheduleTask, type TaskType } from '../kit/schedule/task';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

export type Terms = Pick<
  EntitlementRecord,
  'product_id' | 'begin_date' | 'end_date' | 'licenses' | 'eval' | 'external_id' | 'custom_attr'
>;

export interface StoredEntitlement extends Terms, Pick<EntitlementRecord, 'id' | 'origin'> {
  isDeactivated: boolean;
}

export const entitlements = orgCollection<StoredEntitlement>({
  name: 'entitlements',
  idOf: ({ id }) => id,
});

/** The first moment at which it holds, and the first at which it no longer does. */
export function spanOf({ begin_date, end_date }: Terms): [from: number, until: number] {
  return [
    begin_date ? Date.parse(begin_date) : -Infinity,
    end_date ? Date.parse(end_date) + 1 : Infinity,
  ];
}

export function statusOf(stored: StoredEntitlement, now: number): EntitlementRecord['status'] {
  const [from, until] = spanOf(stored);
  if (stored.isDeactivated) return 'INACTIVE';
  if (now >= until) return 'EXPIRED';
  return now >= from ? 'ACTIVE' : 'SCHEDULED';
}

export function activeEntitlements(records: Reader, now: number): StoredEntitlement[] {
  return records.all(entitlements).filter((stored) => statusOf(stored, now) === 'ACTIVE');
}

export function presentEntitlement(
  stored: StoredEntitlement,
  { key, name }: Pick<Organisation, 'key' | 'name'>,
  now: number,
): EntitlementRecord {
  const { isDeactivated: _isDeactivated, ...rest } = stored;
  return {
    ...rest,
    org_key: key,
    org_name: name,
    system: 'PARAPET',
    status: statusOf(stored, now),
  };
}

export const termTask: TaskType<null> = {
  type: 'entitlement-term',
  run:
    () =>
    (records, { platform, orgKey, now }) =>
      applyEntitlements(platform, records, orgKey, now),
};

/** Gives the organisation today's features, and comes back when one next begins or lapses. */
export function applyEntitlements(
  platform: Writer<'platform'>,
  records: Writer,
  orgKey: string,
  now: number,
): void {
  const organisation = platform.get(organisations, orgKey);
  if (!organisation) return;
  const held = new Set(activeEntitlements(records, now).map(({ product_id }) => product_id));
  const features = ENTITLEMENTS.filter((feature) => held.has(feature));
  platform.put(organisations, { ...organisation, entitlements: features });

  const standing = records.all(entitlements).filter(({ isDeactivated }) => !isDeactivated);
  const dueAt = Math.min(...standing.flatMap(spanOf).filter((time) => time > now));
  if (Number.isFinite(dueAt)) scheduleTask(records, termTask, { dueAt, input: null });
  else cancelTask(records, termTask);
}
