import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import type { DeviceSummary } from '../../api/live-query/results';
import type { Run } from '../../api/live-query/runs';
import { deviceLink } from '../../machines/inventory/links';
import { summarySearchMachine } from '../../machines/live-query/lists.machine';
import { devicesPage } from '../../machines/live-query/pages';
import type { TableSpec } from '../kit/columns';
import { enumToWords, formatNumber } from '../kit/format';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { queryMessages } from './messages';
import { AnswerStatus, STATUS_WORDING } from './status-badges';

const { run: words, labels } = queryMessages;

const FIELD_WORDS = {
  status: STATUS_WORDING,
  'device.os': { label: labels.system, value: enumToWords },
  'device.policy_name': { label: labels.policy },
};

const table: TableSpec<DeviceSummary> = {
  id: 'live-query-devices',
  label: words.tabs.devices,
  idOf: ({ device }) => String(device.id),
  columns: [
    {
      id: 'device.name',
      label: labels.device,
      width: 150,
      isPrimary: true,
      cell: ({ device }) => <Reported value={device.name} />,
    },
    {
      id: 'status',
      label: labels.status,
      width: 130,
      cell: ({ status }) => <AnswerStatus status={status} />,
    },
    {
      id: 'total_results',
      label: labels.results,
      width: 80,
      cell: ({ total_results }) => formatNumber(total_results),
    },
    {
      id: 'error_description',
      label: labels.message,
      width: 200,
      grows: true,
      cell: ({ error_description }) => <Reported value={error_description ?? undefined} />,
    },
    {
      id: 'finish_time',
      label: labels.received,
      width: 196,
      cell: ({ finish_time }) =>
        finish_time ? <Time value={finish_time} /> : <Reported value={undefined} />,
    },
  ],
};

export function DevicesTab({ run }: { run: Run }): ReactElement {
  const search = useSearch(summarySearchMachine, devicesPage(run.id));
  if (search.openId) return <Redirect replace to={deviceLink(search.openId)} />;
  return (
    <SearchLayout {...search} queryBar={words.searchDevices} fieldWords={FIELD_WORDS}>
      <Results {...search} spec={table} describeTotal={words.totalDevices} empty={null} />
    </SearchLayout>
  );
}
