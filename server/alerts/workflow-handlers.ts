import { changeAlertWorkflow, undoAlertWorkflow } from '../../api/alerts/workflow';
import { handle, type Handler } from '../kit/http/handler';
import { enqueueJob } from '../kit/jobs/job';
import { takeUndoRecord, undoJob } from './undo';
import { checkWorkflowChange, selectAlertIds, workflowJob } from './workflow';
import { attributionOf } from './workflow-change';

export const workflowHandlers: Handler[] = [
  handle(changeAlertWorkflow, async (request) => {
    const { body, caller, now, commit } = request;
    const { status, closure_reason, determination, note } = body;
    const change = { status, closure_reason, determination, note };
    checkWorkflowChange(change);
    const by = attributionOf(request);
    const outcome = [status, closure_reason, determination, note && 'note'].filter(Boolean);

    const { jobId } = await commit(
      (records) => {
        const alertIds = selectAlertIds(records, body, now);
        const id = enqueueJob(records, workflowJob, {
          ...request,
          input: { alertIds, change, by, owner: caller.principal },
          parameters: { request: change, userWorkflowDto: { ...by, status, closure_reason } },
          total: alertIds.length,
        });
        return { jobId: id, count: alertIds.length };
      },
      ({ jobId: id, count }) => ({ detail: `${count} in job ${id} (${outcome.join(', ')})` }),
    );
    return { request_id: String(jobId) };
  }),

  handle(undoAlertWorkflow, async (request) => {
    const { params, caller, now, commit } = request;
    const by = attributionOf(request);
    const jobId = await commit(
      (records) => {
        const undone = takeUndoRecord(records, params.job_id, caller.principal, now);
        return enqueueJob(records, undoJob, {
          ...request,
          input: { undone, by },
          parameters: { request: {}, userWorkflowDto: by },
          total: undone.earlier.length,
        });
      },
      (id) => ({ detail: `job ${params.job_id}, in job ${id}` }),
    );
    return { request_id: String(jobId) };
  }),
];
