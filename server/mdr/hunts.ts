// A hunt is stored with its provider. Each customer holds only the part that it may see.
import type { Attribution } from '../../api/alerts/workflow';
import { ApiError, notFound } from '../../api/kit/errors';
import {
  DEFAULT_HUNT_SEVERITY,
  HUNT_NOT_READY,
  type CustomerHunt,
  type Hunt,
  type HuntDraft,
  type HuntNote,
} from '../../api/mdr/hunts';
import type { Verdict } from '../../api/mdr/workflow';
import { alerts } from '../alerts/alerts';
import { applyManagedChange } from '../alerts/managed';
import { uuidOf } from '../kit/hashing';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import type { HuntPlan } from './hunt-plan';
import { determinationOf, statusOf } from './queue';

export const hunts = orgCollection<Hunt>({ name: 'threat-hunts', idOf: ({ id }) => id });

export const customerHunts = orgCollection<CustomerHunt>({
  name: 'received-threat-hunts',
  idOf: ({ id }) => id,
});

export function isReady({ orgs }: Hunt): boolean {
  return orgs.every(({ status }) => status !== 'IN_PROGRESS');
}

/** The hunt, as having failed in every organisation but these. */
export function failedExceptIn(hunt: Hunt, orgKeys: ReadonlySet<string>): Hunt {
  const orgs = hunt.orgs.map((row) =>
    orgKeys.has(row.org_key) ? row : { ...row, status: 'FAILED' as const },
  );
  return { ...hunt, orgs };
}

export function requireHunt(records: Reader, id: string): Hunt {
  const hunt = records.get(hunts, id);
  if (!hunt) throw notFound(`Hunt ${id}`);
  if (!isReady(hunt))
    throw new ApiError(404, HUNT_NOT_READY, 'The hunt is still raising its alerts.');
  return hunt;
}

export function newHunt(id: string, draft: HuntDraft, plan: HuntPlan, by: Attribution): Hunt {
  const { report, timeframe, time_range, targets } = plan;
  const hunt: Hunt = {
    id,
    name: draft.name,
    description: draft.description ?? '',
    threat_hunt_status: 'IN_PROGRESS',
    ...(report
      ? {
          feed_id: draft.feed_id,
          report_id: report.id,
          report_name: draft.report_name || report.title,
          report_description: draft.report_description || report.description,
        }
      : { ioc: draft.ioc }),
    severity: draft.severity ?? report?.severity ?? DEFAULT_HUNT_SEVERITY,
    timeframe,
    time_range,
    all_orgs: draft.all_orgs ?? false,
    orgs: targets.map(({ key, name }) => ({
      org_key: key,
      org_name: name,
      status: 'IN_PROGRESS',
      results_count: 0,
      alert_count: 0,
      suppressed_count: 0,
    })),
    apply_suppression_rules: draft.apply_suppression_rules ?? false,
    created_by: by.changed_by,
    created_timestamp: by.change_timestamp,
    notes: { internal_notes: [] },
  };
  return withNote(hunt, draft.internal_note?.note, by);
}

export function withNote(hunt: Hunt, note: string | undefined, by: Attribution): Hunt {
  if (!note) return hunt;
  const added = newNote(hunt, note, by);
  return {
    ...hunt,
    notes: { ...hunt.notes, internal_notes: [...hunt.notes.internal_notes, added] },
  };
}

export function newNote({ id, notes }: Hunt, note: string, by: Attribution): HuntNote {
  const { changed_by: author, change_timestamp: create_timestamp } = by;
  return {
    id: uuidOf(id, create_timestamp, notes.internal_notes.at(-1)?.id ?? '', note),
    author,
    note,
    create_timestamp,
  };
}

/** Fields are picked, not left out, so that a new private one stays private. */
export function shareHunt(customer: Writer, hunt: Hunt, orgKey: string): void {
  customer.put(customerHunts, {
    id: hunt.id,
    name: hunt.name,
    description: hunt.description,
    threat_hunt_status: hunt.threat_hunt_status,
    report_name: hunt.report_name,
    report_description: hunt.report_description,
    time_range: hunt.time_range,
    created_timestamp: hunt.created_timestamp,
    ended_timestamp: hunt.ended_timestamp,
    determination: hunt.determination,
    sub_determination: hunt.sub_determination,
    notes: { completion_customer_note: hunt.notes.completion_customer_note },
    alert_count: hunt.orgs.find(({ org_key }) => org_key === orgKey)?.alert_count ?? 0,
  });
}

export interface Ending extends Verdict {
  status: 'COMPLETED' | 'CANCELLED';
  customerNote?: string;
  internalNote?: string;
}

/** `customers` are those of the hunt's that the provider still manages. */
export function endHunt(
  own: Writer,
  customers: ReadonlyMap<string, Writer>,
  id: string,
  ending: Ending,
  by: Attribution,
): Hunt {
  const running = withNote(requireHunt(own, id), ending.internalNote, by);
  if (running.threat_hunt_status !== 'IN_PROGRESS')
    throw new ApiError(409, 'HUNT_ENDED', 'The hunt has already ended.');
  const { determination } = ending;
  const verdict = {
    determination,
    sub_determination: determination === 'LIKELY_THREAT' ? ending.sub_determination : undefined,
  };
  const hunt = own.put(hunts, {
    ...running,
    ...verdict,
    threat_hunt_status: ending.status,
    ended_by: by.changed_by,
    ended_timestamp: by.change_timestamp,
    notes: { ...running.notes, completion_customer_note: ending.customerNote || undefined },
  });
  for (const [orgKey, customer] of customers) {
    closeAlerts(customer, id, verdict, by);
    shareHunt(customer, hunt, orgKey);
  }
  return hunt;
}

/** What an operator has concluded about one alert outweighs the verdict on them all. */
function closeAlerts(customer: Writer, huntId: string, verdict: Verdict, by: Attribution): void {
  for (const alert of customer.all(alerts)) {
    if (alert.threat_hunt_id !== huntId) continue;
    const isOpen = statusOf(alert) !== 'TRIAGE_COMPLETE';
    const isUndetermined = determinationOf(alert) === 'NONE';
    if (!isOpen && !isUndetermined) continue;
    const workflow = {
      status: 'TRIAGE_COMPLETE',
      assigned_to: alert.mdr_workflow?.assigned_to,
    } as const;
    applyManagedChange(
      customer,
      alert.id,
      { ...(isUndetermined && verdict), ...(isOpen && { workflow }) },
      by,
    );
  }
}
