import type { BundleUpdate } from '../../api/compliance/bundles';
import { notFound } from '../../api/kit/errors';
import { DAY, toIso } from '../../api/kit/time-range';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import type { Author } from './sets';

const ANNOUNCED_FOR_MS = 30 * DAY;

interface Acknowledgement {
  acknowledged_by: string;
  acknowledged_on: string;
}

/** Sets always use the newest version. An update only tells an organisation what changed under it. */
export const bundleUpdates = orgCollection<{
  update: BundleUpdate;
  acknowledgement?: Acknowledgement;
}>({
  name: 'bundle-updates',
  idOf: ({ update }) => `${update.bundle_id}/${update.new_version}`,
});

export function pendingUpdates(records: Reader, now: number): BundleUpdate[] {
  return records
    .all(bundleUpdates)
    .filter(
      ({ update, acknowledgement }) =>
        !acknowledgement && update.release_time >= toIso(now - ANNOUNCED_FOR_MS),
    )
    .map(({ update }) => update);
}

/** The first acknowledgement stands. */
export function acknowledge(
  records: Writer,
  bundleId: string,
  version: string,
  { name, now }: Author,
): Acknowledgement {
  const stored = records.get(bundleUpdates, `${bundleId}/${version}`);
  if (!stored) throw notFound(`The update of ${bundleId} to ${version}`);
  const { acknowledgement = { acknowledged_by: name, acknowledged_on: toIso(now) } } = stored;
  records.put(bundleUpdates, { ...stored, acknowledgement });
  return acknowledgement;
}
