import { assign, fromPromise, setup } from 'xstate';
import {
  getSandboxVerdict,
  listSandboxExecutions,
  requestAnalysis,
  type SandboxVerdict,
} from '../../api/binaries/sandbox';
import type { ResponseOf } from '../../api/kit/route';
import { outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';

interface SandboxInput {
  services: Services;
  hash: string;
}

interface SandboxContext extends SandboxInput {
  verdict?: SandboxVerdict;
  /** Why the verdict could not be read, or the request was refused. */
  failure?: Failure;
}

type SandboxEvent =
  | { type: 'analysis.requested' }
  | { type: 'request.confirmed' }
  | { type: 'request.cancelled' }
  | { type: 'verdict.rechecked' };

type Executions = ResponseOf<typeof listSandboxExecutions>;

export const analysisPollMachine = createPoll<Executions>({
  id: 'analysis-poll',
  description: "Reads a binary's newest analysis until it has completed.",
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 30 },
  isDone: ({ results }) => results[0]?.status === 'COMPLETED',
});

export const sandboxMachine = setup({
  types: { input: {} as SandboxInput, context: {} as SandboxContext, events: {} as SandboxEvent },
  actors: {
    loadVerdict: fromPromise<SandboxVerdict, SandboxInput>(
      ({ input: { services, hash }, signal }) =>
        services.api.call(getSandboxVerdict, { params: { hash }, signal }),
    ),
    request: fromPromise<unknown, SandboxInput>(({ input: { services, hash } }) =>
      services.api.call(requestAnalysis, { body: { sha256: hash } }),
    ),
    analysisPoll: analysisPollMachine,
  },
  guards: {
    isForbiddenOrAbsent: (_, { status }: Failure) => status === 403 || status === 404,
    isDone: (_, { ending }: PollOutcome<Executions>) => ending === 'done',
  },
  actions: {
    showVerdict: assign((_, verdict: SandboxVerdict) => ({ verdict })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    clearFailure: assign({ failure: undefined }),
  },
}).createMachine({
  id: 'sandbox',
  description:
    "Shows a binary's verdict, and sends the binary to the simulated sandbox for a new one.",
  context: ({ input }) => input,
  initial: 'checking',
  states: {
    checking: {
      description: 'A 403 or a 404 is not an error: there is simply no verdict to show.',
      invoke: {
        id: 'loadVerdict',
        src: 'loadVerdict',
        input: ({ context }) => context,
        onDone: { target: 'idle', actions: { type: 'showVerdict', params: outputOf } },
        onError: [
          { guard: { type: 'isForbiddenOrAbsent', params: failureOf }, target: 'idle' },
          { target: 'unavailable', actions: { type: 'showFailure', params: failureOf } },
        ],
      },
    },
    unavailable: { on: { 'verdict.rechecked': 'checking' } },
    idle: { entry: 'clearFailure', on: { 'analysis.requested': 'confirming' } },
    confirming: {
      description: 'A refusal, such as too large a file or too many requests, is shown here.',
      on: { 'request.confirmed': 'requesting', 'request.cancelled': 'idle' },
    },
    requesting: {
      description: 'Until there is a verdict, a repeated request is skipped.',
      invoke: {
        id: 'request',
        src: 'request',
        input: ({ context }) => context,
        onDone: 'analysing',
        onError: { target: 'confirming', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    analysing: {
      invoke: {
        id: 'analysisPoll',
        src: 'analysisPoll',
        input: ({ context: { services, hash } }) => ({
          ask: (signal: AbortSignal) =>
            services.api.call(listSandboxExecutions, { query: { sha256: hash, rows: 1 }, signal }),
          report: () => undefined,
        }),
        onDone: [
          { guard: { type: 'isDone', params: outputOf }, target: 'checking' },
          { target: 'overdue' },
        ],
      },
    },
    overdue: {
      description: 'The analysis could not be followed to its end, and may still finish.',
      on: { 'verdict.rechecked': 'analysing' },
    },
  },
});
