import type { FacetResults } from '../../api/investigate/search-jobs';
import { assign, fromPromise, setup } from 'xstate';
import { validateProcessQuery, type ProcessResults } from '../../api/investigate/processes';
import type { Facet, ValidationAnswer } from '../../api/kit/search';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { ownJob } from '../kit/own-job';
import type { PollOutcome } from '../kit/poll.machine';
import {
  isPastLastPage,
  onLastPage,
  refine,
  type Paging,
  type Refinement,
} from '../kit/search-definition';
import {
  isSameSearch,
  readView,
  watchAddress,
  writeView,
  type AddressChanged,
  type ListView,
} from '../kit/search-page';
import type { ListEvent } from '../kit/search.machine';
import type { Services } from '../kit/services';
import { watchChanges, type RecordsChanged } from '../kit/watch-changes';
import { investigatePage } from './investigate-page';
import { facetPollMachine, searchPollMachine } from './job-polls.machine';
import { facetJobCalls, queryOf, searchJobCalls } from './process-jobs';

export interface InvestigateContext extends ListView {
  services: Services;
  searchJobId: string;
  facetJobId: string;
  /** The latest answer. While the job runs, its rows are partial. */
  page?: ProcessResults;
  facets?: Facet[];
  failure?: Failure;
}

type InvestigateEvent =
  | ListEvent
  | AddressChanged
  | RecordsChanged
  | { type: 'search.cancelled' }
  | { type: 'searchJob.started'; jobId: string }
  | { type: 'searchJob.refused'; failure: Failure }
  | { type: 'searchJob.answered'; page: ProcessResults }
  | { type: 'searchJob.resumed' }
  | { type: 'facetJob.started'; jobId: string }
  | { type: 'facetJob.refused' }
  | { type: 'facetJob.answered'; facets: Facet[] }
  | { type: 'facetJob.resumed' };

