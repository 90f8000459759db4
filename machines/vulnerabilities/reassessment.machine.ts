import { fromPromise, setup } from 'xstate';
import { reassessDevice } from '../../api/vulnerabilities/assets';
import {
  summariseDeviceVulnerabilities,
  type DeviceSummary,
} from '../../api/vulnerabilities/summaries';
import { outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Notification, Services } from '../kit/services';

export interface ReassessmentNews {
  kind: 'started' | PollOutcome<unknown>['ending'];
  failure?: Failure;
}

interface ReassessmentInput {
  services: Services;
  device_id: string;
  describe: (news: ReassessmentNews) => Notification;
}

export const reassessmentPollMachine = createPoll<Pick<DeviceSummary, 'sync_status'>>({
  id: 'reassessment-poll',
  description: 'Waits for a device to report its software.',
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 10 },
  isDone: ({ sync_status }) => sync_status !== 'IN_PROGRESS',
});

export const reassessmentMachine = setup({
  types: {
    input: {} as ReassessmentInput,
    context: {} as ReassessmentInput,
    events: {} as { type: 'reassessment.requested' },
  },
  actors: {
    request: fromPromise<unknown, ReassessmentInput>(({ input: { services, device_id } }) =>
      services.api.call(reassessDevice, {
        params: { device_id },
        body: { action_type: 'REFRESH' },
      }),
    ),
    poll: reassessmentPollMachine,
  },
  actions: {
    announceStart: ({ context }) => announce(context, { kind: 'started' }),
    announceRefusal: ({ context }, failure: Failure) =>
      announce(context, { kind: 'failed', failure }),
    announceEnding: ({ context }, { ending, failure }: PollOutcome<unknown>) =>
      announce(context, { kind: ending, failure }),
    reloadLists: ({ context }) => context.services.changes.send('vulnerabilities'),
  },
}).createMachine({
  id: 'reassessment',
  description:
    "Has a device's software read again, and reloads its vulnerabilities when it has answered.",
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: { on: { 'reassessment.requested': 'requesting' } },
    requesting: {
      invoke: {
        id: 'request',
        src: 'request',
        input: ({ context }) => context,
        onDone: { target: 'assessing', actions: ['announceStart', 'reloadLists'] },
        onError: { target: 'idle', actions: { type: 'announceRefusal', params: failureOf } },
      },
    },
    assessing: {
      description: 'An offline device outlasts the poll, and answers when it is back.',
      invoke: {
        id: 'poll',
        src: 'poll',
        input: ({ context: { services, device_id } }) => ({
          ask: (signal: AbortSignal) =>
            services.api.call(summariseDeviceVulnerabilities, {
              params: { device_id },
              query: {},
              signal,
            }),
          report: () => undefined,
        }),
        onDone: {
          target: 'idle',
          actions: [{ type: 'announceEnding', params: outputOf }, 'reloadLists'],
        },
      },
    },
  },
});

function announce({ services, describe }: ReassessmentInput, news: ReassessmentNews): void {
  services.notifications.send(describe(news));
}
