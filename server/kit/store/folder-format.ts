import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { StartupError } from '../startup-error';
import { DurableJsonFile } from './durable-file';
import { LOCK_FILE } from './folder-lock';

export const FORMAT_FILE = 'format.json';

const formatFile = z.object({
  format: z.int().positive(),
  /** False until the first start has stored everything. */
  ready: z.boolean(),
});

/** Brings a closed folder from one format to the next. A crash may make it run twice. */
export type Migration = (folder: string) => Promise<void>;

/** The first entry leads from format 1 to 2, and so on. */
export const MIGRATIONS: readonly Migration[] = [];

export interface PreparedFolder {
  isNew: boolean;
  markReady(): Promise<void>;
}

/** Readies a locked folder for opening: starts a new one, or migrates an old one. */
export async function prepareFolder(
  folder: string,
  /** What a first start creates, and so may remove when it finds an unfinished one. */
  ownEntries: readonly string[],
  migrations = MIGRATIONS,
): Promise<PreparedFolder> {
  const current = migrations.length + 1;
  const file = new DurableJsonFile(join(folder, FORMAT_FILE), formatFile);
  const markReady = (): Promise<void> => file.write({ format: current, ready: true });
  const stored = await file.read();

  if (!stored?.ready) {
    if (!stored) await refuseStrangers(folder);
    for (const entry of ownEntries) await rm(join(folder, entry), { recursive: true, force: true });
    await file.write({ format: current, ready: false });
    return { isNew: true, markReady };
  }
  if (stored.format > current) {
    throw new StartupError(
      `${folder} has data format ${stored.format}, and this version of Parapet reads up to ${current}. Upgrade Parapet.`,
    );
  }
  for (const [index, migrate] of migrations.entries()) {
    if (index + 1 < stored.format) continue;
    await migrate(folder);
    await file.write({ format: index + 2, ready: true });
  }
  return { isNew: false, markReady };
}

async function refuseStrangers(folder: string): Promise<void> {
  const isOurs = (name: string): boolean =>
    name.startsWith('.') || name.startsWith(LOCK_FILE) || name.startsWith(FORMAT_FILE);
  const stranger = (await readdir(folder)).find((name) => !isOurs(name) && name !== 'lost+found');
  if (stranger) {
    throw new StartupError(
      `${folder} holds ${stranger} but no ${FORMAT_FILE}, so it is not a Parapet data folder. Choose an empty one with --data.`,
    );
  }
}
