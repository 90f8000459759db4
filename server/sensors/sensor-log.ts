import { toIso } from '../../api/kit/time-range';
import { hardwareOf } from '../fleet/profile/build';
import { readProfile } from '../fleet/profiles';
import type { SimulatedDevice } from '../inventory/devices';
import type { Writer } from '../kit/store/collection';
import { inbox, sensorLogs } from './records';

const LOGS_KEPT = 5;

/** Writes down the sensor's state and what it has been asked, and returns the file's name. */
export function collectLog(records: Writer, device: SimulatedDevice, now: number): string {
  const line = (time: number | string, text: string): string =>
    `${new Date(time).toISOString()} ${text}`;
  const history = records
    .all(inbox)
    .filter(
      ({ deviceId, status }) =>
        deviceId === device.id && (status === 'SUCCESS' || status === 'ERROR'),
    )
    .map(({ updateTime, order, status, message }) =>
      line(updateTime, `${order.action} ${status} ${message ?? ''}`.trim()),
    );
  const { free_disk_mb, memory_gb } = hardwareOf(device);
  const processes = readProfile(records, device, 'processes').length;
  const usage = `PERFORMANCE processes=${processes} memory_gb=${memory_gb} free_disk_mb=${free_disk_mb}`;
  const { sensor_version, status, quarantined, policy_name } = device;
  const lines = [
    `# The log of the simulated sensor on ${device.name}`,
    line(device.registered_time, `REGISTERED device_id=${device.id}`),
    ...history,
    line(
      now,
      `STATE version=${sensor_version} status=${status} quarantined=${quarantined} policy=${policy_name}`,
    ),
    ...(device.performance_monitoring ? [line(now, usage)] : []),
  ];

  const name = `sensor-${device.id}-${toIso(now).replace(/[-:]|\.\d+/g, '')}.log`;
  const log = { name, create_time: toIso(now), text: `${lines.join('\n')}\n` };
  const earlier = records.get(sensorLogs, device.id)?.logs ?? [];
  records.put(sensorLogs, { deviceId: device.id, logs: [log, ...earlier].slice(0, LOGS_KEPT) });
  return name;
}
