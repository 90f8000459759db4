import { equal, ok } from 'node:assert/strict';
import { getReportHits, startReportHits } from '../../api/watchlists/hits';
import { hitsPollMachine, reportHitsMachine } from '../../machines/watchlists/report-hits.machine';
import { hitAnswers } from '../../machines/watchlists/samples';
import { includes } from '../kit/assertions';
import { polling, progress, request } from '../kit/causes';
import { pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';

const STATE_AFTER: Partial<Record<string, string>> = {
  complete: 'complete',
  'timed out': 'incomplete',
  failed: 'failed',
};

export const models = [
  defineModel(reportHitsMachine, {
    invariants: {
      'it ends as its poll did'({ event, after }) {
        if (event.type.endsWith('.poll')) equal(after.value, STATE_AFTER[event.label ?? '']);
      },
    },
    effects: {
      keepJob: ({ after }) => equal(after.context.jobId, 'job-1'),
      showHits: ({ event, after }) => equal(after.context.hits, event.hits),
      showFailure: ({ after }) => equal(after.context.failure?.status, 500),
    },
    causes: {
      start: request(startReportHits, (job_id) => ({ job_id })),
      poll: polling(getReportHits),
      'hits.progressed': progress(getReportHits, ({ hits }) => hits),
    },
    wiring: {
      'it asks about its own process and its own job'(step) {
        const start = { body: { process_guid: 'process-1' } };
        includes(step.sent(startReportHits), step.after.matches('starting') ? [start] : []);
        ok(step.sent(getReportHits).every(({ params }) => params?.job_id === 'job-1'));
      },
      'the last answer is shown, whether or not it is whole'({ after }) {
        if (after.matches('complete')) equal(after.context.hits, hitAnswers.complete);
        if (after.matches('incomplete')) equal(after.context.hits, hitAnswers.partial);
      },
    },
  }),
  pollModel(hitsPollMachine, { maxTries: 31, waitAfter: () => 2000, doneOn: ['complete'] }),
];
