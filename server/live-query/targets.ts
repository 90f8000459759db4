import { OPERATING_SYSTEMS } from '../../api/inventory/devices';
import { ApiError } from '../../api/kit/errors';
import type { DeviceFilter, FilterRequest, Targets } from '../../api/live-query/runs';
import { sensorsMay } from '../fleet/internal-settings';
import { compareVersions } from '../fleet/kits';
import { deviceViewer } from '../inventory/device-view';
import { devices, hasSensor, requireDevice, type StoredDevice } from '../inventory/devices';
import type { Reader } from '../kit/store/collection';

const OLDEST_SENSORS = { WINDOWS: '4.0.0', MAC: '4.1.0', LINUX: '4.0.0' };
const NAMES_LISTED = 50;

type TargetGroup = keyof Targets;

export function toDeviceFilter(records: Reader, request: FilterRequest = {}): DeviceFilter {
  const listed = <Item>(items: Item[] | undefined): Item[] | null =>
    items?.length ? [...new Set(items)] : null;
  const device_id = listed(request.device_id ?? request.device_ids);
  const policy_id = listed(request.policy_id ?? request.policy_ids);
  const os = listed(request.os ?? request.device_types) ?? [...OPERATING_SYSTEMS];
  for (const id of device_id ?? []) requireDevice(records, id);
  return {
    device_id,
    policy_id,
    os,
    asset_group_id: listed(request.asset_group_id),
    deployment_type: listed(request.deployment_type),
    device_ids: device_id,
    policy_ids: policy_id,
    device_types: os,
  };
}

export function splitTargets(
  records: Reader,
  filter: DeviceFilter,
): Record<TargetGroup, StoredDevice[]> {
  const view = deviceViewer(records);
  const groupOf = (device: StoredDevice): TargetGroup => {
    // An imported device has no sensor version.
    if (compareVersions(device.sensor_version ?? '', OLDEST_SENSORS[device.os]) < 0)
      return 'incompatibleSensor';
    if (!hasSensor(device)) return 'incompatibleStatus';
    return view(device).is_active ? 'valid' : 'inactive';
  };
  const groups: Record<TargetGroup, StoredDevice[]> = {
    valid: [],
    incompatibleSensor: [],
    incompatibleStatus: [],
    inactive: [],
  };
  for (const device of records.all(devices).filter(matcherOf(filter)))
    groups[groupOf(device)].push(device);
  return groups;
}

export function describeTargets(groups: Record<TargetGroup, StoredDevice[]>): Targets {
  const describe = (group: StoredDevice[]): Targets['valid'] => ({
    count: group.length,
    names: group.slice(0, NAMES_LISTED).map(({ name }) => name),
  });
  const { valid, incompatibleSensor, incompatibleStatus, inactive } = groups;
  return {
    valid: describe(valid),
    incompatibleSensor: describe(incompatibleSensor),
    incompatibleStatus: describe(incompatibleStatus),
    inactive: describe(inactive),
  };
}

export function requireTargets(records: Reader, filter: DeviceFilter): StoredDevice[] {
  if (!sensorsMay(records, 'live_query'))
    throw new ApiError(409, 'LIVE_QUERY_DISABLED', 'Support has turned live query off.');
  const groups = splitTargets(records, filter);
  if (groups.valid.length > 0) return groups.valid;
  throw Object.values(groups).flat().length === 0
    ? new ApiError(409, 'NO_DEVICES', 'These targets hold no device.')
    : new ApiError(
        409,
        'NO_ACTIVE_DEVICES',
        'None of these devices is active and able to answer a query.',
      );
}

function matcherOf({
  device_id,
  policy_id,
  os,
  asset_group_id,
  deployment_type,
}: DeviceFilter): (device: StoredDevice) => boolean {
  const ids = device_id && new Set(device_id);
  return (device) =>
    os.includes(device.os) &&
    (ids?.has(device.id) ?? true) &&
    (policy_id?.includes(device.policy_id) ?? true) &&
    (deployment_type?.includes(device.deployment_type) ?? true) &&
    (!asset_group_id || device.asset_group.some(({ id }) => asset_group_id.includes(id)));
}
