// The latest queries that were run in this browser, for one organisation at a time.
import { z } from 'zod';
import { RESULT_TYPES } from '../../api/investigate/result-types';
import { readPersisted } from '../kit/persistence';
import type { KeyValueStore } from '../kit/services';

const KEY = 'investigateRecent';
export const RECENT_KEPT = 15;

const recentSearch = z.object({ resultType: z.enum(RESULT_TYPES), query: z.string() });
const stored = z.object({ orgKey: z.string().optional(), searches: z.array(recentSearch) });

export type RecentSearch = z.output<typeof recentSearch>;

export function readRecent(storage: KeyValueStore): RecentSearch[] {
  try {
    const { orgKey, searches } = stored.parse(JSON.parse(storage.read(KEY) ?? ''));
    return orgKey === readPersisted(storage).orgKey ? searches : [];
  } catch {
    return [];
  }
}

export function addRecent(storage: KeyValueStore, { resultType, query }: RecentSearch): void {
  if (query === '') return;
  const others = readRecent(storage).filter(
    (other) => other.query !== query || other.resultType !== resultType,
  );
  const searches = [{ resultType, query }, ...others].slice(0, RECENT_KEPT);
  storage.write(KEY, JSON.stringify({ orgKey: readPersisted(storage).orgKey, searches }));
}
