import type { Forwarder } from '../../api/forwarder/configs';
import { notFound } from '../../api/kit/errors';
import { orgCollection, type Reader } from '../kit/store/collection';

export interface StoredForwarder extends Omit<Forwarder, 'is_local' | 'delivery'> {
  progress: Omit<Forwarder['delivery'], 'pending' | 'lag_ms'>;
  /** Since the last delivery. */
  failures: number;
}

/** One file still to be written. A forwarder's oldest batch is its cursor. */
export interface Batch {
  id: number;
  forwarderId: string;
  /** These two name the file, so that sending it again replaces it. */
  uuid: string;
  queuedAt: number;
  /** Of alerts, or of processes. */
  ids: string[];
}

export const forwarders = orgCollection<StoredForwarder>({
  name: 'forwarders',
  idOf: ({ id }) => id,
});

export const batches = orgCollection<Batch>({
  name: 'forwarder-batches',
  idOf: ({ id }) => id,
  partitionOf: ({ id }) => String(Math.floor(id / 200)),
});

export function requireForwarder(records: Reader, id: string): StoredForwarder {
  const forwarder = records.get(forwarders, id);
  if (!forwarder) throw notFound(`Forwarder ${id}`);
  return forwarder;
}

/** Oldest first. */
export function batchesOf(records: Reader, forwarderId: string): Batch[] {
  return records
    .all(batches)
    .filter((batch) => batch.forwarderId === forwarderId)
    .toSorted((a, b) => a.id - b.id);
}
