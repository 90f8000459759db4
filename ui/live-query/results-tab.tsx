import { TableSearch20Regular } from '@fluentui/react-icons';
import { useMemo, type ReactElement } from 'react';
import { fieldOfColumn, type QueryResult } from '../../api/live-query/results';
import type { Run } from '../../api/live-query/runs';
import { resultExport, resultSearchMachine } from '../../machines/live-query/lists.machine';
import { resultsPage } from '../../machines/live-query/pages';
import { inScope } from '../../machines/kit/search-page';
import { DeviceLink } from '../inventory/device-link';
import type { Column, TableSpec } from '../kit/columns';
import { Details } from '../kit/details';
import { ExportButton } from '../kit/export-button';
import { Heading } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { PanelFooter, PanelHeader, PanelBody, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { LiveResponseLink } from '../live-response/live-response-link';
import { queryMessages } from './messages';

const { run: words, labels } = queryMessages;

const LONG_VALUED = /path|cmd|command|sha|source|key|data|description/i;

export function ResultsTab({ run: { id, columns } }: { run: Run }): ReactElement {
  const searchPage = resultsPage(id, columns);
  const search = useSearch(resultSearchMachine, searchPage);
  const { page, openId, definition, send } = search;
  // Each poll of the run brings a new list of the same names.
  const names = JSON.stringify(columns);
  const table = useMemo(() => tableOf(JSON.parse(names) as string[]), [names]);
  const fieldWords = {
    'device.name': { label: labels.device },
    ...Object.fromEntries(columns.map((name) => [fieldOfColumn(name), { label: name }])),
  };
  const open = page?.results.find(({ row_id }) => row_id === openId);

  return (
    <SearchLayout {...search} queryBar={words.search} fieldWords={fieldWords}>
      <Results
        {...search}
        spec={table}
        describeTotal={words.total}
        tools={
          <ExportButton
            total={page?.num_found ?? 0}
            start={resultExport(id, inScope(searchPage, definition))}
          />
        }
        empty={
          <EmptyState
            icon={<TableSearch20Regular />}
            title={words.noResults}
            detail={words.noResultsDetail}
          />
        }
      />
      {open && (
        <SidePanel
          label={words.row}
          ids={page?.results.map(table.idOf) ?? []}
          openId={open.row_id}
          open={(rowId) => send({ type: 'row.opened', id: rowId })}
        >
          <PanelHeader>
            <Heading>
              <DeviceLink id={open.device.id} name={open.device.name} />
            </Heading>
          </PanelHeader>
          <PanelBody label={words.values}>
            <Details
              title={words.values}
              refine={(refinement) => send({ type: 'search.refined', refinement })}
              details={columns.map((name) => ({
                label: name,
                value: open.fields[name] ?? undefined,
                isCode: true,
                field: /^\w+$/.test(name) ? fieldOfColumn(name) : undefined,
              }))}
            />
          </PanelBody>
          <PanelFooter>
            <LiveResponseLink deviceId={open.device.id} />
          </PanelFooter>
        </SidePanel>
      )}
    </SearchLayout>
  );
}

function tableOf(names: string[]): TableSpec<QueryResult> {
  const own = names.map((name, index): Column<QueryResult> => ({
    id: fieldOfColumn(name),
    label: name,
    width: LONG_VALUED.test(name) ? 260 : 130,
    grows: index === names.length - 1 || undefined,
    cell: ({ fields }) => <Reported value={fields[name]?.toString()} />,
  }));
  return {
    id: 'live-query-results',
    label: words.tabs.results,
    idOf: ({ row_id }) => row_id,
    columns: [
      {
        id: 'device.name',
        label: labels.device,
        width: 140,
        isPrimary: true,
        cell: ({ device }) => <Reported value={device.name} />,
      },
      ...own,
      {
        id: 'time_received',
        label: labels.received,
        width: 196,
        isHiddenAtFirst: true,
        cell: ({ time_received }) => <Time value={time_received} />,
      },
    ],
  };
}
