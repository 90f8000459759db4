import { assign, fromPromise, sendTo, setup } from 'xstate';
import { MINUTE } from '../../api/kit/time-range';
import type { LiveSession } from '../../api/live-response/sessions';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';
import { planCompletion } from './completion';
import { liveCommandMachine, type CommandInput, type CommandOutcome } from './live-command.machine';
import { changeScreen, type Screen, type ScreenChange } from './screen';
import type { Step } from './steps';
import { planLine } from './verbs';

const COMMAND_LIMIT_MS = 2 * MINUTE;

interface TerminalInput {
  services: Services;
  /** Told when the server no longer has the session. */
  reportLoss: () => void;
}

interface TerminalContext extends TerminalInput {
  screen: Screen;
  history: string[];
  /** How far back in the history the draft is from. */
  recalled: number;
  sessionId: string;
  /** What is left of the line that is being carried out. */
  steps: Step[];
  file?: File;
}

type WithSession = { session: LiveSession };

type TerminalEvent =
  | { type: 'draft.changed'; draft: string }
  | { type: 'history.recalled'; step: 1 | -1 }
  | ({ type: 'draft.completed' } & WithSession)
  | ({ type: 'line.entered' } & WithSession)
  | { type: 'line.interrupted' }
  | { type: 'file.chosen'; file: File };

export const terminalMachine = setup({
  types: {
    input: {} as TerminalInput,
    context: {} as TerminalContext,
    events: {} as TerminalEvent,
  },
  actors: {
    command: liveCommandMachine,
    transfer: fromPromise<ScreenChange, TerminalContext>(
      async ({
        input: {
          services,
          steps: [step],
          sessionId,
          screen,
          file,
        },
      }) =>
        step?.kind === 'transfer'
          ? step.perform({
              services,
              file,
              params: { session_id: sessionId, file_id: screen.fileId ?? '' },
            })
          : {},
    ),
  },
  guards: {
    nextIs: ({ context }, kind: Step['kind']) => context.steps[0]?.kind === kind,
    isComplete: (_, { command }: CommandOutcome) => command?.status === 'COMPLETE',
  },
  actions: {
    editDraft: assign(({ context }, { draft }: { draft: string }) => ({
      screen: changeScreen(context.screen, { draft }),
    })),
    recall: assign(({ context: { screen, history, recalled } }, { step }: { step: number }) => {
      const back = Math.min(Math.max(recalled + step, 0), history.length);
      return {
        recalled: back,
        screen: changeScreen(screen, { draft: history[history.length - back] ?? '' }),
      };
    }),
    startLine: assign(({ context: { screen, history } }, { session }: WithSession) => {
      const { draft: text, directory = session.current_working_directory } = screen;
      const { steps, change } = planLine(text, { session, directory });
      const echoed = changeScreen(screen, {
        draft: '',
        adds: [{ kind: 'input', directory, text }],
      });
      const isNew = text.trim() !== '' && text !== history.at(-1);
      return {
        steps,
        sessionId: session.id,
        screen: changeScreen(echoed, change),
        recalled: 0,
        history: isNew ? [...history, text] : history,
      };
    }),
    startCompletion: assign(({ context: { screen } }, { session }: WithSession) => {
      const { draft, directory = session.current_working_directory } = screen;
      const { steps, change } = planCompletion(draft, { session, directory });
      return { steps, sessionId: session.id, screen: changeScreen(screen, change) };
    }),
    finishCommand: assign(
      (
        {
          context: {
            screen,
            steps: [step, ...steps],
          },
        },
        { command }: CommandOutcome,
      ) => ({
        steps,
        screen:
          step?.kind === 'command' && command ? changeScreen(screen, step.show(command)) : screen,
      }),
    ),
    finishTransfer: assign(({ context }, change: ScreenChange) => ({
      steps: context.steps.slice(1),
      screen: changeScreen(context.screen, change),
    })),
    keepFile: assign(({ context }, { file }: { file: File }) => ({
      file,
      steps: context.steps.slice(1),
    })),
    stopLine: assign(
      (
        {
          context: {
            screen,
            steps: [step],
          },
        },
        outcome: CommandOutcome,
      ) => ({
        steps: [],
        screen:
          step && 'isQuiet' in step
            ? screen
            : changeScreen(screen, { adds: [{ kind: 'stopped', ...outcome }] }),
      }),
    ),
    reportIfLost: ({ context }, { failure }: CommandOutcome) => {
      if (failure?.status === 404) context.reportLoss();
    },
    cancelCommand: sendTo('command', { type: 'command.cancelled' }),
  },
}).createMachine({
  id: 'terminal',
  description:
    'Reads a line, with history and completion, and carries it out on the device step by step.',
  context: ({ input }) => ({
    ...input,
    screen: { entries: [], draft: '' },
    history: [],
    recalled: 0,
    sessionId: '',
    steps: [],
  }),
  initial: 'prompting',
  states: {
    prompting: {
      description: 'It stays here only when no step is left.',
      always: [
        { guard: { type: 'nextIs', params: 'command' }, target: 'commanding' },
        { guard: { type: 'nextIs', params: 'transfer' }, target: 'transferring' },
        { guard: { type: 'nextIs', params: 'choice' }, target: 'choosingFile' },
      ],
      on: {
        'draft.changed': { actions: { type: 'editDraft', params: eventOf } },
        'line.interrupted': { actions: { type: 'editDraft', params: { draft: '' } } },
        'history.recalled': { actions: { type: 'recall', params: eventOf } },
        'draft.completed': { actions: { type: 'startCompletion', params: eventOf } },
        'line.entered': { actions: { type: 'startLine', params: eventOf } },
      },
    },
    commanding: {
      invoke: {
        id: 'command',
        src: 'command',
        input: ({ context }) => commandInputOf(context),
        onDone: [
          {
            guard: { type: 'isComplete', params: outputOf },
            target: 'prompting',
            actions: { type: 'finishCommand', params: outputOf },
          },
          {
            target: 'prompting',
            actions: [
              { type: 'stopLine', params: outputOf },
              { type: 'reportIfLost', params: outputOf },
            ],
          },
        ],
      },
      on: { 'line.interrupted': { actions: 'cancelCommand' } },
    },
    transferring: {
      description: 'A file moves between the user and the session.',
      invoke: {
        id: 'transfer',
        src: 'transfer',
        input: ({ context }) => context,
        onDone: { target: 'prompting', actions: { type: 'finishTransfer', params: outputOf } },
        onError: {
          target: 'prompting',
          actions: {
            type: 'stopLine',
            params: (failed): { failure: Failure } => ({ failure: failureOf(failed) }),
          },
        },
      },
    },
    choosingFile: {
      on: {
        'file.chosen': { target: 'prompting', actions: { type: 'keepFile', params: eventOf } },
        'line.interrupted': { target: 'prompting', actions: { type: 'stopLine', params: {} } },
      },
    },
  },
});

function commandInputOf({
  services,
  sessionId,
  steps: [step],
  screen,
  file,
}: TerminalContext): CommandInput {
  if (step?.kind !== 'command') throw new Error('The next step is not a command.');
  const request = step.request(screen.fileId ?? '', file?.name ?? '');
  return {
    services,
    sessionId,
    request,
    waits: step.waits ?? false,
    deadline: services.clock.now() + COMMAND_LIMIT_MS,
  };
}
