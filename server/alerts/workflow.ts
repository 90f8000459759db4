import type { Attribution, HistoryEntry, WorkflowChange } from '../../api/alerts/workflow';
import { ApiError, badRequest } from '../../api/kit/errors';
import type { SearchFilters } from '../../api/kit/search';
import { isEmptyRange, toIso } from '../../api/kit/time-range';
import { valuesOf } from '../../api/query/fields';
import { alertCatalogue } from '../../api/query/record-fields';
import { uuidOf } from '../kit/hashing';
import type { Caller } from '../kit/http/gatekeeper';
import type { JobType } from '../kit/jobs/job';
import { criterionFields } from '../kit/search/criteria';
import type { Reader, Writer } from '../kit/store/collection';
import { addToHistory, alerts, historyOf, type StoredAlert } from './alerts';
import { alertSearch, withWindowFor } from './search';

export interface WorkflowInput {
  /** Chosen when the request is accepted, so that alerts arriving later are left alone. */
  alertIds: string[];
  change: WorkflowChange;
  by: Attribution;
}

export const workflowJob: JobType<WorkflowInput> = {
  type: 'user_workflow_update',
  waitsAs: 'CREATED',
  run:
    ({ input: { alertIds, change, by } }) =>
    (records) => {
      const found = alertIds.flatMap((id) => records.get(alerts, id) ?? []);
      for (const alert of found) applyWorkflowChange(records, alert, change, by);
      return { completed: found.length };
    },
};

export function attributionOf(caller: Caller, now: number): Attribution {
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
  const entries: HistoryEntry[] = [];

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
  if (change.note?.trim()) {
    updated.alert_notes_present = true;
    const note = {
      id: uuidOf(alert.id, String(historyOf(records, alert).length)),
      author: by.changed_by,
      note: change.note.trim(),
      source: 'CUSTOMER',
      create_timestamp: time,
      last_update_timestamp: time,
    } as const;
    entries.push({ type: 'ALERT_NOTE_ADDED', note });
  }
  addToHistory(records, records.put(alerts, updated), entries);
}

export function checkWorkflowChange(change: WorkflowChange): void {
  if (change.status ?? change.closure_reason ?? change.determination ?? change.note?.trim()) return;
  throw badRequest(
    'INVALID_REQUEST',
    'Give a status, a closure reason, a determination or a note.',
  );
}

/** The alerts that a request names. A search may overlook a bad filter; a change must not. */
export function selectAlertIds(
  records: Reader,
  request: SearchFilters & { expected_count?: number },
  now: number,
): string[] {
  checkFilters(request);
  const matches = alertSearch.filter(records.all(alerts), withWindowFor(request), now);
  const expected = request.expected_count ?? matches.length;
  if (expected !== matches.length) {
    const message = `${matches.length} alerts match now, not ${expected}, so none were changed. Refresh the list and select them again.`;
    throw new ApiError(409, 'SELECTION_CHANGED', message);
  }
  return matches.map(({ id }) => id);
}

function checkFilters({ criteria = {}, exclusions = {}, query, time_range }: SearchFilters): void {
  const keys = [...Object.keys(criteria), ...Object.keys(exclusions)];
  const unknown = keys.find((key) => criterionFields(alertCatalogue, key).length === 0);
  if (unknown !== undefined) {
    throw badRequest('INVALID_CRITERIA', `${unknown} is not an alert field.`, { field: unknown });
  }
  if ('id' in criteria && valuesOf(criteria.id).length === 0) {
    throw badRequest('INVALID_CRITERIA', 'The list of alert ids is empty.', { field: 'id' });
  }
  const hasCriteria = Object.values(criteria).some((content) => valuesOf(content).length > 0);
  if (!hasCriteria && !query?.trim() && isEmptyRange(time_range)) {
    throw badRequest(
      'INVALID_CRITERIA',
      'Say which alerts to change: criteria, a query or a time range.',
    );
  }
}
