import { Server24Regular } from '@fluentui/react-icons';
import { useContext, type ReactElement } from 'react';
import { mayReadDetails, type Appliance } from '../../api/connectors/appliances';
import { exportApplianceLogs } from '../../api/sensors/diagnostics';
import {
  applianceMachine,
  gatewaySearchMachine,
} from '../../machines/connectors/appliances.machine';
import { applianceLogExport } from '../../machines/sensors/requests';
import { AccessContext } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import { Details } from '../kit/details';
import { formatDateTime } from '../kit/format';
import { Heading, Paragraph, Row } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { PanelBody, PanelFooter, PanelHeader, SidePanel } from '../kit/side-panel';
import { EmptyState, Loaded } from '../kit/states';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import { useSearch } from '../kit/use-search';
import { StatusBadge, Time } from '../kit/values';
import { ConnectorsFrame } from './connectors-frame';
import { connectorMessages } from './messages';

const { gateways: words, labels, tabs } = connectorMessages;

const statusOf = ({ status }: Appliance): ReactElement => (
  <StatusBadge tone={status === 'ONLINE' ? 'good' : 'bad'}>{words.statuses[status]}</StatusBadge>
);

const table: TableSpec<Appliance> = {
  id: 'sensor-gateways',
  label: tabs.gateways,
  idOf: ({ appliance_uuid }) => appliance_uuid,
  columns: [
    {
      id: 'name',
      label: labels.name,
      width: 180,
      isPrimary: true,
      grows: true,
      cell: ({ name }) => name,
    },
    { id: 'status', label: labels.status, width: 100, cell: statusOf },
    { id: 'ip_address', label: labels.address, width: 130, cell: ({ ip_address }) => ip_address },
    { id: 'version', label: labels.version, width: 100, cell: ({ version }) => version },
    {
      id: 'vcenter_name',
      label: labels.centre,
      width: 200,
      cell: ({ vcenter_name }) => vcenter_name,
    },
    {
      id: 'heartbeat_timestamp',
      label: labels.heartbeat,
      width: 196,
      cell: ({ heartbeat_timestamp }) => <Time value={heartbeat_timestamp} />,
    },
  ],
};

export default function GatewaysPage(): ReactElement {
  const search = useSearch(gatewaySearchMachine);
  const { page, openId, send } = search;
  const open = page?.results.find(({ appliance_uuid }) => appliance_uuid === openId);
  return (
    <ConnectorsFrame subtitle={words.subtitle}>
      <SearchLayout {...search} queryBar={words.search}>
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<Server24Regular />} title={words.none} />}
        />
        {open && (
          <SidePanel
            label={words.panel}
            ids={page?.results.map(table.idOf) ?? []}
            openId={open.appliance_uuid}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <AppliancePanel key={open.appliance_uuid} appliance={open} />
          </SidePanel>
        )}
      </SearchLayout>
    </ConnectorsFrame>
  );
}

function AppliancePanel({ appliance }: { appliance: Appliance }): ReactElement {
  const { rights } = useContext(AccessContext);
  const { make, isSaving } = useInstantChange();
  const { appliance_uuid, name } = appliance;
  return (
    <>
      <PanelHeader>
        <Row>
          <Heading>{name}</Heading>
          {statusOf(appliance)}
        </Row>
      </PanelHeader>
      <PanelBody label={words.details}>
        {mayReadDetails(appliance, rights) ? (
          <ApplianceDetails appliance_uuid={appliance_uuid} />
        ) : (
          <Paragraph>{words.hidden}</Paragraph>
        )}
      </PanelBody>
      <PanelFooter>
        <ChangeButton
          requires={exportApplianceLogs.access}
          disabledFocusable={isSaving}
          onClick={() =>
            make(applianceLogExport(appliance_uuid), {
              success: words.exported,
              failure: words.notExported,
            })
          }
        >
          {words.exportLogs}
        </ChangeButton>
      </PanelFooter>
    </>
  );
}

function ApplianceDetails(params: { appliance_uuid: string }): ReactElement {
  return (
    <Loaded resource={useResource(applianceMachine, params)}>
      {({ log_export_details: exported, ...appliance }) => (
        <>
          <Details
            title={words.details}
            details={[
              { label: labels.address, value: appliance.ip_address },
              { label: labels.version, value: appliance.version },
              { label: labels.plugin, value: appliance.plugin_version },
              { label: labels.heartbeat, value: formatDateTime(appliance.heartbeat_timestamp) },
              {
                label: words.lastExport,
                value: exported ? formatDateTime(exported.create_time) : undefined,
              },
            ]}
          />
          <Details
            title={words.connections}
            details={[
              { label: labels.centre, value: appliance.vcenter_name },
              { label: words.manager, value: words.connected(appliance.vc_connectivity) },
              { label: words.network, value: words.connected(appliance.nsx_connectivity) },
            ]}
          />
        </>
      )}
    </Loaded>
  );
}
