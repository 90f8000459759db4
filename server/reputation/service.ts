// The simulated reputation service, and the organisation's cache of its answers.
import type { CacheStatus } from '../../api/reputation/cache';
import type { Reputation } from '../../api/reputation/reputations';
import { binaryAt } from '../fleet/binaries';
import { orgCollection, type Writer } from '../kit/store/collection';

export interface Program {
  path: string;
  sha256: string;
  publisher?: string;
}

const DOWNLOADS = 'c:\\users\\{user}\\downloads';

/** The only bad files that it knows. Those of the sample's intrusions are new to it. */
export const KNOWN_BAD = {
  [`${DOWNLOADS}\\office-keygen.exe`]: 'KNOWN_MALWARE',
  [`${DOWNLOADS}\\delivery-note.pdf.exe`]: 'KNOWN_MALWARE',
  [`${DOWNLOADS}\\coupon-helper.exe`]: 'ADWARE',
  [`${DOWNLOADS}\\driver-booster.exe`]: 'PUP',
} satisfies Record<string, Reputation>;

const BY_HASH = new Map(
  Object.entries(KNOWN_BAD).map(([path, reputation]) => [binaryAt(path).sha256, reputation]),
);

export type CacheEntry = NonNullable<CacheStatus['entry']> & { sha256: string };

export const reputationCache = orgCollection<CacheEntry>({
  name: 'reputation-cache',
  idOf: ({ sha256 }) => sha256,
});

export function askService({ sha256, publisher }: Program): Reputation {
  return BY_HASH.get(sha256) ?? (publisher ? 'TRUSTED_WHITE_LIST' : 'NOT_LISTED');
}

export function cacheAnswers(records: Writer, seen: readonly (Program & { time: number })[]): void {
  for (const program of seen) {
    const { sha256, path, time: cachedTime } = program;
    if (records.get(reputationCache, sha256)) continue;
    const reputation = askService(program);
    records.put(reputationCache, { sha256, path, reputation, source: 'SERVICE', cachedTime });
  }
}
