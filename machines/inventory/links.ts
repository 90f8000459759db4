import type { SearchDefinition } from '../kit/search-definition';
import { linkTo } from '../kit/search-page';

export const ALL_DEVICES_PATH = '/inventory/devices';
export const CONTAINERS_PATH = '/inventory/containers';
export const GROUPS_PATH = '/inventory/asset-groups';
export const SENSOR_GROUPS_PATH = '/inventory/sensor-groups';
export const INBOX_PATH = '/settings/inbox';
export const UPLOADS_PATH = '/settings/inbox/uploads';

export function deviceLink(id: string | number): string {
  return `${ALL_DEVICES_PATH}/${id}`;
}

export function devicesLink(search: Partial<Pick<SearchDefinition, 'query' | 'criteria'>>): string {
  return linkTo(ALL_DEVICES_PATH, search);
}

export function groupLink(id: string): string {
  return `${GROUPS_PATH}/${id}`;
}

export function updateJobLink(id: string | number): string {
  return `${ALL_DEVICES_PATH}/sensor-updates/${id}`;
}

/** All of one device's requests, or everybody's latest. */
export function inboxLink(deviceId?: number): string {
  if (deviceId === undefined) return linkTo(INBOX_PATH, { fromRow: 1 });
  return linkTo(INBOX_PATH, { query: `device_id:${deviceId}`, time: { searchWindow: 'all' } });
}
