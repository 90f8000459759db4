import { deepEqual, equal, ok } from 'node:assert/strict';
import { importRecording } from '../../api/imports/imports';
import { getJob } from '../../api/jobs/jobs';
import { importMachine, importPollMachine } from '../../machines/imports/import.machine';
import { runningJob } from '../../machines/kit/job-samples';
import type { PollOutcome } from '../../machines/kit/poll.machine';
import { includes } from '../kit/assertions';
import { polling, progress, request } from '../kit/causes';
import { JOB_DONE_ON, pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';

const STATE_AFTER: Partial<Record<string, unknown>> = {
  'at the limit': 'uploading',
  'too large': { ready: 'tooLarge' },
  completed: { ready: 'imported' },
  'job failed': { ready: 'failed' },
  'poll failed': { ready: 'failed' },
  'timed out': { ready: 'overdue' },
};

export const models = [
  defineModel(importMachine, {
    invariants: {
      'the size limit is exact, and each ending is told apart'({ event, after }) {
        const expected = STATE_AFTER[event.label ?? ''];
        if (expected) deepEqual(after.value, expected);
      },
      'one file at a time'({ after }) {
        const file = { name: 'another', size: 1, content: new Blob() };
        equal(after.can({ type: 'file.chosen', file }), after.matches('ready'));
      },
      'other pages hear only of an import that completed'({ event, did }) {
        equal(did.changes.length > 0, event.label === 'completed');
      },
    },
    effects: {
      keepFile: ({ event, after }) =>
        includes(after.context, { file: event.file, job: undefined, failure: undefined }),
      setShift: ({ after }) => ok(after.context.shiftToNow),
      keepJobId: ({ after }) => equal(after.context.jobId, runningJob.id),
      showProgress: ({ event, after }) => equal(after.context.job, event.job),
      showOutcome({ event, after }) {
        const { answer, failure } = event.output as PollOutcome<unknown>;
        includes(after.context, { job: answer, failure });
      },
      showFailure: ({ after }) =>
        includes(after.context.failure, { status: 400, message: 'This file is XML.' }),
      announceChanges: ({ did }) => deepEqual(did.changes, ['processes', 'alerts']),
    },
    causes: {
      upload: request(importRecording),
      poll: polling(getJob),
      'job.progressed': progress(getJob, ({ job }) => job),
    },
    wiring: {
      'the file is sent once, with its name and the option'(step) {
        const { file, shiftToNow } = step.after.context;
        const upload = {
          query: { name: 'sysmon.jsonl', shift_to_now: shiftToNow },
          body: file?.content,
        };
        includes(step.sent(importRecording), step.after.matches('uploading') ? [upload] : []);
      },
      'it asks after its own job'(step) {
        ok(step.sent(getJob).every(({ params }) => params?.job_id === runningJob.id));
      },
    },
  }),

  pollModel(importPollMachine, {
    maxTries: 40,
    waitAfter: (tries) => Math.min(200 * 1.2 ** (tries - 1), 5000),
    doneOn: JOB_DONE_ON,
  }),
];
