import { tokens } from '@fluentui/react-components';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useSelector } from '@xstate/react';
import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import type { ListEvent } from '../../machines/kit/search.machine';
import { savedScrollOffset } from '../../machines/kit/table.machine';
import { writeSearch } from '../../machines/kit/url-state';
import type { Column, TableActor, TableSpec } from './columns';
import { HAIRLINE } from './layout';
import { kitMessages } from './messages';
import { Tick, type SelectionActor } from './selection';
import { HeaderCell } from './table-header';

const ROW_HEIGHT = 34;
const TICK_WIDTH = 40;

const Scroller = styled.div`
  flex: 1;
  min-height: 0;
  overflow: auto;
  scroll-padding-top: ${ROW_HEIGHT}px;
`;

const Table = styled.table`
  width: 100%;
  border-spacing: 0;
  font-size: 13px;
  table-layout: fixed;

  th,
  td {
    box-sizing: border-box;
    height: ${ROW_HEIGHT}px;
    padding: 0 10px;
    overflow: hidden;
    border-bottom: ${HAIRLINE};
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: ${tokens.colorNeutralBackground1};
    color: ${tokens.colorNeutralForeground2};
    font-size: ${tokens.fontSizeBase200};
    font-weight: ${tokens.fontWeightSemibold};
  }

  tr > :has(input) {
    padding: 0 0 0 6px;
    text-overflow: clip;
  }

  /* These stand in for the rows that are not drawn. */
  tbody::before,
  tbody::after {
    content: '';
    display: block;
    height: var(--rows-above);
  }

  tbody::after {
    height: var(--rows-below);
  }

  tbody tr {
    cursor: pointer;
  }

  tbody tr:hover {
    background: ${tokens.colorNeutralBackground1Hover};
  }

  tbody tr:has(.fui-Checkbox :checked),
  tbody tr[aria-current='true'] {
    background: ${tokens.colorBrandBackground2};
  }

  tbody tr[aria-current='true'] > :first-child {
    box-shadow: inset 3px 0 ${tokens.colorBrandStroke1};
  }
`;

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

export interface DataTableProps<Row> {
  spec: TableSpec<Row>;
  table: TableActor;
  rows: readonly Row[];
  definition: SearchDefinition;
  openId: string | undefined;
  send: (event: ListEvent) => void;
  /** Gives the rows tick boxes. */
  selection?: { actor: SelectionActor; nameOf: (row: Row) => string };
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactElement {
  const { spec, table, rows, definition, openId, send, selection } = props;
  const { hidden, widths } = useSelector(table, ({ context }) => context.layout);
  const columns = spec.columns.filter(({ id, isPrimary }) => isPrimary ?? !hidden.includes(id));
  const widthOf = ({ id, width }: Column<Row>): number => widths[id] ?? width;
  const minWidth = columns.reduce(
    (sum, column) => sum + widthOf(column),
    selection ? TICK_WIDTH : 0,
  );

  const search = writeSearch(definition);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  useEffect(() => {
    scroller.current?.scrollTo({ top: savedScrollOffset(table.getSnapshot().context, search) });
  }, [table, search]);

  const items = virtualizer.getVirtualItems();
  const undrawn = {
    minWidth,
    '--rows-above': `${items[0]?.start ?? 0}px`,
    '--rows-below': `${virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0)}px`,
  };

  return (
    <Scroller
      ref={scroller}
      onScroll={({ currentTarget }) =>
        table.send({ type: 'table.scrolled', scroll: { search, offset: currentTarget.scrollTop } })
      }
    >
      <Table aria-label={spec.label} aria-rowcount={rows.length + 1} style={undrawn}>
        <colgroup>
          {selection && <col width={TICK_WIDTH} />}
          {columns.map((column) => (
            <col
              key={column.id}
              width={column.grows && !widths[column.id] ? undefined : widthOf(column)}
            />
          ))}
        </colgroup>
        <thead>
          <tr aria-rowindex={1}>
            {selection && (
              <th scope="col">
                <Tick
                  actor={selection.actor}
                  ids={rows.map(spec.idOf)}
                  label={kitMessages.table.selectPage}
                />
              </th>
            )}
            {columns.map((column) => (
              <HeaderCell
                key={column.id}
                table={table}
                column={column}
                sort={definition.sort}
                sortBy={(field) =>
                  send({ type: 'search.refined', refinement: { kind: 'sort', field } })
                }
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map(({ index }) => {
            const row = rows[index];
            if (row === undefined) return null;
            const id = spec.idOf(row);
            return (
              <tr
                key={id}
                aria-rowindex={index + 2}
                aria-current={id === openId}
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
                        {cell(row)}
                      </Opener>
                    ) : (
                      cell(row)
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Scroller>
  );
}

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
