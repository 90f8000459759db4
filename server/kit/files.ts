import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readIfPresent, writeDurably } from './store/durable-file';

export const FILES_FOLDER = 'files';
/** Where a file lies while it is being imported. */
export const UPLOADS_FOLDER = 'uploads';

/** One organisation's stored files. Ids are made here, so no name from a user becomes a path. */
export interface OrgFiles {
  /** Resolves with the file's id once it is on disk. */
  add(content: string | Uint8Array): Promise<string>;
  read(id: string): Promise<Buffer | undefined>;
  remove(id: string): Promise<void>;
  removeAll(): Promise<void>;
}

export function orgFiles(dataFolder: string, orgKey: string): OrgFiles {
  const pathOf = (id: string): string => {
    if (!/^[\da-f-]{36}$/.test(id)) throw new Error(`${id} is not a file's id.`);
    return join(dataFolder, FILES_FOLDER, orgKey, id);
  };
  return {
    async add(content) {
      const id = randomUUID();
      await writeDurably(pathOf(id), content);
      return id;
    },
    read: (id) => readIfPresent(pathOf(id)),
    remove: (id) => rm(pathOf(id), { force: true }),
    removeAll: () => rm(join(dataFolder, FILES_FOLDER, orgKey), { force: true, recursive: true }),
  };
}
