import { assign, fromPromise, setup } from 'xstate';
import {
  cancelLiveCommand,
  getLiveCommand,
  sendLiveCommand,
  type CommandRequest,
  type LiveCommand,
} from '../../api/live-response/commands';
import { outputOf } from '../kit/event-params';
import { failureOf, isTransient, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

const MAX_RESENDS = 5;

export interface CommandInput {
  services: Services;
  sessionId: string;
  request: CommandRequest;
  /** Go on polling a command that is RUNNING. */
  waits: boolean;
  /** When to give up, in epoch milliseconds. */
  deadline: number;
}

export interface CommandOutcome {
  /** As it was last seen, which is not always finished. */
  command?: LiveCommand;
  failure?: Failure;
}

interface CommandContext extends CommandInput, CommandOutcome {
  resends: number;
  isCancelWanted: boolean;
}

const paramsOf = ({
  sessionId,
  command,
}: CommandContext): { session_id: string; command_id: number } => ({
  session_id: sessionId,
  command_id: command?.id ?? 0,
});
const contextOf = ({ context }: { context: CommandContext }): CommandContext => context;

export const liveCommandMachine = setup({
  types: {
    input: {} as CommandInput,
    context: {} as CommandContext,
    events: {} as { type: 'command.cancelled' },
    output: {} as CommandOutcome,
  },
  actors: {
    send: fromPromise<LiveCommand, CommandContext>(({ input: { services, sessionId, request } }) =>
      services.api.call(sendLiveCommand, { params: { session_id: sessionId }, body: request }),
    ),
    ask: fromPromise<LiveCommand, CommandContext>(({ input, signal }) =>
      input.services.api.call(getLiveCommand, { params: paramsOf(input), signal }),
    ),
    cancel: fromPromise<LiveCommand, CommandContext>(({ input }) =>
      input.services.api.call(cancelLiveCommand, { params: paramsOf(input) }),
    ),
  },
  guards: {
    mayResend: ({ context: { resends, isCancelWanted } }, { status }: Failure) =>
      status >= 500 && resends < MAX_RESENDS && !isCancelWanted,
    isTransient: (_, failure: Failure) => isTransient(failure),
    hasFinished: ({ context: { command, waits } }) =>
      command?.status !== 'PENDING' && !(command?.status === 'RUNNING' && waits),
    isCancelWanted: ({ context }) => context.isCancelWanted,
    isOverdue: ({ context }) => context.services.clock.now() >= context.deadline,
  },
  actions: {
    keepCommand: assign((_, command: LiveCommand) => ({ command })),
    keepFailure: assign((_, failure: Failure) => ({ failure })),
    countResend: assign({ resends: ({ context }) => context.resends + 1 }),
    wantCancel: assign({ isCancelWanted: true }),
  },
  delays: { resendDelay: 500, pollInterval: 100 },
}).createMachine({
  id: 'live-command',
  description: `Sends one command, again up to ${MAX_RESENDS} times after a 5xx, and follows it to its end.`,
  context: ({ input }) => ({ ...input, resends: 0, isCancelWanted: false }),
  output: ({ context: { command, failure } }) => ({ command, failure }),
  on: { 'command.cancelled': { actions: 'wantCancel' } },
  initial: 'sending',
  states: {
    sending: {
      invoke: {
        id: 'send',
        src: 'send',
        input: contextOf,
        onDone: { target: 'waiting', actions: { type: 'keepCommand', params: outputOf } },
        onError: [
          {
            guard: { type: 'mayResend', params: failureOf },
            target: 'backingOff',
            actions: 'countResend',
          },
          { target: 'failed', actions: { type: 'keepFailure', params: failureOf } },
        ],
      },
    },
    backingOff: {
      always: { guard: 'isCancelWanted', target: 'givenUp' },
      after: { resendDelay: 'sending' },
    },
    waiting: {
      description:
        'PENDING goes on. RUNNING does only if waiting was asked for. Any other status finishes.',
      always: [
        { guard: 'hasFinished', target: 'finished' },
        { guard: 'isCancelWanted', target: 'cancelling' },
        { guard: 'isOverdue', target: 'givenUp' },
      ],
      after: { pollInterval: 'asking' },
    },
    asking: {
      invoke: {
        id: 'ask',
        src: 'ask',
        input: contextOf,
        onDone: { target: 'waiting', actions: { type: 'keepCommand', params: outputOf } },
        onError: [
          { guard: { type: 'isTransient', params: failureOf }, target: 'waiting' },
          { target: 'failed', actions: { type: 'keepFailure', params: failureOf } },
        ],
      },
    },
    cancelling: {
      invoke: {
        id: 'cancel',
        src: 'cancel',
        input: contextOf,
        onDone: { target: 'finished', actions: { type: 'keepCommand', params: outputOf } },
        onError: 'givenUp',
      },
    },
    finished: { type: 'final' },
    givenUp: {
      type: 'final',
      description: 'It took too long, or could not be cancelled, and may still run on the device.',
    },
    failed: { type: 'final', description: 'A 404 here means that the session is gone.' },
  },
});
