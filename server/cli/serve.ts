import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CREDENTIALS_FILE } from '../app/backend';
import { startServer, type RunningServer, type ServerOptions } from '../app/server';
import { readServeOptions } from './serve-options';

/** Under `npm start`, one Ctrl+C arrives twice: from the terminal, and from npm. */
const SAME_SIGNAL_MS = 1000;

export async function serve(args: string[]): Promise<void> {
  const { isForCi, folder: chosen, ...rest } = await readServeOptions(args);
  const folder = chosen === undefined ? await mkdtemp(join(tmpdir(), 'parapet-')) : resolve(chosen);
  const tidy = async (): Promise<void> => {
    if (chosen === undefined) await rm(folder, { recursive: true, force: true });
  };
  const options = { ...rest, folder };
  const server = await startServer(options).catch(async (error: unknown) => {
    await tidy();
    throw error;
  });
  stopOnSignal(() => server.close().then(tidy));
  console.log(isForCi ? await describeAsJson(server, folder) : describeStart(server, options));
}

/** A second signal ends the process at once, which loses nothing that was acknowledged. */
function stopOnSignal(stop: () => Promise<void>): void {
  let firstAt: number | undefined;
  const react = (): void => {
    if (firstAt === undefined) void stop().then(() => process.exit());
    firstAt ??= performance.now();
    if (performance.now() - firstAt > SAME_SIGNAL_MS) process.exit(1);
  };
  process.on('SIGINT', react).on('SIGTERM', react);
}

function describeStart({ url, certPath, backend }: RunningServer, options: ServerOptions): string {
  const lines = [`Parapet is at ${url}${options.isReadOnly() ? ' (read-only)' : ''}`];
  const [administrator] = backend.credentials?.accounts ?? [];
  if (administrator) {
    lines.push(
      `Sign in as ${administrator.username} with the password ${administrator.password}`,
      `Accounts and API tokens: ${join(options.folder, CREDENTIALS_FILE)}`,
    );
  } else if (options.token ?? options.time ?? options.fixtures) {
    lines.push('The folder is not new, so --token, --time and --fixture were not applied.');
  }
  if (certPath) lines.push(`Certificate: ${certPath}`);
  return lines.join('\n');
}

async function describeAsJson({ url, certPath }: RunningServer, folder: string): Promise<string> {
  // An earlier start's file may have been deleted.
  const saved = await readFile(join(folder, CREDENTIALS_FILE), 'utf8').catch(() => '{}');
  const credentials = JSON.parse(saved) as object;
  return JSON.stringify({ url, cert_path: certPath ?? null, data: folder, ...credentials });
}
