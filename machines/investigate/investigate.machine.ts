import { assign, fromPromise, setup } from 'xstate';
import type { FacetResults } from '../../api/investigate/search-jobs';
import type { Rights } from '../../api/kit/access';
import type { ValidationAnswer } from '../../api/kit/search';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { ownJob } from '../kit/own-job';
import type { PollOutcome } from '../kit/poll.machine';
import { isPastLastPage, onLastPage, type Paging } from '../kit/search-definition';
import { isSameSearch, readView, watchAddress, writeView } from '../kit/search-page';
import type { ListEvent } from '../kit/search.machine';
import type { Notification, Services } from '../kit/services';
import { watchChanges, type RecordsChanged } from '../kit/watch-changes';
import { investigatePage, type InvestigateView } from './investigate-page';
import { facetPollMachine, searchPollMachine } from './job-polls.machine';
import { addRecent } from './recent-searches';
import { refineSearch, type InvestigateRefinement } from './refinements';
import {
  facetJobCalls,
  queryOf,
  SEARCH_ROUTES,
  searchJobCalls,
  type RowPage,
} from './search-calls';

const RUNNING_LONG_AFTER_RETRIES = 6;

export interface InvestigateInput {
  services: Services;
  /** They decide which fields are counted. */
  rights: Rights;
  /** Puts into words why the user may not run a query. */
  describeRefusal: (reason: string) => Notification;
}

export interface InvestigateContext extends InvestigateInput, InvestigateView {
  searchJobId: string;
  facetJobId: string;
  /** The latest answer: rows, or in group mode groups. While the job runs, it is partial. */
  page?: RowPage;
  counts?: FacetResults;
  failure?: Failure;
}

type AddressChanged = { type: 'address.changed'; view: InvestigateView };

export type InvestigateEvent =
  | ListEvent
  | AddressChanged
  | RecordsChanged
  | { type: 'search.refined'; refinement: InvestigateRefinement }
  | { type: 'search.cancelled' }
  | { type: 'searchJob.started'; jobId: string }
  | { type: 'searchJob.refused'; failure: Failure }
  | { type: 'searchJob.answered'; page: RowPage; retries: number }
  | { type: 'searchJob.resumed' }
  | { type: 'facetJob.started'; jobId: string }
  | { type: 'facetJob.refused' }
  | { type: 'facetJob.answered'; counts: FacetResults }
  | { type: 'facetJob.resumed' };

