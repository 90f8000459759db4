import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { CREDENTIALS_FILE } from '../app/backend';
import { startServer, type ServerOptions } from '../app/server';
import { StartupError } from '../kit/startup-error';
import { findHolder, type Contact } from '../kit/store/folder-lock';

/** Uses the server that holds the folder, or one started for the occasion. */
export async function withServer(
  { folder, openSearch }: Pick<ServerOptions, 'folder' | 'openSearch'>,
  work: (contact: Contact) => Promise<void>,
): Promise<void> {
  const holder = await findHolder(await realpath(folder).catch(() => folder));
  if (holder?.contact) return work(holder.contact);
  if (holder) throw new StartupError('The server is still starting. Try again in a moment.');

  const server = await startServer({
    folder,
    openSearch,
    host: '127.0.0.1',
    port: 0,
    sample: undefined,
    seed: 1,
    isReadOnly: () => false,
    report: (error) => console.error(error),
  });
  if (server.backend.credentials) {
    console.log(`Started a new data folder. Its sign-in is in ${join(folder, CREDENTIALS_FILE)}`);
  }
  try {
    await work(server.contact);
  } finally {
    await server.close();
  }
}
