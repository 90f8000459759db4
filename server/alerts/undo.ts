import { isDeepStrictEqual } from 'node:util';
import type { Attribution, WorkflowChange } from '../../api/alerts/workflow';
import { ApiError } from '../../api/kit/errors';
import { DAY } from '../../api/kit/time-range';
import type { JobType } from '../kit/jobs/job';
import { orgCollection, type Writer } from '../kit/store/collection';
import { alerts, type StoredAlert } from './alerts';
import { applyWorkflowChange } from './workflow-change';

const UNDO_KEPT_MS = DAY;

/** What a workflow job did, and what each of its alerts was before. */
interface UndoRecord {
  jobId: number;
  /** The principal that asked for the job. */
  owner: string;
  by: Attribution;
  earlier: { id: string; state: WorkflowChange }[];
}

const undoRecords = orgCollection<UndoRecord>({ name: 'alert-undo', idOf: ({ jobId }) => jobId });

/** The change that takes an alert back from `change`. It names only what `change` touches. */
export function reversalOf(
  { workflow, determination }: StoredAlert,
  change: WorkflowChange,
): WorkflowChange {
  const { status, closure_reason } = workflow;
  return {
    ...((change.status ?? change.closure_reason) && { status, closure_reason }),
    ...(change.determination && { determination: determination.value }),
  };
}

export function keepForUndo(records: Writer, record: UndoRecord): void {
  const now = Date.parse(record.by.change_timestamp);
  for (const old of records.all(undoRecords)) {
    if (hasExpired(old, now)) records.remove(undoRecords, old.jobId);
  }
  records.put(undoRecords, record);
}

function hasExpired({ by }: UndoRecord, now: number): boolean {
  return now - Date.parse(by.change_timestamp) > UNDO_KEPT_MS;
}

/** Hands over a job's record, once. */
export function takeUndoRecord(
  records: Writer,
  jobId: string,
  owner: string,
  now: number,
): UndoRecord {
  const record = records.get(undoRecords, jobId);
  if (record?.owner !== owner || hasExpired(record, now)) {
    const message = `Job ${jobId} cannot be undone. You can undo a finished job of your own once, for a day.`;
    throw new ApiError(404, 'NOTHING_TO_UNDO', message);
  }
  records.remove(undoRecords, jobId);
  return record;
}

/** An alert that has been changed again since is left alone, so nobody's later work is lost. */
export const undoJob: JobType<{ undone: UndoRecord; by: Attribution }> = {
  type: 'user_workflow_undo',
  waitsAs: 'CREATED',
  run:
    ({ input: { undone, by } }) =>
    (records) => {
      let completed = 0;
      for (const { id, state } of undone.earlier) {
        const alert = records.get(alerts, id);
        if (!alert || !isAsLeft(alert, state, undone.by)) continue;
        applyWorkflowChange(records, alert, state, by);
        completed++;
      }
      return { completed };
    },
};

function isAsLeft(alert: StoredAlert, touched: WorkflowChange, by: Attribution): boolean {
  const isByJob = ({ change_timestamp, changed_by, changed_by_type }: Attribution): boolean =>
    isDeepStrictEqual({ change_timestamp, changed_by, changed_by_type }, by);
  return (
    (!touched.status || isByJob(alert.workflow)) &&
    (!touched.determination || isByJob(alert.determination))
  );
}
