import { Box24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Container } from '../../api/inventory/containers';
import { containerSearchMachine } from '../../machines/inventory/device-search.machine';
import { deviceLink } from '../../machines/inventory/links';
import type { TableSpec } from '../kit/columns';
import { Mono } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, useSearch } from '../kit/use-search';
import { DeviceLink } from './device-link';
import { inventoryMessages } from './messages';
import { textColumn } from './place-columns';
import { SectionPage } from './section-page';

const { containers: words, labels, tabs } = inventoryMessages;

const table: TableSpec<Container> = {
  id: 'containers',
  label: tabs.containers,
  idOf: ({ id }) => id,
  columns: [
    { ...textColumn<Container>('container_name', labels.name, 180), isPrimary: true },
    {
      id: 'container_id',
      label: words.id,
      width: 150,
      cell: ({ container_id }) => <Mono>{container_id}</Mono>,
    },
    { ...textColumn<Container>('image_name', labels.image, 300), grows: true },
    {
      id: 'device_name',
      label: words.device,
      width: 180,
      cell: ({ device_id, device_name }) => <DeviceLink id={device_id} name={device_name} />,
    },
  ],
};

export default function ContainersPage(): ReactElement {
  const search = useSearch(containerSearchMachine);
  const send = useRowLinks(search.send, (id) =>
    deviceLink(search.page?.results.find((container) => container.id === id)?.device_id ?? ''),
  );
  return (
    <SectionPage>
      <SearchLayout {...search} queryBar={words.query}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<Box24Regular />} {...words.empty} />}
        />
      </SearchLayout>
    </SectionPage>
  );
}
