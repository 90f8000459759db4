import { ArrowUpload24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Upload } from '../../api/sensors/file-actions';
import { binaryLink } from '../../machines/investigate/links';
import { uploadSearchMachine } from '../../machines/sensors/inbox.machine';
import { DeviceLink } from '../inventory/device-link';
import type { TableSpec } from '../kit/columns';
import { describeActor } from '../kit/describe-actor';
import { formatNumber } from '../kit/format';
import { Mono } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported } from '../kit/values';
import { InboxFrame } from './inbox-frame';
import { sensorMessages } from './messages';
import { RequestTime } from './request-cells';

const { uploads: words, inbox } = sensorMessages;

const table: TableSpec<Upload> = {
  id: 'uploads',
  label: inbox.tabs.uploads,
  idOf: ({ id }) => String(id),
  columns: [
    {
      id: 'path',
      label: words.file,
      width: 260,
      isPrimary: true,
      grows: true,
      cell: ({ path }) => <Reported value={path} />,
    },
    { id: 'sha256', label: words.hash, width: 180, cell: ({ sha256 }) => <Mono>{sha256}</Mono> },
    { id: 'size', label: words.size, width: 96, cell: ({ size }) => formatNumber(size) },
    {
      id: 'device_name',
      label: inbox.device,
      width: 130,
      cell: ({ deviceId, deviceName }) => <DeviceLink id={deviceId} name={deviceName} />,
    },
    {
      id: 'create_time',
      label: words.uploaded,
      width: 190,
      cell: ({ createTime }) => <RequestTime time={createTime} />,
    },
    {
      id: 'requested_by',
      label: inbox.requestedBy,
      width: 160,
      cell: ({ requestedBy }) => describeActor(requestedBy),
    },
    {
      id: 'publisher',
      label: words.publisher,
      width: 160,
      isHiddenAtFirst: true,
      cell: ({ publisher }) => <Reported value={publisher ?? undefined} />,
    },
  ],
};

export default function UploadsPage(): ReactElement {
  const search = useSearch(uploadSearchMachine);
  const send = useRowLinks(search.send, (id) =>
    binaryLink(search.page?.results.find((row) => table.idOf(row) === id)?.sha256 ?? ''),
  );
  return (
    <InboxFrame subtitle={words.hint}>
      <SearchLayout {...search} queryBar={words.query}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<ArrowUpload24Regular />} {...words.empty} />}
        />
      </SearchLayout>
    </InboxFrame>
  );
}
