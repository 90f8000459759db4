import { assign, fromPromise, setup } from 'xstate';
import { MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import {
  determines,
  getWorkflowStatus,
  requestWorkflow,
  type RequestStatus,
  type WorkflowType,
} from '../../api/mdr/workflow';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { checkText, createForm, type FormOutcome } from '../kit/form.machine';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import { checkVerdict, needsForm, targetAlerts, workOn, type WorkValues } from './workflow-rules';

async function sendRequest({ api }: Services, { target, ...work }: WorkValues): Promise<string> {
  const body = {
    ...target.filters,
    ...work,
    expected_count: target.isWholeSearch ? target.count : undefined,
  };
  return (await api.call(requestWorkflow, { body })).request_id;
}

export const workFormMachine = createForm<WorkValues, string>({
  id: 'managed-workflow-form',
  description: 'Takes the determination and the notes. A likely threat needs a sub-determination.',
  validate: (values) => ({
    ...(determines(values.type) && checkVerdict(values)),
    internal_note: checkText(values.internal_note, MAX_NOTE_LENGTH),
    external_note: checkText(values.external_note, MAX_NOTE_LENGTH),
  }),
  submit: sendRequest,
});

export const workPollMachine = createPoll<RequestStatus>({
  id: 'managed-workflow-poll',
  description: 'Asks again while a workflow request is QUEUED or IN_PROGRESS.',
  schedule: { firstDelayMs: 500, growth: 1.5, maxTries: 12 },
  isDone: ({ status }) => status !== 'QUEUED' && status !== 'IN_PROGRESS',
});

interface WorkflowInput {
  services: Services;
  describeSuccess: (type: WorkflowType, count: number) => string;
}

interface WorkflowContext extends WorkflowInput {
  values: WorkValues;
  requestId: string;
  /** The server's latest word on the request: its counts, and why alerts were left alone. */
  progress?: RequestStatus;
  failure?: Failure;
}

type WorkflowEvent =
  | { type: 'work.requested'; values: WorkValues }
  | { type: 'request.progressed'; progress: RequestStatus }
  | { type: 'request.rechecked' }
  | { type: 'outcome.dismissed' };

type Polled = PollOutcome<RequestStatus>;

export const managedWorkflowMachine = setup({
  types: {
    input: {} as WorkflowInput,
    context: {} as WorkflowContext,
    events: {} as WorkflowEvent,
    children: {} as { form: 'form' },
  },
  actors: {
    form: workFormMachine,
    request: fromPromise<string, WorkflowContext>(({ input }) =>
      sendRequest(input.services, input.values),
    ),
    poll: workPollMachine,
  },
  guards: {
    needsForm: (_, { values }: { values: WorkValues }) => needsForm(values),
    wasSubmitted: (_, { result }: FormOutcome<WorkValues, string>) => result !== undefined,
    isUnfinished: (_, { ending }: Polled) => ending !== 'done',
    noneSucceeded: (_, { answer }: Polled) => answer?.num_success === 0,
    allSucceeded: (_, { answer }: Polled) => answer?.num_success === answer?.num_hits,
  },
  actions: {
    keepWork: assign((_, { values }: { values: WorkValues }) => ({ values, progress: undefined })),
    keepRequest: assign((_, requestId: string) => ({ requestId })),
    showProgress: assign((_, { progress }: { progress: RequestStatus }) => ({ progress })),
    showOutcome: assign((_, { answer }: Polled) => ({ progress: answer })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    announceSuccess: ({ context: { services, describeSuccess, values, progress } }) =>
      services.notifications.send({
        message: describeSuccess(values.type, progress?.num_success ?? 0),
        isError: false,
      }),
    reloadQueue: ({ context }) => context.services.changes.send('alerts'),
  },
}).createMachine({
  id: 'managed-workflow',
  description:
    "Claims, unclaims, determines, closes or reopens customers' alerts through a workflow request, and says whether none, some or all of them changed.",
  context: ({ input }) => ({ ...input, values: workOn(targetAlerts([]), 'CLAIM'), requestId: '' }),
  initial: 'ready',
  states: {
    ready: {
      description: 'Its inner state is how the last request ended.',
      on: {
        'work.requested': [
          {
            guard: { type: 'needsForm', params: eventOf },
            target: 'describing',
            actions: { type: 'keepWork', params: eventOf },
          },
          { target: 'requesting', actions: { type: 'keepWork', params: eventOf } },
        ],
        'outcome.dismissed': '.idle',
      },
      initial: 'idle',
      states: {
        idle: {},
        all: { entry: 'announceSuccess' },
        partial: {
          description: 'Some alerts changed. The counts say how many, and why the rest did not.',
        },
        none: {
          description: 'No alert changed. This is what the loser of a race to claim one sees.',
        },
        unconfirmed: {
          description: 'The poll failed or ran out of tries, and the request may still finish.',
          on: { 'request.rechecked': '#managed-workflow.tracking' },
        },
        refused: {},
      },
    },
    describing: {
      description: 'The form sends the request, so that a refusal loses nothing that was typed.',
      invoke: {
        id: 'form',
        src: 'form',
        input: ({ context: { services, values } }) => ({ services, values }),
        onDone: [
          {
            guard: { type: 'wasSubmitted', params: outputOf },
            target: 'tracking',
            actions: { type: 'keepRequest', params: ({ event }) => event.output.result ?? '' },
          },
          { target: 'ready' },
        ],
      },
    },
    requesting: {
      invoke: {
        id: 'request',
        src: 'request',
        input: ({ context }) => context,
        onDone: { target: 'tracking', actions: { type: 'keepRequest', params: outputOf } },
        onError: { target: 'ready.refused', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    tracking: {
      description: 'The request runs on the server. Leaving the page does not stop it.',
      on: { 'request.progressed': { actions: { type: 'showProgress', params: eventOf } } },
      exit: 'reloadQueue',
      invoke: {
        id: 'poll',
        src: 'poll',
        input: ({ context: { services, requestId }, self }) => ({
          ask: (signal: AbortSignal) =>
            services.api.call(getWorkflowStatus, { params: { request_id: requestId }, signal }),
          report: (progress: RequestStatus) => self.send({ type: 'request.progressed', progress }),
        }),
        onDone: [
          { guard: { type: 'isUnfinished', params: outputOf }, target: 'ready.unconfirmed' },
          {
            guard: { type: 'noneSucceeded', params: outputOf },
            target: 'ready.none',
            actions: { type: 'showOutcome', params: outputOf },
          },
          {
            guard: { type: 'allSucceeded', params: outputOf },
            target: 'ready.all',
            actions: { type: 'showOutcome', params: outputOf },
          },
          { target: 'ready.partial', actions: { type: 'showOutcome', params: outputOf } },
        ],
      },
    },
  },
});
