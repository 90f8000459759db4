import type { Process } from '../../api/investigate/processes';
import type { Column, TableSpec } from '../kit/columns';
import { formatNumber } from '../kit/format';
import { Mono } from '../kit/layout';
import { FileName, Reported, Time } from '../kit/values';
import { investigateMessages } from './messages';

const { labels } = investigateMessages;

function countColumn(id: keyof Process & `${string}_count`, label: string): Column<Process> {
  return {
    id,
    label,
    width: 124,
    isHiddenAtFirst: true,
    cell: (process) => formatNumber(process[id] ?? 0),
  };
}

export const processTable: TableSpec<Process> = {
  id: 'investigate',
  label: investigateMessages.tableLabel,
  idOf: ({ process_guid }) => process_guid,
  columns: [
    {
      id: 'process_name',
      label: labels.process,
      width: 150,
      isPrimary: true,
      cell: ({ process_name }) => <FileName path={process_name} />,
    },
    {
      id: 'process_cmdline',
      label: labels.commandLine,
      width: 220,
      grows: true,
      cell: ({ process_cmdline }) => (
        <Mono>
          <Reported value={process_cmdline?.[0]} />
        </Mono>
      ),
    },
    {
      id: 'parent_name',
      label: labels.parent,
      width: 124,
      cell: ({ parent_name }) => <FileName path={parent_name} />,
    },
    {
      id: 'device_name',
      label: labels.device,
      width: 120,
      cell: ({ device_name }) => <Reported value={device_name} />,
    },
    {
      id: 'device_timestamp',
      label: labels.time,
      width: 196,
      cell: ({ device_timestamp }) => <Time value={device_timestamp} />,
    },
    {
      id: 'process_username',
      label: labels.user,
      width: 190,
      isHiddenAtFirst: true,
      cell: ({ process_username }) => <Reported value={process_username?.[0]} />,
    },
    {
      id: 'process_pid',
      label: labels.pid,
      width: 100,
      isHiddenAtFirst: true,
      cell: ({ process_pid }) => <Reported value={process_pid?.join(', ')} />,
    },
    countColumn('childproc_count', labels.children),
    countColumn('netconn_count', labels.connections),
    countColumn('filemod_count', labels.fileChanges),
    countColumn('regmod_count', labels.registryChanges),
  ],
};
