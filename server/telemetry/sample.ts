import { DAY, HOUR } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import { devices, isOnline, isSimulated, type SimulatedDevice } from '../inventory/devices';
import type { SeededRandom } from '../kit/random';
import type { SampleContext } from '../kit/sample';
import { telemetryArrived } from './arrival';
import { INTRUSIONS } from './sample/intrusions';
import { storeRecording } from './sample/playing';
import { Recorder, SETTLING_MS } from './sample/recorder';
import { ROUTINE } from './sample/routine';

const HISTORY_MS = 14 * DAY;
const PROCESSES_PER_BATCH = 50_000;

export async function addSampleTelemetry(context: SampleContext): Promise<void> {
  const { org, size, random, now } = context;
  const fleet = org.records
    .all(devices)
    .filter(isSimulated)
    // A few devices are far busier than the rest, as in any real fleet.
    .flatMap((device) => Array.from({ length: random.chance(0.04) ? 6 : 1 }, () => device));
  if (fleet.length === 0) return;

  let recorder = new Recorder(org, random);
  for (const { role, hoursAgo, parent, run } of INTRUSIONS) {
    const victim = fleet.find(({ simulation }) => simulation.role === role);
    if (victim) recorder.play(victim, now - hoursAgo * HOUR, parent, run);
  }
  for (let stored = 0; stored < size.processes; recorder = new Recorder(org, random)) {
    const wanted = Math.min(size.processes - stored, PROCESSES_PER_BATCH);
    while (recorder.processes.length < wanted) {
      const device = fleet[random.between(0, fleet.length - 1)];
      if (!device) continue;
      const habit = random.pickWeighted(ROUTINE[device.simulation.role], ({ weight }) => weight);
      const time = workingTime(random, now);
      if (wasReporting(device, time)) recorder.play(device, time, habit.parent, habit);
    }
    await storeRecording(org, recorder);
    stored += recorder.processes.length;
  }
  await org.announce(telemetryArrived, { processes: EVERYTHING, isBackdated: true });
}

function wasReporting(device: SimulatedDevice, time: number): boolean {
  return isOnline(device) || time + SETTLING_MS < Date.parse(device.last_contact_time);
}

/** A time in the last two weeks, more likely in the eight hours of each day before `now`'s hour. */
function workingTime(random: SeededRandom, now: number): number {
  for (;;) {
    const age = random.between(SETTLING_MS, HISTORY_MS - HOUR);
    const isWeekend = [4, 5].includes(Math.floor(age / DAY) % 7);
    const isWorkingHour = age % DAY < 8 * HOUR && !isWeekend;
    if (random.chance(isWorkingHour ? 1 : 0.2)) return now - age;
  }
}
