export type Scope = 'platform' | 'org';
export type RecordId = string | number;

export interface Collection<Item, S extends Scope> {
  /** Also its file name, so it is part of the stored format. */
  name: string;
  scope: S;
  idOf(record: Item): RecordId;
  /** Splits a large collection over files. A record stays in the partition it was created in. */
  partitionOf?(record: Item): string;
}

type Spec<Item> = Omit<Collection<Item, Scope>, 'scope'>;

/** A collection that each organisation has its own copy of. */
export function orgCollection<Item>(spec: Spec<Item>): Collection<Item, 'org'> {
  return { ...spec, scope: 'org' };
}

export function platformCollection<Item>(spec: Spec<Item>): Collection<Item, 'platform'> {
  return { ...spec, scope: 'platform' };
}

/** Records are shared between readers: never change one, put a changed copy. */
export interface Reader<S extends Scope = 'org'> {
  get<Item>(collection: Collection<Item, S>, id: RecordId): Readonly<Item> | undefined;
  all<Item>(collection: Collection<Item, S>): readonly Readonly<Item>[];
}

/** A transaction's view. It reads its own writes. */
export interface Writer<S extends Scope = 'org'> extends Reader<S> {
  put<Item>(collection: Collection<Item, S>, record: Item): Item;
  remove<Item>(collection: Collection<Item, S>, id: RecordId): void;
  /** The collection's next unused number, from 1. */
  nextId<Item>(collection: Collection<Item, S>): number;
}

export interface PlatformReader extends Reader<'platform'> {
  org(orgKey: string): Reader;
}

export interface PlatformWriter extends Writer<'platform'> {
  org(orgKey: string): Writer;
  /** Removes every record of an organisation, from all of its collections. */
  erase(orgKey: string): void;
}
