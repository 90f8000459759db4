import { existsSync } from 'node:fs';
import { mkdir, readdir, realpath, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createClient } from '../../api/kit/client';
import { copyForBackup } from '../../api/lab/snapshots';
import { StartupError } from '../kit/startup-error';
import { ENGINE_FILE, finishRestoring, moveEntries, syncTree } from '../kit/store/folder-copy';
import { FORMAT_FILE } from '../kit/store/folder-format';
import { findHolder, lockFolder } from '../kit/store/folder-lock';
import { packFolder, unpackFolder } from './archive';
import { DEFAULT_FOLDER, readArguments } from './arguments';
import { print } from './terminal';

function readPlaces(args: string[]): { file: string; folder: string } {
  const { values, positionals } = readArguments({
    args,
    allowPositionals: true,
    options: { data: { type: 'string', default: DEFAULT_FOLDER } },
  });
  const [file, other] = positionals;
  if (!file || other) throw new StartupError('Name one backup file. See parapet --help.');
  return { file: resolve(file), folder: resolve(values.data) };
}

export async function backUp(args: string[]): Promise<void> {
  const { file, folder: named } = readPlaces(args);
  if (!existsSync(join(named, FORMAT_FILE)))
    throw new StartupError(`${named} is not a Parapet data folder. Name one with --data.`);
  if (existsSync(file)) throw new StartupError(`${file} exists. Choose another name.`);
  const folder = await realpath(named);
  await withStillCopy(folder, (still) => packFolder(still, file));
  print([`Backed up ${folder} to ${file}`]);
  if (existsSync(join(folder, ENGINE_FILE)))
    print(['Telemetry that is in OpenSearch is not in it.']);
}

/** A running server makes a copy. Otherwise the folder itself is still, for as long as it is locked. */
async function withStillCopy(
  folder: string,
  work: (still: string) => Promise<void>,
): Promise<void> {
  const contact = (await findHolder(folder))?.contact;
  if (!contact) {
    const lock = await lockFolder(folder);
    return finishRestoring(folder)
      .then(() => work(folder))
      .finally(() => lock.release());
  }
  const api = createClient({ fetch, baseUrl: contact.url, token: contact.token });
  const copy = join(folder, (await api.call(copyForBackup, {})).name);
  await work(copy).finally(() => rm(copy, { recursive: true, force: true }));
}

/** It never replaces data: a wrong `--data` must not cost anyone theirs. */
export async function restore(args: string[]): Promise<void> {
  const { file, folder } = readPlaces(args);
  if (existsSync(folder) && (await readdir(folder)).length > 0)
    throw new StartupError(`${folder} is not empty. Move it away, or name another with --data.`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const draft = join(folder, 'unpacking');
  try {
    await unpackFolder(file, draft);
    await syncTree(draft);
    await moveEntries(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  print([`Restored ${file} to ${folder}`]);
}
