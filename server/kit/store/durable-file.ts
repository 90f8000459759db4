import { isAscii } from 'node:buffer';
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Adapter } from 'lowdb';
import type { z } from 'zod';
import { damagedFile, hasErrorCode } from '../startup-error';

const RENAME_WAITS_MS = [10, 50, 250, 1000];

type Content = string | Uint8Array | Iterable<string> | AsyncIterable<Uint8Array>;

/** Replaces a file so that a crash leaves the old content or the new, never a mixture. */
export async function writeDurably(path: string, content: Content): Promise<void> {
  const folder = dirname(path);
  const firstCreated = await mkdir(folder, { recursive: true, mode: 0o700 });
  const temporary = `${path}.tmp`;
  try {
    await writeAndSync(temporary, content);
    await renamePatiently(temporary, path);
  } catch (error) {
    // On a full disk, half a file would keep it full.
    await rm(temporary, { force: true });
    throw error;
  }
  await syncFolders(folder, firstCreated ? dirname(firstCreated) : folder);
}

/** The file's entry in its folder is not durable until `syncFolders` has run. */
export async function writeAndSync(path: string, content: Content): Promise<void> {
  const file = await open(path, 'w', 0o600);
  try {
    await writeFile(file, content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Windows refuses a rename while another program, such as a virus scanner, has either file open. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  for (const waitMs of RENAME_WAITS_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!hasErrorCode(error, 'EPERM', 'EACCES', 'EBUSY')) throw error;
      await wait(waitMs);
    }
  }
  await rename(from, to);
}

/** Makes directory entries durable, from `folder` up to `top`. */
export async function syncFolders(folder: string, top = folder): Promise<void> {
  // Windows cannot open a directory, and commits a rename with the file.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } catch (error) {
    // Some network and shared folders sync files only.
    if (!hasErrorCode(error, 'EINVAL', 'ENOTSUP')) throw error;
  } finally {
    await handle.close();
  }
  if (folder !== top) await syncFolders(dirname(folder), top);
}

/** A folder that does not exist holds nothing. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return [];
    throw error;
  }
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
