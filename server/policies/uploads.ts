// Which files sensors may send, and the new binaries that they send unasked.
import type { Device } from '../../api/inventory/devices';
import { allows } from '../../api/policies/policies';
import { BINARY_UPLOADS } from '../../api/policies/sensor-settings';
import { sizeOf } from '../fleet/binaries';
import type { Writer } from '../kit/store/collection';
import type { Program } from '../reputation/service';
import { uploads } from '../sensors/records';
import { policies, type StoredPolicy } from './policies';
import { pathTest } from './rule-queries';
import { organisationSettings } from './sensor-settings';

export interface Sighting extends Program {
  device: Device;
  time: number;
}

export function mayUploadFrom({ directory_action_rules }: StoredPolicy, path: string): boolean {
  return directory_action_rules.find((rule) => pathTest(rule.path)(path))?.file_upload ?? true;
}

/** Each unsigned program is sent once, by a device whose policy allows it. */
export function uploadNewBinaries(records: Writer, sightings: readonly Sighting[]): void {
  const isOnForAll = allows({ sensor_settings: organisationSettings(records) }, BINARY_UPLOADS);
  const known = new Set(records.all(uploads).map(({ sha256 }) => sha256));
  for (const { sha256, path, publisher, device, time } of sightings) {
    const policy = records.get(policies, device.policy_id);
    if (!policy || publisher || known.has(sha256)) continue;
    const isWanted = isOnForAll || allows(policy, BINARY_UPLOADS);
    if (!isWanted || !allows(policy, 'ALLOW_UPLOADS') || !mayUploadFrom(policy, path)) continue;
    known.add(sha256);
    records.put(uploads, {
      id: records.nextId(uploads),
      sha256,
      path,
      size: sizeOf(sha256, path),
      publisher: null,
      deviceId: device.id,
      deviceName: device.name,
      requestedBy: 'BINARY_UPLOADS',
      createTime: time,
    });
  }
}
