import { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { StartupError } from '../kit/startup-error';
import { readIfPresent, writeDurably } from '../kit/store/durable-file';

// The longest validity that Apple's systems accept.
const VALID_DAYS = 825;
const SUBJECT_ALT_NAME = { dns: 2, ip: 7 };

export interface TlsFiles {
  certPath: string;
  keyPath: string;
}

export async function readTlsFiles(files: TlsFiles): Promise<{ cert: Buffer; key: Buffer }> {
  const [cert, key] = await Promise.all([
    readIfPresent(files.certPath),
    readIfPresent(files.keyPath),
  ]);
  if (cert && key) return { cert, key };
  throw new StartupError(`${cert ? files.keyPath : files.certPath} does not exist.`);
}

/** Keeps a self-signed certificate in the folder, so that clients can be told to trust it once. */
export async function ensureSelfSigned(
  folder: string,
  hosts: readonly string[],
): Promise<TlsFiles> {
  const files = {
    certPath: join(folder, 'tls', 'cert.pem'),
    keyPath: join(folder, 'tls', 'key.pem'),
  };
  const names = [...new Set(['localhost', '127.0.0.1', '::1', ...hosts])];
  const existing = await readIfPresent(files.certPath);
  if (existing && serves(new X509Certificate(existing), names)) return files;

  const altNames = names.map((name) =>
    isIP(name)
      ? { type: SUBJECT_ALT_NAME.ip, ip: name }
      : { type: SUBJECT_ALT_NAME.dns, value: name },
  );
  const pems = generate([{ name: 'commonName', value: 'Parapet' }], {
    keySize: 2048,
    algorithm: 'sha256',
    days: VALID_DAYS,
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  await writeDurably(files.keyPath, pems.private);
  await writeDurably(files.certPath, pems.cert);
  return files;
}

function serves(certificate: X509Certificate, names: readonly string[]): boolean {
  const covers = (name: string): boolean =>
    (isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name)) !== undefined;
  return Date.parse(certificate.validTo) > Date.now() && names.every(covers);
}
