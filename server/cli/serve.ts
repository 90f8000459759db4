import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CREDENTIALS_FILE } from '../app/backend';
import { SAMPLES, type SampleName } from '../app/first-start';
import { startServer, type RunningServer, type ServerOptions } from '../app/server';
import { readOutsideSettings } from '../kit/outside/settings';
import { StartupError } from '../kit/startup-error';
import { DEFAULT_FOLDER, readArguments, readWholeNumber } from './arguments';

export async function serve(args: string[]): Promise<void> {
  const options = readServeOptions(args);
  const server = await startServer(options);
  const stop = (): void => void server.close().then(() => process.exit());
  process.once('SIGINT', stop).once('SIGTERM', stop);
  console.log(describeStart(server, options));
}

function readServeOptions(args: string[]): ServerOptions {
  const { values } = readArguments({
    args,
    options: {
      port: { type: 'string', default: '4780' },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: DEFAULT_FOLDER },
      sample: { type: 'string', default: 'demo' },
      seed: { type: 'string', default: '1' },
      'read-only': { type: 'boolean', default: false },
      'no-background': { type: 'boolean', default: false },
      tls: { type: 'boolean', default: false },
      'tls-cert': { type: 'string' },
      'tls-key': { type: 'string' },
      'allowed-host': { type: 'string', multiple: true },
    },
  });
  const { 'tls-cert': certPath, 'tls-key': keyPath, sample } = values;
  if (!certPath !== !keyPath) throw new StartupError('--tls-cert and --tls-key go together.');
  if (!isSampleName(sample)) {
    throw new StartupError(`--sample takes ${Object.keys(SAMPLES).join(' or ')}, not "${sample}".`);
  }
  const selfSigned = values.tls ? 'self-signed' : undefined;
  return {
    port: readWholeNumber('port', values.port, 65_535),
    host: values.host,
    folder: resolve(values.data),
    sample: SAMPLES[sample],
    seed: readWholeNumber('seed', values.seed, Number.MAX_SAFE_INTEGER),
    isReadOnly: () => values['read-only'],
    hasBackground: !values['no-background'],
    tls: certPath && keyPath ? { certPath, keyPath } : selfSigned,
    allowedHosts: values['allowed-host']?.map((name) => name.toLowerCase()),
    outside: readOutsideSettings(process.env),
    // The server is bundled into dist/server, beside dist/console.
    consoleFolder: fileURLToPath(new URL('../console', import.meta.url)),
    report: (error) => console.error(error),
  };
}

function isSampleName(name: string): name is SampleName {
  return Object.hasOwn(SAMPLES, name);
}

function describeStart({ url, certPath, backend }: RunningServer, options: ServerOptions): string {
  const lines = [`Parapet is at ${url}${options.isReadOnly() ? ' (read-only)' : ''}`];
  const [administrator] = backend.credentials?.accounts ?? [];
  if (administrator) {
    lines.push(
      `Sign in as ${administrator.username} with the password ${administrator.password}`,
      `Accounts and API tokens: ${join(options.folder, CREDENTIALS_FILE)}`,
    );
  }
  if (certPath) lines.push(`Certificate: ${certPath}`);
  return lines.join('\n');
}