export const investigateMachine = setup({
  types: {
    input: {} as InvestigateInput,
    context: {} as InvestigateContext,
    events: {} as InvestigateEvent,
    tags: {} as 'running',
  },
  actors: {
    validate: fromPromise<ValidationAnswer, InvestigateContext>(
      ({ input: { services, definition }, signal }) =>
        services.api.call(SEARCH_ROUTES[definition.resultType].validate, {
          body: { query: queryOf(definition) },
          signal,
        }),
    ),
    ownJob,
    searchPoll: searchPollMachine,
    facetPoll: facetPollMachine,
    watchAddress,
    watchChanges,
  },
  guards: {
    isValid: (_, { valid }: ValidationAnswer) => valid,
    isForbidden: (_, { invalid_reason }: ValidationAnswer) => invalid_reason === 'NO_PERMISSION',
    isRunningLong: (_, { retries }: { retries: number }) => retries >= RUNNING_LONG_AFTER_RETRIES,
    isOtherSearch: ({ context }, { view }: AddressChanged) =>
      !isSameSearch(view.definition, context.definition),
    isPastLastPage: ({ context }, { ending, answer }: PollOutcome<RowPage>) =>
      ending === 'done' && isPastLastPage(context.definition, answer?.num_available ?? 0),
    isDone: (_, { ending }: PollOutcome<unknown>) => ending === 'done',
    hasTimedOut: (_, { ending }: PollOutcome<unknown>) => ending === 'timedOut',
  },
  actions: {
    refineSearch: assign(({ context }, { refinement }: { refinement: InvestigateRefinement }) => ({
      definition: refineSearch(context.definition, refinement),
      openId:
        refinement.kind === 'resultType' || refinement.kind === 'grouping'
          ? undefined
          : context.openId,
    })),
    turnPage: assign(({ context }, { paging }: { paging: Paging }) => ({
      definition: { ...context.definition, ...paging },
    })),
    stepBack: assign(({ context }, { answer }: PollOutcome<RowPage>) => ({
      definition: {
        ...context.definition,
        ...onLastPage(context.definition, answer?.num_available ?? 0),
      },
    })),
    adoptSearch: assign((_, { view }: AddressChanged) => view),
    openRow: assign((_, { id }: { id: string | undefined }) => ({ openId: id })),
    pushAddress: ({ context }) => writeView(context.services, investigatePage, context, 'push'),
    replaceAddress: ({ context }) =>
      writeView(context.services, investigatePage, context, 'replace'),
    clearResults: assign({ page: undefined, counts: undefined, failure: undefined }),
    rememberQuery: ({ context }) => addRecent(context.services.localStorage, context.definition),
    announceRefusal: ({ context }, { invalid_message = '' }: ValidationAnswer) =>
      context.services.notifications.send(context.describeRefusal(invalid_message)),
    keepSearchJob: assign((_, { jobId }: { jobId: string }) => ({ searchJobId: jobId })),
    keepFacetJob: assign((_, { jobId }: { jobId: string }) => ({ facetJobId: jobId })),
    showRows: assign((_, { page }: { page: RowPage }) => ({ page })),
    showCounts: assign((_, { counts }: { counts: FacetResults }) => ({ counts })),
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
    'Validates a query for any of the five result types, then runs a search job and a facet job side by side and polls both. In group mode the search job is read as groups. A new search cancels the old jobs.',
  context: ({ input }) => ({
    ...input,
    ...(readView(input.services, investigatePage) as InvestigateView),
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
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'isValid', params: outputOf },
            target: 'searching',
            actions: 'rememberQuery',
          },
          {
            guard: { type: 'isForbidden', params: outputOf },
            target: 'invalid',
            actions: [
              { type: 'showInvalidQuery', params: outputOf },
              { type: 'announceRefusal', params: outputOf },
            ],
          },
          { target: 'invalid', actions: { type: 'showInvalidQuery', params: outputOf } },
        ],
        onError: {
          target: 'unchecked',
          actions: { type: 'showFailure', params: (args) => ({ failure: failureOf(args) }) },
        },
      },
      on: { 'search.cancelled': 'cancelled' },
    },

    invalid: { description: 'No job is started. The query bar shows the cause and its place.' },
    unchecked: { description: 'The query could not be validated, so no job is started.' },
    cancelled: { description: 'Polling has stopped. Rows that had arrived stay on screen.' },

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
                  report: (page: RowPage, tries: number) =>
                    self.send({ type: 'searchJob.answered', page, retries: tries - 1 }),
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
              initial: 'prompt',
              states: {
                prompt: {
                  on: {
                    'searchJob.answered': {
                      guard: { type: 'isRunningLong', params: eventOf },
                      target: 'runningLong',
                      actions: { type: 'showRows', params: eventOf },
                    },
                  },
                },
                runningLong: {
                  description: 'Six retries have not been enough, and the user is told.',
                },
              },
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
                  report: (counts: FacetResults) =>
                    self.send({ type: 'facetJob.answered', counts }),
                }),
                onDone: [
                  { guard: { type: 'isDone', params: outputOf }, target: 'complete' },
                  { guard: { type: 'hasTimedOut', params: outputOf }, target: 'timedOut' },
                  { target: 'failed' },
                ],
              },
              on: { 'facetJob.answered': { actions: { type: 'showCounts', params: eventOf } } },
            },
            complete: {},
            timedOut: { on: { 'facetJob.resumed': 'polling' } },
            failed: {},
          },
        },
      },
    },
  },
});
