import {
  ATTRIBUTE_FIELDS,
  attributeCatalogue,
  deviceCatalogue,
  WHOLE_VALUE,
} from '../../api/inventory/device-fields';
import type { Device, DeviceView } from '../../api/inventory/devices';
import { MAX_REACHABLE_ROWS, type Criteria, type SearchFilters } from '../../api/kit/search';
import { valuesOf } from '../../api/query/fields';
import { fieldColumns, type Columns } from '../kit/csv';
import { toPredicate } from '../kit/search/predicate';
import { queryCondition } from '../kit/search/query';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { viewAllDevices } from './device-view';
import { requireDevice, type StoredDevice } from './devices';

/** The other names that clients have for statuses. */
const STATUS_SYNONYMS = new Map([
  ['BYPASS_ON', ['BYPASS']],
  ['UNINSTALLED', ['DEREGISTERED']],
  ['LIVE', ['REGISTERED', 'BYPASS']],
  ['ALL', ['PENDING', 'REGISTERED', 'BYPASS', 'DEREGISTERED']],
]);

export function readAttribute(device: Device, field: string): unknown {
  const name = field.replace(WHOLE_VALUE, '');
  return name === 'virtual_machine'
    ? device.deployment_type !== 'ENDPOINT'
    : Reflect.get(device, name);
}

/** The test that a group's criteria stand for, or the 400 that says what is wrong with them. */
export function attributeTest(query: string): (device: Device) => boolean {
  return toPredicate<Device>(queryCondition(query, attributeCatalogue), (device, field) =>
    valuesOf(readAttribute(device, field)),
  );
}

export const deviceSearch = new RecordSearch<DeviceView>({
  catalogue: deviceCatalogue,
  timeField: 'last_contact_time',
  defaultSort: { field: 'id', order: 'ASC' },
  firstRow: 1,
  // The SDK's own paging drops a row, so a request without `rows` gets all it can reach.
  defaultRows: MAX_REACHABLE_ROWS,
  derived: {
    ...Object.fromEntries(
      Object.keys(ATTRIBUTE_FIELDS).map((name) => [
        name + WHOLE_VALUE,
        (device: Device) => readAttribute(device, name),
      ]),
    ),
    status: statusesOf,
    asset_group_id: ({ asset_group }) => asset_group.map(({ id }) => id),
    asset_group_name: ({ asset_group }) => asset_group.map(({ name }) => name),
    os_sensor_version: ({ os, sensor_version }) => `${os}:${sensor_version}`,
    golden_device_id: ({ vdi_base_device }) => vdi_base_device,
    base_device: ({ golden_device_status }) => golden_device_status === 'GOLDEN_DEVICE',
  },
});

/** The most notable comes first, since that is the one that sorts. */
function statusesOf(device: DeviceView): string[] {
  const isSilent = device.sensor_states.length > 0 && !device.is_active;
  return [
    ...(device.quarantined ? ['QUARANTINE'] : []),
    ...(isSilent ? ['INACTIVE'] : []),
    device.status,
    ...(device.is_active ? ['ACTIVE'] : []),
    ...(device.sensor_out_of_date ? ['SENSOR_OUTOFDATE'] : []),
  ];
}

/** Translates the spellings that only device search has. */
export function inPlainTerms<Filters extends SearchFilters>(filters: Filters): Filters {
  return { ...filters, criteria: plain(filters.criteria), exclusions: plain(filters.exclusions) };
}

function plain({ status, sensor_version, ...others }: Criteria = {}): Criteria {
  const versions = valuesOf(sensor_version).map(String);
  const namesOs = versions.some((version) => version.includes(':'));
  return {
    ...others,
    status: valuesOf(status)
      .map(String)
      .flatMap((name) => STATUS_SYNONYMS.get(name.toUpperCase()) ?? name),
    [namesOs ? 'os_sensor_version' : 'sensor_version']: versions,
  };
}

export function findMatchingDevices(
  records: Reader,
  filters: SearchFilters,
  now: number,
): StoredDevice[] {
  return deviceSearch
    .filter(viewAllDevices(records), inPlainTerms(filters), now)
    .map(({ id }) => requireDevice(records, id));
}

export const deviceColumns: Columns<DeviceView> = {
  ...fieldColumns<DeviceView>([
    'id',
    'name',
    'status',
    'quarantined',
    'deployment_type',
    'os',
    'os_version',
    'sensor_version',
    'policy_name',
    'policy_override',
    'target_priority',
    'login_user_name',
    'email',
    'last_internal_ip_address',
    'last_external_ip_address',
    'mac_address',
    'cluster_name',
    'cloud_provider_account_id',
    'cloud_provider_resource_id',
    'registered_time',
    'last_contact_time',
    'data_origin',
  ]),
  asset_groups: ({ asset_group }) => asset_group.map(({ name }) => name),
};
