import { assign, fromPromise, setup } from 'xstate';
import { MINUTE } from '../../api/kit/time-range';
import {
  closeLiveSession,
  getLiveSession,
  openLiveSession,
  type LiveSession,
} from '../../api/live-response/sessions';
import { outputOf } from '../kit/event-params';
import { failureOf, isTransient, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

interface LiveSessionInput {
  services: Services;
  deviceId: number | undefined;
}

interface LiveSessionContext extends LiveSessionInput {
  session?: LiveSession;
  /** Empty unless the session is active. */
  supportedCommands: string[];
  /** Why it is disconnected, unless the user chose to be. */
  problem?: Failure | 'noDevice' | 'noCheckIn';
  /** A pending session has already timed out once, and been replaced. */
  isSecondWait: boolean;
}

type LiveSessionEvent =
  | { type: 'session.requested' }
  | { type: 'session.ended' }
  /** A command found that the server no longer has the session. */
  | { type: 'session.lost' };

const paramsOf = ({ session }: LiveSessionContext): { session_id: string } => ({
  session_id: session?.id ?? '',
});
const contextOf = ({ context }: { context: LiveSessionContext }): LiveSessionContext => context;

export const liveSessionMachine = setup({
  types: {
    input: {} as LiveSessionInput,
    context: {} as LiveSessionContext,
    events: {} as LiveSessionEvent,
  },
  actors: {
    open: fromPromise<LiveSession, LiveSessionContext>(({ input: { services, deviceId = 0 } }) =>
      services.api.call(openLiveSession, { body: { device_id: deviceId } }),
    ),
    check: fromPromise<LiveSession, LiveSessionContext>(({ input, signal }) =>
      input.services.api.call(getLiveSession, { params: paramsOf(input), signal }),
    ),
    close: fromPromise<undefined, LiveSessionContext>(({ input }) =>
      input.services.api.call(closeLiveSession, { params: paramsOf(input) }),
    ),
  },
  guards: {
    hasDevice: ({ context }) => context.deviceId !== undefined,
    isActive: (_, { status }: LiveSession) => status === 'ACTIVE',
    isNotFound: (_, { status }: Failure) => status === 404,
    timedOutAgain: ({ context }, { status }: Failure) => status === 404 && context.isSecondWait,
    isTransient: (_, failure: Failure) => isTransient(failure),
  },
  actions: {
    keepSession: assign((_, session: LiveSession) => ({ session })),
    offerCommands: assign(({ context }) => ({
      supportedCommands: context.session?.supported_commands ?? [],
      isSecondWait: false,
    })),
    clearCommands: assign({ supportedCommands: [] }),
    noteSecondWait: assign({ isSecondWait: true }),
    startAfresh: assign({ problem: undefined, isSecondWait: false }),
    explain: assign((_, problem: LiveSessionContext['problem']) => ({ problem })),
  },
  delays: { pendingInterval: 2000, activeInterval: MINUTE },
}).createMachine({
  id: 'live-session',
  description:
    'Opens a live response session on a device, waits for its sensor, and keeps it under watch.',
  context: ({ input }) => ({ ...input, supportedCommands: [], isSecondWait: false }),
  initial: 'disconnected',
  states: {
    disconnected: {
      on: {
        'session.requested': [
          { guard: 'hasDevice', target: 'opening', actions: 'startAfresh' },
          { actions: { type: 'explain', params: 'noDevice' } },
        ],
      },
    },
    opening: {
      description: 'The server refuses a device whose policy does not allow live response.',
      invoke: {
        id: 'open',
        src: 'open',
        input: contextOf,
        onDone: [
          {
            guard: { type: 'isActive', params: outputOf },
            target: 'active',
            actions: { type: 'keepSession', params: outputOf },
          },
          { target: 'pending', actions: { type: 'keepSession', params: outputOf } },
        ],
        onError: { target: 'disconnected', actions: { type: 'explain', params: failureOf } },
      },
    },
    pending: {
      description:
        'The sensor has not checked in. The session says why, and times out on the server.',
      on: { 'session.ended': 'closing' },
      initial: 'waiting',
      states: {
        waiting: { after: { pendingInterval: 'checking' } },
        checking: {
          invoke: {
            id: 'checkPending',
            src: 'check',
            input: contextOf,
            onDone: [
              {
                guard: { type: 'isActive', params: outputOf },
                target: '#live-session.active',
                actions: { type: 'keepSession', params: outputOf },
              },
              { target: 'waiting', actions: { type: 'keepSession', params: outputOf } },
            ],
            onError: [
              { guard: { type: 'isTransient', params: failureOf }, target: 'waiting' },
              {
                guard: { type: 'timedOutAgain', params: failureOf },
                target: '#live-session.disconnected',
                actions: { type: 'explain', params: 'noCheckIn' },
              },
              {
                guard: { type: 'isNotFound', params: failureOf },
                target: '#live-session.opening',
                actions: 'noteSecondWait',
              },
              {
                target: '#live-session.disconnected',
                actions: { type: 'explain', params: failureOf },
              },
            ],
          },
        },
      },
    },
    active: {
      description: 'Commands can be sent. The check is a heartbeat, and has no limit.',
      entry: 'offerCommands',
      exit: 'clearCommands',
      on: { 'session.ended': 'closing', 'session.lost': 'opening' },
      initial: 'waiting',
      states: {
        waiting: { after: { activeInterval: 'checking' } },
        checking: {
          invoke: {
            id: 'checkActive',
            src: 'check',
            input: contextOf,
            onDone: [
              { guard: { type: 'isActive', params: outputOf }, target: 'waiting' },
              {
                target: '#live-session.pending',
                actions: { type: 'keepSession', params: outputOf },
              },
            ],
            onError: [
              { guard: { type: 'isTransient', params: failureOf }, target: 'waiting' },
              { guard: { type: 'isNotFound', params: failureOf }, target: '#live-session.opening' },
              {
                target: '#live-session.disconnected',
                actions: { type: 'explain', params: failureOf },
              },
            ],
          },
        },
      },
    },
    closing: {
      description: 'If this fails, the session times out on the server by itself.',
      invoke: {
        id: 'close',
        src: 'close',
        input: contextOf,
        onDone: 'disconnected',
        onError: 'disconnected',
      },
    },
  },
});
