import { assign, setup } from 'xstate';
import { eventOf } from './event-params';
import { persist, readPersisted, type TableLayout } from './persistence';
import type { Services } from './services';

export const MIN_COLUMN_WIDTH = 60;
export const MAX_COLUMN_WIDTH = 1200;

export interface TableInput {
  services: Services;
  tableId: string;
  hiddenByDefault: string[];
}

/** How far a table was scrolled, and the search that it then showed. */
interface Scroll {
  search: string;
  offset: number;
}

interface Grip {
  column: string;
  width: number;
  pointerX: number;
}

interface TableContext extends TableInput {
  layout: TableLayout;
  grip?: Grip;
}

type TableEvent =
  | { type: 'column.toggled'; column: string }
  | { type: 'column.resized'; column: string; width: number }
  | { type: 'layout.reset' }
  | { type: 'table.scrolled'; scroll: Scroll }
  | { type: 'drag.started'; grip: Grip }
  | { type: 'drag.moved'; pointerX: number }
  | { type: 'drag.ended' };

function withWidth(layout: TableLayout, column: string, width: number): TableLayout {
  const allowed = Math.round(Math.min(Math.max(width, MIN_COLUMN_WIDTH), MAX_COLUMN_WIDTH));
  return { ...layout, widths: { ...layout.widths, [column]: allowed } };
}

function scrollKey(tableId: string): string {
  return `${tableId}Scroll`;
}

/** Where to scroll to on coming back. Any other search starts at the top. */
export function savedScrollOffset({ services, tableId }: TableInput, search: string): number {
  const [offset, savedSearch] = services.sessionStorage.read(scrollKey(tableId))?.split(' ') ?? [];
  return savedSearch === search ? Number(offset) : 0;
}

export const tableMachine = setup({
  types: { input: {} as TableInput, context: {} as TableContext, events: {} as TableEvent },
  actions: {
    toggleColumn: assign(({ context: { layout } }, { column }: { column: string }) => {
      const others = layout.hidden.filter((id) => id !== column);
      const wasHidden = others.length < layout.hidden.length;
      return { layout: { ...layout, hidden: wasHidden ? others : [...others, column] } };
    }),
    setWidth: assign(({ context }, { column, width }: { column: string; width: number }) => ({
      layout: withWidth(context.layout, column, width),
    })),
    resetLayout: assign(({ context }) => ({
      layout: { hidden: context.hiddenByDefault, widths: {} },
    })),
    takeGrip: assign((_, { grip }: { grip: Grip }) => ({ grip })),
    followPointer: assign(({ context: { layout, grip } }, { pointerX }: { pointerX: number }) => ({
      layout: grip ? withWidth(layout, grip.column, grip.width + pointerX - grip.pointerX) : layout,
    })),
    saveLayout: ({ context: { services, tableId, layout } }) =>
      persist(services.localStorage, ({ tables }) => ({
        tables: { ...tables, [tableId]: layout },
      })),
    saveScroll: ({ context: { services, tableId } }, { scroll }: { scroll: Scroll }) =>
      services.sessionStorage.write(scrollKey(tableId), `${scroll.offset} ${scroll.search}`),
  },
}).createMachine({
  id: 'table',
  description: "A table's columns, their widths and its scroll position, remembered per table.",
  context: ({ input }) => ({
    ...input,
    layout: readPersisted(input.services.localStorage).tables?.[input.tableId] ?? {
      hidden: input.hiddenByDefault,
      widths: {},
    },
  }),
  initial: 'resting',
  states: {
    resting: {
      on: {
        'column.toggled': { actions: [{ type: 'toggleColumn', params: eventOf }, 'saveLayout'] },
        'column.resized': { actions: [{ type: 'setWidth', params: eventOf }, 'saveLayout'] },
        'layout.reset': { actions: ['resetLayout', 'saveLayout'] },
        'table.scrolled': { actions: { type: 'saveScroll', params: eventOf } },
        'drag.started': { target: 'dragging', actions: { type: 'takeGrip', params: eventOf } },
      },
    },
    dragging: {
      description: "A column's edge follows the pointer. Nothing is saved until it is let go.",
      on: {
        'drag.moved': { actions: { type: 'followPointer', params: eventOf } },
        'drag.ended': { target: 'resting', actions: 'saveLayout' },
      },
    },
  },
});
