import { DatabaseSearch24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Run } from '../../api/live-query/runs';
import { runSearchMachine } from '../../machines/live-query/lists.machine';
import { countAnswered, runLink } from '../../machines/live-query/pages';
import type { TableSpec } from '../kit/columns';
import { formatNumber } from '../kit/format';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { HistoryFrame } from './history-frame';
import { queryMessages } from './messages';
import { RunStatus } from './status-badges';

const { history: words, labels } = queryMessages;

const FIELD_WORDS = { template_id: { label: labels.schedule } };

const table: TableSpec<Run> = {
  id: 'live-query-runs',
  label: queryMessages.tabs.runs,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'name',
      label: labels.name,
      width: 260,
      isPrimary: true,
      grows: true,
      cell: ({ name }) => <Reported value={name} />,
    },
    {
      id: 'status',
      label: labels.status,
      width: 120,
      cell: ({ status }) => <RunStatus status={status} />,
    },
    {
      id: 'answered',
      label: labels.answered,
      width: 120,
      isUnsorted: true,
      cell: (run) => words.answered(countAnswered(run), run.active_org_devices),
    },
    {
      id: 'total_results',
      label: labels.results,
      width: 90,
      cell: ({ total_results }) => formatNumber(total_results),
    },
    {
      id: 'created_by',
      label: labels.by,
      width: 190,
      cell: ({ created_by }) => <Reported value={created_by} />,
    },
    {
      id: 'create_time',
      label: labels.created,
      width: 196,
      cell: ({ create_time }) => <Time value={create_time} />,
    },
  ],
};

export default function HistoryPage(): ReactElement {
  const search = useSearch(runSearchMachine);
  const openRun = useRowLinks(search.send, runLink);
  return (
    <HistoryFrame>
      <SearchLayout {...search} queryBar={words.search} fieldWords={FIELD_WORDS}>
        <Results
          {...search}
          send={openRun}
          spec={table}
          describeTotal={words.total}
          empty={
            <EmptyState
              icon={<DatabaseSearch24Regular />}
              title={words.none}
              detail={words.noneDetail}
            />
          }
        />
      </SearchLayout>
    </HistoryFrame>
  );
}
