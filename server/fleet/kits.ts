import { KIT_TYPES, type KitType } from '../../api/inventory/devices';
import { DAY } from '../../api/kit/time-range';
import type { FoundingStep } from '../kit/sample';
import { orgCollection, type Reader } from '../kit/store/collection';

export interface PublishedKit {
  type: KitType;
  version: string;
  publishTime: number;
}

const FIRST_KITS = [
  { version: '4.0.3', ageInDays: 420 },
  { version: '4.1.0', ageInDays: 180 },
  { version: '4.1.2', ageInDays: 45 },
];

/** The sensor versions that an organisation can install. */
export const kits = orgCollection<PublishedKit>({
  name: 'sensor-kits',
  idOf: ({ type, version }) => `${type}/${version}`,
});

export const publishFirstKits: FoundingStep = (records, _, now) => {
  for (const type of KIT_TYPES) {
    for (const { version, ageInDays } of FIRST_KITS) {
      records.put(kits, { type, version, publishTime: now - ageInDays * DAY });
    }
  }
};

const versionOrder = new Intl.Collator('en', { numeric: true });

export function compareVersions(one: string, other: string): number {
  return versionOrder.compare(one, other);
}

export function newestFirst(records: Reader): PublishedKit[] {
  return records.all(kits).toSorted((a, b) => compareVersions(b.version, a.version));
}

/** Without a version, the newest of its type. */
export function findKit(
  records: Reader,
  type: string,
  version?: string | null,
): PublishedKit | undefined {
  return newestFirst(records).find(
    (kit) => kit.type === type.toUpperCase() && kit.version === (version ?? kit.version),
  );
}
