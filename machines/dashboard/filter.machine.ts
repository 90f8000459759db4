import { assign, fromCallback, setup, type EventObject } from 'xstate';
import { eventOf } from '../kit/event-params';
import { persist, readSavedSearch } from '../kit/persistence';
import type { Services } from '../kit/services';
import { hasSearch } from '../kit/url-state';
import { DEFAULT_FILTER, readFilter, writeFilter, type DashboardFilter } from './dashboard-filter';

interface FilterInput {
  services: Services;
  /** Said when a filter that the server could not read has been dropped. */
  resetMessage: string;
}

interface FilterContext extends FilterInput {
  filter: DashboardFilter;
  /** Rises with each refresh. Widgets start afresh when it or the filter changes. */
  round: number;
}

type FilterChange = { filter: Partial<DashboardFilter> };

type FilterEvent =
  | ({ type: 'filter.changed' } & FilterChange)
  | ({ type: 'address.changed' } & FilterChange)
  | { type: 'filter.reset' }
  | { type: 'search.malformed' }
  | { type: 'refresh.requested' };

export const dashboardFilterMachine = setup({
  types: { input: {} as FilterInput, context: {} as FilterContext, events: {} as FilterEvent },
  actors: {
    watchAddress: fromCallback<EventObject, Services>(({ input: services, sendBack }) =>
      services.location.listen(() => {
        if (isOnDashboard(services))
          sendBack({ type: 'address.changed', filter: currentFilter(services) });
      }),
    ),
  },
  guards: {
    isDefault: ({ context }) => isDefault(context.filter),
    isCustom: ({ context }) => !isDefault(context.filter),
  },
  actions: {
    changeFilter: assign(({ context }, { filter }: FilterChange) => ({
      filter: { ...context.filter, ...filter },
    })),
    resetFilter: assign({ filter: DEFAULT_FILTER }),
    saveFilter: ({ context: { services, filter } }) => {
      const search = isDefault(filter) ? '' : writeFilter(filter);
      persist(services.localStorage, ({ searches }) => ({
        searches: { ...searches, '/': search },
      }));
      services.location.replace(search ? `/?${search}` : '/');
    },
    announceReset: ({ context }) =>
      context.services.notifications.send({ message: context.resetMessage, isError: true }),
    startRound: assign({ round: ({ context }) => context.round + 1 }),
  },
}).createMachine({
  id: 'dashboard-filter',
  description: 'The search definition that the widgets share, in the address and in local storage.',
  context: ({ input }) => ({ ...input, filter: currentFilter(input.services), round: 0 }),
  invoke: { id: 'watchAddress', src: 'watchAddress', input: ({ context }) => context.services },
  on: {
    'filter.changed': { actions: [{ type: 'changeFilter', params: eventOf }, 'saveFilter'] },
    'address.changed': { actions: { type: 'changeFilter', params: eventOf } },
    'refresh.requested': { actions: 'startRound' },
  },
  initial: 'standard',
  states: {
    standard: {
      description:
        'There is nothing to reset, so a widget that meets MALFORMED_JSON only shows its error.',
      always: { guard: 'isCustom', target: 'custom' },
    },
    custom: {
      always: { guard: 'isDefault', target: 'standard' },
      on: {
        'filter.reset': { actions: ['resetFilter', 'saveFilter'] },
        'search.malformed': { actions: ['resetFilter', 'saveFilter', 'announceReset'] },
      },
    },
  },
});

function isDefault(filter: DashboardFilter): boolean {
  return writeFilter(filter) === writeFilter(DEFAULT_FILTER);
}

function isOnDashboard({ location }: Services): boolean {
  return /^\/(?:\?|$)/.test(location.read());
}

/** The address decides, and failing that the last filter chosen. */
function currentFilter({ location, localStorage }: Services): DashboardFilter {
  const search = location.read().replace(/^[^?]*\??/, '');
  return readFilter(hasSearch(search) ? search : readSavedSearch(localStorage, '/'));
}
