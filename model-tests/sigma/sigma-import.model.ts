import { deepEqual, equal, ok } from 'node:assert/strict';
import { getJob } from '../../api/jobs/jobs';
import { importSigmaRules } from '../../api/sigma/sigma';
import { runningJob } from '../../machines/kit/job-samples';
import { sigmaImportMachine } from '../../machines/sigma/sigma-import.machine';
import { includes } from '../kit/assertions';
import { polling, progress, request } from '../kit/causes';
import { defineModel } from '../kit/model';

const STATE_AFTER: Partial<Record<string, string>> = {
  'with a job': 'evaluating',
  'without a job': 'imported',
  400: 'choosing',
  completed: 'imported',
  'job failed': 'imported',
  'timed out': 'overdue',
  'poll failed': 'overdue',
};

export const models = [
  defineModel(sigmaImportMachine, {
    invariants: {
      'a job is followed only if there is one, and one that was lost can be checked again'({
        event,
        after,
      }) {
        const expected = STATE_AFTER[event.label ?? ''];
        if (expected) equal(after.value, expected);
      },
    },
    effects: {
      setOptions: ({ event, after }) => deepEqual(after.context.options, event.options),
      keepFiles: ({ event, after }) =>
        includes(after.context, { files: event.files, failure: undefined }),
      showOutcome: ({ event, after }) => equal(after.context.outcome, event.output),
      showFailure: ({ after }) => equal(after.context.failure?.code, 'NO_RULES'),
      showProgress: ({ event, after }) => equal(after.context.job, event.job),
      announceChanges: ({ did }) => deepEqual(did.changes, ['watchlists']),
    },
    causes: {
      upload: request(importSigmaRules),
      poll: polling(getJob),
      'job.progressed': progress(getJob, ({ job }) => job),
    },
    wiring: {
      'only the rule files are sent, once, with the options'(step) {
        const { evaluate } = step.after.context.options;
        const sent = step.sent(importSigmaRules).map(({ query, body }) => ({
          query,
          names: (body as FormData).getAll('file').map((file) => (file as File).name),
        }));
        const upload = {
          query: { watchlist: evaluate ? 'Sigma rules' : 'Public rules', evaluate },
          names: ['rules/a.yml'],
        };
        deepEqual(sent, step.event.type === 'files.chosen' ? [upload] : []);
      },
      'it asks after its own job'(step) {
        ok(step.sent(getJob).every(({ params }) => params?.job_id === runningJob.id));
      },
    },
  }),
];
