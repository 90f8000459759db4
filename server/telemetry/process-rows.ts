// Building process rows, for the sample and for imports alike.
import type { Device } from '../../api/inventory/devices';
import { valuesOf, type FieldValue } from '../../api/query/fields';
import { activityFields, type Activity, type ProcessRow } from '../../api/query/telemetry-fields';
import { MAX_LISTED_VALUES } from './full-lists';

const FILETIME_EPOCH_MS = 11_644_473_600_000n;
const FILETIME_TICKS_PER_MS = 10_000n;

const COUNT_FIELDS = {
  childproc: 'childproc_count',
  crossproc: 'crossproc_count',
  filemod: 'filemod_count',
  modload: 'modload_count',
  netconn: 'netconn_count',
  regmod: 'regmod_count',
  scriptload: 'scriptload_count',
} as const;

export type TypedActivity = Activity & { event_type: keyof typeof COUNT_FIELDS };

interface GuidParts {
  orgKey: string;
  deviceId: number;
  pid: number;
  time: number;
  /** Tells apart processes that agree on everything else, as those without a known pid can. */
  serial?: number;
}

/** The organisation, the device, the pid, a serial and the time as a Windows file time. */
export function processGuid({ orgKey, deviceId, pid, time, serial = 0 }: GuidParts): string {
  const numbers = [deviceId, pid, serial].map((number) => number.toString(16).padStart(8, '0'));
  const fileTime = (BigInt(time) + FILETIME_EPOCH_MS) * FILETIME_TICKS_PER_MS;
  return [orgKey, ...numbers, fileTime.toString(16)].join('-');
}

export function deviceFields(device: Device): Partial<ProcessRow> {
  return {
    device_id: device.id,
    device_name: device.name.toLowerCase(),
    device_os: device.os,
    device_policy: device.policy_name,
    device_policy_id: device.policy_id,
    device_internal_ip: device.last_internal_ip_address ?? undefined,
    device_external_ip: device.last_external_ip_address ?? undefined,
  };
}

/** The process with its events counted, and their values added to its searchable lists. */
export function withActivity(process: ProcessRow, events: readonly TypedActivity[]): ProcessRow {
  const row = { ...process };
  for (const field of Object.values(COUNT_FIELDS)) row[field] ??= 0;

  const lists = new Map<string, Set<FieldValue>>();
  for (const event of events) {
    const counter = COUNT_FIELDS[event.event_type];
    row[counter] = (row[counter] ?? 0) + 1;
    for (const [field, content] of Object.entries(event)) {
      if (!Object.hasOwn(activityFields, field)) continue;
      const list = lists.get(field) ?? new Set(valuesOf(Reflect.get(process, field)));
      for (const value of valuesOf(content)) {
        if (list.size < MAX_LISTED_VALUES) list.add(value);
        else if (!list.has(value)) row.lists_truncated = true;
      }
      lists.set(field, list);
    }
  }
  for (const [field, list] of lists) Reflect.set(row, field, [...list]);
  return row;
}

export { fileNameOf } from '../kit/text';
