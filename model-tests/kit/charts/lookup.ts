import { deepEqual, equal, ok } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { Route } from '../../../api/kit/route';
import type { LookupMachine } from '../../../machines/kit/lookup.machine';
import { SERVER_ERROR } from '../../../machines/kit/samples';
import { includes } from '../assertions';
import { polling } from '../causes';
import { defineChartModel, type Model } from '../model';

interface LookupRules {
  start: Route;
  /** What the request that starts its job must hold. */
  body: object;
  read: Route;
  cancel?: Route;
}

const STATE_AFTER: Partial<Record<string, string>> = {
  done: 'answered',
  'timed out': 'timedOut',
  failed: 'failed',
};

export function lookupModel(
  machine: AnyStateMachine,
  { start, body, read, cancel }: LookupRules,
): Model {
  return defineChartModel<LookupMachine<unknown, unknown>>(machine, {
    invariants: {
      'it ends as its poll did, and keeps no unfinished answer'({ event, after }) {
        const expected = STATE_AFTER[event.label ?? ''];
        if (expected) equal(after.value, expected);
        equal(after.context.answer !== undefined, after.matches('answered'));
      },
      'a repeated request in flight is skipped'({ after }) {
        ok(!after.matches('running') || !after.can({ type: 'lookup.retried' }));
      },
    },
    effects: {
      keepJob: ({ after }) => equal(after.context.jobId, 'job-1'),
      showAnswer: ({ event, after }) => includes(event.output, { answer: after.context.answer }),
      showFailure: ({ after }) => equal(after.context.failure?.status, 500),
    },
    causes: {
      'job.started': (stage, { jobId }) => stage.answer(start, { job_id: jobId }),
      'job.refused': (stage) => stage.refuse(start, SERVER_ERROR),
      poll: polling(read),
    },
    wiring: {
      'each run starts one job, and reads only that'(step) {
        includes(step.sent(start), step.after.matches({ running: 'starting' }) ? [{ body }] : []);
        for (const { params } of step.sent(read)) deepEqual(params, { job_id: 'job-1' });
      },
      'the job is freed when its poll ends'(step) {
        if (cancel) equal(step.sent(cancel).length, step.event.type.endsWith('.poll') ? 1 : 0);
      },
    },
  });
}
