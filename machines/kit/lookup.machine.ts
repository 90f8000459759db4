import { assign, setup } from 'xstate';
import type { ChartMeta, Identity } from './chart-meta';
import { eventOf, outputOf } from './event-params';
import type { Failure } from './failure';
import { ownJob, type JobOwnerInput } from './own-job';
import type { PollMachine, PollOutcome } from './poll.machine';
import type { Services } from './services';

/** The requests behind one search job. */
export interface JobCalls<Answer> extends Pick<JobOwnerInput, 'start'> {
  read: (jobId: string, signal: AbortSignal) => Promise<Answer>;
  /** Left out for the jobs that have no such route. */
  cancel?: JobOwnerInput['cancel'];
}

export interface LookupInput<Params> {
  services: Services;
  params: Params;
}

interface LookupContext<Params, Answer> extends LookupInput<Params> {
  jobId: string;
  /** Only ever a finished job's. */
  answer?: Answer;
  failure?: Failure;
}

type LookupEvent =
  | { type: 'job.started'; jobId: string }
  | { type: 'job.refused'; failure: Failure }
  | { type: 'lookup.retried' };

interface LookupSpec<Params, Answer extends Progress, Progress> extends Identity {
  poll: PollMachine<Progress>;
  calls: (services: Services, params: Params) => JobCalls<Answer>;
}

/** One question to the telemetry: a job is started, polled until it answers, and then freed. */
export function createLookup<Params, Answer extends Progress, Progress>(
  spec: LookupSpec<Params, Answer, Progress>,
) {
  return setup({
    types: {
      input: {} as LookupInput<Params>,
      context: {} as LookupContext<Params, Answer>,
      events: {} as LookupEvent,
    },
    actors: { ownJob, poll: spec.poll as unknown as PollMachine<unknown> },
    guards: {
      isDone: (_, { ending }: PollOutcome<unknown>) => ending === 'done',
      hasTimedOut: (_, { ending }: PollOutcome<unknown>) => ending === 'timedOut',
    },
    actions: {
      keepJob: assign((_, { jobId }: { jobId: string }) => ({ jobId })),
      showAnswer: assign((_, { answer }: PollOutcome<unknown>) => ({ answer: answer as Answer })),
      showFailure: assign((_, { failure }: { failure?: Failure }) => ({ failure })),
    },
  }).createMachine({
    id: spec.id,
    description: spec.description,
    meta: { chart: 'lookup' } satisfies ChartMeta,
    context: ({ input }) => ({ ...input, jobId: '' }),
    initial: 'running',
    states: {
      running: {
        description: 'A repeated request is skipped for as long as this one is in flight.',
        invoke: {
          id: 'job',
          src: 'ownJob',
          input: ({ context: { services, params }, self }) => ({
            cancel: () => Promise.resolve(),
            ...spec.calls(services, params),
            onStarted: (jobId: string) => self.send({ type: 'job.started', jobId }),
            onRefused: (failure: Failure) => self.send({ type: 'job.refused', failure }),
          }),
        },
        initial: 'starting',
        states: {
          starting: {
            on: {
              'job.started': { target: 'polling', actions: { type: 'keepJob', params: eventOf } },
              'job.refused': {
                target: `#${spec.id}.failed`,
                actions: { type: 'showFailure', params: eventOf },
              },
            },
          },
          polling: {
            invoke: {
              id: 'poll',
              src: 'poll',
              input: ({ context: { services, params, jobId } }) => ({
                ask: (signal: AbortSignal) => spec.calls(services, params).read(jobId, signal),
                report: () => undefined,
              }),
              onDone: [
                {
                  guard: { type: 'isDone', params: outputOf },
                  target: `#${spec.id}.answered`,
                  actions: { type: 'showAnswer', params: outputOf },
                },
                {
                  guard: { type: 'hasTimedOut', params: outputOf },
                  target: `#${spec.id}.timedOut`,
                },
                {
                  target: `#${spec.id}.failed`,
                  actions: { type: 'showFailure', params: outputOf },
                },
              ],
            },
          },
        },
      },
      answered: { type: 'final' },
      timedOut: { on: { 'lookup.retried': 'running' } },
      failed: { on: { 'lookup.retried': 'running' } },
    },
  });
}

export type LookupMachine<Params, Answer> = ReturnType<
  typeof createLookup<Params, Answer, unknown>
>;
