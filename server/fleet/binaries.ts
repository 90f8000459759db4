import { sha256 } from '../kit/hashing';

const PUBLISHERS: [folder: RegExp, publisher: string][] = [
  [/^c:\\windows\\(?!temp)/, 'Microsoft Windows'],
  [/microsoft/, 'Microsoft Corporation'],
  [/google/i, 'Google LLC'],
  [/^c:\\program files/, 'Example Software'],
  [/^\/(?:usr|bin|sbin|System|Applications)/, 'Operating system vendor'],
];

export interface Binary {
  sha256: string;
  md5: string;
  size: number;
  /** Files in folders that users can write to are unsigned. */
  publisher?: string;
}

const known = new Map<string, Binary>();

/**
 * A simulated file, the same on every device. It is made from the path, with `{user}` not filled
 * in, so its hashes belong to no real file.
 */
export function binaryAt(path: string): Binary {
  const binary = known.get(path) ?? describe(path);
  known.set(path, binary);
  return binary;
}

const INSTALLED_APPLICATION = /program files|^\/applications/i;

/** Installed applications take 10 to 200 MB, and anything else up to about 1 MB. */
export function sizeOf(hash: string, path: string): number {
  const share = Number.parseInt(hash.slice(0, 5), 16);
  return INSTALLED_APPLICATION.test(path) ? 10_000_000 + share * 180 : 20_000 + share;
}

function describe(path: string): Binary {
  const hash = sha256('binary', path);
  return {
    sha256: hash,
    md5: sha256('md5', path).slice(0, 32),
    size: sizeOf(hash, path),
    publisher: PUBLISHERS.find(([folder]) => folder.test(path))?.[1],
  };
}

/** The pid of a program that has run since its device started. Other pids are above 2,000. */
export function residentPid(path: string): number {
  return 400 + (Number.parseInt(sha256(path).slice(0, 4), 16) % 400) * 4;
}
