import type { Attribution, WorkflowChange } from '../../api/alerts/workflow';
import { toIso } from '../../api/kit/time-range';
import type { Caller } from '../kit/http/gatekeeper';
import type { Writer } from '../kit/store/collection';
import { alerts, type StoredAlert } from './alerts';
import { addToHistory, type StoredEntry, type Subject } from './history';
import { addNote } from './notes';

export function attributionOf({ caller, now }: { caller: Caller; now: number }): Attribution {
  const changed_by_type = caller.kind === 'user' ? 'USER' : 'API';
  return { change_timestamp: toIso(now), changed_by: caller.name, changed_by_type };
}

/** A user's edit moves `user_update_timestamp` only: collectors page by the backend's own. */
export function applyWorkflowChange(
  records: Writer,
  alert: StoredAlert,
  change: WorkflowChange,
  by: Attribution,
): void {
  const time = by.change_timestamp;
  const updated = { ...alert, user_update_timestamp: time };
  const entries: StoredEntry[] = [];

  if (change.status ?? change.closure_reason) {
    const status = change.status ?? alert.workflow.status;
    const closure_reason = (status === 'CLOSED' ? change.closure_reason : undefined) ?? 'NO_REASON';
    updated.workflow = { ...by, status, closure_reason };
    entries.push({ type: 'USER_WORKFLOW_UPDATE', workflow: updated.workflow });
  }
  if (change.determination) {
    updated.determination = { ...by, value: change.determination };
    entries.push({ type: 'USER_DETERMINATION_UPDATE', determination: updated.determination });
  }
  const subject: Subject = { kind: 'alert', id: alert.id };
  records.put(alerts, updated);
  addToHistory(records, subject, entries, time);
  const note = change.note?.trim();
  if (note) addNote(records, subject, { note }, by);
}
