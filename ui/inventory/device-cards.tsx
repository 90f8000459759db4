// The parts of a device's page that tell what it is and what it has done.
import { tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { DeviceView } from '../../api/inventory/devices';
import type { ItemOf } from '../../api/inventory/profile';
import { readsVulnerabilities } from '../../api/vulnerabilities/access';
import {
  deviceActivityMachine,
  deviceAlertsMachine,
  deviceProfileMachine,
  deviceRequestsMachine,
} from '../../machines/inventory/device-details.machine';
import { groupLink, inboxLink } from '../../machines/inventory/links';
import { treeLink } from '../../machines/investigate/links';
import { linkTo } from '../../machines/kit/search-page';
import { devicePage } from '../../machines/vulnerabilities/pages';
import { AlertStatus } from '../alerts/alert-status';
import { useCan } from '../kit/access';
import { Card } from '../kit/card';
import { enumToWords, revealControls } from '../kit/format';
import { Mono, Stack, TextLink } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { FileName, Reported, Severity, Time } from '../kit/values';
import KillProcessButton from '../sensors/kill-process-button';
import { sensorMessages } from '../sensors/messages';
import { RequestStatusBadge, RequestTime } from '../sensors/request-cells';
import { inventoryMessages } from './messages';

const { device: words, labels } = inventoryMessages;
const { profile } = words;

const Command = styled(Mono)`
  color: ${tokens.colorNeutralForeground3};
  overflow-wrap: anywhere;
`;

const Unbroken = styled.span`
  white-space: nowrap;
`;

interface CardProps {
  device: DeviceView;
}

function everythingOn({ id }: DeviceView): { query: string; time: { searchWindow: 'all' } } {
  return { query: `device_id:${id}`, time: { searchWindow: 'all' } };
}

interface ProcessCellProps {
  path?: string;
  cmdline?: string;
  process_guid?: string;
}

function ProcessCell({ path, cmdline = '', process_guid }: ProcessCellProps): ReactElement {
  const name = <FileName path={path} />;
  return (
    <Stack $gap={0}>
      {process_guid ? <TextLink href={treeLink(process_guid)}>{name}</TextLink> : name}
      <Command>{revealControls(cmdline)}</Command>
    </Stack>
  );
}

export function GroupsCard({ device }: CardProps): ReactElement {
  return (
    <Card title={labels.groups}>
      <RowsTable
        rows={device.asset_group}
        keyOf={({ id }) => id}
        empty={words.noGroups}
        columns={{
          [labels.name]: ({ id, name }) => <TextLink href={groupLink(id)}>{name}</TextLink>,
          [words.membership]: ({ membership_type }) => enumToWords(membership_type),
        }}
      />
    </Card>
  );
}

export function AlertsCard({ device }: CardProps): ReactElement {
  const resource = useResource(deviceAlertsMachine, { device_id: device.id });
  const total = resource.data?.num_found ?? 0;
  return (
    <Card
      title={words.alerts.title}
      actions={
        total > 0 && (
          <TextLink href={linkTo('/alerts', everythingOn(device))}>
            {words.alerts.all(total)}
          </TextLink>
        )
      }
    >
      <Loaded resource={resource}>
        {({ results }) => (
          <RowsTable
            rows={results}
            keyOf={({ id }) => id}
            empty={words.alerts.none}
            columns={{
              [words.alerts.severity]: ({ severity }) => (
                <Unbroken>
                  <Severity value={severity} />
                </Unbroken>
              ),
              [words.alerts.reason]: ({ id, reason }) => (
                <TextLink href={linkTo('/alerts', everythingOn(device), id)}>
                  {revealControls(reason)}
                </TextLink>
              ),
              [labels.status]: ({ workflow }) => <AlertStatus status={workflow.status} />,
              [words.alerts.raised]: ({ backend_timestamp }) => <Time value={backend_timestamp} />,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function ActivityCard({ device }: CardProps): ReactElement {
  return (
    <Card
      title={words.tabs.activity}
      hint={words.activity.hint}
      actions={
        <TextLink href={linkTo('/investigate', everythingOn(device))}>
          {words.activity.all}
        </TextLink>
      }
    >
      <Loaded resource={useResource(deviceActivityMachine, { device_id: device.id })}>
        {({ results }) => (
          <RowsTable
            rows={results}
            keyOf={({ process_guid }) => process_guid}
            empty={words.activity.none}
            columns={{
              [words.activity.time]: ({ time }) => (
                <Unbroken>
                  <Time value={time} />
                </Unbroken>
              ),
              [profile.process]: (process) => <ProcessCell {...process} />,
              [labels.user]: ({ user }) => <Reported value={user} />,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function ProcessesCard({ device }: CardProps): ReactElement {
  return (
    <Card title={words.tabs.processes} hint={profile.simulated}>
      <Loaded resource={useResource(deviceProfileMachine, { device_id: device.id })}>
        {({ processes }) => (
          <RowsTable
            rows={processes.toSorted((a, b) => b.start_time.localeCompare(a.start_time))}
            keyOf={({ pid }) => pid}
            columns={{
              [profile.process]: (process) => <ProcessCell {...process} />,
              [profile.pid]: ({ pid }) => pid,
              [labels.user]: ({ user }) => <Reported value={user} />,
              [profile.sockets]: describeSockets,
              [profile.action]: ({ path, pid, process_guid }) => (
                <KillProcessButton
                  size="small"
                  isTerse
                  deviceId={device.id}
                  name={path}
                  pid={pid}
                  guid={process_guid}
                />
              ),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

function describeSockets({ sockets }: ItemOf<'processes'>): string {
  return sockets
    .map(({ local_port, remote_address, remote_port }) =>
      remote_address ? `${remote_address}:${remote_port}` : profile.listening(local_port),
    )
    .join(', ');
}

export function SoftwareCard({ device }: CardProps): ReactElement {
  const resource = useResource(deviceProfileMachine, { device_id: device.id });
  const hardware = resource.data?.hardware;
  const canAssess = useCan(readsVulnerabilities);
  return (
    <Card
      title={words.tabs.software}
      actions={
        canAssess && (
          <TextLink href={devicePage(device.id).path}>{profile.vulnerabilities}</TextLink>
        )
      }
      hint={
        hardware &&
        profile.hardware(
          hardware.model,
          hardware.cpu_cores,
          hardware.memory_gb,
          hardware.free_disk_mb,
        )
      }
    >
      <Loaded resource={resource}>
        {({ software }) => (
          <RowsTable
            rows={software}
            keyOf={({ name }) => name}
            columns={{
              [labels.name]: ({ name }) => name,
              [profile.vendor]: ({ vendor }) => vendor,
              [profile.version]: ({ version }) => <Reported value={version} />,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function RequestsCard({ device }: CardProps): ReactElement {
  const { inbox } = sensorMessages;
  return (
    <Card
      title={words.tabs.requests}
      actions={<TextLink href={inboxLink(device.id)}>{words.requests.all}</TextLink>}
    >
      <Loaded resource={useResource(deviceRequestsMachine, { device_id: device.id })}>
        {({ entries }) => (
          <RowsTable
            rows={entries}
            keyOf={({ requestId }) => requestId}
            empty={words.requests.none}
            columns={{
              [inbox.action]: ({ action }) => inbox.actions[action],
              [labels.status]: ({ status }) => <RequestStatusBadge status={status} />,
              [inbox.outcome]: ({ message }) => (
                <span style={{ overflowWrap: 'anywhere' }}>{message}</span>
              ),
              [inbox.requested]: ({ createTime }) => <RequestTime time={createTime} />,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}
