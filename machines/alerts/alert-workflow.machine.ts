import { changeAlertWorkflow, MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import { isFinished, type Job } from '../../api/jobs/jobs';
import { createBulkAction } from '../kit/bulk-action.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createPoll } from '../kit/poll.machine';
import { requestFor, targetIds, type WorkflowValues } from './workflow-rules';

export const workflowFormMachine = createForm<WorkflowValues, number>({
  id: 'alert-workflow-form',
  description: 'Confirms a change of status, with its reason and note, and starts the job.',
  validate: ({ note }) => ({ note: checkText(note, MAX_NOTE_LENGTH) }),
  async submit({ api }, { target, status, closureReason, determination, note }) {
    const body = {
      ...target.filters,
      expected_count: target.count,
      status,
      closure_reason: status === 'CLOSED' ? closureReason : undefined,
      determination,
      note: note.trim() || undefined,
    };
    return Number((await api.call(changeAlertWorkflow, { body })).request_id);
  },
});

export const workflowPollMachine = createPoll<Job>({
  id: 'alert-workflow-poll',
  description: 'Follows an alert workflow job until it has completed or failed.',
  schedule: { firstDelayMs: 500, growth: 1.5, maxTries: 10 },
  isDone: isFinished,
});

export const alertWorkflowMachine = createBulkAction<WorkflowValues>({
  id: 'alert-workflow',
  description: 'Opens, starts or closes one alert or many, through the workflow job.',
  form: workflowFormMachine,
  poll: workflowPollMachine,
  blank: requestFor(targetIds([]), 'OPEN'),
  topic: 'alerts',
});
