import { changeAlertWorkflow } from '../../api/alerts/workflow';
import {
  alertWorkflowMachine,
  workflowFormMachine,
  workflowPollMachine,
} from '../../machines/alerts/alert-workflow.machine';
import type { WorkflowValues } from '../../machines/alerts/workflow-rules';
import { bulkActionModel } from '../kit/charts/bulk-action';
import { formModel, type Submission } from '../kit/charts/form';
import { JOB_DONE_ON, pollModel } from '../kit/charts/poll';

const closing: Submission<WorkflowValues> = {
  route: changeAlertWorkflow,
  bodyFor: ({ note }) => ({
    criteria: { id: ['alert-1', 'alert-2', 'alert-3'] },
    expected_count: 3,
    status: 'CLOSED',
    closure_reason: 'RESOLVED',
    note: note || undefined,
  }),
  answerFor: (jobId) => ({ request_id: String(jobId) }),
};

export const models = [
  bulkActionModel(alertWorkflowMachine, { ...closing, changes: 'alerts' }),
  formModel(workflowFormMachine, {
    ...closing,
    problemsOf: ({ note }) =>
      note.length > 20_000 ? { note: { kind: 'tooLong', max: 20_000 } } : undefined,
  }),
  pollModel(workflowPollMachine, {
    maxTries: 10,
    waitAfter: (tries) => 500 * 1.5 ** (tries - 1),
    doneOn: JOB_DONE_ON,
  }),
];
