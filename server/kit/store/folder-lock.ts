import { link, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { randomText } from '../random';
import { hasErrorCode, StartupError } from '../startup-error';
import { readIfPresent, writeDurably } from './durable-file';

export const LOCK_FILE = 'parapet.lock';

const contact = z.object({ url: z.string(), org_key: z.string(), token: z.string() });
const holder = z.object({ pid: z.int(), contact: contact.optional() });

/** How a command on the same machine reaches the server that holds a folder. */
export type Contact = z.output<typeof contact>;
type Holder = z.output<typeof holder>;

export interface FolderLock {
  publish(contact: Contact): Promise<void>;
  release(): Promise<void>;
}

// In a container every start may get the same process id, so the id alone cannot say "this is me".
const heldByThisProcess = new Set<string>();

export async function lockFolder(folder: string): Promise<FolderLock> {
  const path = join(folder, LOCK_FILE);
  if (!(await createLock(path))) {
    if (!(await findHolder(folder))) await rm(path, { force: true });
    if (!(await createLock(path))) {
      const other = await findHolder(folder);
      throw new StartupError(
        `${folder} is already being served by process ${other?.pid ?? 'unknown'}. ` +
          'Stop that one, or choose another folder with --data. ' +
          `If that process is not Parapet, delete ${LOCK_FILE} from the folder.`,
      );
    }
  }
  heldByThisProcess.add(path);
  return {
    publish: (details) =>
      writeDurably(path, JSON.stringify({ pid: process.pid, contact: details })),
    async release() {
      heldByThisProcess.delete(path);
      await rm(path, { force: true });
    },
  };
}

/** The living process that serves a folder, if there is one. */
export async function findHolder(folder: string): Promise<Holder | undefined> {
  const path = join(folder, LOCK_FILE);
  const found = parseHolder(await readIfPresent(path));
  if (!found) return undefined;
  const isAlive = found.pid === process.pid ? heldByThisProcess.has(path) : isRunning(found.pid);
  return isAlive ? found : undefined;
}

/** Linking a finished file into place means that nobody ever reads a half-written lock. */
async function createLock(path: string): Promise<boolean> {
  const draft = `${path}.${randomText(8)}`;
  const write = (file: string): Promise<void> =>
    writeFile(file, JSON.stringify({ pid: process.pid }), { mode: 0o600, flag: 'wx' });
  try {
    await write(draft);
    // Without links, as on exFAT and some shared folders, creating it is the next best.
    await link(draft, path).catch(() => write(path));
    return true;
  } catch (error) {
    if (hasErrorCode(error, 'EEXIST')) return false;
    throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

function parseHolder(bytes: Buffer | undefined): Holder | undefined {
  try {
    return holder.parse(JSON.parse(String(bytes)));
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasErrorCode(error, 'EPERM');
  }
}
