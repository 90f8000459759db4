// New routine activity, at the pace of the sample's history.
import { DAY, MINUTE } from '../../../api/kit/time-range';
import { allOf, match } from '../../../api/query/condition';
import { processCatalogue } from '../../../api/query/telemetry-fields';
import { sensorsMay } from '../../fleet/internal-settings';
import { devices, isOnline, isSimulated } from '../../inventory/devices';
import type { Area } from '../../kit/area';
import { SeededRandom } from '../../kit/random';
import type { Routine } from '../../kit/schedule/routine';
import { keywordIn, requireField } from '../../kit/search/request';
import { telemetryArrived } from '../arrival';
import { playTask, storeRecording } from './playing';
import { Recorder, SETTLING_MS } from './recorder';
import { ROUTINE, type Habit } from './routine';

const SLOT_MS = 5 * MINUTE;
const RUNS_PER_DEVICE_PER_DAY = 4;

/** After a pause it fills in the time that it missed, the latest first, within these. */
const LONGEST_CATCH_UP_MS = 14 * DAY;
const MOST_PROCESSES = 50_000;

const trickle: Routine = {
  name: 'telemetry-trickle',
  everyMs: SLOT_MS,
  async run(org, { since, now }) {
    if (!sensorsMay(org.records, 'telemetry')) return;
    // A sensor in bypass reports nothing.
    const fleet = org.records
      .all(devices)
      .filter(isSimulated)
      .filter((device) => isOnline(device) && device.status !== 'BYPASS');
    const runsPerSlot = (fleet.length * RUNS_PER_DEVICE_PER_DAY * SLOT_MS) / DAY;
    const slotAt = (time: number): number => Math.floor((time - SETTLING_MS) / SLOT_MS);
    const firstSlot = slotAt(Math.max(since, now - LONGEST_CATCH_UP_MS));

    const recorder = new Recorder(org, new SeededRandom(`${org.orgKey}/${since}`));
    for (
      let slot = slotAt(now) - 1;
      slot >= firstSlot && recorder.processes.length < MOST_PROCESSES;
      slot--
    ) {
      // Each slot has its own seed, so that playing it again after a crash gives the same rows.
      const random = (recorder.random = new SeededRandom(`${org.orgKey}/${slot}`));
      for (let runs = Math.floor(runsPerSlot + random.fraction()); runs > 0; runs--) {
        const device = fleet[random.between(0, fleet.length - 1)];
        const time = slot * SLOT_MS + random.between(0, SLOT_MS - 1);
        if (!device || time < Date.parse(device.registered_time)) continue;
        const habit = random.pickWeighted(ROUTINE[device.simulation.role], ({ weight }) => weight);
        if (!device.quarantined || !needsNetwork(habit))
          recorder.play(device, time, habit.parent, habit);
      }
    }
    if (recorder.processes.length === 0) return;

    await storeRecording(org, recorder);
    const processes = allOf([
      keywordIn(processCatalogue, 'data_origin', ['SIMULATED']),
      match(requireField(processCatalogue, 'device_timestamp'), {
        kind: 'between',
        min: firstSlot * SLOT_MS,
      }),
    ]);
    await org.announce(telemetryArrived, { processes, isBackdated: true });
  },
};

function needsNetwork({
  activity = [],
  children = [],
}: Pick<Habit, 'activity' | 'children'>): boolean {
  return activity.some(({ event_type }) => event_type === 'netconn') || children.some(needsNetwork);
}

export const trickleArea: Area = { handlers: [], tasks: [playTask], routines: [trickle] };
