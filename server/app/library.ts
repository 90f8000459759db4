// The package's one export. Its types stand alone, so that they can be published without the rest.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkFixtures, checkSample, checkTime, checkToken } from './checked-options';
import { CONSOLE_FOLDER, startServer } from './server';

export interface ParapetOptions {
  /** `demo` by default. `none` is one empty organisation, and starts far sooner. */
  sample?: 'demo' | 'large' | 'none';
  seed?: number;
  /** The top-level API token, as `SECRET/ID`. It is random by default. */
  token?: string;
  /** What the server's clock shows at the start. */
  time?: Date | string;
  /** What a `--fixture` file would hold. */
  fixtures?: { devices?: object[]; processes?: object[]; alerts?: object[] };
  /** Serves HTTPS with a self-signed certificate. */
  tls?: boolean;
  /** Further host names to answer to, which the certificate then covers. */
  hostNames?: string[];
}

export interface ParapetAccount {
  persona: string;
  username: string;
  password: string;
  org_key: string;
  api_token: string;
}

export interface Parapet {
  url: string;
  /** With `tls`, the file for a client to trust. */
  certPath?: string;
  credentials: { org_key: string; org_id: number; api_token: string; accounts: ParapetAccount[] };
  /** Stops the server, and removes its data. */
  close(): Promise<void>;
}

/**
 * Starts a server for a test suite: on a free loopback port and a temporary folder, with the lab
 * on, no simulated waits and no background activity.
 */
export async function startParapet(options: ParapetOptions = {}): Promise<Parapet> {
  const { sample = 'demo', seed = 1, token, time, fixtures, tls, hostNames } = options;
  const firstStart = {
    sample: checkSample(sample),
    seed,
    token: checkToken(token),
    time: checkTime(time),
    fixtures: fixtures && checkFixtures(fixtures),
  };
  const folder = await mkdtemp(join(tmpdir(), 'parapet-'));
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    const server = await startServer({
      ...firstStart,
      folder,
      host: '127.0.0.1',
      port: 0,
      tls: tls ? 'self-signed' : undefined,
      allowedHosts: hostNames?.map((name) => name.toLowerCase()),
      hasLab: true,
      isInstant: true,
      isReadOnly: () => false,
      consoleFolder: CONSOLE_FOLDER,
      report: (error) => console.error(error),
    });
    const { url, certPath, backend } = server;
    const { credentials } = backend;
    if (!credentials) throw new Error('A new folder must give credentials.');
    return { url, certPath, credentials, close: () => server.close().then(remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}
