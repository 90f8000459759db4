import type { Attribution, WorkflowChange } from '../../api/alerts/workflow';
import { ApiError, badRequest } from '../../api/kit/errors';
import type { SearchFilters } from '../../api/kit/search';
import { isEmptyRange } from '../../api/kit/time-range';
import { valuesOf } from '../../api/query/fields';
import { alertCatalogue } from '../../api/query/record-fields';
import { firstHalf, type JobType } from '../kit/jobs/job';
import { criterionFields } from '../kit/search/criteria';
import type { Reader } from '../kit/store/collection';
import { alerts, type StoredAlert } from './alerts';
import { alertSearch, withWindowFor } from './search';
import { keepForUndo, reversalOf } from './undo';
import { applyWorkflowChange } from './workflow-change';

export interface WorkflowInput {
  /** Chosen when the request is accepted, so that alerts arriving later are left alone. */
  alertIds: string[];
  change: WorkflowChange;
  by: Attribution;
  /** The principal that may undo it. */
  owner: string;
}

export const workflowJob: JobType<WorkflowInput> = {
  type: 'user_workflow_update',
  waitsAs: 'CREATED',
  halve: (input) => ({ ...input, alertIds: firstHalf(input.alertIds) }),
  run:
    ({ id: jobId, input: { alertIds, change, by, owner } }) =>
    (records) => {
      const found = alertIds.flatMap((id) => records.get(alerts, id) ?? []);
      const earlier = found.map((alert) => ({ id: alert.id, state: reversalOf(alert, change) }));
      keepForUndo(records, { jobId, owner, by, earlier });
      for (const alert of found) applyWorkflowChange(records, alert, change, by);
      return { completed: found.length };
    },
};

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
  const matches = alertSearch.filter(candidatesFor(records, request), withWindowFor(request), now);
  const expected = request.expected_count ?? matches.length;
  if (expected !== matches.length) {
    const message = `${matches.length} alerts match now, not ${expected}, so none were changed. Refresh the list and select them again.`;
    throw new ApiError(409, 'SELECTION_CHANGED', message);
  }
  return matches.map(({ id }) => id);
}

/** Alerts that are named by their exact ids need no search. */
function candidatesFor(records: Reader, { criteria }: SearchFilters): readonly StoredAlert[] {
  const ids = new Set(valuesOf(criteria?.id).map(String));
  const named = [...ids].flatMap((id) => records.get(alerts, id) ?? []);
  return ids.size > 0 && named.length === ids.size ? named : records.all(alerts);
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
