import { assign, fromPromise, setup } from 'xstate';
import type { ChartMeta, Identity } from './chart-meta';
import { failureOf, isTransient, type Failure } from './failure';

export interface PollSchedule {
  firstDelayMs: number;
  /** Each wait is this many times the one before, up to `maxDelayMs`. */
  growth: number;
  maxDelayMs?: number;
  /** A wait that would be longer than this goes straight to `maxDelayMs`. */
  jumpAboveMs?: number;
  maxTries: number;
}

export interface PollInput<Answer> {
  ask: (signal: AbortSignal) => Promise<Answer>;
  /** Told of every answer, the last one included. `tries` counts from 1. */
  report: (answer: Answer, tries: number) => void;
}

export interface PollOutcome<Answer> {
  ending: 'done' | 'timedOut' | 'failed';
  /** The latest answer, if there was any. */
  answer?: Answer;
  failure?: Failure;
}

interface PollContext<Answer> extends PollInput<Answer>, PollOutcome<Answer> {
  tries: number;
}

interface PollSpec<Answer> extends Identity {
  schedule: PollSchedule;
  isDone: (answer: Answer) => boolean;
}

export function createPoll<Answer>({ id, description, schedule, isDone }: PollSpec<Answer>) {
  const {
    firstDelayMs,
    growth,
    maxDelayMs = Infinity,
    jumpAboveMs = maxDelayMs,
    maxTries,
  } = schedule;
  const cap = Number.isFinite(maxDelayMs) ? ` to ${maxDelayMs} ms` : '';

  return setup({
    types: {
      input: {} as PollInput<Answer>,
      context: {} as PollContext<Answer>,
      output: {} as PollOutcome<Answer>,
    },
    actors: {
      ask: fromPromise<Answer, Pick<PollInput<Answer>, 'ask'>>(({ input, signal }) =>
        input.ask(signal),
      ),
    },
    guards: {
      isDone: (_, { answer }: { answer: Answer }) => isDone(answer),
      isTransient: (_, failure: Failure) => isTransient(failure),
      isOutOfTries: ({ context }) => context.tries >= maxTries,
    },
    actions: {
      countTry: assign({ tries: ({ context }) => context.tries + 1 }),
      keepAnswer: assign((_, { answer }: { answer: Answer }) => ({ answer })),
      reportAnswer: ({ context }, { answer }: { answer: Answer }) =>
        context.report(answer, context.tries),
      markDone: assign({ ending: 'done' }),
      markFailed: assign((_, failure: Failure) => ({ ending: 'failed' as const, failure })),
    },
    delays: {
      backoff({ context }) {
        const grown = firstDelayMs * growth ** (context.tries - 1);
        return grown > jumpAboveMs ? maxDelayMs : grown;
      },
    },
  }).createMachine({
    id,
    description: `${description} It asks at most ${maxTries} times.`,
    meta: {
      chart: 'poll',
      delays: { backoff: `${firstDelayMs} ms, growing ×${growth}${cap}` },
    } satisfies ChartMeta,
    context: ({ input }) => ({ ...input, tries: 0, ending: 'timedOut' }),
    output: ({ context: { ending, answer, failure } }) => ({ ending, answer, failure }),
    initial: 'asking',
    states: {
      asking: {
        entry: 'countTry',
        invoke: {
          id: 'ask',
          src: 'ask',
          input: ({ context }) => ({ ask: context.ask }),
          onDone: [
            {
              guard: { type: 'isDone', params: answerOf },
              target: 'done',
              actions: [
                { type: 'keepAnswer', params: answerOf },
                { type: 'reportAnswer', params: answerOf },
              ],
            },
            {
              target: 'waiting',
              actions: [
                { type: 'keepAnswer', params: answerOf },
                { type: 'reportAnswer', params: answerOf },
              ],
            },
          ],
          onError: [
            { guard: { type: 'isTransient', params: failureOf }, target: 'waiting' },
            { target: 'failed', actions: { type: 'markFailed', params: failureOf } },
          ],
        },
      },
      waiting: {
        description: 'The job is still running, or the server was briefly out of reach.',
        always: { guard: 'isOutOfTries', target: 'timedOut' },
        after: { backoff: 'asking' },
      },
      done: { type: 'final', entry: 'markDone' },
      timedOut: { type: 'final' },
      failed: { type: 'final' },
    },
  });
}

export type PollMachine<Answer> = ReturnType<typeof createPoll<Answer>>;

function answerOf<Answer>({ event }: { event: { output: Answer } }): { answer: Answer } {
  return { answer: event.output };
}
