// What each kind of workflow request does to one alert.
import type { Attribution } from '../../api/alerts/workflow';
import { badRequest } from '../../api/kit/errors';
import {
  determines,
  lacksSubDetermination,
  obstacleTo,
  SUB_DETERMINATION_REQUIRED,
  type Refusal,
  type Verdict,
  type WorkflowRequest,
  type WorkflowType,
} from '../../api/mdr/workflow';
import { alerts } from '../alerts/alerts';
import { applyManagedChange, type ManagedChange } from '../alerts/managed';
import { addNote } from '../alerts/notes';
import type { Writer } from '../kit/store/collection';
import { statusOf } from './queue';

export interface Work extends Verdict, Pick<WorkflowRequest, 'internal_note' | 'external_note'> {
  type: WorkflowType;
}

const TYPE_FOR_STATUS = {
  IN_PROGRESS: 'CLAIM',
  UNCLAIMED: 'UNCLAIM',
  TRIAGE_COMPLETE: 'CLOSE',
} as const;

export function checkVerdict(verdict: Verdict, field = 'sub_determination'): void {
  if (!lacksSubDetermination(verdict)) return;
  throw badRequest(SUB_DETERMINATION_REQUIRED, 'A likely threat needs a sub-determination.', {
    field,
  });
}

export function readWork(request: WorkflowRequest, operator: string): Work {
  const { status, assigned_to, determination, sub_determination, internal_note, external_note } =
    request;
  const type = request.type ?? (status && TYPE_FOR_STATUS[status]);
  const refuse = (field: string, message: string): Error =>
    badRequest('INVALID_REQUEST', message, { field });

  if (!type) throw refuse('type', 'Give the type of the request.');
  if (assigned_to && assigned_to !== operator)
    throw refuse('assigned_to', 'Alerts can only be assigned to yourself.');
  checkVerdict(request);
  if (determines(type) && !determination)
    throw refuse('determination', `${type} needs a determination.`);
  if (!determines(type) && (determination ?? 'NONE') !== 'NONE')
    throw refuse('determination', `${type} sets no determination.`);
  return { type, determination, sub_determination, internal_note, external_note };
}

/** Does the work, or says why this alert was left as it is. */
export function workOn(
  records: Writer,
  alertId: string,
  work: Work,
  by: Attribution,
): Omit<Refusal, 'count'> | undefined {
  const alert = records.get(alerts, alertId);
  if (!alert) return { reason: 'GONE' };
  const state = { status: statusOf(alert), assigned_to: alert.mdr_workflow?.assigned_to };
  const obstacle = obstacleTo(work.type, state, by.changed_by);
  if (obstacle) return obstacle;

  applyManagedChange(records, alertId, changeFor(work, by.changed_by), by);
  const subject = { kind: 'alert', id: alertId } as const;
  if (work.internal_note)
    addNote(records, subject, { note: work.internal_note, source: 'MDR', internal: true }, by);
  if (work.external_note)
    addNote(records, subject, { note: work.external_note, source: 'MDR' }, by);
  return undefined;
}

function changeFor(
  { type, determination, sub_determination }: Work,
  assigned_to: string,
): ManagedChange {
  switch (type) {
    case 'CLAIM':
      return { workflow: { status: 'IN_PROGRESS', assigned_to } };
    case 'UNCLAIM':
      return { workflow: { status: 'UNCLAIMED' } };
    case 'DETERMINE':
      return { determination, sub_determination };
    case 'DETERMINE_AND_CLOSE':
      return {
        determination,
        sub_determination,
        workflow: { status: 'TRIAGE_COMPLETE', assigned_to },
      };
    case 'CLOSE':
      return { workflow: { status: 'TRIAGE_COMPLETE', assigned_to } };
    case 'REOPEN':
      return { determination: 'NONE', workflow: { status: 'IN_PROGRESS', assigned_to } };
  }
}
