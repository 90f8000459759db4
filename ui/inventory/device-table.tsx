import type { DeviceView } from '../../api/inventory/devices';
import type { Section } from '../../machines/inventory/sections';
import type { Column, TableSpec } from '../kit/columns';
import { Muted } from '../kit/layout';
import { Reported, Time } from '../kit/values';
import { DeviceStatus, SensorVersion } from './device-status';
import { inventoryMessages as words } from './messages';
import { placeColumns, textColumn } from './place-columns';

const { labels } = words;
const text = textColumn<DeviceView>;

const type: Column<DeviceView> = {
  id: 'deployment_type',
  label: labels.type,
  width: 120,
  cell: ({ deployment_type }) => words.deploymentTypes[deployment_type],
};

const image: Column<DeviceView> = {
  id: 'golden_device_status',
  label: labels.image,
  width: 112,
  cell: ({ golden_device_status: status }) => (
    <Reported value={status ? words.images[status] : undefined} />
  ),
};

function ownColumns(section: Section | undefined): Column<DeviceView>[] {
  if (section === undefined) return [type, text('login_user_name', labels.user, 130, true)];
  if (section === 'endpoints')
    return [text('login_user_name', labels.user, 130), { ...type, isHiddenAtFirst: true }];
  return section === 'vdis'
    ? [{ ...image, isHiddenAtFirst: true }, ...placeColumns(section)]
    : placeColumns(section);
}

/** Without a section, for all devices. */
export function deviceTable(section: Section | undefined): TableSpec<DeviceView> {
  return {
    id: `inventory-${section ?? 'all'}`,
    label: section ? words.sections[section] : words.allDevices,
    idOf: ({ id }) => String(id),
    columns: [
      { ...text('name', labels.name, 128), isPrimary: true, grows: true },
      {
        id: 'status',
        label: labels.status,
        width: 116,
        cell: (device) => <DeviceStatus device={device} />,
      },
      ...ownColumns(section),
      { ...text('os_version', labels.os, 140), grows: true },
      {
        id: 'policy_name',
        label: labels.policy,
        width: 140,
        cell: ({ policy_name, policy_override }) => (
          <>
            {policy_name} {policy_override && <Muted>{words.override}</Muted>}
          </>
        ),
      },
      {
        id: 'sensor_version',
        label: labels.sensor,
        width: 124,
        cell: (device) => <SensorVersion device={device} />,
      },
      {
        id: 'last_contact_time',
        label: labels.lastContact,
        width: 146,
        cell: ({ last_contact_time }) => <Time isShort value={last_contact_time} />,
      },
      {
        id: 'asset_group_name',
        label: labels.groups,
        width: 200,
        isHiddenAtFirst: true,
        cell: ({ asset_group }) => (
          <Reported value={asset_group.map(({ name }) => name).join(', ')} />
        ),
      },
      text('last_internal_ip_address', labels.internalIp, 120, true),
    ],
  };
}
