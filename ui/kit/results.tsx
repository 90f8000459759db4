import { Button, ProgressBar } from '@fluentui/react-components';
import { SearchInfo24Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Failure } from '../../machines/kit/failure';
import { isFiltered } from '../../machines/kit/search-definition';
import type { ResultPage } from '../../machines/kit/search.machine';
import { ColumnPicker } from './column-picker';
import { usePermittedColumns, useTable } from './columns';
import { DataTable, type DataTableProps } from './data-table';
import { HAIRLINE, Row, Spacer, Surface } from './layout';
import { kitMessages } from './messages';
import { Pager } from './pager';
import { EmptyState, FailureState, LoadingState } from './states';

const Card = styled(Surface)`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
`;

const Toolbar = styled(Row)`
  position: relative;
  flex: none;
  height: 42px;
  padding: 0 8px 0 14px;
  border-bottom: ${HAIRLINE};
  white-space: nowrap;

  /* What the overlay covers must not be reachable by keyboard either. */
  &:has([data-overlay]) > :not([data-overlay], .fui-ProgressBar) {
    visibility: hidden;
  }

  .fui-ProgressBar {
    position: absolute;
    inset: auto 0 -1px;
  }
`;

interface ResultsProps<Row> extends Omit<DataTableProps<Row>, 'table' | 'rows'> {
  page: (ResultPage & { results: Row[] }) | undefined;
  failure: Failure | undefined;
  isBusy: boolean;
  /** False once other pages can no longer be read. */
  canPage?: boolean;
  describeTotal: (total: number) => string;
  /** Beside the total, and at the far end of the toolbar. */
  status?: ReactNode;
  tools?: ReactNode;
  /** Laid over the toolbar. */
  overlay?: ReactNode;
  /** For when there are no rows at all, not merely none that match. */
  empty: ReactNode;
  /** Takes the place of absent rows, when they are absent for a reason of the page's own. */
  interruption?: ReactNode;
}

/** A search's table with its toolbar and pager, or whatever must stand in for it. */
export function Results<Row>(props: ResultsProps<Row>): ReactElement {
  const { page, definition, isBusy, canPage = true, send } = props;
  const spec = usePermittedColumns(props.spec);
  const table = useTable(spec);
  return (
    <Card aria-busy={isBusy}>
      <Toolbar>
        <strong aria-live="polite">{page && props.describeTotal(page.num_found)}</strong>
        {props.status}
        <Spacer />
        {props.tools}
        <ColumnPicker table={table} columns={spec.columns} />
        {props.overlay}
        {isBusy && <ProgressBar aria-label={kitMessages.loading} shape="square" />}
      </Toolbar>
      {page?.results.length ? (
        <>
          <DataTable {...props} spec={spec} table={table} rows={page.results} />
          <Pager
            paging={definition}
            page={page}
            isDisabled={!canPage}
            turn={(paging) => send({ type: 'page.changed', paging })}
          />
        </>
      ) : (
        <NoRows {...props} />
      )}
    </Card>
  );
}

function NoRows<Row>({
  failure,
  isBusy,
  interruption,
  definition,
  empty,
  send,
}: ResultsProps<Row>): ReactNode {
  const { query, table, facets, time } = kitMessages;
  if (isBusy) return <LoadingState />;
  if (interruption) return interruption;
  if (failure?.reason !== undefined) {
    return (
      <EmptyState icon={<SearchInfo24Regular />} title={query.fixTitle} detail={query.fixDetail} />
    );
  }
  if (failure)
    return <FailureState failure={failure} retry={() => send({ type: 'refresh.requested' })} />;

  const range = definition.time;
  const isAllTime = !range || ('searchWindow' in range && range.searchWindow === 'all');
  const noMatchDetail = isAllTime ? table.noMatchAtAll : table.noMatchDetail;
  const searchAllTime = !isAllTime && (
    <Button
      onClick={() =>
        send({
          type: 'search.refined',
          refinement: { kind: 'time', time: { searchWindow: 'all' } },
        })
      }
    >
      {time.searchAll}
    </Button>
  );
  if (isAllTime && !isFiltered(definition)) return empty;
  return (
    <EmptyState
      icon={<SearchInfo24Regular />}
      title={isFiltered(definition) ? table.noMatch : table.nothingInRange}
      detail={isFiltered(definition) ? noMatchDetail : table.nothingInRangeDetail}
    >
      {searchAllTime}
      {isFiltered(definition) && (
        <Button onClick={() => send({ type: 'search.refined', refinement: { kind: 'clear' } })}>
          {facets.clear}
        </Button>
      )}
    </EmptyState>
  );
}