export const investigateMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as InvestigateContext,
    events: {} as InvestigateEvent,
    tags: {} as 'running',
  },
  actors: {
    validate: fromPromise<ValidationAnswer, { services: Services; query: string }>(
      ({ input: { services, query }, signal }) =>
        services.api.call(validateProcessQuery, { body: { query }, signal }),
    ),
    ownJob,
    searchPoll: searchPollMachine,
    facetPoll: facetPollMachine,
    watchAddress,
    watchChanges,
  },
  guards: {
    isValid: (_, { valid }: ValidationAnswer) => valid,
    isOtherSearch: ({ context }, { view }: AddressChanged) =>
      !isSameSearch(view.definition, context.definition),
    isPastLastPage: ({ context }, { ending, answer }: PollOutcome<ProcessResults>) =>
      ending === 'done' && isPastLastPage(context.definition, answer?.num_available ?? 0),
    isDone: (_, { ending }: PollOutcome<unknown>) => ending === 'done',
    hasTimedOut: (_, { ending }: PollOutcome<unknown>) => ending === 'timedOut',
  },
  actions: {
    refineSearch: assign(({ context }, { refinement }: { refinement: Refinement }) => ({
      definition: refine(context.definition, refinement),
    })),
    turnPage: assign(({ context }, { paging }: { paging: Paging }) => ({
      definition: { ...context.definition, ...paging },
    })),
    stepBack: assign(({ context }, { answer }: PollOutcome<ProcessResults>) => ({
      definition: onLastPage(context.definition, answer?.num_available ?? 0),
    })),
    adoptSearch: assign((_, { view }: AddressChanged) => view),
    openRow: assign((_, { id }: { id: string | undefined }) => ({ openId: id })),
    pushAddress: ({ context }) => writeView(context.services, investigatePage, context, 'push'),
    replaceAddress: ({ context }) =>
      writeView(context.services, investigatePage, context, 'replace'),
    clearResults: assign({ page: undefined, facets: undefined, failure: undefined }),
    keepSearchJob: assign((_, { jobId }: { jobId: string }) => ({ searchJobId: jobId })),
    keepFacetJob: assign((_, { jobId }: { jobId: string }) => ({ facetJobId: jobId })),
    showRows: assign((_, { page }: { page: ProcessResults }) => ({ page })),
    showFacets: assign((_, { facets }: { facets: Facet[] }) => ({ facets })),
    showFailure: assign((_, { failure }: { failure?: Failure }) => ({ failure, page: undefined })),
    showInvalidQuery: assign((_, answer: ValidationAnswer) => ({
      failure: {
        status: 400,
        code: 'INVALID_QUERY',
        message: answer.invalid_message ?? '',
        reason: answer.invalid_reason ?? 'UNKNOWN',
        offset: answer.invalid_trigger_offset,
      },
    })),
  },
}).createMachine({
  id: 'investigate',
  description:
    'Validates a process query, then runs a search job and a facet job side by side and polls both. A new search cancels the old jobs.',
  context: ({ input: { services } }) => ({
    services,
    ...readView(services, investigatePage),
    searchJobId: '',
    facetJobId: '',
  }),
  entry: 'replaceAddress',
  invoke: [
    {
      id: 'watchAddress',
      src: 'watchAddress',
      input: ({ context }) => ({ services: context.services, page: investigatePage }),
    },
    {
      id: 'watchChanges',
      src: 'watchChanges',
      input: ({ context }) => ({ services: context.services, topic: 'processes' }),
    },
  ],
  on: {
    'search.refined': {
      target: '.validating',
      actions: [{ type: 'refineSearch', params: eventOf }, 'pushAddress'],
    },
    'address.changed': [
      {
        guard: { type: 'isOtherSearch', params: eventOf },
        target: '.validating',
        actions: [{ type: 'adoptSearch', params: eventOf }, 'replaceAddress'],
      },
      { actions: [{ type: 'adoptSearch', params: eventOf }, 'replaceAddress'] },
    ],
    'refresh.requested': '.validating',
    'records.changed': '.validating',
    'row.opened': { actions: [{ type: 'openRow', params: eventOf }, 'replaceAddress'] },
  },
  initial: 'validating',
  states: {
    validating: {
      tags: 'running',
      entry: 'clearResults',
      invoke: {
        id: 'validate',
        src: 'validate',
        input: ({ context }) => ({
          services: context.services,
          query: queryOf(context.definition),
        }),
        onDone: [
          { guard: { type: 'isValid', params: outputOf }, target: 'searching' },
          { target: 'invalid', actions: { type: 'showInvalidQuery', params: outputOf } },
        ],
        onError: {
          target: 'unchecked',
          actions: { type: 'showFailure', params: (args) => ({ failure: failureOf(args) }) },
        },
      },
      on: { 'search.cancelled': 'cancelled' },
    },

    searching: {
      description:
        'Each region owns its job, and cancels it on the server when this state is left.',
      type: 'parallel',
      on: { 'search.cancelled': 'cancelled' },
      states: {
        rows: {
          invoke: {
            id: 'searchJob',
            src: 'ownJob',
            input: ({ context, self }) => ({
              ...searchJobCalls(context),
              onStarted: (jobId: string) => self.send({ type: 'searchJob.started', jobId }),
              onRefused: (failure: Failure) => self.send({ type: 'searchJob.refused', failure }),
            }),
          },
          initial: 'starting',
          states: {
            starting: {
              tags: 'running',
              on: {
                'searchJob.started': {
                  target: 'polling',
                  actions: { type: 'keepSearchJob', params: eventOf },
                },
                'searchJob.refused': {
                  target: 'failed',
                  actions: { type: 'showFailure', params: eventOf },
                },
              },
            },
            polling: {
              tags: 'running',
              invoke: {
                id: 'searchPoll',
                src: 'searchPoll',
                input: ({ context, self }) => ({
                  ask: (signal: AbortSignal) =>
                    searchJobCalls(context).read(context.searchJobId, signal),
                  report: (page: ProcessResults) => self.send({ type: 'searchJob.answered', page }),
                }),
                onDone: [
                  {
                    guard: { type: 'isPastLastPage', params: outputOf },
                    target: 'polling',
                    reenter: true,
                    actions: [{ type: 'stepBack', params: outputOf }, 'replaceAddress'],
                  },
                  { guard: { type: 'isDone', params: outputOf }, target: 'complete' },
                  { guard: { type: 'hasTimedOut', params: outputOf }, target: 'timedOut' },
                  {
                    target: 'failed',
                    actions: { type: 'showFailure', params: outputOf },
                  },
                ],
              },
              on: { 'searchJob.answered': { actions: { type: 'showRows', params: eventOf } } },
            },
            complete: {
              description: 'The job is kept, and other pages are read from it.',
              on: {
                'page.changed': {
                  target: 'polling',
                  actions: [{ type: 'turnPage', params: eventOf }, 'replaceAddress'],
                },
              },
            },
            timedOut: {
              description: 'The retry limit was reached. Partial rows stay on screen.',
              on: { 'searchJob.resumed': 'polling' },
            },
            failed: {},
          },
        },

        facets: {
          description: 'Rows never wait for these, and stay when they fail.',
          invoke: {
            id: 'facetJob',
            src: 'ownJob',
            input: ({ context, self }) => ({
              ...facetJobCalls(context),
              onStarted: (jobId: string) => self.send({ type: 'facetJob.started', jobId }),
              onRefused: () => self.send({ type: 'facetJob.refused' }),
            }),
          },
          initial: 'starting',
          states: {
            starting: {
              on: {
                'facetJob.started': {
                  target: 'polling',
                  actions: { type: 'keepFacetJob', params: eventOf },
                },
                'facetJob.refused': 'failed',
              },
            },
            polling: {
              invoke: {
                id: 'facetPoll',
                src: 'facetPoll',
                input: ({ context, self }) => ({
                  ask: (signal: AbortSignal) =>
                    facetJobCalls(context).read(context.facetJobId, signal),
                  report: ({ terms }: FacetResults) =>
                    self.send({ type: 'facetJob.answered', facets: terms }),
                }),
                onDone: [
                  { guard: { type: 'isDone', params: outputOf }, target: 'complete' },
                  { guard: { type: 'hasTimedOut', params: outputOf }, target: 'timedOut' },
                  { target: 'failed' },
                ],
              },
              on: { 'facetJob.answered': { actions: { type: 'showFacets', params: eventOf } } },
            },
            complete: {},
            timedOut: { on: { 'facetJob.resumed': 'polling' } },
            failed: {},
          },
        },
      },
    },

    invalid: { description: 'No job is started. The query bar shows the cause and its place.' },
    unchecked: { description: 'The query could not be validated, so no job is started.' },
    cancelled: { description: 'Polling has stopped. Rows that had arrived stay on screen.' },
  },
});
