import type { Device } from '../../api/inventory/devices';
import { orgCollection, type Writer } from '../kit/store/collection';

const DEVICES_PER_FILE = 1000;

/** The policy that every organisation starts with. */
export const DEFAULT_POLICY = { policy_id: 1, policy_name: 'Standard' };

export const devices = orgCollection<Device>({
  name: 'devices',
  idOf: ({ id }) => id,
  partitionOf: ({ id }) => String(Math.floor(id / DEVICES_PER_FILE)),
});

export interface RecordedHost {
  name: string;
  os?: Device['os'];
  firstSeen: string;
  lastSeen: string;
}

/**
 * A recording's host as a device, with its id reserved but not yet stored. It never joins a
 * simulated device of the same name.
 */
export function deviceForRecordedHost(records: Writer, host: RecordedHost): Device {
  const known = records
    .all(devices)
    .find(
      ({ name, data_origin }) =>
        data_origin === 'IMPORTED' && name.toLowerCase() === host.name.toLowerCase(),
    );
  if (known) {
    if (known.last_contact_time >= host.lastSeen) return known;
    return { ...known, last_contact_time: host.lastSeen };
  }
  return {
    id: records.nextId(devices),
    name: host.name,
    data_origin: 'IMPORTED',
    os: host.os ?? 'WINDOWS',
    os_version: null,
    deployment_type: 'ENDPOINT',
    status: 'REGISTERED',
    ...DEFAULT_POLICY,
    target_priority: 'MEDIUM',
    login_user_name: null,
    last_internal_ip_address: null,
    last_external_ip_address: null,
    sensor_version: null,
    registered_time: host.firstSeen,
    last_contact_time: host.lastSeen,
  };
}
