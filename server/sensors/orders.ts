// What can be asked of a sensor, which devices can be asked, and how a request reads in the inbox.
import type { ActionReach, Obstacle } from '../../api/inventory/device-actions';
import { ApiError } from '../../api/kit/errors';
import type { SensorAction } from '../../api/sensors/inbox';
import { readProfile } from '../fleet/profiles';
import { hasSensor, isOnline, isSimulated, type StoredDevice } from '../inventory/devices';
import { groupBy } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { policies } from '../policies/policies';

const NAMES_SHOWN = 5;

type DetailedOrder =
  /** Null lets the device's groups decide. */
  | { action: 'UPDATE_POLICY'; policyId: number | null }
  | { action: 'UPDATE_SENSOR'; versions: Record<string, string> }
  | { action: 'DELETE_FILE' | 'UPLOAD_FILE'; sha256: string }
  | { action: 'KILL_PROCESS'; guid?: string; pid?: number };

export type Order = DetailedOrder | { action: Exclude<SensorAction, DetailedOrder['action']> };

const EXPLANATIONS: Record<Obstacle, string> = {
  IMPORTED_DEVICE: 'comes from an imported recording, so it has no sensor to ask',
  NO_SENSOR: 'has no registered sensor',
  STILL_REGISTERED: 'is still registered. Uninstall its sensor first',
  NO_KIT: 'is of a kind that no version was given for',
  FILE_ABSENT: 'does not hold this file',
};

/** What stands in the way of any request of this kind. */
export function obstacleToAction(device: StoredDevice, action: SensorAction): Obstacle | undefined {
  if (!isSimulated(device)) return 'IMPORTED_DEVICE';
  if (action === 'DELETE_DEVICE') return hasSensor(device) ? 'STILL_REGISTERED' : undefined;
  return hasSensor(device) ? undefined : 'NO_SENSOR';
}

export function obstacleTo(
  records: Reader,
  device: StoredDevice,
  order: Order,
): Obstacle | undefined {
  const general = obstacleToAction(device, order.action);
  if (general !== undefined || !isSimulated(device)) return general;
  if ('versions' in order && !order.versions[device.sensor_kit_type ?? '']) return 'NO_KIT';
  if (!('sha256' in order)) return undefined;
  const holdsFile = readProfile(records, device, 'files').some(
    ({ sha256 }) => sha256 === order.sha256,
  );
  return holdsFile ? undefined : 'FILE_ABSENT';
}

export function refusalFor({ name }: StoredDevice, obstacle: Obstacle): ApiError {
  return new ApiError(409, obstacle, `${name} ${EXPLANATIONS[obstacle]}.`);
}

export function describeReach(
  candidates: StoredDevice[],
  obstacleFor: (device: StoredDevice) => Obstacle | undefined,
): ActionReach {
  const sorted = groupBy(candidates, obstacleFor);
  const reached = (sorted.get(undefined) ?? []).toSorted(
    (a, b) => Number(isOnline(b)) - Number(isOnline(a)),
  );
  return {
    device_ids: reached.map(({ id }) => id),
    names: reached.slice(0, NAMES_SHOWN).map(({ name }) => name),
    num_offline: reached.filter((device) => hasSensor(device) && !isOnline(device)).length,
    skipped: [...sorted].flatMap(([reason, some]) =>
      reason ? [{ reason, count: some.length }] : [],
    ),
  };
}

export function subjectOf(records: Reader, device: StoredDevice, order: Order): string | null {
  if ('policyId' in order) return records.get(policies, order.policyId ?? 0)?.name ?? null;
  if ('versions' in order) return order.versions[device.sensor_kit_type ?? ''] ?? null;
  if ('sha256' in order) return order.sha256;
  return order.action === 'KILL_PROCESS' ? (order.guid ?? `pid ${order.pid}`) : null;
}
