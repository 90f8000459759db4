// Users, keys and grants are the platform's records, but each belongs to one organisation.
import type { Collection, Reader, RecordId, Writer } from './collection';

interface Owned {
  orgKey: string;
}

export interface OwnedReader {
  get<Item extends Owned>(
    collection: Collection<Item, 'platform'>,
    id: RecordId,
  ): Readonly<Item> | undefined;
  all<Item extends Owned>(collection: Collection<Item, 'platform'>): readonly Readonly<Item>[];
}

export interface OwnedWriter extends OwnedReader {
  put<Item extends Owned>(collection: Collection<Item, 'platform'>, record: Item): Item;
  remove<Item extends Owned>(collection: Collection<Item, 'platform'>, id: RecordId): void;
  nextId<Item extends Owned>(collection: Collection<Item, 'platform'>): number;
}

export function ownedReader(records: Reader<'platform'>, orgKey: string): OwnedReader {
  return {
    get(collection, id) {
      const record = records.get(collection, id);
      return record?.orgKey === orgKey ? record : undefined;
    },
    all: (collection) => records.all(collection).filter((record) => record.orgKey === orgKey),
  };
}

/** Nothing written through it can touch another organisation's record. */
export function ownedWriter(records: Writer<'platform'>, orgKey: string): OwnedWriter {
  const reader = ownedReader(records, orgKey);
  return {
    ...reader,
    nextId: (collection) => records.nextId(collection),
    put(collection, record) {
      const replaced = records.get(collection, collection.idOf(record)) ?? record;
      if (record.orgKey !== orgKey || replaced.orgKey !== orgKey)
        throw new Error(`This ${collection.name} record is another organisation's.`);
      return records.put(collection, record);
    },
    remove(collection, id) {
      if (reader.get(collection, id)) records.remove(collection, id);
    },
  };
}
