import { DAY, HOUR, MINUTE } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import { devices } from '../inventory/devices';
import { roleOf } from '../inventory/sample';
import type { SeededRandom } from '../kit/random';
import type { SampleContext } from '../kit/sample';
import { telemetryArrived } from './arrival';
import { INTRUSIONS } from './sample/intrusions';
import { Recorder } from './sample/recorder';
import { ROUTINE } from './sample/routine';

const HISTORY_MS = 14 * DAY;
const PROCESSES_PER_BATCH = 50_000;
/** Runs start at least this long ago, so that their children and reports are in the past too. */
const SETTLING_MS = 3 * MINUTE;

export async function addSampleTelemetry(context: SampleContext): Promise<void> {
  const { org, size, random, now } = context;
  const fleet = org.records.all(devices).flatMap((device) => {
    const role = roleOf(device);
    // A few devices are far busier than the rest, as in any real fleet.
    return role
      ? Array.from({ length: random.chance(0.04) ? 6 : 1 }, () => ({ device, role }))
      : [];
  });
  if (fleet.length === 0) return;

  let recorder = new Recorder(org.orgKey, random);
  for (const { role, hoursAgo, parent, run } of INTRUSIONS) {
    const victim = fleet.find((member) => member.role === role);
    if (victim) recorder.play(victim.device, now - hoursAgo * HOUR, parent, run);
  }
  for (let stored = 0; stored < size.processes; recorder = new Recorder(org.orgKey, random)) {
    const wanted = Math.min(size.processes - stored, PROCESSES_PER_BATCH);
    while (recorder.processes.length < wanted) {
      const { device, role } = fleet[random.between(0, fleet.length - 1)] ?? {};
      if (!device || !role) continue;
      const habit = random.pickWeighted(ROUTINE[role], ({ weight }) => weight);
      recorder.play(device, workingTime(random, now), habit.parent, habit);
    }
    await org.telemetry.write(recorder);
    stored += recorder.processes.length;
  }
  await org.announce(telemetryArrived, { processes: EVERYTHING, isBackdated: true });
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
