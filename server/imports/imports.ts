import type { RecordingImport } from '../../api/imports/imports';
import { notFound } from '../../api/kit/errors';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

/** What turns an import's stored records into rows, the first time and every time after. */
export interface Plan {
  /** The hosts of its usable records, by their names in lower case. */
  hosts: { key: string; deviceId: number; clockCorrectionMs: number }[];
  shiftMs: number;
}

export interface StoredImport extends RecordingImport {
  /** Known once its files have been read. */
  plan?: Plan;
}

export const imports = orgCollection<StoredImport>({ name: 'imports', idOf: ({ id }) => id });

export function requireImport(records: Reader, id: number | string): StoredImport {
  const stored = records.get(imports, id);
  if (!stored) throw notFound(`Import ${id}`);
  return stored;
}

export function updateImport(
  records: Writer,
  id: number,
  change: Partial<StoredImport>,
): StoredImport {
  return records.put(imports, { ...requireImport(records, id), ...change });
}

export function deviceIdsOf({ plan }: StoredImport): number[] {
  return plan?.hosts.map(({ deviceId }) => deviceId) ?? [];
}
