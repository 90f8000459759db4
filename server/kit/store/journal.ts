import { open, truncate, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sha256 } from '../hashing';
import { damagedFile } from '../startup-error';
import { readIfPresent, syncFolders } from './durable-file';

/** One record's new value, or its removal. Applying a change twice is harmless. */
export interface Change {
  table: string;
  partition?: string;
  id: string;
  record?: unknown;
}

const CHECKSUM_LENGTH = 16;

/** The transactions since the last checkpoint: one line each, a checksum and then the changes. */
export class Journal {
  /** Set while the file may end in part of a line that was never acknowledged. */
  private hasTornTail = true;

  private constructor(
    private readonly path: string,
    private readonly file: FileHandle,
    public size: number,
  ) {}

  static async open(path: string): Promise<{ journal: Journal; transactions: Change[][] }> {
    const bytes = (await readIfPresent(path)) ?? Buffer.alloc(0);
    const size = bytes.lastIndexOf('\n') + 1;
    const lines = bytes.subarray(0, size).toString().split('\n').slice(0, -1);
    const transactions = lines.map((line, index) => {
      const json = line.slice(CHECKSUM_LENGTH + 1);
      if (!line.startsWith(checksum(json))) {
        throw damagedFile(path, `line ${index + 1} does not match its checksum`);
      }
      return JSON.parse(json) as Change[];
    });
    const file = await open(path, 'a', 0o600);
    await syncFolders(dirname(path));
    return { journal: new Journal(path, file, size), transactions };
  }

  /** Resolves once the transaction is on disk. */
  async append(changes: Change[]): Promise<void> {
    const json = JSON.stringify(changes);
    const line = Buffer.from(`${checksum(json)} ${json}\n`);
    if (this.hasTornTail) await this.cutTail();
    try {
      await this.file.appendFile(line);
      await this.file.datasync();
    } catch (error) {
      this.hasTornTail = true;
      // If this fails as well, the next append tries it again before writing anything.
      await this.cutTail().catch(() => undefined);
      throw error;
    }
    this.size += line.length;
  }

  async clear(): Promise<void> {
    this.size = 0;
    this.hasTornTail = true;
    await this.cutTail();
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private async cutTail(): Promise<void> {
    await truncate(this.path, this.size);
    await this.file.sync();
    this.hasTornTail = false;
  }
}

function checksum(json: string): string {
  return sha256(json).slice(0, CHECKSUM_LENGTH);
}
