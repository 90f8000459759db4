import { assign, fromPromise, setup } from 'xstate';
import { getRun, type Run } from '../../api/live-query/runs';
import { outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';
import { watchChanges, type RecordsChanged } from '../kit/watch-changes';

interface RunInput {
  services: Services;
  runId: string;
}

interface RunContext extends RunInput {
  run?: Run;
  failure?: Failure;
}

const showing = [
  { type: 'announceAnswers', params: outputOf },
  { type: 'showRun', params: outputOf },
] as const;

export const runMachine = setup({
  types: {
    input: {} as RunInput,
    context: {} as RunContext,
    events: {} as RecordsChanged | { type: 'load.retried' },
  },
  actors: {
    load: fromPromise<Run, RunInput>(({ input: { services, runId }, signal }) =>
      services.api.call(getRun, { params: { run_id: runId }, signal }),
    ),
    watchChanges,
  },
  guards: {
    hasEnded: (_, { status }: Run) => status !== 'ACTIVE',
    waitsOnlyForOffline: (_, run: Run) => run.offline_count === run.not_started_count,
    wasDeleted: ({ context }, { status }: Failure) => status === 404 && context.run !== undefined,
  },
  actions: {
    showRun: assign((_, run: Run) => ({ run })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    announceAnswers: ({ context: { services, run: before } }, run: Run) => {
      if (before && before.not_started_count !== run.not_started_count)
        services.changes.send('live-results');
    },
  },
  delays: { answerInterval: 1000, offlineInterval: 15_000 },
}).createMachine({
  id: 'live-query-run',
  description:
    'Follows a run as its devices answer. Every run ends, at the latest when it times out on the server.',
  context: ({ input }) => input,
  invoke: {
    id: 'watchChanges',
    src: 'watchChanges',
    input: ({ context }) => ({ services: context.services, topic: 'live-queries' }),
  },
  on: { 'records.changed': '.loading' },
  initial: 'loading',
  states: {
    loading: {
      invoke: {
        id: 'load',
        src: 'load',
        input: ({ context }) => context,
        onDone: [
          { guard: { type: 'hasEnded', params: outputOf }, target: 'ended', actions: [...showing] },
          {
            guard: { type: 'waitsOnlyForOffline', params: outputOf },
            target: 'awaitingOffline',
            actions: [...showing],
          },
          { target: 'answering', actions: [...showing] },
        ],
        onError: [
          { guard: { type: 'wasDeleted', params: failureOf }, target: 'deleted' },
          { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
        ],
      },
    },
    answering: { after: { answerInterval: 'loading' } },
    awaitingOffline: {
      description: 'Every device that is online has answered.',
      after: { offlineInterval: 'loading' },
    },
    ended: {},
    failed: { on: { 'load.retried': 'loading' } },
    deleted: { type: 'final' },
  },
});
