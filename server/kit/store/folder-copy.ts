// Copies of a closed data folder, for snapshots and backups.
import { existsSync } from 'node:fs';
import { cp, mkdir, open, readdir, rm, rmdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { FILES_FOLDER, UPLOADS_FOLDER } from '../files';
import { renamePatiently, syncFolders } from './durable-file';
import { FORMAT_FILE } from './folder-format';

/** Present where telemetry is not embedded. */
export const ENGINE_FILE = 'telemetry.json';

/** What the stores consist of. Mail, forwarded data and the certificate are not part of it. */
export const STORED_ENTRIES = [
  'records',
  FILES_FOLDER,
  UPLOADS_FOLDER,
  'journal.log',
  'telemetry.duckdb',
  'telemetry.duckdb.wal',
  ENGINE_FILE,
];

/** A copy that replaces the folder's data has one name until that is removed, and another after. */
const WAITING_COPY = 'restoring';
const ARRIVING_COPY = 'restored';

export async function filesUnder(folder: string): Promise<{ name: string; size: number }[]> {
  const files = [];
  for (const name of await readdir(folder, { recursive: true })) {
    const found = await stat(join(folder, name));
    if (found.isFile()) files.push({ name, size: found.size });
  }
  return files;
}

/** The copy appears at `target` whole, or not at all. */
export async function copyFolder(folder: string, target: string): Promise<void> {
  const draft = `${target}.tmp`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true, mode: 0o700 });
  try {
    await copyEntries(folder, draft);
    await renamePatiently(draft, target);
    await syncFolders(dirname(target));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/**
 * Nothing is removed until its replacement is whole on disk, so a full disk costs nothing. After a
 * crash, the next start finishes the work.
 */
export async function restoreFolder(folder: string, copy: string): Promise<void> {
  await stat(join(copy, FORMAT_FILE));
  await copyFolder(copy, join(folder, WAITING_COPY));
  await finishRestoring(folder);
}

/** Each step can be repeated, and needs no space. */
export async function finishRestoring(folder: string): Promise<void> {
  const [waiting, arriving] = [join(folder, WAITING_COPY), join(folder, ARRIVING_COPY)];
  if (existsSync(waiting)) {
    for (const entry of STORED_ENTRIES)
      await rm(join(folder, entry), { recursive: true, force: true });
    await renamePatiently(waiting, arriving);
    await syncFolders(folder);
  }
  if (existsSync(arriving)) await moveEntries(arriving, folder);
}

/** The format file goes last: without it, no server takes a new folder for a whole one. */
export async function moveEntries(from: string, to: string): Promise<void> {
  const names = await readdir(from);
  const isFormat = (name: string): number => Number(name === FORMAT_FILE);
  for (const name of names.toSorted((a, b) => isFormat(a) - isFormat(b)))
    await renamePatiently(join(from, name), join(to, name));
  await syncFolders(to);
  await rmdir(from);
}

async function copyEntries(from: string, to: string): Promise<void> {
  const wanted = new Set([...STORED_ENTRIES, FORMAT_FILE]);
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (!wanted.has(entry.name)) continue;
    const target = join(to, entry.name);
    await cp(join(from, entry.name), target, { recursive: true });
    await (entry.isDirectory() ? syncTree(target) : syncFile(target));
  }
  await syncFolders(to);
}

export async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const { name } of entries.filter((entry) => entry.isDirectory()))
    await syncTree(join(folder, name));
  await Promise.all(
    entries.filter((entry) => entry.isFile()).map(({ name }) => syncFile(join(folder, name))),
  );
  await syncFolders(folder);
}

async function syncFile(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    await file.sync();
  } finally {
    await file.close();
  }
}
