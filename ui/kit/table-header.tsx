import { tokens } from '@fluentui/react-components';
import { ArrowDown12Regular, ArrowUp12Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Sort } from '../../machines/kit/search-definition';
import type { TableActor } from './columns';
import { Truncated } from './layout';
import { kitMessages } from './messages';

const KEYBOARD_STEPS: Partial<Record<string, number>> = { ArrowLeft: -16, ArrowRight: 16 };
const ARIA_SORT = { ASC: 'ascending', DESC: 'descending' } as const;

const SortButton = styled.button`
  all: unset;
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
  cursor: pointer;

  &:focus-visible {
    outline: 2px solid ${tokens.colorStrokeFocus2};
  }
`;

const Grip = styled.button`
  all: unset;
  position: absolute;
  inset: 6px 0 6px auto;
  width: 8px;
  border-right: 1px solid ${tokens.colorNeutralStroke2};
  cursor: col-resize;
  touch-action: none;

  &:hover,
  &:focus-visible {
    border-right: 3px solid ${tokens.colorBrandStroke1};
  }
`;

interface HeaderCellProps {
  table: TableActor;
  column: { id: string; label: string; isUnsorted?: true };
  sort: Sort;
  sortBy: (field: string) => void;
}

export function HeaderCell({
  table,
  column: { id, label, isUnsorted },
  sort,
  sortBy,
}: HeaderCellProps): ReactElement {
  const order = sort.field === id ? sort.order : undefined;
  const widthAround = (grip: HTMLElement): number => grip.parentElement?.offsetWidth ?? 0;
  return (
    <th scope="col" aria-sort={order && ARIA_SORT[order]}>
      {isUnsorted ? (
        label
      ) : (
        <SortButton type="button" onClick={() => sortBy(id)}>
          <Truncated>{label}</Truncated>
          {order === 'ASC' && <ArrowUp12Regular />}
          {order === 'DESC' && <ArrowDown12Regular />}
        </SortButton>
      )}
      <Grip
        type="button"
        aria-label={kitMessages.table.resize(label)}
        onPointerDown={({ currentTarget, pointerId, clientX: pointerX }) => {
          currentTarget.setPointerCapture(pointerId);
          table.send({
            type: 'drag.started',
            grip: { column: id, width: widthAround(currentTarget), pointerX },
          });
        }}
        onPointerMove={({ clientX }) => table.send({ type: 'drag.moved', pointerX: clientX })}
        onLostPointerCapture={() => table.send({ type: 'drag.ended' })}
        onKeyDown={({ key, currentTarget }) => {
          const step = KEYBOARD_STEPS[key];
          if (step)
            table.send({
              type: 'column.resized',
              column: id,
              width: widthAround(currentTarget) + step,
            });
        }}
      />
    </th>
  );
}
