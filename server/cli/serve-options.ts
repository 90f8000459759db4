import { readFile } from 'node:fs/promises';
import type { Fixtures } from '../../api/lab/fixtures';
import { checkFixtures, checkSample, checkTime, checkToken } from '../app/checked-options';
import { CONSOLE_FOLDER, type ServerOptions } from '../app/server';
import { DEFAULT_REQUESTS_PER_MINUTE } from '../kit/http/rate-limit';
import { readOpenSearchSettings, readOutsideSettings } from '../kit/outside/settings';
import { StartupError } from '../kit/startup-error';
import { decodeText } from '../kit/text';
import { DEFAULT_FOLDER, readArguments, readWholeNumber } from './arguments';

export interface ServeOptions extends Omit<ServerOptions, 'folder'> {
  /** Undefined asks for a temporary one. */
  folder: string | undefined;
  isForCi: boolean;
}

const text = { type: 'string' } as const;
const flag = { type: 'boolean', default: false } as const;

export async function readServeOptions(args: string[]): Promise<ServeOptions> {
  const { values } = readArguments({
    args,
    options: {
      port: text,
      host: { ...text, default: '127.0.0.1' },
      data: text,
      sample: { ...text, default: 'demo' },
      seed: { ...text, default: '1' },
      token: text,
      time: text,
      fixture: text,
      opensearch: text,
      ci: flag,
      lab: flag,
      'no-lab': flag,
      'read-only': flag,
      'rate-limit': { ...text, default: String(DEFAULT_REQUESTS_PER_MINUTE) },
      'no-background': flag,
      tls: flag,
      'no-tls': flag,
      'tls-cert': text,
      'tls-key': text,
      'allowed-host': { ...text, multiple: true },
    },
  });
  const { ci, 'tls-cert': certPath, 'tls-key': keyPath, fixture } = values;
  const needsLab = values.lab || ci || values.time !== undefined;
  if (!certPath !== !keyPath) throw new StartupError('--tls-cert and --tls-key go together.');
  if (values['no-tls'] && (values.tls || certPath))
    throw new StartupError('--no-tls cannot go with --tls or --tls-cert.');
  if (values['no-lab'] && needsLab)
    throw new StartupError('--no-lab cannot go with --lab, --ci or --time.');
  const selfSigned = values.tls || (ci && !values['no-tls']) ? 'self-signed' : undefined;

  return {
    isForCi: ci,
    port: readWholeNumber('port', values.port ?? (ci ? '0' : '4780'), 65_535),
    host: values.host,
    folder: values.data ?? (ci ? undefined : DEFAULT_FOLDER),
    sample: checkSample(values.sample),
    seed: readWholeNumber('seed', values.seed, Number.MAX_SAFE_INTEGER),
    token: checkToken(values.token),
    time: checkTime(values.time),
    fixtures: fixture === undefined ? undefined : await readFixtures(fixture),
    requestsPerMinute: readWholeNumber('rate-limit', values['rate-limit'], Number.MAX_SAFE_INTEGER),
    isReadOnly: () => values['read-only'],
    hasBackground: !values['no-background'] && !ci,
    isInstant: ci,
    hasLab: values['no-lab'] ? false : needsLab || undefined,
    tls: certPath && keyPath ? { certPath, keyPath } : selfSigned,
    allowedHosts: values['allowed-host']?.map((name) => name.toLowerCase()),
    outside: readOutsideSettings(process.env),
    openSearch: readOpenSearchSettings(values.opensearch, process.env),
    consoleFolder: CONSOLE_FOLDER,
    report: (error) => console.error(error),
  };
}

async function readFixtures(path: string): Promise<Fixtures> {
  const bytes = await readFile(path).catch(() => {
    throw new StartupError(`${path} cannot be read.`);
  });
  try {
    return checkFixtures(JSON.parse(decodeText(bytes)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new StartupError(`${path} is not JSON. ${error.message.replace(/\s+/g, ' ')}.`);
  }
}
