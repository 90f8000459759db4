import { ApiError } from '../../api/kit/errors';
import type { SampleLoad } from '../../api/support/organisations';
import { organisations } from '../access/organisations';
import { assetGroups } from '../asset-groups/records';
import { devices } from '../inventory/devices';
import { SeededRandom } from '../kit/random';
import type { NewOrganisation, SampleSize, SampleStep } from '../kit/sample';
import { scheduleTask, type TaskEnding, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { policies } from '../policies/policies';
import { watchlists } from '../watchlists/watchlists';
import { sampleLoads } from './records';

const LOAD_TASK = { type: 'sample-load' };

const SIZES: Record<SampleLoad['size'], SampleSize> = {
  SMALL: { devices: 30, processes: 1800 },
  MEDIUM: { devices: 150, processes: 9000 },
};

interface Order {
  organisation: NewOrganisation;
  size: SampleLoad['size'];
}

export function beginSampleLoad(
  records: Writer,
  organisation: NewOrganisation,
  size: SampleLoad['size'],
  now: number,
): void {
  if (!isEmpty(records) || records.get(sampleLoads, 'load')?.status === 'IN_PROGRESS') {
    throw new ApiError(
      409,
      'ORGANISATION_NOT_EMPTY',
      'Sample data needs an organisation without devices, groups, watchlists or policies of its own.',
    );
  }
  records.put(sampleLoads, { status: 'IN_PROGRESS', size });
  scheduleTask<Order>(records, LOAD_TASK, { dueAt: now, input: { organisation, size } });
}

export function sampleLoadTask(steps: Record<string, SampleStep>): TaskType<Order> {
  return {
    ...LOAD_TASK,
    async run({ organisation, size }, org) {
      // The steps cannot be repeated, so a load that was cut short is not taken up again.
      if (!isEmpty(org.records)) return ending({ status: 'FAILED', size });
      const [random, now] = [new SeededRandom(organisation.key), org.clock.now()];
      for (const [area, addSample] of Object.entries(steps)) {
        await addSample({ org, organisation, size: SIZES[size], random: random.fork(area), now });
      }
      return ending({ status: 'SUCCESS', size });
    },
  };
}

function ending(load: SampleLoad): TaskEnding {
  return (records, { platform, orgKey }) => {
    records.put(sampleLoads, load);
    const organisation = platform.get(organisations, orgKey);
    if (organisation && load.status === 'SUCCESS')
      platform.put(organisations, { ...organisation, isSample: true });
  };
}

/** The sample's records refer to each other by number, so nothing may have taken a number yet. */
function isEmpty(records: Reader): boolean {
  const counts = [records.all(devices), records.all(assetGroups), records.all(watchlists)];
  return counts.every(({ length }) => length === 0) && records.all(policies).length === 1;
}
