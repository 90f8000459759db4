import { openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { ChosenFile } from '../../api/kit/files';
import { StartupError } from '../kit/startup-error';

/** A file, or every file under a folder but the hidden ones. None is read yet. */
export async function findFiles(
  path: string,
  name = basename(resolve(path)),
): Promise<ChosenFile[]> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isFile()) return [{ name, size: found.size, content: await openAsBlob(path) }];
  if (!found?.isDirectory()) throw new StartupError(`${path} is not a file or a folder.`);

  const files: ChosenFile[] = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    // Links are not followed, so a folder cannot lead back into itself.
    if (entry.name.startsWith('.') || !(entry.isFile() || entry.isDirectory())) continue;
    files.push(...(await findFiles(join(path, entry.name), `${name}/${entry.name}`)));
  }
  return files;
}
