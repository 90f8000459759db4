// An assessment is what a device's software showed when it was last read.
import { ApiError } from '../../api/kit/errors';
import { DAY, MINUTE, toIso } from '../../api/kit/time-range';
import type { SyncState } from '../../api/vulnerabilities/assets';
import type { Vulnerability } from '../../api/vulnerabilities/vulnerabilities';
import { readProfile, wasFileRemoved } from '../fleet/profiles';
import {
  devices,
  hasSensor,
  isOnline,
  isSimulated,
  requireSimulatedDevice,
  type SimulatedDevice,
} from '../inventory/devices';
import type { Routine } from '../kit/schedule/routine';
import { scheduleTask, type TaskType } from '../kit/schedule/task';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { flawsIn } from './cves';

export const REASSESS_MS = 2000;
const DEVICES_PER_FILE = 1000;
const SYSTEM_PRODUCTS = { WINDOWS: 'Windows', MAC: 'macOS', LINUX: 'Linux kernel' };

export interface FlawedProduct extends Pick<Vulnerability, 'category'> {
  vendor: string;
  product: string;
  version: string;
  cveIds: string[];
}

export interface Assessment extends SyncState {
  deviceId: number;
  products: FlawedProduct[];
}

export const assessments = orgCollection<Assessment>({
  name: 'vulnerability-assessments',
  idOf: ({ deviceId }) => deviceId,
  partitionOf: ({ deviceId }) => String(Math.floor(deviceId / DEVICES_PER_FILE)),
});

export function assessmentOf(records: Reader, deviceId: number): Assessment {
  return (
    records.get(assessments, deviceId) ?? {
      deviceId,
      products: [],
      sync_type: 'SCHEDULED',
      sync_status: 'NOT_STARTED',
      last_sync_ts: null,
    }
  );
}

export function assess(
  records: Writer,
  device: SimulatedDevice,
  sync_type: SyncState['sync_type'],
  time: number,
): void {
  const software = readProfile(records, device, 'software');
  const products = software.flatMap(({ kind, name, vendor, version, path }): FlawedProduct[] => {
    const product = kind === 'OS' ? SYSTEM_PRODUCTS[device.os] : name;
    const cveIds = flawsIn(product, version, software);
    if (cveIds.length === 0 || (path && wasFileRemoved(records, device, path))) return [];
    return [{ category: kind === 'OS' ? 'OS' : 'APP', vendor, product, version, cveIds }];
  });
  records.put(assessments, {
    deviceId: device.id,
    products,
    sync_type,
    sync_status: 'COMPLETED',
    last_sync_ts: toIso(time),
  });
}

export function requestAssessment(records: Writer, deviceId: string, now: number): SimulatedDevice {
  const device = requireSimulatedDevice(records, deviceId);
  if (!hasSensor(device))
    throw new ApiError(409, 'DEVICE_NOT_MONITORED', `${device.name} has no sensor.`);
  records.put(assessments, {
    ...assessmentOf(records, device.id),
    sync_type: 'MANUAL',
    sync_status: 'IN_PROGRESS',
  });
  scheduleTask(records, reassessment, {
    key: device.id,
    dueAt: now + REASSESS_MS,
    input: device.id,
  });
  return device;
}

/** An offline device is left to the routine. */
export const reassessment: TaskType<number> = {
  type: 'vulnerability-assessment',
  run:
    (deviceId) =>
    (records, { now }) => {
      const device = records.get(devices, deviceId);
      if (device && isSimulated(device) && isOnline(device)) assess(records, device, 'MANUAL', now);
    },
};

/** Reads each online device that is new, was asked for, or was last read a day ago. */
export const dailyAssessment: Routine = {
  name: 'vulnerability-assessment',
  everyMs: 5 * MINUTE,
  run: (org, { now }) =>
    org.transact((records) => {
      const dayAgo = toIso(now - DAY);
      for (const device of records.all(devices).filter(isSimulated).filter(isOnline)) {
        const { sync_status, last_sync_ts } = assessmentOf(records, device.id);
        if (sync_status === 'IN_PROGRESS') assess(records, device, 'MANUAL', now);
        else if ((last_sync_ts ?? '') <= dayAgo) assess(records, device, 'SCHEDULED', now);
      }
      for (const { deviceId } of records.all(assessments)) {
        if (!records.get(devices, deviceId)) records.remove(assessments, deviceId);
      }
    }),
};
