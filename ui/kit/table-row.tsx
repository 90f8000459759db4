import { tokens } from '@fluentui/react-components';
import { memo, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ListEvent } from '../../machines/kit/search.machine';
import type { Column } from './columns';
import { revealed } from './format';
import { kitMessages } from './messages';
import { Tick, type SelectionActor } from './selection';

const Opener = styled.button`
  all: unset;
  display: block;
  max-width: 100%;
  overflow: hidden;
  font-weight: ${tokens.fontWeightMedium};
  text-overflow: ellipsis;

  &:focus-visible {
    outline: 2px solid ${tokens.colorStrokeFocus2};
  }
`;

export interface TableRowProps<Row> {
  id: string;
  row: Row;
  index: number;
  isOpen: boolean;
  columns: Column<Row>[];
  send: (event: ListEvent) => void;
  /** Gives the rows tick boxes. */
  selection?: { actor: SelectionActor; nameOf: (row: Row) => string };
}

function PlainRow<Row>(props: TableRowProps<Row>): ReactElement {
  const { id, row, index, isOpen, columns, send, selection } = props;
  return (
    <tr
      aria-rowindex={index + 2}
      aria-current={isOpen}
      onClick={(event) => opensRow(event) && send({ type: 'row.opened', id })}
    >
      {selection && (
        <td>
          <Tick
            actor={selection.actor}
            ids={[id]}
            label={kitMessages.table.selectRow(selection.nameOf(row))}
          />
        </td>
      )}
      {columns.map(({ id: column, cell, isPrimary }) => (
        <td key={column}>
          {isPrimary ? (
            <Opener type="button" onKeyDown={moveBetweenRows}>
              {revealed(cell(row))}
            </Opener>
          ) : (
            revealed(cell(row))
          )}
        </td>
      ))}
    </tr>
  );
}

/** Scrolling draws only the rows that come into view. */
export const TableRow = memo(PlainRow) as typeof PlainRow;

/** A link or control in a cell has its own purpose, and what it shows bubbles here by its portal. */
function opensRow({ target, currentTarget }: MouseEvent): boolean {
  const isInRow = target instanceof Element && currentTarget.contains(target);
  return isInRow && !target.closest('a, .fui-Button, .fui-Switch');
}

function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const row = event.currentTarget.closest('tr');
  const neighbour =
    event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
  neighbour?.querySelector('button')?.focus();
}
