import { Delete24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { toIso } from '../../api/kit/time-range';
import type { DeletedFile } from '../../api/reputation/malware';
import { binaryLink } from '../../machines/investigate/links';
import { deletedFileSearchMachine } from '../../machines/reputation/malware.machine';
import { DeviceLink } from '../inventory/device-link';
import type { TableSpec } from '../kit/columns';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { reputationMessages } from './messages';
import { ReputationFrame } from './reputation-frame';

const { deleted: words, tabs } = reputationMessages;

const table: TableSpec<DeletedFile> = {
  id: 'deleted-files',
  label: tabs.deleted,
  idOf: ({ requestId }) => String(requestId),
  columns: [
    {
      id: 'outcome',
      label: words.outcome,
      width: 300,
      grows: true,
      isPrimary: true,
      cell: ({ outcome }) => <Reported value={outcome} />,
    },
    {
      id: 'device_name',
      label: words.device,
      width: 140,
      cell: (file) => <DeviceLink id={file.deviceId} name={file.deviceName} />,
    },
    { id: 'requested_by', label: words.by, width: 190, cell: ({ requestedBy }) => requestedBy },
    {
      id: 'deleted_time',
      label: words.time,
      width: 190,
      cell: ({ deletedTime }) => <Time value={toIso(deletedTime)} />,
    },
  ],
};

export default function DeletedFilesPage(): ReactElement {
  const search = useSearch(deletedFileSearchMachine);
  const send = useRowLinks(search.send, (id) =>
    binaryLink(search.page?.results.find((file) => table.idOf(file) === id)?.sha256 ?? ''),
  );
  return (
    <ReputationFrame>
      <SearchLayout {...search} queryBar={words.query}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<Delete24Regular />} {...words.empty} />}
        />
      </SearchLayout>
    </ReputationFrame>
  );
}
