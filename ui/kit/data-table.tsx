import { tokens } from '@fluentui/react-components';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useSelector } from '@xstate/react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import { savedScrollOffset } from '../../machines/kit/table.machine';
import { writeSearch } from '../../machines/kit/url-state';
import type { Column, TableActor, TableSpec } from './columns';
import { HAIRLINE } from './layout';
import { kitMessages } from './messages';
import { Tick } from './selection';
import { HeaderCell } from './table-header';
import { TableRow, type TableRowProps } from './table-row';

const ROW_HEIGHT = 34;
const TICK_WIDTH = 40;
/** Spare width goes to the growing columns first. Past this much, the others widen too. */
const GROWING_FIRST = 240;
const MOST_STRETCH = 1.3;

const Scroller = styled.div`
  flex: 1;
  min-height: 0;
  overflow: auto;
  container-type: inline-size;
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

export interface DataTableProps<Row> extends Pick<TableRowProps<Row>, 'send' | 'selection'> {
  spec: TableSpec<Row>;
  table: TableActor;
  rows: readonly Row[];
  definition: SearchDefinition;
  openId: string | undefined;
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactElement {
  const { spec, table, rows, definition, openId, send, selection } = props;
  const { hidden, widths } = useSelector(table, ({ context }) => context.layout);
  const columns = useMemo(
    () => spec.columns.filter(({ id, isPrimary }) => isPrimary ?? !hidden.includes(id)),
    [spec, hidden],
  );
  const ids = useMemo(() => rows.map(spec.idOf), [rows, spec]);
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
              style={{ width: widths[column.id] ?? stretched(column, minWidth) }}
            />
          ))}
        </colgroup>
        <thead>
          <tr aria-rowindex={1}>
            {selection && (
              <th scope="col">
                <Tick actor={selection.actor} ids={ids} label={kitMessages.table.selectPage} />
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
              <TableRow
                key={id}
                id={id}
                row={row}
                index={index}
                isOpen={id === openId}
                columns={columns}
                send={send}
                selection={selection}
              />
            );
          })}
        </tbody>
      </Table>
    </Scroller>
  );
}

function stretched<Row>({ width, grows }: Column<Row>, tableWidth: number): string | undefined {
  const share = `(100cqw - ${GROWING_FIRST}px) * ${width / tableWidth}`;
  return grows ? undefined : `clamp(${width}px, ${share}, ${width * MOST_STRETCH}px)`;
}
