import { DAY, HOUR, toIso } from '../../api/kit/time-range';
import type { SampleContext } from '../kit/sample';
import { assess, coveredDevices, exclude } from './assessments';
import { CURRENT_VERSION, FIRST_VERSION } from './bundles';
import { bookNextScan } from './schedule';
import { benchmarkSets, changeSet, cloneSet } from './sets';
import { bundleUpdates } from './updates';

export async function addSampleCompliance({
  org,
  organisation,
  now,
}: SampleContext): Promise<void> {
  const author = { name: `admin@${organisation.domain}`, now: now - 4 * DAY };
  await org.transact((records) => {
    for (const founded of records.all(benchmarkSets)) {
      const { bundle_id, name: bundle_name } = founded;
      const isServers = bundle_id === 'windows-server';
      const release_time = toIso(now - (isServers ? 6 : 45) * DAY);
      const update = {
        bundle_id,
        bundle_name,
        old_version: FIRST_VERSION,
        new_version: CURRENT_VERSION,
        release_time,
      };
      records.put(bundleUpdates, { update });

      const changes = {
        enabled: bundle_id !== 'macos',
        release_time,
        create_time: toIso(now - 90 * DAY),
      };
      const set = changeSet(records, founded, changes, author);
      if (!isServers) continue;
      exclude(records, set, coveredDevices(records, set).slice(-1), 'Due to be retired', author);
      const copy = cloneSet(
        records,
        set,
        { name: 'Windows Server in Azure', deployment_type: ['AZURE'] },
        author,
      );
      changeSet(
        records,
        copy,
        { enabled: true, disabledRules: ['protected-lsa', 'screen-lock'] },
        author,
      );
    }
    for (const set of records.all(benchmarkSets))
      if (set.enabled) assess(records, set, now - 3 * HOUR);
    bookNextScan(records, now);
  });
}
