import { isAscii } from 'node:buffer';
import { mkdir, open, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Adapter } from 'lowdb';
import type { z } from 'zod';
import { damagedFile, hasErrorCode } from '../startup-error';

/** Replaces a file so that a crash leaves the old content or the new, never a mixture. */
export async function writeDurably(
  path: string,
  content: string | Uint8Array | Iterable<string>,
): Promise<void> {
  const folder = dirname(path);
  const firstCreated = await mkdir(folder, { recursive: true, mode: 0o700 });
  const temporary = `${path}.tmp`;
  const file = await open(temporary, 'w', 0o600);
  try {
    await writeFile(file, content);
    await file.sync();
  } finally {
    await file.close();
  }
  await rename(temporary, path);
  await syncFolders(folder, firstCreated ? dirname(firstCreated) : folder);
}

/** Makes directory entries durable, from `folder` up to `top`. */
export async function syncFolders(folder: string, top = folder): Promise<void> {
  // Windows cannot open a directory, and commits a rename with the file.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
  if (folder !== top) await syncFolders(dirname(folder), top);
}

export async function readIfPresent(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

/** A lowdb adapter that, unlike the built-in one, syncs to disk and checks what it reads. */
export class DurableJsonFile<Data> implements Adapter<Data> {
  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Data>,
    private readonly toJson: (data: Data) => string | Iterable<string> = JSON.stringify,
  ) {}

  async read(): Promise<Data | null> {
    const bytes = await readIfPresent(this.path);
    if (!bytes) return null;
    try {
      // Both decodings agree on ASCII, and the first is a plain copy.
      return this.schema.parse(JSON.parse(bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8')));
    } catch (error) {
      const cause = error instanceof SyntaxError ? 'it is not JSON' : 'its layout is wrong';
      throw damagedFile(this.path, cause);
    }
  }

  write(data: Data): Promise<void> {
    return writeDurably(this.path, this.toJson(data));
  }
}
