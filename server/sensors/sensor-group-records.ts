import type { SensorGroupSettings } from '../../api/sensors/sensor-groups';
import { escapeWord, writeTerm } from '../../api/query/write';
import { orgCollection, type Reader } from '../kit/store/collection';

export interface StoredSensorGroup extends SensorGroupSettings {
  id: number;
}

/** Each list is in order. Devices follow `inForce`, which processing replaces with `saved`. */
export interface SensorGroups {
  saved: StoredSensorGroup[];
  inForce: StoredSensorGroup[];
}

export const sensorGroups = orgCollection<SensorGroups>({
  name: 'sensor-groups',
  idOf: () => 'all',
});

export function sensorGroupsOf(records: Reader): SensorGroups {
  return records.get(sensorGroups, 'all') ?? { saved: [], inForce: [] };
}

/** Its criteria, as an asset group would have them. */
export function queryOf({
  os,
  osVersion,
  nameStartsWith,
  orgUnit,
  subnet,
}: SensorGroupSettings): string {
  return [
    os && writeTerm('os.equals', os),
    osVersion && writeTerm('os_version.equals', osVersion),
    nameStartsWith && `name.equals:${escapeWord(nameStartsWith)}*`,
    orgUnit && writeTerm('ad_org_unit.equals', orgUnit),
    subnet && writeTerm('last_internal_ip_address', subnet),
  ]
    .filter(Boolean)
    .join(' AND ');
}
