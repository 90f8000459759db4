import { assign, fromPromise, setup } from 'xstate';
import { getReportHits, startReportHits, type ReportHits } from '../../api/watchlists/hits';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';

const RETRIES = 30;

interface HitsInput {
  services: Services;
  processGuid: string;
}

interface HitsContext extends HitsInput {
  jobId: string;
  /** What has been found so far. */
  hits?: ReportHits;
  failure?: Failure;
}

type HitsEvent = { type: 'hits.progressed'; hits: ReportHits } | { type: 'search.retried' };

export const hitsPollMachine = createPoll<ReportHits>({
  id: 'watchlist-hits-poll',
  description: 'Follows a search for hits until every segment has been processed.',
  schedule: { firstDelayMs: 2000, growth: 1, maxTries: 1 + RETRIES },
  isDone: ({ processed_segments, total_segments }) =>
    total_segments > 0 && processed_segments >= total_segments,
});

export const reportHitsMachine = setup({
  types: { input: {} as HitsInput, context: {} as HitsContext, events: {} as HitsEvent },
  actors: {
    start: fromPromise<string, HitsInput>(async ({ input: { services, processGuid }, signal }) => {
      const body = { process_guid: processGuid };
      return (await services.api.call(startReportHits, { body, signal })).job_id;
    }),
    poll: hitsPollMachine,
  },
  guards: {
    isComplete: (_, { ending }: PollOutcome<ReportHits>) => ending === 'done',
    hasTimedOut: (_, { ending }: PollOutcome<ReportHits>) => ending === 'timedOut',
  },
  actions: {
    keepJob: assign((_, jobId: string) => ({ jobId })),
    showHits: assign((_, { hits }: { hits: ReportHits }) => ({ hits })),
    showFailure: assign((_, failure: Failure | undefined) => ({ failure })),
  },
}).createMachine({
  id: 'watchlist-hits',
  description: 'Finds the watchlists and reports that one process has matched.',
  context: ({ input }) => ({ ...input, jobId: '' }),
  initial: 'starting',
  states: {
    starting: {
      invoke: {
        id: 'start',
        src: 'start',
        input: ({ context }) => context,
        onDone: { target: 'searching', actions: { type: 'keepJob', params: outputOf } },
        onError: { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    searching: {
      invoke: {
        id: 'poll',
        src: 'poll',
        input: ({ context: { services, jobId }, self }) => ({
          ask: (signal) => services.api.call(getReportHits, { params: { job_id: jobId }, signal }),
          report: (hits) => self.send({ type: 'hits.progressed', hits }),
        }),
        onDone: [
          { guard: { type: 'isComplete', params: outputOf }, target: 'complete' },
          { guard: { type: 'hasTimedOut', params: outputOf }, target: 'incomplete' },
          {
            target: 'failed',
            actions: { type: 'showFailure', params: ({ event }) => event.output.failure },
          },
        ],
      },
      on: { 'hits.progressed': { actions: { type: 'showHits', params: eventOf } } },
    },
    complete: { type: 'final' },
    incomplete: {
      description: 'The poll ran out of tries. The hits so far stay, marked as partial.',
      on: { 'search.retried': 'searching' },
    },
    failed: { on: { 'search.retried': 'starting' } },
  },
});
