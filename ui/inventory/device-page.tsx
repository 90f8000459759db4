import { useState, type ComponentType, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { groupAccess } from '../../api/asset-groups/groups';
import type { DeviceView } from '../../api/inventory/devices';
import { getDeviceActivity } from '../../api/inventory/profile';
import { listSensorLogs } from '../../api/sensors/diagnostics';
import { hasSensor } from '../../machines/inventory/action-rules';
import { deviceMachine } from '../../machines/inventory/device-details.machine';
import { ALL_DEVICES_PATH } from '../../machines/inventory/links';
import { useCan } from '../kit/access';
import { Card, CardColumns } from '../kit/card';
import { revealControls } from '../kit/format';
import { Stack } from '../kit/layout';
import { Page } from '../kit/page';
import { Loaded } from '../kit/states';
import { Tabs } from '../kit/tabs';
import { useResource } from '../kit/use-resource';
import { LiveResponseLink } from '../live-response/live-response-link';
import { EffectivePolicy } from '../policies/effective-policy';
import { DiagnosticsCard } from '../sensors/diagnostics-card';
import { SensorTraffic } from '../sensors/sensor-traffic';
import { TraceButton } from '../threat-tracer/trace-button';
import { ActionMenu } from './action-menu';
import {
  ActivityCard,
  AlertsCard,
  GroupsCard,
  ProcessesCard,
  RequestsCard,
  SoftwareCard,
} from './device-cards';
import { DeviceDetails } from './device-details';
import { DeviceNotice } from './device-notice';
import { DeviceStatus } from './device-status';
import { inventoryMessages } from './messages';

const { device: words, allDevices } = inventoryMessages;

type TabName = keyof typeof words.tabs;

const TABS: Record<TabName, ComponentType<{ device: DeviceView }>> = {
  overview: Overview,
  activity: ActivityCard,
  processes: ProcessesCard,
  software: SoftwareCard,
  requests: RequestsCard,
  diagnostics: DiagnosticsCard,
};

export default function DevicePage(): ReactElement {
  const resource = useResource(deviceMachine, { device_id: useParams<{ id: string }>().id });
  const { data: shown } = resource;
  return (
    <Page
      parent={{ title: allDevices, path: ALL_DEVICES_PATH }}
      title={shown ? revealControls(shown.name) : words.panel}
      badges={shown && <DeviceStatus device={shown} />}
      actions={
        <>
          <SensorTraffic />
          {shown && (
            <TraceButton
              seed={{ type: 'DEVICE', entity_id: String(shown.id) }}
              name={[shown.name]}
            />
          )}
          {shown && hasSensor(shown) && <LiveResponseLink deviceId={shown.id} />}
          {shown && <ActionMenu device={shown} target={() => ({ device_id: [shown.id] })} />}
        </>
      }
    >
      <Loaded resource={resource}>
        {(device) => (
          <>
            <DeviceNotice device={device} />
            <CardColumns $widths="350px minmax(0, 1fr)">
              <Card title={words.details}>
                <DeviceDetails device={device} />
              </Card>
              <DeviceTabs device={device} />
            </CardColumns>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function DeviceTabs({ device }: { device: DeviceView }): ReactElement {
  const [wanted, choose] = useState<TabName>('overview');
  const canDiagnose = useCan(listSensorLogs.access);
  const isOffered: Record<TabName, boolean> = {
    overview: true,
    activity: useCan(getDeviceActivity.access),
    processes: hasSensor(device),
    software: hasSensor(device),
    requests: device.data_origin === 'SIMULATED',
    diagnostics: canDiagnose && hasSensor(device),
  };
  const labels = Object.fromEntries(
    Object.entries(words.tabs).filter(([name]) => isOffered[name as TabName]),
  ) as Record<TabName, string>;
  const chosen = isOffered[wanted] ? wanted : 'overview';
  const Content = TABS[chosen];
  return (
    <Stack $gap={8}>
      <Tabs labels={labels} chosen={chosen} choose={choose} />
      <Stack role="tabpanel" aria-label={labels[chosen]}>
        <Content device={device} />
      </Stack>
    </Stack>
  );
}

function Overview({ device }: { device: DeviceView }): ReactElement {
  const isSimulated = device.data_origin === 'SIMULATED';
  const canSeeGroups = useCan(groupAccess('READ'));
  const canSeeAlerts = useCan({ permission: 'org.alerts:READ' });
  return (
    <>
      {isSimulated && <EffectivePolicy device={device} />}
      {isSimulated && canSeeGroups && <GroupsCard device={device} />}
      {canSeeAlerts && <AlertsCard device={device} />}
    </>
  );
}
