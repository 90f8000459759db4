// A backup is a gzipped tar file of the stores, which any tar can also open.
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { create, extract } from 'tar';
import { asDiskFull } from '../kit/disk-full';
import { StartupError } from '../kit/startup-error';
import { renamePatiently } from '../kit/store/durable-file';
import { STORED_ENTRIES } from '../kit/store/folder-copy';
import { FORMAT_FILE } from '../kit/store/folder-format';

const PACKED = new Set([...STORED_ENTRIES, FORMAT_FILE]);

export async function packFolder(folder: string, file: string): Promise<void> {
  const entries = (await readdir(folder)).filter((name) => PACKED.has(name));
  const draft = `${file}.part`;
  // It holds everyone's data, so it is private from its first byte.
  const handle = await open(draft, 'w', 0o600).catch(() => {
    throw new StartupError(`${file} cannot be written.`);
  });
  try {
    await create({ file: draft, cwd: folder, gzip: { level: 1 }, portable: true }, entries);
    await handle.sync().finally(() => handle.close());
    await renamePatiently(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

export async function unpackFolder(file: string, folder: string): Promise<void> {
  if (!existsSync(file)) throw new StartupError(`${file} does not exist.`);
  await mkdir(folder, { mode: 0o700 });
  const refusal = new StartupError(`${file} is not a whole Parapet backup.`);
  // Checked to its end first: a failing extraction goes on writing after it has given up.
  const discard = new Writable({ write: (_chunk, _encoding, next) => next() });
  await pipeline(createReadStream(file), createGunzip(), discard).catch(() => {
    throw refusal;
  });
  await extract({
    file,
    cwd: folder,
    strict: true,
    preserveOwner: false,
    filter: (path, entry) =>
      PACKED.has(path.split('/')[0] ?? '') &&
      'type' in entry &&
      ['File', 'Directory'].includes(entry.type),
  }).catch((error: unknown) => {
    throw asDiskFull(error) ?? refusal;
  });
  if (!existsSync(join(folder, FORMAT_FILE))) throw refusal;
}
