// Decoy files, which sensors lay out on every Windows device.
import type { ItemOf } from '../../api/inventory/profile';
import type { CanaryFile } from '../../api/support/configuration';
import type { SimulatedDevice } from '../inventory/devices';
import { orgCollection, type Reader } from '../kit/store/collection';

export const CANARY_FOLDER = 'c:\\users\\public\\documents';

export const canaries = orgCollection<CanaryFile & { stored_file: string }>({
  name: 'canary-files',
  idOf: ({ name }) => name.toLowerCase(),
});

export function canariesOn(records: Reader, { os }: SimulatedDevice): ItemOf<'files'>[] {
  if (os !== 'WINDOWS') return [];
  return records.all(canaries).map(({ name, upload_time, ...content }) => ({
    ...content,
    path: `${CANARY_FOLDER}\\${name}`,
    type: 'FILE',
    modified_time: upload_time,
  }));
}
