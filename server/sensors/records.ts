import { toIso } from '../../api/kit/time-range';
import type { JobFault } from '../../api/lab/faults';
import type { Upload } from '../../api/sensors/file-actions';
import type { InboxEntry } from '../../api/sensors/inbox';
import { orgCollection } from '../kit/store/collection';
import type { Order } from './orders';

export interface SensorRequest extends Omit<InboxEntry, 'requestId' | 'action'> {
  id: number;
  order: Order;
  /** The lab keeps the sensor from carrying it out. */
  fault?: JobFault;
}

export const inbox = orgCollection<SensorRequest>({
  name: 'sensor-requests',
  idOf: ({ id }) => id,
  partitionOf: ({ createTime }) => toIso(createTime).slice(0, 10),
});

export function toEntry({ id, order, fault: _fault, ...request }: SensorRequest): InboxEntry {
  return { requestId: id, action: order.action, ...request };
}

export const uploads = orgCollection<Upload>({ name: 'sensor-uploads', idOf: ({ id }) => id });

export interface SensorLog {
  name: string;
  create_time: string;
  text: string;
}

/** Newest first. */
export const sensorLogs = orgCollection<{ deviceId: number; logs: SensorLog[] }>({
  name: 'sensor-logs',
  idOf: ({ deviceId }) => deviceId,
});
