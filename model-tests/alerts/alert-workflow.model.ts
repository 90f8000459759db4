import { deepEqual, equal, ok } from 'node:assert/strict';
import type { AnyActorRef } from 'xstate';
import { searchAlerts } from '../../api/alerts/alerts';
import { changeAlertWorkflow, undoAlertWorkflow } from '../../api/alerts/workflow';
import { getJob } from '../../api/jobs/jobs';
import {
  alertWorkflowMachine,
  workflowFormMachine,
  workflowPollMachine,
} from '../../machines/alerts/alert-workflow.machine';
import { closingAll, UNDO_JOB_ID } from '../../machines/alerts/samples';
import type { WorkflowValues } from '../../machines/alerts/workflow-rules';
import { runningJob } from '../../machines/kit/job-samples';
import { nameOf } from '../../machines/kit/samples';
import { includes } from '../kit/assertions';
import { polling, request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { JOB_DONE_ON, pollModel } from '../kit/charts/poll';
import { defineModel, type Step } from '../kit/model';

const asRequestId = (jobId: unknown): object => ({ request_id: String(jobId) });

const OUTCOMES: Partial<Record<string, string>> = {
  completed: 'success',
  'none matched': 'noAlerts',
  none: 'noAlerts',
  'some changed': 'partialComplete',
  'timed out': 'partialIncomplete',
  'job failed': 'error',
  'poll failed': 'error',
};

const STATE_AFTER: Partial<Record<string, unknown>> = {
  'action.requested (ticked alerts)': 'confirming',
  'action.requested (all matching)': 'counting',
  'xstate.done.actor.count (some)': 'confirming',
  'xstate.done.actor.form (submitted)': 'tracking',
  'xstate.done.actor.form (cancelled)': { ready: 'idle' },
};

function outcomeOf({ event }: Step<unknown>): string | undefined {
  return event.type.startsWith('xstate.error') ? 'error' : OUTCOMES[event.label ?? ''];
}

export const models = [
  defineModel(alertWorkflowMachine, {
    invariants: {
      'each ending is told apart, and the user is told of it once'(step) {
        const outcome = outcomeOf(step);
        if (outcome) deepEqual(step.after.value, { ready: outcome });
        equal(step.did.notifications.length, outcome ? 1 : 0);
      },
      'nothing is confirmed uncounted, and only a confirmed action is followed'({ event, after }) {
        const expected = STATE_AFTER[nameOf(event)];
        if (expected) deepEqual(after.value, expected);
        if (after.matches('confirming')) ok(after.context.values.target.count);
      },
      'a change that was made can be undone, once, and an undo cannot'({ event, before, after }) {
        const canUndo = after.can({ type: 'undo.requested' });
        if (event.type === 'xstate.init') ok(!canUndo);
        if (!event.type.endsWith('.poll')) return;
        const hasChanged = ['completed', 'some changed'].includes(event.label ?? '');
        equal(canUndo, hasChanged && before.context.jobId !== UNDO_JOB_ID);
      },
      'only a job that outlasted its poll can be checked again'({ after }) {
        equal(after.can({ type: 'job.rechecked' }), after.matches({ ready: 'partialIncomplete' }));
      },
    },
    effects: {
      keepRequest: ({ event, after }) => equal(after.context.values, event.values),
      keepCount: ({ after }) =>
        deepEqual(after.context.values.target, { ...closingAll.target, count: 120 }),
      beginUndo: ({ after }) => equal(after.context.purpose, 'undo'),
      keepJob: ({ before, after }) =>
        includes(after.context, {
          jobId: before.matches('undoing') ? UNDO_JOB_ID : runningJob.id,
          undoable: undefined,
        }),
      keepOutcome: (step) => equal(step.after.context.outcome?.kind, outcomeOf(step)),
      offerUndo({ event, after: { context } }) {
        const offer = { jobId: runningJob.id, changed: event.label === 'completed' ? 3 : 2 };
        deepEqual(context.undoable, context.purpose === 'undo' ? undefined : offer);
      },
      announceOutcome(step) {
        const outcome = outcomeOf(step);
        const purpose = step.after.context.purpose === 'undo' ? 'undo' : 'CLOSED';
        const notification = { message: `${purpose}: ${outcome}`, isError: outcome !== 'success' };
        deepEqual(step.did.notifications, outcome ? [notification] : []);
      },
      reloadLists: ({ did }) => deepEqual(did.changes, ['alerts']),
    },
    causes: {
      count: request(searchAlerts, (num_found) => ({ num_found })),
      async form(stage, { label }) {
        const form = stage.snapshot.children.form as AnyActorRef;
        form.send({ type: label === 'submitted' ? 'form.submitted' : 'form.cancelled' });
        if (label === 'submitted')
          await stage.answer(changeAlertWorkflow, asRequestId(runningJob.id));
      },
      undo: request(undoAlertWorkflow, asRequestId),
      poll: polling(getJob),
    },
    wiring: {
      'what is counted is what is changed, and the server is held to the number confirmed'(step) {
        const { filters, count } = step.before.context.values.target;
        includes(
          step.sent(searchAlerts),
          step.after.matches('counting') ? [{ body: closingAll.target.filters }] : [],
        );
        includes(
          step.sent(changeAlertWorkflow),
          step.event.label === 'submitted' ? [{ body: { ...filters, expected_count: count } }] : [],
        );
      },
      'it follows its own job, and undoes the last change'(step) {
        ok(step.sent(getJob).every(({ params }) => params?.job_id === step.after.context.jobId));
        includes(
          step.sent(undoAlertWorkflow),
          step.after.matches('undoing') ? [{ params: { job_id: runningJob.id } }] : [],
        );
      },
    },
  }),

  formModel<WorkflowValues>(workflowFormMachine, {
    route: changeAlertWorkflow,
    bodyFor: ({ note }) => ({
      criteria: { id: ['alert-1', 'alert-2', 'alert-3'] },
      expected_count: 3,
      status: 'CLOSED',
      closure_reason: 'RESOLVED',
      note: note || undefined,
    }),
    answerFor: asRequestId,
    problemsOf: ({ note }) =>
      note.length > 20_000 ? { note: { kind: 'tooLong', max: 20_000 } } : undefined,
  }),

  pollModel(workflowPollMachine, {
    maxTries: 10,
    waitAfter: (tries) => 500 * 1.5 ** (tries - 1),
    doneOn: JOB_DONE_ON,
  }),
];
