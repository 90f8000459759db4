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
  'too many': { ready: 'tooLarge' },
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
      'one import at a time'({ after }) {
        const files = [{ name: 'another', size: 1, content: new Blob() }];
        equal(after.can({ type: 'files.chosen', files }), after.matches('ready'));
      },
      'the list of imports hears when one starts and when it ends'({ before, after, did }) {
        equal(did.changes.length > 0, before.matches('importing') !== after.matches('importing'));
      },
    },
    effects: {
      keepFiles: ({ event, after }) =>
        includes(after.context, { files: event.files, job: undefined, failure: undefined }),
      setShift: ({ after }) => ok(after.context.shiftToNow),
      keepJobId: ({ after }) => equal(after.context.jobId, runningJob.id),
      showProgress: ({ event, after }) => equal(after.context.job, event.job),
      showOutcome({ event, after }) {
        const { answer, failure } = event.output as PollOutcome<unknown>;
        includes(after.context, { job: answer, failure });
      },
      showFailure: ({ after }) =>
        includes(after.context.failure, { status: 400, message: 'It is empty.' }),
      announceChanges: ({ did }) => deepEqual(did.changes, ['imports']),
    },
    causes: {
      upload: request(importRecording),
      poll: polling(getJob),
      'job.progressed': progress(getJob, ({ job }) => job),
    },
    wiring: {
      'the files are sent once, together, under their folder’s name and with the option'(step) {
        const sent = step.sent(importRecording).map(({ query, body }) => ({
          query,
          names: (body as FormData).getAll('file').map((file) => (file as File).name),
        }));
        const upload = {
          query: { name: 'logs/', shift_to_now: step.after.context.shiftToNow },
          names: ['logs/0.jsonl', 'logs/1.jsonl'],
        };
        deepEqual(sent, step.after.matches('uploading') ? [upload] : []);
      },
      'it asks after its own job'(step) {
        ok(step.sent(getJob).every(({ params }) => params?.job_id === runningJob.id));
      },
    },
  }),

  pollModel(importPollMachine, {
    maxTries: 50,
    waitAfter: (tries) => Math.min(200 * 1.2 ** (tries - 1), 20_000),
    doneOn: JOB_DONE_ON,
  }),
];
