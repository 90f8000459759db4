import type { Device, OperatingSystem } from '../../api/inventory/devices';
import { ApiError, notFound } from '../../api/kit/errors';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

const DEVICES_PER_FILE = 1000;

/** The policy that every organisation starts with. */
export const DEFAULT_POLICY = { policy_id: 1, policy_name: 'Standard' };

export type DeviceRole = 'office' | 'developer' | 'administrator' | 'server' | 'linux' | 'mac';

export interface Simulation {
  /** Decides its profile and its habits. */
  role: DeviceRole;
  /** A laptop, which goes offline now and then. */
  isPortable?: boolean;
  /** Present while it is offline. Without a time, it never comes back. */
  absence?: { until?: number };
}

/** Imported devices are evidence, and have no simulation. */
export interface StoredDevice extends Device {
  simulation?: Simulation;
}

export type SimulatedDevice = Device & { simulation: Simulation };

/** Change simulated devices with `deviceSaver`, which keeps their groups and policy right. */
export const devices = orgCollection<StoredDevice>({
  name: 'devices',
  idOf: ({ id }) => id,
  partitionOf: ({ id }) => String(Math.floor(id / DEVICES_PER_FILE)),
});

/** What a device starts with. */
export const NEW_DEVICE = {
  ...DEFAULT_POLICY,
  status: 'REGISTERED',
  quarantined: false,
  policy_override: false,
  target_priority: 'MEDIUM',
  asset_group: [],
  ad_group_id: 0,
  os_version: null,
  login_user_name: null,
  last_internal_ip_address: null,
  last_external_ip_address: null,
  sensor_version: null,
} satisfies Partial<Device>;

export function isSimulated(device: StoredDevice): device is SimulatedDevice {
  return device.simulation !== undefined;
}

export function hasSensor(device: StoredDevice): boolean {
  return isSimulated(device) && (device.status === 'REGISTERED' || device.status === 'BYPASS');
}

export function isOnline(device: StoredDevice): boolean {
  return hasSensor(device) && !device.simulation?.absence;
}

export function userOf({ login_user_name }: Device): string {
  return login_user_name ?? 'service';
}

/** The account that a simulated process runs under. */
export function accountOf(device: Device, isSystem: boolean): string {
  if (device.os !== 'WINDOWS') return isSystem ? 'root' : userOf(device);
  return isSystem ? 'NT AUTHORITY\\SYSTEM' : `EXAMPLE\\${userOf(device)}`;
}

export function requireDevice(records: Reader, id: string | number): StoredDevice {
  const device = records.get(devices, id);
  if (!device) throw notFound(`Device ${id}`);
  return device;
}

export function requireSimulatedDevice(records: Reader, id: string | number): SimulatedDevice {
  const device = requireDevice(records, id);
  if (isSimulated(device)) return device;
  const message = `${device.name} comes from an imported recording. It is evidence, not a simulated device.`;
  throw new ApiError(409, 'IMPORTED_DEVICE', message);
}

export interface RecordedHost {
  name: string;
  /** Windows by default. */
  os?: OperatingSystem;
  firstSeen: string;
  lastSeen: string;
}

/**
 * A recording's host as a device, with its id reserved but not yet stored. It never joins a
 * simulated device of the same name.
 */
export function deviceForRecordedHost(records: Writer, host: RecordedHost): Device {
  const known = importedByName(records.all(devices)).get(host.name.toLowerCase());
  if (known) {
    if (known.last_contact_time >= host.lastSeen) return known;
    return { ...known, last_contact_time: host.lastSeen };
  }
  return {
    ...NEW_DEVICE,
    id: records.nextId(devices),
    name: host.name,
    data_origin: 'IMPORTED',
    os: host.os ?? 'WINDOWS',
    deployment_type: 'ENDPOINT',
    registered_time: host.firstSeen,
    last_contact_time: host.lastSeen,
  };
}

/** An import asks once for each of its hosts, and the list is the same until a device changes. */
const importedIndexes = new WeakMap<object, Map<string, Device>>();

function importedByName(all: readonly Device[]): Map<string, Device> {
  const index =
    importedIndexes.get(all) ??
    new Map(
      all
        .filter(({ data_origin }) => data_origin === 'IMPORTED')
        .map((device) => [device.name.toLowerCase(), device]),
    );
  importedIndexes.set(all, index);
  return index;
}
