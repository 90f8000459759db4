// How a device's life ends.
import { toIso } from '../../api/kit/time-range';
import { isOpen } from '../../api/sensors/inbox';
import { forgetProfile } from '../fleet/profiles';
import { devices, type StoredDevice } from '../inventory/devices';
import type { Writer } from '../kit/store/collection';
import { inbox, sensorLogs } from './records';

export function deregistered(device: StoredDevice, now: number): StoredDevice {
  const idle = { quarantined: false, sensor_pending_update: false, performance_monitoring: false };
  return { ...device, ...idle, status: 'DEREGISTERED', deregistered_time: toIso(now) };
}

/** Its telemetry, its alerts and its entries in the inbox stay. */
export function deleteDevice(records: Writer, id: number): void {
  records.remove(devices, id);
  records.remove(sensorLogs, id);
  forgetProfile(records, id);
}

/** For devices that were deregistered while requests waited for them. */
export function failWaitingRequests(
  records: Writer,
  deviceIds: readonly number[],
  now: number,
): void {
  const gone = new Set(deviceIds);
  const message = 'The device no longer has a sensor.';
  for (const request of records.all(inbox)) {
    if (!isOpen(request) || !gone.has(request.deviceId)) continue;
    records.put(inbox, { ...request, status: 'ERROR', message, updateTime: now });
  }
}
