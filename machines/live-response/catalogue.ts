import { ApiError, notFound } from '../../api/kit/errors';
import type { LiveCommand } from '../../api/live-response/commands';
import type { LiveSession } from '../../api/live-response/sessions';
import { resourceSamples } from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import {
  done,
  entriesFrom,
  failed,
  samplesFor,
  SERVER_ERROR,
  UNAVAILABLE,
  type CatalogueEntry,
  type Start,
} from '../kit/samples';
import { SANDBOX_NOW } from '../kit/sandbox';
import { liveCommandMachine, type CommandInput } from './live-command.machine';
import { liveSessionMachine } from './live-session.machine';
import {
  devicePickerMachine,
  errorCodesMachine,
  openSessionsMachine,
  sessionCommandsMachine,
} from './reference.machine';
import { terminalMachine } from './terminal.machine';

const TIME = '2030-01-15T12:00:00.000Z';
const GONE = notFound('The session');

export const activeSession: LiveSession = {
  id: '1:12',
  device_id: 12,
  device_name: 'fin-012',
  device_os: 'WINDOWS',
  status: 'ACTIVE',
  check_in_timeout: 900,
  session_timeout: 900,
  current_command_index: 0,
  create_time: TIME,
  device_check_in_time: TIME,
  supported_commands: ['directory list', 'kill', 'reg enum key'],
  current_working_directory: 'c:\\windows',
  drives: ['c:\\'],
};

const pendingSession: LiveSession = {
  ...activeSession,
  status: 'PENDING',
  pending_reason: 'DEVICE_OFFLINE',
  supported_commands: [],
};

function commandThatIs(status: LiveCommand['status']): LiveCommand {
  const input = { name: 'kill', object: '4' };
  return {
    id: 3,
    name: 'kill',
    status,
    input,
    username: 'analyst',
    result_code: 0,
    result_desc: '',
    create_time: TIME,
    finish_time: null,
    files: [],
    values: [],
    sub_keys: [],
  };
}

const sessionSamples = samplesFor<typeof liveSessionMachine>({
  starts: {
    'with a device': { input: () => ({ deviceId: activeSession.device_id }) },
    'without a device': { input: () => ({ deviceId: undefined }) },
  },
  events: [
    ...['open', 'checkPending', 'checkActive'].flatMap((actor) => [
      done(actor, activeSession, 'active'),
      done(actor, pendingSession, 'pending'),
    ]),
    failed(
      'open',
      new ApiError(409, 'LIVE_RESPONSE_DISABLED', 'The policy does not allow live response.'),
    ),
    ...['checkPending', 'checkActive'].flatMap((actor) =>
      [GONE, UNAVAILABLE, SERVER_ERROR].map((error) => failed(actor, error)),
    ),
  ],
  key: ({ isSecondWait, problem }) => [isSecondWait, problem !== undefined],
});

function commandStart(options: Partial<CommandInput>): Start<Omit<CommandInput, 'services'>> {
  return {
    input: () => ({
      sessionId: activeSession.id,
      request: { name: 'kill', pid: 4 },
      waits: false,
      deadline: SANDBOX_NOW + 1,
      ...options,
    }),
  };
}

const commandSamples = samplesFor<typeof liveCommandMachine>({
  starts: {
    plain: commandStart({}),
    waiting: commandStart({ waits: true }),
    'out of time': commandStart({ deadline: SANDBOX_NOW }),
  },
  events: [
    done('send', commandThatIs('PENDING'), 'PENDING'),
    failed('send', SERVER_ERROR),
    failed('send', GONE),
    ...(['PENDING', 'RUNNING', 'COMPLETE', 'ERROR', 'CANCELLED'] as const).map((status) =>
      done('ask', commandThatIs(status), status),
    ),
    failed('ask', UNAVAILABLE),
    failed('ask', GONE),
    done('cancel', commandThatIs('CANCELLED'), 'CANCELLED'),
  ],
  key: ({ resends, isCancelWanted, command }) => [resends, isCancelWanted, command?.status],
  // Resending and polling do not affect each other.
  allows: ({ context }, { type }) =>
    context.resends === 0 || !/done\.actor|cancelled/.test(type) || context.resends === 1,
});

const terminalSamples = samplesFor<typeof terminalMachine>({
  starts: { opened: { input: ({ callback }) => ({ reportLoss: callback('reportLoss') }) } },
  events: [
    ...['kill 4', 'put', 'pw'].map((draft) => ({
      type: 'draft.changed' as const,
      label: draft,
      draft,
    })),
    { type: 'history.recalled', step: 1 },
    { type: 'draft.completed', session: activeSession },
    { type: 'line.entered', session: activeSession },
    { type: 'file.chosen', file: new File(['x'], 'tool.exe') },
    done('command', { command: commandThatIs('COMPLETE') }, 'complete'),
    done('command', { command: commandThatIs('ERROR') }, 'error'),
    done('command', { failure: toFailure(GONE) }, 'session gone'),
    done('transfer', { fileId: 'file-1' }),
  ],
  key: ({ screen, steps, history }) => [screen.draft, steps.length, history.at(-1)],
  // One line, and then only its recall.
  allows({ value, context: { history, screen } }, { type }) {
    if (value !== 'prompting') return true;
    if (history.length > 0) return type === 'history.recalled';
    return screen.draft === ''
      ? type === 'draft.changed'
      : screen.draft === 'pw' || type === 'line.entered';
  },
});

export const liveResponseCatalogue: CatalogueEntry[] = [
  ...entriesFrom('live-response/live-session.machine.ts', [[liveSessionMachine, sessionSamples]]),
  ...entriesFrom('live-response/live-command.machine.ts', [[liveCommandMachine, commandSamples]]),
  ...entriesFrom('live-response/terminal.machine.ts', [[terminalMachine, terminalSamples]]),
  ...entriesFrom('live-response/reference.machine.ts', [
    [errorCodesMachine, resourceSamples(undefined, { results: [] })],
    [openSessionsMachine, resourceSamples(undefined, [])],
    [sessionCommandsMachine, resourceSamples(activeSession.id, [])],
    [devicePickerMachine, resourceSamples({ text: 'fin-0' }, { entries: [], numHits: 0 })],
  ]),
];
