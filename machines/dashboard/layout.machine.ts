import { assign, setup } from 'xstate';
import { eventOf } from '../kit/event-params';
import { persist, readPersisted } from '../kit/persistence';
import type { Services } from '../kit/services';
import {
  adjust,
  compact,
  DEFAULT_LAYOUT,
  nudge,
  readLayout,
  withWidget,
  type Adjustment,
  type Layout,
  type WidgetId,
} from './layout-rules';

/** In pixels. */
interface Point {
  x: number;
  y: number;
}

export interface Grip extends Pick<Adjustment, 'id' | 'kind'> {
  pointer: Point;
  /** The distance from one column to the next, and from one row to the next. */
  cell: Point;
}

interface LayoutInput {
  services: Services;
  /** The widgets that this user may see. The others take up no room. */
  offered: readonly WidgetId[];
}

interface LayoutContext extends LayoutInput {
  layout: Layout;
  drag?: Grip & { from: Layout };
}

type LayoutEvent =
  | {
      type:
        | 'arranging.started'
        | 'arranging.finished'
        | 'layout.reset'
        | 'drag.ended'
        | 'drag.cancelled';
    }
  | { type: 'widget.added' | 'widget.removed'; id: WidgetId }
  | { type: 'widget.nudged'; adjustment: Adjustment }
  | { type: 'drag.started'; grip: Grip }
  | { type: 'drag.moved'; pointer: Point };

export const dashboardLayoutMachine = setup({
  types: { input: {} as LayoutInput, context: {} as LayoutContext, events: {} as LayoutEvent },
  actions: {
    addWidget: assign(({ context }, { id }: { id: WidgetId }) => ({
      layout: withWidget(context.layout, id),
    })),
    removeWidget: assign(({ context }, { id }: { id: WidgetId }) => ({
      layout: compact(context.layout.filter(({ i }) => i !== id)),
    })),
    nudgeWidget: assign(({ context }, { adjustment }: { adjustment: Adjustment }) => ({
      layout: nudge(context.layout, adjustment),
    })),
    resetLayout: assign(({ context }) => ({ layout: shownOf(DEFAULT_LAYOUT, context.offered) })),
    takeGrip: assign(({ context }, { grip }: { grip: Grip }) => ({
      drag: { ...grip, from: context.layout },
    })),
    followPointer: assign(({ context: { drag } }, { pointer }: { pointer: Point }) => {
      if (!drag) return {};
      const cells = (axis: keyof Point): number =>
        Math.round((pointer[axis] - drag.pointer[axis]) / drag.cell[axis]);
      return {
        layout: adjust(drag.from, { id: drag.id, kind: drag.kind, dx: cells('x'), dy: cells('y') }),
      };
    }),
    putBack: assign(({ context }) => ({ layout: context.drag?.from ?? context.layout })),
    letGo: assign({ drag: undefined }),
    saveLayout: ({ context: { services, layout, offered } }) =>
      persist(services.localStorage, ({ dashboardLayout }) => ({
        // What this user is not offered keeps its place, for when it is.
        dashboardLayout: [
          ...layout,
          ...readLayout(dashboardLayout).filter(({ i }) => !offered.includes(i)),
        ],
      })),
  },
}).createMachine({
  id: 'dashboard-layout',
  description: 'Which widgets the dashboard has, and where. Each is saved as h, w, i, x and y.',
  context: ({ input }) => ({
    ...input,
    layout: shownOf(
      readLayout(readPersisted(input.services.localStorage).dashboardLayout),
      input.offered,
    ),
  }),
  initial: 'viewing',
  states: {
    viewing: { on: { 'arranging.started': 'arranging' } },
    arranging: {
      on: {
        'widget.added': { actions: [{ type: 'addWidget', params: eventOf }, 'saveLayout'] },
        'widget.removed': { actions: [{ type: 'removeWidget', params: eventOf }, 'saveLayout'] },
        'widget.nudged': { actions: [{ type: 'nudgeWidget', params: eventOf }, 'saveLayout'] },
        'layout.reset': { actions: ['resetLayout', 'saveLayout'] },
        'drag.started': { target: 'dragging', actions: { type: 'takeGrip', params: eventOf } },
        'arranging.finished': 'viewing',
      },
    },
    dragging: {
      description:
        'A widget or its corner follows the pointer. Nothing is saved until it is let go.',
      on: {
        'drag.moved': { actions: { type: 'followPointer', params: eventOf } },
        'drag.ended': { target: 'arranging', actions: ['letGo', 'saveLayout'] },
        'drag.cancelled': { target: 'arranging', actions: ['putBack', 'letGo'] },
      },
    },
  },
});

function shownOf(layout: Layout, offered: readonly WidgetId[]): Layout {
  return compact(layout.filter(({ i }) => offered.includes(i)));
}
