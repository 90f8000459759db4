import { assign, fromPromise, setup } from 'xstate';
import {
  DEFAULT_WAIT_S,
  deprovision,
  getDeprovisionStatus,
  NEVER_REQUESTED,
  type DeprovisionStatus,
} from '../../api/support/deprovision';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { createForm, type FormOutcome } from '../kit/form.machine';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';

export interface Removal {
  orgKey: string;
  name: string;
  /** Must be the name. */
  typed: string;
  waitSeconds: number;
}

interface DeprovisionInput {
  services: Services;
  orgKey: string;
}

interface DeprovisionContext extends DeprovisionInput {
  name: string;
  /** The server's latest word. */
  status?: DeprovisionStatus;
  /** Why the latest check or cancellation failed. */
  failure?: Failure;
}

type DeprovisionEvent =
  | { type: 'removal.requested'; name: string }
  | { type: 'removal.cancelled' }
  | { type: 'status.reported'; status: DeprovisionStatus }
  | { type: 'check.requested' };

function readStatus(
  { services, orgKey }: DeprovisionInput,
  signal: AbortSignal,
): Promise<DeprovisionStatus> {
  return services.api.call(getDeprovisionStatus, { params: { org_key: orgKey }, signal });
}

const contextOf = ({ context }: { context: DeprovisionContext }): DeprovisionContext => context;

export const removalFormMachine = createForm<Removal, DeprovisionStatus>({
  id: 'deprovision-confirmation',
  description: "Asks for the organisation's name, typed out, and how long to wait.",
  validate: ({ name, typed }) => ({
    typed: typed.trim() === name ? undefined : { kind: 'mismatch' },
  }),
  submit: ({ api }, { orgKey, waitSeconds }) =>
    api.call(deprovision, {
      params: { org_key: orgKey },
      body: { operation: 'deregister-wait', wait_seconds: waitSeconds },
    }),
});

export const deprovisionPollMachine = createPoll<DeprovisionStatus>({
  id: 'deprovision-poll',
  description: 'Asks whether the removal is still in progress.',
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 20 },
  isDone: ({ execution_status }) => execution_status !== 'IN_PROGRESS',
});

export const deprovisionMachine = setup({
  types: {
    input: {} as DeprovisionInput,
    context: {} as DeprovisionContext,
    events: {} as DeprovisionEvent,
    children: {} as { form: 'form'; check: 'check'; poll: 'poll'; cancel: 'cancel' },
  },
  actors: {
    check: fromPromise<DeprovisionStatus, DeprovisionInput>(({ input, signal }) =>
      readStatus(input, signal),
    ),
    form: removalFormMachine,
    poll: deprovisionPollMachine,
    cancel: fromPromise<DeprovisionStatus, DeprovisionInput>(({ input: { services, orgKey } }) =>
      services.api.call(deprovision, {
        params: { org_key: orgKey },
        body: { operation: 'deregister-cancel' },
      }),
    ),
  },
  guards: {
    wasNeverRequested: (_, { code }: Failure) => code === NEVER_REQUESTED,
    wasConfirmed: (_, { result }: FormOutcome<Removal, DeprovisionStatus>) => result !== undefined,
    hasEnded: (_, { ending }: PollOutcome<DeprovisionStatus>) => ending === 'done',
    isInProgress: ({ context }) => context.status?.execution_status === 'IN_PROGRESS',
    hasFailed: ({ context }) => context.status?.execution_status === 'FAILED',
    isGone: ({ context }) => context.status?.status === 'DEPROVISIONED',
    isWaiting: ({ context }) => context.status?.status === 'WAITING',
  },
  actions: {
    keepName: assign((_, { name }: { name: string }) => ({ name })),
    keepStatus: assign((_, status: DeprovisionStatus | undefined) => ({ status })),
    keepFailure: assign((_, failure: Failure | undefined) => ({ failure })),
    forgetFailure: assign({ failure: undefined }),
    announceChange: ({ context }) => context.services.changes.send('organisations'),
  },
}).createMachine({
  id: 'deprovision',
  description:
    'Removes an organisation with all its data, after a wait in which that can be cancelled.',
  context: ({ input }) => ({ ...input, name: '' }),
  initial: 'notInitiated',
  states: {
    notInitiated: {
      initial: 'checking',
      states: {
        checking: {
          description: 'The server remembers a removal, so a reload resumes it.',
          invoke: {
            id: 'check',
            src: 'check',
            input: contextOf,
            onDone: {
              target: '#deprovision.deciding',
              actions: { type: 'keepStatus', params: outputOf },
            },
            onError: [
              { guard: { type: 'wasNeverRequested', params: failureOf }, target: 'ready' },
              { target: 'unknown', actions: { type: 'keepFailure', params: failureOf } },
            ],
          },
        },
        unknown: { on: { 'check.requested': { target: 'checking', actions: 'forgetFailure' } } },
        ready: {
          on: {
            'removal.requested': {
              target: '#deprovision.confirming',
              actions: { type: 'keepName', params: eventOf },
            },
          },
        },
      },
    },
    confirming: {
      invoke: {
        id: 'form',
        src: 'form',
        input: ({ context: { services, orgKey, name } }) => ({
          services,
          values: { orgKey, name, typed: '', waitSeconds: DEFAULT_WAIT_S },
        }),
        onDone: [
          {
            guard: { type: 'wasConfirmed', params: outputOf },
            target: 'inProgress',
            actions: [
              { type: 'keepStatus', params: ({ event }) => event.output.result },
              'announceChange',
            ],
          },
          { target: 'deciding' },
        ],
      },
    },
    inProgress: {
      exit: 'forgetFailure',
      on: { 'removal.cancelled': { guard: 'isWaiting', target: 'cancelling' } },
      initial: 'polling',
      states: {
        polling: {
          invoke: {
            id: 'poll',
            src: 'poll',
            input: ({ context, self }) => ({
              ask: (signal: AbortSignal) => readStatus(context, signal),
              report: (status: DeprovisionStatus) => self.send({ type: 'status.reported', status }),
            }),
            onDone: [
              {
                guard: { type: 'hasEnded', params: outputOf },
                target: '#deprovision.deciding',
                actions: [
                  { type: 'keepStatus', params: ({ event }) => event.output.answer },
                  'announceChange',
                ],
              },
              {
                target: 'timedOut',
                actions: { type: 'keepFailure', params: ({ event }) => event.output.failure },
              },
            ],
          },
          on: {
            'status.reported': {
              actions: { type: 'keepStatus', params: ({ event }) => event.status },
            },
          },
        },
        timedOut: {
          description: 'The console has stopped asking. The removal goes on.',
          on: { 'check.requested': { target: 'polling', actions: 'forgetFailure' } },
        },
      },
    },
    cancelling: {
      invoke: {
        id: 'cancel',
        src: 'cancel',
        input: contextOf,
        onDone: {
          target: 'deciding',
          actions: [{ type: 'keepStatus', params: outputOf }, 'announceChange'],
        },
        onError: { target: 'inProgress', actions: { type: 'keepFailure', params: failureOf } },
      },
    },
    deciding: {
      description: "Goes where the server's latest word says.",
      always: [
        { guard: 'isInProgress', target: 'inProgress' },
        { guard: 'hasFailed', target: 'failed' },
        { guard: 'isGone', target: 'deprovisioned' },
        { target: 'notInitiated.ready' },
      ],
    },
    failed: {
      description: 'Nothing was removed.',
      on: {
        'removal.requested': {
          target: 'confirming',
          actions: { type: 'keepName', params: eventOf },
        },
      },
    },
    deprovisioned: { type: 'final' },
  },
});
