// A provider's status and determination on an alert. They never touch the customer's own.
import type { Alert } from '../../api/alerts/alerts';
import type { Attribution } from '../../api/alerts/workflow';
import type { ManagedStatus, Verdict } from '../../api/mdr/workflow';
import type { Writer } from '../kit/store/collection';
import { alerts, requireAlert } from './alerts';
import { addToHistory, type StoredEntry } from './history';

export interface ManagedChange extends Verdict {
  workflow?: { status: ManagedStatus; assigned_to?: string; changed_by_rule_id?: string };
}

export function applyManagedChange(
  records: Writer,
  alertId: string,
  { workflow, determination, sub_determination }: ManagedChange,
  by: Attribution,
): void {
  const time = by.change_timestamp;
  const changed: Pick<Alert, 'mdr_workflow' | 'mdr_determination'> = {};
  const entries: StoredEntry[] = [];
  if (determination) {
    changed.mdr_determination = {
      ...by,
      value: determination,
      sub_determination: determination === 'LIKELY_THREAT' ? sub_determination : undefined,
    };
    entries.push({
      type: 'MDR_DETERMINATION_UPDATE',
      mdr_determination: changed.mdr_determination,
    });
  }
  if (workflow) {
    changed.mdr_workflow = { ...by, ...workflow, is_assigned: workflow.assigned_to !== undefined };
    entries.push({ type: 'MDR_WORKFLOW_UPDATE', mdr_workflow: changed.mdr_workflow });
  }
  records.put(alerts, { ...requireAlert(records, alertId), ...changed, mdr_alert: true });
  addToHistory(records, { kind: 'alert', id: alertId }, entries, time);
}

/** A customer's reply to the provider puts the alert back in the queue, with whoever had it. */
export function awaitProvider(records: Writer, alertId: string, by: Attribution): void {
  const alert = records.get(alerts, alertId);
  if (!alert || alert.mdr_workflow?.status === 'PENDING_RESPONSE') return;
  const workflow = {
    status: 'PENDING_RESPONSE',
    assigned_to: alert.mdr_workflow?.assigned_to,
  } as const;
  applyManagedChange(records, alertId, { workflow }, by);
}
