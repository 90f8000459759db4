import type { ReactElement } from 'react';
import type { DeviceView } from '../../api/inventory/devices';
import { hasSensor } from '../../machines/inventory/action-rules';
import { Muted, Row } from '../kit/layout';
import { OriginBadge, Reported, StatusBadge } from '../kit/values';
import { inventoryMessages as words } from './messages';

/** Whatever is most worth knowing comes first. */
export function DeviceStatus({ device }: { device: DeviceView }): ReactElement {
  const { status, quarantined, is_online, is_active } = device;
  if (device.data_origin === 'IMPORTED') return <OriginBadge origin="IMPORTED" />;
  if (!hasSensor(device)) {
    return (
      <StatusBadge tone={status === 'PENDING' ? 'busy' : 'quiet'}>
        {words.statuses[status]}
      </StatusBadge>
    );
  }
  const isOrdinary = !quarantined && status !== 'BYPASS';
  return (
    <Row $gap={4}>
      {quarantined && <StatusBadge tone="bad">{words.statuses.QUARANTINE}</StatusBadge>}
      {status === 'BYPASS' && <StatusBadge tone="warning">{words.statuses.BYPASS}</StatusBadge>}
      {is_online && isOrdinary && <StatusBadge tone="good">{words.online}</StatusBadge>}
      {!is_online && (
        <StatusBadge tone="quiet">
          {is_active ? words.offline : words.statuses.INACTIVE}
        </StatusBadge>
      )}
    </Row>
  );
}

export function SensorVersion({ device }: { device: DeviceView }): ReactElement {
  const { sensor_version, sensor_out_of_date, sensor_pending_update } = device;
  return (
    <>
      <Reported value={sensor_version ?? undefined} />{' '}
      {sensor_out_of_date && (
        <Muted>{sensor_pending_update ? words.updating : words.outOfDate}</Muted>
      )}
    </>
  );
}
