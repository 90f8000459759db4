import { assign, fromPromise, setup } from 'xstate';
import { listExecutions, startExecution, type Execution } from '../../api/entitlements/executions';
import { eventOf, outputOf } from '../kit/event-params';
import { createForm, type FormOutcome } from '../kit/form.machine';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import { checkTerms, toExecutionBody, type TermValues } from './terms';

/** An organisation's requests, newest first. */
export interface Requests {
  results: Execution[];
}

interface RequestInput {
  services: Services;
  orgKey: string;
}

interface RequestContext extends RequestInput {
  values?: TermValues;
  /** The request that was followed to its end. */
  finished?: Execution;
}

type RequestEvent = { type: 'request.begun'; values: TermValues } | { type: 'check.requested' };

const isInProgress = ({ results: [latest] }: Requests): boolean => latest?.status === 'IN_PROGRESS';

const readRequests = ({ services, orgKey }: RequestInput, signal: AbortSignal): Promise<Requests> =>
  services.api.call(listExecutions, { org: orgKey, signal });

export const termsFormMachine = createForm<TermValues, Execution>({
  id: 'entitlement-terms',
  description: 'The terms of a new entitlement, or new terms for one that exists.',
  validate: checkTerms,
  submit: ({ api }, values) => api.call(startExecution, { body: toExecutionBody(values) }),
});

export const requestPollMachine = createPoll<Requests>({
  id: 'entitlement-request-poll',
  description: "Asks whether an organisation's latest request has finished.",
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 30 },
  isDone: (requests) => !isInProgress(requests),
});

export const requestMachine = setup({
  types: {
    input: {} as RequestInput,
    context: {} as RequestContext,
    events: {} as RequestEvent,
    children: {} as { form: 'form'; check: 'check'; poll: 'poll' },
  },
  actors: {
    check: fromPromise<Requests, RequestInput>(({ input, signal }) => readRequests(input, signal)),
    form: termsFormMachine,
    poll: requestPollMachine,
  },
  guards: {
    isInProgress: (_, requests: Requests) => isInProgress(requests),
    wasSent: (_, { result }: FormOutcome<TermValues, Execution>) => result !== undefined,
    hasFinished: (_, { ending }: PollOutcome<Requests>) => ending === 'done',
  },
  actions: {
    openForm: assign((_, { values }: { values: TermValues }) => ({ values, finished: undefined })),
    keepOutcome: assign((_, { answer }: PollOutcome<Requests>) => ({
      finished: answer?.results[0],
    })),
    refetchEntitlements: ({ context }) => context.services.changes.send('entitlements'),
  },
}).createMachine({
  id: 'entitlement-request',
  description: 'Registers, entitles or re-entitles an organisation, one request at a time.',
  context: ({ input }) => input,
  initial: 'checking',
  states: {
    checking: {
      description: 'A colleague, or an earlier visit, may have left a request in progress.',
      invoke: {
        id: 'check',
        src: 'check',
        input: ({ context }) => context,
        onDone: [
          { guard: { type: 'isInProgress', params: outputOf }, target: 'inProgress' },
          { target: 'idle' },
        ],
        // The server refuses a second request anyway.
        onError: 'idle',
      },
    },
    idle: {
      on: {
        'request.begun': { target: 'editing', actions: { type: 'openForm', params: eventOf } },
      },
    },
    editing: {
      invoke: {
        id: 'form',
        src: 'form',
        input: ({ context: { services, values } }) => ({ services, values: values as TermValues }),
        onDone: [
          { guard: { type: 'wasSent', params: outputOf }, target: 'inProgress' },
          { target: 'idle' },
        ],
      },
    },
    inProgress: {
      description: 'Another request is skipped until this one has finished.',
      invoke: {
        id: 'poll',
        src: 'poll',
        input: ({ context }) => ({
          ask: (signal: AbortSignal) => readRequests(context, signal),
          report: () => undefined,
        }),
        onDone: [
          {
            guard: { type: 'hasFinished', params: outputOf },
            target: 'idle',
            actions: [{ type: 'keepOutcome', params: outputOf }, 'refetchEntitlements'],
          },
          { target: 'unconfirmed' },
        ],
      },
    },
    unconfirmed: {
      description: 'The request may still finish, so no other is offered.',
      on: { 'check.requested': 'inProgress' },
    },
  },
});
