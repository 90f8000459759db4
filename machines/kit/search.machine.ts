import { assign, fromPromise, raise, setup } from 'xstate';
import type { Facet } from '../../api/kit/search';
import { MINUTE } from '../../api/kit/time-range';
import type { ChartMeta, Identity } from './chart-meta';
import { eventOf, outputOf } from './event-params';
import { failureOf, type Failure } from './failure';
import {
  isPastLastPage,
  onLastPage,
  refine,
  type Paging,
  type Refinement,
  type SearchDefinition,
} from './search-definition';
import {
  inScope,
  isSameSearch,
  readView,
  watchAddress,
  writeView,
  type AddressChanged,
  type ListView,
  type SearchPage,
} from './search-page';
import {
  changeSelection,
  hasSelection,
  NO_SELECTION,
  type Selection,
  type SelectionChange,
} from './selection';
import type { Services, Topic } from './services';
import { watchChanges, type RecordsChanged } from './watch-changes';

export interface ResultPage {
  num_found: number;
  num_available: number;
}

interface Request {
  services: Services;
  definition: SearchDefinition;
  searchPage: SearchPage;
}

export interface SearchContext<Page> extends Request, ListView {
  page?: Page;
  failure?: Failure;
  facets?: Facet[];
  selection: Selection;
  /** The total that the next answer is compared with. A new search has none. */
  knownTotal?: number;
  /** How far the total rose in the last refresh. */
  newCount: number;
  /** The last refresh of this search, and whether the user asked for it. */
  lastRefresh?: { time: number; isAutomatic: boolean };
}

/** What every list accepts, whichever machine runs it. */
export type ListEvent =
  | { type: 'search.refined'; refinement: Refinement }
  | { type: 'page.changed'; paging: Paging }
  | { type: 'row.opened'; id: string | undefined }
  | { type: 'refresh.requested'; isAutomatic?: true };

type SearchEvent =
  | ListEvent
  | AddressChanged
  | RecordsChanged
  | { type: 'selection.changed'; change: SelectionChange }
  | { type: 'refresh.paused' }
  | { type: 'refresh.resumed' };

export interface SearchInput {
  services: Services;
  /** For a machine that serves several pages: the one that it is on. */
  searchPage?: SearchPage;
}

interface SearchSpec<Page> extends Identity {
  page: SearchPage;
  topic: Topic;
  loadRows: (
    services: Services,
    definition: SearchDefinition,
    signal: AbortSignal,
  ) => Promise<Page>;
  /** Without it the chart has no `facets` region. */
  loadFacets?: (
    services: Services,
    definition: SearchDefinition,
    signal: AbortSignal,
    page: SearchPage,
  ) => Promise<Facet[]>;
}

