// Copies of a closed data folder, for snapshots and backups.
import { cp, mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { FILES_FOLDER } from '../files';
import { readIfPresent, syncFolders, writeDurably } from './durable-file';
import { FORMAT_FILE } from './folder-format';

/** Present where telemetry is not embedded. */
export const ENGINE_FILE = 'telemetry.json';

/** What the stores consist of. Mail, forwarded data and the certificate are not part of it. */
export const STORED_ENTRIES = [
  'records',
  FILES_FOLDER,
  'uploads',
  'journal.log',
  'telemetry.duckdb',
  'telemetry.duckdb.wal',
  ENGINE_FILE,
];

/** Names the copy that is replacing the folder's data, until it has. */
const RESTORING_FILE = 'restoring';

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
    await rename(draft, target);
    await syncFolders(dirname(target));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** `copy` is a path within the folder. After a crash, the next start finishes the work. */
export async function restoreFolder(folder: string, copy: string): Promise<void> {
  await writeDurably(join(folder, RESTORING_FILE), copy);
  await finishRestoring(folder);
}

export async function finishRestoring(folder: string): Promise<void> {
  const copy = await readIfPresent(join(folder, RESTORING_FILE));
  if (!copy) return;
  const source = join(folder, copy.toString());
  // Nothing is removed unless what replaces it is there.
  await stat(join(source, FORMAT_FILE));
  for (const entry of STORED_ENTRIES)
    await rm(join(folder, entry), { recursive: true, force: true });
  await copyEntries(source, folder);
  await rm(join(folder, RESTORING_FILE));
  await syncFolders(folder);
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
