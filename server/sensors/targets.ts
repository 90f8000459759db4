import { badRequest } from '../../api/kit/errors';
import type { SearchFilters } from '../../api/kit/search';
import { requireDevice, type StoredDevice } from '../inventory/devices';
import { findMatchingDevices } from '../inventory/search';
import type { Reader } from '../kit/store/collection';
import { obstacleTo, type Order } from './orders';

/** How a request names its devices. The list wins. */
export interface Selection {
  ids?: number[];
  search?: SearchFilters;
}

export function selectDevices(
  records: Reader,
  { ids, search }: Selection,
  now: number,
): StoredDevice[] {
  if (ids) return Array.from(new Set(ids), (id) => requireDevice(records, id));
  if (search) return findMatchingDevices(records, search, now);
  throw badRequest('INVALID_REQUEST', 'Name the devices, by their ids or by a search.', {
    field: 'device_id',
  });
}

/** A search leaves out those that cannot be asked. A list keeps them, so that they are refused. */
export function selectTargets(
  records: Reader,
  selection: Selection,
  order: Order,
  now: number,
): StoredDevice[] {
  const selected = selectDevices(records, selection, now);
  return selection.ids
    ? selected
    : selected.filter((device) => !obstacleTo(records, device, order));
}

export function describeTargets(targets: readonly StoredDevice[]): string {
  return targets.length === 1 ? (targets[0]?.name ?? '') : `${targets.length} devices`;
}