export function createSearch<Page extends ResultPage>(spec: SearchSpec<Page>) {
  const requestOf = ({ context }: { context: SearchContext<Page> }): Request => ({
    services: context.services,
    definition: inScope(context.searchPage, context.definition),
    searchPage: context.searchPage,
  });
  // Both forms have the fuller one's type, so that one view can serve either.
  const ifFaceted = <Parts>(parts: Parts): Parts => (spec.loadFacets ? parts : ({} as Parts));
  const assignFacets = assign<
    SearchContext<Page>,
    SearchEvent,
    Facet[] | undefined,
    SearchEvent,
    never
  >;
  const newSearch = {
    selection: NO_SELECTION,
    knownTotal: undefined,
    newCount: 0,
    lastRefresh: undefined,
  };

  const chart = setup({
    types: {
      input: {} as SearchInput,
      context: {} as SearchContext<Page>,
      events: {} as SearchEvent,
    },
    actors: {
      loadRows: fromPromise<Page, Request>(({ input, signal }) =>
        spec.loadRows(input.services, input.definition, signal),
      ),
      ...ifFaceted({
        loadFacets: fromPromise<Facet[] | undefined, Request>(async ({ input, signal }) =>
          spec.loadFacets?.(input.services, input.definition, signal, input.searchPage),
        ),
      }),
      watchAddress,
      watchChanges,
    },
    guards: {
      isOtherSearch: ({ context }, { view }: AddressChanged) =>
        !isSameSearch(view.definition, context.definition),
      isPastLastPage: ({ context: { definition } }, { num_available }: ResultPage) =>
        isPastLastPage(definition, num_available),
      hasSelection: ({ context }) => hasSelection(context.selection),
    },
    actions: {
      refineSearch: assign(({ context }, { refinement }: { refinement: Refinement }) => ({
        ...newSearch,
        definition: refine(context.definition, refinement),
      })),
      turnPage: assign(({ context }, { paging }: { paging: Paging }) => ({
        definition: { ...context.definition, ...paging },
      })),
      stepBack: assign(({ context: { definition } }, { num_available }: ResultPage) => ({
        definition: onLastPage(definition, num_available),
      })),
      adoptSearch: assign((_, { view }: AddressChanged) => ({ ...newSearch, ...view })),
      openRow: assign((_, { id }: { id: string | undefined }) => ({ openId: id })),
      pushAddress: ({ context }) =>
        writeView(context.services, context.searchPage, context, 'push'),
      replaceAddress: ({ context }) =>
        writeView(context.services, context.searchPage, context, 'replace'),
      showRows: assign(({ context }, { page }: { page: Page }) => ({
        page,
        failure: undefined,
        knownTotal: page.num_found,
        newCount: Math.max(page.num_found - (context.knownTotal ?? Infinity), 0),
      })),
      showFailure: assign((_, failure: Failure) => ({ failure, page: undefined })),
      ...ifFaceted({
        showFacets: assignFacets((_, facets) => ({ facets })),
      }),
      changeSelection: assign(({ context }, { change }: { change: SelectionChange }) => ({
        selection: changeSelection(context.selection, change),
      })),
      clearSelection: assign({ selection: NO_SELECTION }),
      requestRefresh: raise({ type: 'refresh.requested', isAutomatic: true }),
      noteRefresh: assign(({ context }, { isAutomatic = false }: { isAutomatic?: boolean }) => ({
        lastRefresh: { time: context.services.clock.now(), isAutomatic },
      })),
    },
    delays: { refreshInterval: MINUTE },
  });

  const facetRegion = chart.createStateConfig({
    description: 'Loaded apart, so that rows never wait for counts.',
    on: {
      'search.refined': '.loading',
      'address.changed': {
        guard: { type: 'isOtherSearch', params: eventOf },
        target: '.loading',
      },
      'refresh.requested': '.loading',
    },
    initial: 'loading',
    states: {
      loading: {
        invoke: {
          id: 'loadFacets',
          src: 'loadFacets',
          input: requestOf,
          onDone: { target: 'ready', actions: { type: 'showFacets', params: outputOf } },
          onError: { target: 'failed', actions: { type: 'showFacets', params: () => undefined } },
        },
      },
      ready: {},
      failed: {},
    },
  });

  return chart.createMachine({
    id: spec.id,
    description: spec.description,
    meta: { chart: 'search' } satisfies ChartMeta,
    context: ({ input: { services, searchPage = spec.page } }) => ({
      services,
      searchPage,
      ...readView(services, searchPage),
      ...newSearch,
    }),
    entry: 'replaceAddress',
    invoke: [
      {
        id: 'watchAddress',
        src: 'watchAddress',
        input: ({ context }) => ({ services: context.services, page: context.searchPage }),
      },
      {
        id: 'watchChanges',
        src: 'watchChanges',
        input: ({ context }) => ({ services: context.services, topic: spec.topic }),
      },
    ],
    on: {
      'row.opened': { actions: [{ type: 'openRow', params: eventOf }, 'replaceAddress'] },
      'selection.changed': { actions: { type: 'changeSelection', params: eventOf } },
      'records.changed': { actions: ['clearSelection', 'requestRefresh'] },
    },
    type: 'parallel',
    states: {
      rows: {
        description: 'Entering `loading` again aborts its request, so an old answer never shows.',
        on: {
          'search.refined': {
            target: '.loading',
            actions: [{ type: 'refineSearch', params: eventOf }, 'pushAddress'],
          },
          'page.changed': {
            target: '.loading',
            actions: [{ type: 'turnPage', params: eventOf }, 'replaceAddress'],
          },
          'address.changed': [
            {
              guard: { type: 'isOtherSearch', params: eventOf },
              target: '.loading',
              actions: [{ type: 'adoptSearch', params: eventOf }, 'replaceAddress'],
            },
            {
              actions: [
                { type: 'openRow', params: ({ event }) => ({ id: event.view.openId }) },
                'replaceAddress',
              ],
            },
          ],
          'refresh.requested': {
            target: '.loading',
            actions: { type: 'noteRefresh', params: eventOf },
          },
        },
        initial: 'loading',
        states: {
          loading: {
            invoke: {
              id: 'loadRows',
              src: 'loadRows',
              input: requestOf,
              onDone: [
                {
                  guard: { type: 'isPastLastPage', params: outputOf },
                  target: 'loading',
                  reenter: true,
                  actions: [{ type: 'stepBack', params: outputOf }, 'replaceAddress'],
                },
                {
                  target: 'ready',
                  actions: { type: 'showRows', params: ({ event }) => ({ page: event.output }) },
                },
              ],
              onError: { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
            },
          },
          ready: {},
          failed: {
            description: 'The failure replaces the rows, which no longer answer the search.',
          },
        },
      },
      ...ifFaceted({ facets: facetRegion }),
      refresh: {
        initial: 'automatic',
        states: {
          automatic: {
            description:
              'A turn is skipped while rows are ticked, so they do not move under the hand.',
            after: {
              refreshInterval: [
                { guard: 'hasSelection', target: 'automatic', reenter: true },
                { target: 'automatic', reenter: true, actions: 'requestRefresh' },
              ],
            },
            on: { 'refresh.paused': 'paused' },
          },
          paused: { on: { 'refresh.resumed': 'automatic' } },
        },
      },
    },
  });
}

export type SearchMachine<Page extends ResultPage> = ReturnType<typeof createSearch<Page>>;
