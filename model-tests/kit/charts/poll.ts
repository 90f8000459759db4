import { deepEqual, equal, ok } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import { getJob } from '../../../api/jobs/jobs';
import type { PollMachine } from '../../../machines/kit/poll.machine';
import { includes } from '../assertions';
import { request } from '../causes';
import { defineChartModel, type Model } from '../model';

interface PollRules {
  maxTries: number;
  /** The wait after each try, counted from 1. */
  waitAfter: (tries: number) => number;
  /** The labels of the sample answers that end the poll. */
  doneOn: string[];
}

export function pollModel(
  machine: AnyStateMachine,
  { maxTries, waitAfter, doneOn }: PollRules,
): Model {
  return defineChartModel<PollMachine<unknown>>(machine, {
    delays: { backoff: ({ context }) => waitAfter(context.tries) },
    invariants: {
      'it ends as the answer says, and gives up after exactly the last try'({
        event,
        before,
        after,
      }) {
        if (!event.type.includes('.actor.')) return equal(after.value, 'asking');
        if (doneOn.includes(event.label ?? '')) return equal(after.value, 'done');
        if (event.label === '500') return equal(after.value, 'failed');
        equal(after.value, before.context.tries === maxTries ? 'timedOut' : 'waiting');
      },
      'its output names its ending'({ after }) {
        if (after.status === 'done') equal(after.output?.ending, after.value);
      },
    },
    effects: {
      countTry: ({ event, before, after }) =>
        equal(after.context.tries, event.type === 'xstate.init' ? 1 : before.context.tries + 1),
      keepAnswer: ({ event, after }) => equal(after.context.answer, event.output),
      reportAnswer: ({ event, before, did }) =>
        deepEqual(did.callbacks, [{ name: 'report', args: [event.output, before.context.tries] }]),
      markDone: ({ event, after }) =>
        includes(after.output, { ending: 'done', answer: event.output }),
      markFailed: ({ after }) =>
        includes(after.output, { ending: 'failed', failure: { status: 500 } }),
    },
    causes: { ask: request(getJob) },
    wiring: {
      'each try is one request'({ after }, stage) {
        equal(stage.callsTo(getJob).length, after.context.tries);
      },
    },
    afterStop: (stage) => ok(stage.pending(getJob).length === 0, 'Stopping aborts the request.'),
  });
}

export const JOB_DONE_ON = ['completed', 'job failed'];
