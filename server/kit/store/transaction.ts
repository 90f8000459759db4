import type { Collection, PlatformWriter, RecordId, Scope, Writer } from './collection';
import type { Change } from './journal';
import type { Tables } from './tables';

const SEQUENCES = 'sequences';
const SAFE_FILE_NAME = /^[\w-]+$/;

/** Changes staged over the committed records. Nothing else sees them until they are on disk. */
export class Transaction {
  private readonly staged = new Map<string, Map<string, Change>>();

  constructor(private readonly tables: Tables) {}

  changes(): Change[] {
    return [...this.staged.values()].flatMap((changes) => [...changes.values()]);
  }

  view(): PlatformWriter {
    return {
      ...this.writer('platform'),
      org: (orgKey) => this.writer(`orgs/${asFileName(orgKey)}`),
      erase: (orgKey) => this.erase(`orgs/${asFileName(orgKey)}/`),
    };
  }

  private erase(folder: string): void {
    const tables = new Set([...this.tables.names(), ...this.staged.keys()]);
    for (const table of [...tables].filter((name) => name.startsWith(folder))) {
      this.staged.delete(table);
      for (const [id, { partition }] of this.tables.entries(table))
        this.stage({ table, partition, id });
    }
  }

  private writer<S extends Scope>(folder: string): Writer<S> {
    const tableOf = ({ name }: { name: string }): string => `${folder}/${name}`;
    return {
      get: <Item>(collection: Collection<Item, S>, id: RecordId) =>
        this.read(tableOf(collection), String(id)) as Item | undefined,
      all: <Item>(collection: Collection<Item, S>) =>
        this.readAll(tableOf(collection)) as readonly Item[],
      put: (collection, record) => {
        const table = tableOf(collection);
        const id = String(collection.idOf(record));
        const partition = this.partitionOf(table, id) ?? collection.partitionOf?.(record);
        this.stage({ table, partition: partition && asFileName(partition), id, record });
        return record;
      },
      remove: (collection, recordId) => {
        const [table, id] = [tableOf(collection), String(recordId)];
        this.stage({ table, partition: this.partitionOf(table, id), id });
      },
      nextId: ({ name }) => {
        const table = tableOf({ name: SEQUENCES });
        const next = Number(this.read(table, name) ?? 0) + 1;
        this.stage({ table, id: name, record: next });
        return next;
      },
    };
  }

  private read(table: string, id: string): unknown {
    return (this.staged.get(table)?.get(id) ?? this.tables.entries(table).get(id))?.record;
  }

  private readAll(table: string): readonly unknown[] {
    const staged = this.staged.get(table);
    if (!staged) return this.tables.list(table);
    const merged = new Map<string, { record?: unknown }>([
      ...this.tables.entries(table),
      ...staged,
    ]);
    return [...merged.values()].flatMap(({ record }) => (record === undefined ? [] : [record]));
  }

  private partitionOf(table: string, id: string): string | undefined {
    return this.tables.entries(table).get(id)?.partition;
  }

  private stage(change: Change): void {
    const changes = this.staged.get(change.table) ?? new Map<string, Change>();
    this.staged.set(change.table, changes.set(change.id, change));
  }
}

function asFileName(name: string): string {
  if (!SAFE_FILE_NAME.test(name)) throw new Error(`"${name}" cannot name a file in the store.`);
  return name;
}
