import { tokens } from '@fluentui/react-components';
import { Dismiss20Regular, ReOrderDotsVertical20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import {
  useEffect,
  useRef,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import type { ActorRefFrom } from 'xstate';
import { COLUMNS, type Adjustment, type WidgetId } from '../../machines/dashboard/layout-rules';
import type { dashboardLayoutMachine } from '../../machines/dashboard/layout.machine';
import { IconButton } from '../kit/buttons';
import { dashboardMessages } from './messages';

const { layout: words, widgets: titles } = dashboardMessages;

const [ROW_HEIGHT, GAP] = [51, 12];

const ARROWS: Partial<Record<string, Pick<Adjustment, 'dx' | 'dy'>>> = {
  ArrowLeft: { dx: -1, dy: 0 },
  ArrowRight: { dx: 1, dy: 0 },
  ArrowUp: { dx: 0, dy: -1 },
  ArrowDown: { dx: 0, dy: 1 },
};

const Grid = styled.div`
  display: grid;
  flex: none;
  grid-auto-rows: ${ROW_HEIGHT}px;
  grid-template-columns: repeat(${COLUMNS}, minmax(0, 1fr));
  gap: ${GAP}px;
`;

const Cell = styled.div`
  position: relative;
  min-width: 0;
  border-radius: ${tokens.borderRadiusXLarge};

  &[data-held='true'] {
    outline: 2px solid ${tokens.colorBrandStroke1};
    box-shadow: ${tokens.shadow16};
  }

  > div:first-of-type {
    height: 100%;
  }

  > .fui-Button {
    position: absolute;
    top: 6px;
    right: 6px;
  }
`;

const Handle = styled.button.attrs({ type: 'button' })`
  position: absolute;
  border: 0;
  color: inherit;
  font: inherit;
  touch-action: none;
`;

const MoveHandle = styled(Handle)`
  inset: 1px 1px auto;
  display: flex;
  align-items: center;
  gap: 6px;
  height: 40px;
  padding: 0 44px 0 10px;
  overflow: hidden;
  border-radius: ${tokens.borderRadiusXLarge} ${tokens.borderRadiusXLarge} 0 0;
  background: ${tokens.colorBrandBackground2};
  font-weight: ${tokens.fontWeightSemibold};
  white-space: nowrap;
  cursor: grab;
`;

const ResizeHandle = styled(Handle)`
  inset: auto 1px 1px auto;
  width: 24px;
  height: 24px;
  border-bottom-right-radius: ${tokens.borderRadiusXLarge};
  background: linear-gradient(135deg, transparent 55%, ${tokens.colorBrandStroke1} 0);
  cursor: nwse-resize;
`;

export type LayoutActor = ActorRefFrom<typeof dashboardLayoutMachine>;

interface WidgetGridProps {
  actor: LayoutActor;
  /** Made by the page, so that a drag redraws no widget. */
  widgets: Partial<Record<WidgetId, ReactNode>>;
}

export function WidgetGrid({ actor, widgets }: WidgetGridProps): ReactElement {
  const state = useSelector(actor, (snapshot) => snapshot);
  const { layout, drag } = state.context;
  const isArranging = !state.matches('viewing');
  const grid = useRef<HTMLDivElement>(null);
  usePointer(actor, state.matches('dragging'));

  const handleProps = (id: WidgetId, kind: Adjustment['kind']): object => ({
    'aria-label': words[kind](titles[id]),
    onPointerDown({ clientX: x, clientY: y, button }: PointerEvent) {
      const cell = { x: ((grid.current?.clientWidth ?? 0) + GAP) / COLUMNS, y: ROW_HEIGHT + GAP };
      if (button === 0)
        actor.send({ type: 'drag.started', grip: { id, kind, pointer: { x, y }, cell } });
    },
    onKeyDown(event: KeyboardEvent) {
      const step = ARROWS[event.key];
      if (event.key === 'Escape') actor.send({ type: 'drag.cancelled' });
      if (!step) return;
      event.preventDefault();
      actor.send({ type: 'widget.nudged', adjustment: { id, kind, ...step } });
    },
  });

  // While arranging, elements keep one order: one that moved in the document would lose the focus.
  const ordered = isArranging ? layout.toSorted((a, b) => a.i.localeCompare(b.i)) : layout;
  return (
    <Grid ref={grid}>
      {ordered.map(({ i: id, x, y, w, h }) => (
        <Cell
          key={id}
          data-held={drag?.id === id}
          style={{ gridArea: `${y + 1} / ${x + 1} / span ${h} / span ${w}` }}
        >
          <div inert={isArranging}>{widgets[id]}</div>
          {isArranging && (
            <>
              <MoveHandle {...handleProps(id, 'move')}>
                <ReOrderDotsVertical20Regular />
                {titles[id]}
              </MoveHandle>
              <IconButton
                label={words.remove(titles[id])}
                icon={<Dismiss20Regular />}
                onClick={() => actor.send({ type: 'widget.removed', id })}
              />
              <ResizeHandle {...handleProps(id, 'resize')} />
            </>
          )}
        </Cell>
      ))}
    </Grid>
  );
}

/** A handle jumps from cell to cell, so the pointer is followed on the whole window. */
function usePointer(actor: LayoutActor, isDragging: boolean): void {
  useEffect(() => {
    if (!isDragging) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener(
      'pointermove',
      ({ clientX: x, clientY: y }) => actor.send({ type: 'drag.moved', pointer: { x, y } }),
      options,
    );
    addEventListener('pointerup', () => actor.send({ type: 'drag.ended' }), options);
    addEventListener('pointercancel', () => actor.send({ type: 'drag.cancelled' }), options);
    return () => listening.abort();
  }, [actor, isDragging]);
}
