// Storing what was played, with all that follows from it.
import { processCatalogue } from '../../../api/query/telemetry-fields';
import { devices, isSimulated, type SimulatedDevice } from '../../inventory/devices';
import { SeededRandom } from '../../kit/random';
import { scheduleTask, type TaskType } from '../../kit/schedule/task';
import { keywordIn } from '../../kit/search/request';
import type { Writer } from '../../kit/store/collection';
import type { OrgWorld } from '../../kit/world';
import { stops } from '../../policies/enforcement/verdicts';
import { uploadNewBinaries } from '../../policies/uploads';
import { cacheAnswers } from '../../reputation/service';
import { telemetryArrived } from '../arrival';
import { sensorsIntervened } from '../interventions';
import type { Run } from './programs';
import { Recorder } from './recorder';
import { leaveTraces } from './traces';

/** Safe to repeat. It leaves announcing `telemetryArrived` to the caller, who may have more batches. */
export async function storeRecording(org: OrgWorld, recorder: Recorder): Promise<void> {
  const sightings = [...recorder.sightings.values()];
  await org.telemetry.write(recorder);
  await org.transact((records) => {
    leaveTraces(records, recorder.traces);
    cacheAnswers(records, sightings);
    uploadNewBinaries(records, sightings);
  });
  if (recorder.interventions.length > 0)
    await org.announce(sensorsIntervened, recorder.interventions);
}

/** For a few runs: stores them, and shows them to the detectors and watchlists. */
export async function publishRecording(org: OrgWorld, recorder: Recorder): Promise<void> {
  await storeRecording(org, recorder);
  const guids = recorder.processes.map(({ process_guid }) => process_guid);
  const processes = keywordIn(processCatalogue, 'process_guid', guids);
  await org.announce(telemetryArrived, { processes, isBackdated: true });
}

export interface PlannedRun {
  deviceId: number;
  time: number;
  parent: string;
  run: Run;
}

export const playTask: TaskType<PlannedRun> = {
  type: 'play-run',
  async run({ deviceId, time, parent, run }, org) {
    const device = org.records.get(devices, deviceId);
    if (device && isSimulated(device)) {
      const recorder = new Recorder(org, new SeededRandom(`${deviceId}/${time}/${run.path}`), 0);
      recorder.play(device, time, parent, run);
      await publishRecording(org, recorder);
    }
    return () => undefined;
  },
};

/** For a run that begins inside a transaction, which cannot write telemetry. It is played at `time`. */
export function scheduleRun(records: Writer, planned: PlannedRun): void {
  const { deviceId, time, run } = planned;
  scheduleTask(records, playTask, {
    key: `${deviceId}/${time}/${run.path}`,
    dueAt: time,
    input: planned,
  });
}

/**
 * Asks the sensor whether a responder's program may start. Only a run that the sensor has something
 * to say about becomes telemetry.
 */
export function attemptRun(
  records: Writer,
  device: SimulatedDevice,
  attempt: Omit<PlannedRun, 'deviceId'>,
): boolean {
  const trial = new Recorder({ orgKey: '', records }, new SeededRandom(''));
  trial.play(device, attempt.time, attempt.parent, attempt.run);
  if (trial.interventions.length > 0) scheduleRun(records, { ...attempt, deviceId: device.id });
  return !trial.interventions.some(({ verdict }) => stops(verdict));
}
