import { deepEqual, equal, ok } from 'node:assert/strict';
import type { AnyActorRef, AnyStateMachine } from 'xstate';
import { getJob } from '../../../api/jobs/jobs';
import type { BulkActionMachine } from '../../../machines/kit/bulk-action.machine';
import { runningJob } from '../../../machines/kit/job-samples';
import type { PollOutcome } from '../../../machines/kit/poll.machine';
import type { Topic } from '../../../machines/kit/services';
import { includes } from '../assertions';
import { polling, progress } from '../causes';
import { defineChartModel, type Model } from '../model';
import type { Submission } from './form';

export function bulkActionModel<Values>(
  machine: AnyStateMachine,
  { route, answerFor, changes }: Submission<Values> & { changes: Topic },
): Model {
  return defineChartModel<BulkActionMachine<object>>(machine, {
    invariants: {
      'one action at a time'({ after }) {
        equal(after.can({ type: 'action.requested', values: {} }), after.matches('idle'));
      },
      'only a confirmed action is followed'({ event, after }) {
        if (event.type.endsWith('.form'))
          equal(after.value, event.label === 'submitted' ? 'tracking' : 'idle');
      },
      'a job that outlasts its poll can be checked again'({ event, after }) {
        equal(after.matches('overdue'), event.label === 'timed out');
      },
      'the user is told once, when the poll ends'({ event, did }) {
        equal(did.notifications.length, event.type.endsWith('.poll') ? 1 : 0);
      },
    },
    effects: {
      keepRequest: ({ event, after }) => equal(after.context.values, event.values),
      keepJob: ({ after }) =>
        includes(after.context, { jobId: runningJob.id, progress: undefined }),
      showProgress: ({ after }) => deepEqual(after.context.progress, runningJob.progress),
      announceOutcome({ event, did }) {
        includes(did.notifications, [{ message: (event.output as PollOutcome<unknown>).ending }]);
        deepEqual(did.changes, [changes]);
      },
    },
    causes: {
      async form(stage, { label }) {
        const form = stage.snapshot.children.form as AnyActorRef;
        form.send({ type: label === 'submitted' ? 'form.submitted' : 'form.cancelled' });
        if (label === 'submitted') await stage.answer(route, answerFor(runningJob.id));
      },
      poll: polling(getJob),
      'job.progressed': progress(getJob, ({ job }) => job),
    },
    wiring: {
      'nothing is sent before it is confirmed'(step) {
        equal(step.sent(route).length, step.event.label === 'submitted' ? 1 : 0);
      },
      'it asks after its own job'(step) {
        ok(step.sent(getJob).every(({ params }) => params?.job_id === runningJob.id));
      },
    },
  });
}
