import { Add20Regular, Molecule24Regular } from '@fluentui/react-icons';
import { useMemo, type ReactElement } from 'react';
import {
  createGraph,
  updateGraphMetadata,
  type GraphHeading,
} from '../../api/threat-tracer/graphs';
import type { SearchPage } from '../../machines/kit/search-page';
import { graphSearchMachine } from '../../machines/threat-tracer/graphs.machine';
import type { Column, TableSpec } from '../kit/columns';
import { describeActor } from '../kit/describe-actor';
import { DialogButton } from '../kit/dialog-button';
import { formatNumber } from '../kit/format';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useServices } from '../kit/use-flow';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported, Severity, Time } from '../kit/values';
import { DetailsDialog } from './details-dialog';
import { GraphActions } from './graph-actions';
import { tracerMessages, type Wording } from './messages';
import { useFailureToast } from './use-failure-toast';

const { labels } = tracerMessages;

function countColumn(
  id: `${'node' | 'device' | 'alert'}_count`,
  label: string,
): Column<GraphHeading> {
  return { id, label, width: 84, cell: (graph) => formatNumber(graph[id]) };
}

const COLUMNS: Column<GraphHeading>[] = [
  {
    id: 'name',
    label: labels.name,
    width: 220,
    isPrimary: true,
    grows: true,
    cell: ({ name }) => <Reported value={name} />,
  },
  {
    id: 'description',
    label: labels.description,
    width: 240,
    grows: true,
    cell: ({ description }) => <Reported value={description} />,
  },
  {
    id: 'highest_severity',
    label: labels.severity,
    width: 140,
    cell: ({ highest_severity: value }) =>
      value === null ? <Reported value={undefined} /> : <Severity value={value} />,
  },
  countColumn('alert_count', labels.alerts),
  countColumn('device_count', labels.devices),
  countColumn('node_count', labels.nodes),
  {
    id: 'created_by',
    label: labels.createdBy,
    width: 170,
    cell: ({ created_by }) => describeActor(created_by),
  },
  {
    id: 'update_time',
    label: labels.updated,
    width: 150,
    cell: ({ update_time }) => <Time value={update_time} isShort />,
  },
];

interface GraphListProps {
  page: SearchPage;
  wording: Wording;
  linkOf: (id: string) => string;
  hiddenAtFirst: readonly string[];
}

/** Graphs and incidents are one list under two names. */
export function GraphList({ page, wording, linkOf, hiddenAtFirst }: GraphListProps): ReactElement {
  const { location } = useServices();
  const search = useSearch(graphSearchMachine, page);
  const send = useRowLinks(search.send, linkOf);
  useFailureToast(search.failure, wording.notListed);
  const table = useMemo(
    (): TableSpec<GraphHeading> => ({
      id: page.path.slice(1),
      label: wording.title,
      idOf: ({ id }) => id,
      columns: [
        ...COLUMNS.map((column) => ({
          ...column,
          isHiddenAtFirst: hiddenAtFirst.includes(column.id) || undefined,
        })),
        {
          id: 'actions',
          label: labels.actions,
          requires: updateGraphMetadata.access,
          width: 176,
          isUnsorted: true,
          cell: (graph) => <GraphActions graph={graph} wording={wording} />,
        },
      ],
    }),
    [page, wording, hiddenAtFirst],
  );

  return (
    <Page
      title={wording.title}
      actions={
        <DialogButton
          requires={createGraph.access}
          appearance="primary"
          icon={<Add20Regular />}
          dialog={(close) => (
            <DetailsDialog
              wording={wording}
              created={({ id }) => location.push(linkOf(id))}
              close={close}
            />
          )}
        >
          {wording.create}
        </DialogButton>
      }
    >
      <SearchLayout {...search} queryBar={wording.query}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={wording.total}
          empty={<EmptyState icon={<Molecule24Regular />} {...wording.empty} />}
        />
      </SearchLayout>
    </Page>
  );
}
