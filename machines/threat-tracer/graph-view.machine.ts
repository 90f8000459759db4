import { assign, setup } from 'xstate';
import { eventOf } from '../kit/event-params';
import type { Services } from '../kit/services';
import { linkedNodes } from './links';

const MINIMAP_KEY = 'threatTracerMinimap';

interface ViewContext {
  services: Services;
  /** The ids of nodes, groups and edges, in the order that they were selected. */
  selection: string[];
  openGroups: string[];
}

type ViewEvent =
  | { type: 'selection.replaced'; ids: string[] }
  | { type: 'selection.toggled'; id: string }
  | { type: 'group.opened'; id: string }
  | { type: 'groups.closed' }
  | { type: 'mode.toggled' }
  | { type: 'minimap.toggled' };

export const graphViewMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as ViewContext,
    events: {} as ViewEvent,
  },
  guards: {
    wasMinimapHidden: ({ context }) => context.services.localStorage.read(MINIMAP_KEY) === 'false',
  },
  actions: {
    replaceSelection: assign(({ context: { selection } }, { ids }: { ids: string[] }) => ({
      selection: [...new Set([...selection.filter((id) => ids.includes(id)), ...ids])],
    })),
    toggleSelection: assign(({ context: { selection } }, { id }: { id: string }) => ({
      selection: selection.includes(id)
        ? selection.filter((other) => other !== id)
        : [...selection, id],
    })),
    openGroup: assign(({ context }, { id }: { id: string }) => ({
      openGroups: [...context.openGroups, id],
      selection: [],
    })),
    closeGroups: assign({ openGroups: [], selection: [] }),
    rememberMinimap: ({ context }, isShown: boolean) =>
      context.services.localStorage.write(MINIMAP_KEY, String(isShown)),
  },
}).createMachine({
  id: 'graph-view',
  description: 'How one user is looking at a graph. None of it reaches the server.',
  context: ({ input }) => ({
    ...input,
    selection: linkedNodes(input.services.location.read()),
    openGroups: [],
  }),
  on: {
    'selection.replaced': { actions: { type: 'replaceSelection', params: eventOf } },
    'selection.toggled': { actions: { type: 'toggleSelection', params: eventOf } },
    'group.opened': { actions: { type: 'openGroup', params: eventOf } },
    'groups.closed': { actions: 'closeGroups' },
  },
  type: 'parallel',
  states: {
    mode: {
      initial: 'canvas',
      states: {
        canvas: { on: { 'mode.toggled': 'list' } },
        list: { on: { 'mode.toggled': 'canvas' } },
      },
    },
    minimap: {
      initial: 'recalling',
      states: {
        recalling: {
          always: [{ guard: 'wasMinimapHidden', target: 'hidden' }, { target: 'shown' }],
        },
        shown: {
          on: {
            'minimap.toggled': {
              target: 'hidden',
              actions: { type: 'rememberMinimap', params: false },
            },
          },
        },
        hidden: {
          on: {
            'minimap.toggled': {
              target: 'shown',
              actions: { type: 'rememberMinimap', params: true },
            },
          },
        },
      },
    },
  },
});
