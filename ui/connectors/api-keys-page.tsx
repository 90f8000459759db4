import { Key24Regular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { createConnector, type Connector, type IssuedKey } from '../../api/connectors/api-keys';
import { toIso } from '../../api/kit/time-range';
import { BLANK_KEY, keySearchMachine } from '../../machines/connectors/api-keys.machine';
import type { Column, TableSpec } from '../kit/columns';
import { DialogButton } from '../kit/dialog-button';
import { Mono } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { ConnectorsFrame } from './connectors-frame';
import { KeyDialog } from './key-dialog';
import { KeyPanel } from './key-panel';
import { connectorMessages, roleName } from './messages';
import { SecretDialog } from './secret-dialog';

const { keys: words, labels, types, tabs } = connectorMessages;

const table: TableSpec<Connector> = {
  id: 'api-keys',
  label: tabs.keys,
  idOf: ({ connectorId }) => connectorId,
  columns: (
    [
      {
        id: 'name',
        label: labels.name,
        width: 200,
        isPrimary: true,
        grows: true,
        cell: ({ name }) => <Reported value={name} />,
      },
      {
        id: 'id',
        label: labels.id,
        width: 130,
        cell: ({ connectorId }) => <Mono>{connectorId}</Mono>,
      },
      {
        id: 'type',
        label: labels.type,
        width: 120,
        cell: ({ connectorType }) => types[connectorType],
      },
      {
        id: 'role',
        label: labels.role,
        width: 200,
        cell: ({ connectorRole }) => roleName(connectorRole),
      },
      {
        id: 'addresses',
        label: labels.addresses,
        width: 170,
        cell: ({ authorizedIpAddresses }) => authorizedIpAddresses.join(', ') || words.anywhere,
      },
      {
        id: 'used',
        label: labels.used,
        width: 140,
        cell: ({ stats: { lastReportedTime: time } }) =>
          time ? <Time isShort value={toIso(time)} /> : words.never,
      },
    ] satisfies Column<Connector>[]
  ).map((column) => ({ ...column, isUnsorted: true })),
};

export default function ApiKeysPage(): ReactElement {
  const [issued, show] = useState<IssuedKey>();
  const search = useSearch(keySearchMachine);
  const { page, openId, send } = search;
  const open = page?.results.find(({ connectorId }) => connectorId === openId);
  const add = (
    <DialogButton
      requires={createConnector.access}
      appearance="primary"
      dialog={(close) => <KeyDialog values={BLANK_KEY} show={show} close={close} />}
    >
      {words.add}
    </DialogButton>
  );
  return (
    <ConnectorsFrame subtitle={words.hint} actions={add}>
      <SearchLayout {...search} queryBar={words.search}>
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          empty={
            <EmptyState icon={<Key24Regular />} title={words.none} detail={words.noneDetail} />
          }
        />
        {open && (
          <SidePanel
            label={words.panel}
            ids={page?.results.map(table.idOf) ?? []}
            openId={open.connectorId}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <KeyPanel key={open.connectorId} apiKey={open} show={show} />
          </SidePanel>
        )}
      </SearchLayout>
      {issued && <SecretDialog issued={issued} close={() => show(undefined)} />}
    </ConnectorsFrame>
  );
}
