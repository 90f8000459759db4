import { deepEqual, equal, ok } from 'node:assert/strict';
import { downloadJobFile, getJob, listJobs } from '../../api/jobs/jobs';
import { exportMachine, exportPollMachine } from '../../machines/kit/export.machine';
import { runningJob } from '../../machines/kit/job-samples';
import { polling, request } from './causes';
import { JOB_DONE_ON, pollModel } from './charts/poll';
import { defineModel, type Step } from './model';

const STATE_AFTER: Partial<Record<string, string>> = {
  'at the limit': 'starting',
  'too long': 'confirming',
  completed: 'downloading',
  'job failed': 'idle',
  'poll failed': 'idle',
  'timed out': 'idle',
};

function told({ did }: Step<unknown>, news: string): void {
  deepEqual(
    did.notifications.map(({ message }) => message),
    [news],
  );
}

export const models = [
  defineModel(exportMachine, {
    invariants: {
      'it warns exactly when rows would be left out, and downloads only a finished file'({
        event,
        after,
      }) {
        const expected = STATE_AFTER[event.label ?? ''];
        if (expected) equal(after.value, expected);
      },
    },
    effects: {
      keepRequest: ({ event, after }) => equal(after.context.request, event.request),
      keepJobId: ({ after }) => equal(after.context.jobId, runningJob.id),
      announceStart: (step) => told(step, 'started'),
      announceEnding: (step) =>
        told(step, step.event.label === 'timed out' ? 'timedOut' : 'failed'),
      announceFailure: (step) => told(step, 'failed'),
      saveFile: ({ event, did }) => deepEqual(did.savedFiles, [event.output]),
    },
    causes: {
      start: request(listJobs, (num_found) => ({ num_found })),
      poll: polling(getJob),
      download: request(downloadJobFile),
    },
    wiring: {
      'it follows and downloads its own job'(step) {
        const asked = [...step.sent(getJob), ...step.sent(downloadJobFile)];
        ok(asked.every(({ params }) => params?.job_id === runningJob.id));
      },
    },
  }),

  pollModel(exportPollMachine, {
    maxTries: 15,
    waitAfter: (tries) => Math.min(500 * 1.5 ** (tries - 1), 10_000),
    doneOn: JOB_DONE_ON,
  }),
];
