import { particulars, type DeviceView, type Particulars } from '../../api/inventory/devices';
import { DAY, toIso } from '../../api/kit/time-range';
import { fleetOf, type Fleet } from '../fleet/fleet';
import { compareVersions, kits, newestFirst } from '../fleet/kits';
import type { Reader } from '../kit/store/collection';
import { devices, hasSensor, isOnline, type StoredDevice } from './devices';

const ACTIVE_FOR_MS = 30 * DAY;

const UNKNOWN = Object.fromEntries(
  Object.keys(particulars.shape).map((name) => [name, null]),
) as Particulars;

/** What changes without the device's own record changing. */
type Standing = Pick<
  DeviceView,
  | 'organization_id'
  | 'organization_name'
  | 'is_active'
  | 'last_contact_time'
  | 'last_reported_time'
  | 'sensor_out_of_date'
>;

/** A record is never changed in place, so its view is made once, and after a check-in only its standing. */
const views = new WeakMap<StoredDevice, { fleet: Fleet; published: object; view: DeviceView }>();

/** Returns what turns an organisation's stored devices into those that the routes answer. */
export function deviceViewer(records: Reader): (device: StoredDevice) => DeviceView {
  const fleet = fleetOf(records);
  const published = records.all(kits);
  const newest = new Map(
    newestFirst(records)
      .toReversed()
      .map((kit) => [kit.type, kit.version]),
  );
  return (device) => {
    const known = views.get(device);
    if (known?.fleet === fleet && known.published === published) return known.view;
    const view = Object.assign(
      known?.view ?? toView(device),
      standingOf(device, fleet, newest.get(device.sensor_kit_type ?? 'WINDOWS')),
    );
    views.set(device, { fleet, published, view });
    return view;
  };
}

export function viewAllDevices(records: Reader): DeviceView[] {
  return records.all(devices).map(deviceViewer(records));
}

function toView(device: StoredDevice): Omit<DeviceView, keyof Standing> {
  const { simulation: _simulation, ...stored } = device;
  const isVirtual = device.deployment_type !== 'ENDPOINT';
  return Object.assign({ ...UNKNOWN }, stored, {
    is_online: isOnline(device),
    passive_mode: device.status === 'BYPASS',
    sensor_states: sensorStatesOf(device),
    virtual_machine: isVirtual,
    vm_ip: isVirtual ? device.last_internal_ip_address : null,
  });
}

function standingOf(device: StoredDevice, fleet: Fleet, newestVersion = ''): Standing {
  const lastContact = Math.max(
    Date.parse(device.last_contact_time),
    // Sensors do not all call in the same second.
    isOnline(device) ? fleet.lastCheckIn - ((device.id * 7) % 50) * 1000 : -Infinity,
  );
  const time = toIso(lastContact);
  return {
    organization_id: fleet.organisation.id,
    organization_name: fleet.organisation.name,
    is_active: hasSensor(device) && fleet.lastCheckIn - lastContact <= ACTIVE_FOR_MS,
    last_contact_time: time,
    last_reported_time: time,
    sensor_out_of_date:
      hasSensor(device) && compareVersions(device.sensor_version ?? '', newestVersion) < 0,
  };
}

function sensorStatesOf(device: StoredDevice): DeviceView['sensor_states'] {
  if (!hasSensor(device)) return [];
  if (!isOnline(device)) return ['SENSOR_SHUTDOWN'];
  return device.sensor_pending_update ? ['ACTIVE', 'SENSOR_UPGRADE_IN_PROGRESS'] : ['ACTIVE'];
}
