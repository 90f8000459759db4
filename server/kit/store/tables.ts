import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Low } from 'lowdb';
import { z } from 'zod';
import { createLimiter } from '../limiter';
import { remembered } from '../lists';
import { DurableJsonFile } from './durable-file';
import type { Change } from './journal';

const checkpointFile = z.object({
  table: z.string(),
  partition: z.string().optional(),
  entries: z.array(z.tuple([z.string(), z.unknown()])),
});

type CheckpointFile = z.output<typeof checkpointFile>;
type Place = Pick<Change, 'table' | 'partition'>;

export interface Entry {
  partition?: string;
  record: unknown;
}

const FILES_READ_AT_ONCE = 3;
const ENTRIES_PER_PIECE = 500;
const NO_ENTRIES: ReadonlyMap<string, Entry> = new Map();

/** Every record in memory, and the lowdb files that hold them as of the last checkpoint. */
export class Tables {
  private readonly tables = new Map<string, Map<string, Entry>>();
  private readonly lists = new Map<string, readonly unknown[]>();
  private readonly unsaved = new Map<string, Place>();

  private constructor(private readonly folder: string) {}

  static async load(folder: string): Promise<Tables> {
    const tables = new Tables(folder);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const names = await readdir(folder, { recursive: true });
    // The disk reads on while a file is parsed.
    const limit = createLimiter(FILES_READ_AT_ONCE);
    const files = names
      .filter((path) => path.endsWith('.json'))
      .toSorted()
      .map((name) => tables.fileAt(name, { table: '', entries: [] }));
    await Promise.all(files.map((file) => limit(() => file.read())));
    for (const { table, partition, entries } of files.map(({ data }) => data)) {
      const held = remembered(tables.tables, table, () => new Map<string, Entry>());
      for (const [id, record] of entries) held.set(id, { partition, record });
    }
    return tables;
  }

  names(): string[] {
    return [...this.tables.keys()];
  }

  entries(table: string): ReadonlyMap<string, Entry> {
    return this.tables.get(table) ?? NO_ENTRIES;
  }

  list(table: string): readonly unknown[] {
    const list =
      this.lists.get(table) ?? Array.from(this.entries(table).values(), ({ record }) => record);
    this.lists.set(table, list);
    return list;
  }

  apply({ table, partition, id, record }: Change): void {
    const entries = this.tables.get(table) ?? new Map<string, Entry>();
    this.tables.set(table, entries);
    if (record === undefined) entries.delete(id);
    else entries.set(id, { partition, record });
    this.lists.delete(table);
    this.unsaved.set(partition ? `${table}/${partition}.json` : `${table}.json`, {
      table,
      partition,
    });
  }

  /** Rewrites only the files whose records have changed. */
  async save(): Promise<void> {
    for (const [name, { table, partition }] of this.unsaved) {
      const entries = [...this.entries(table)]
        .filter(([, entry]) => entry.partition === partition)
        .map(([id, { record }]): [string, unknown] => [id, record]);
      await this.fileAt(name, { table, partition, entries }).write();
      this.unsaved.delete(name);
    }
  }

  private fileAt(name: string, data: CheckpointFile): Low<CheckpointFile> {
    return new Low(new DurableJsonFile(join(this.folder, name), checkpointFile, inPieces), data);
  }
}

/** Other requests are served between the pieces. ASCII is parsed twice as fast as any other text. */
function* inPieces({ entries, ...place }: CheckpointFile): Generator<string> {
  yield `${JSON.stringify(place).slice(0, -1)},"entries":[`;
  for (let start = 0; start < entries.length; start += ENTRIES_PER_PIECE) {
    const piece = JSON.stringify(entries.slice(start, start + ENTRIES_PER_PIECE)).slice(1, -1);
    yield (start > 0 ? ',' : '') + piece.replace(/[\u0080-\uffff]/g, escaped);
  }
  yield ']}';
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
