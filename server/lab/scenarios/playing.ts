// Each step is a task, so it meets the policies and quarantines of its own moment.
import { toIso } from '../../../api/kit/time-range';
import type { PlayedStep, ScenarioRun } from '../../../api/lab/scenarios';
import { alertsRaised } from '../../alerts/raised';
import { plugIn } from '../../device-control/plugging';
import { usbDevices } from '../../device-control/usb-devices';
import { fileAt } from '../../fleet/profile/build';
import { readProfile } from '../../fleet/profiles';
import { devices, isOnline, isSimulated, type SimulatedDevice } from '../../inventory/devices';
import { SeededRandom } from '../../kit/random';
import type { TaskType } from '../../kit/schedule/task';
import type { PlatformWriter, Reader } from '../../kit/store/collection';
import type { OrgWorld } from '../../kit/world';
import { stops } from '../../policies/enforcement/verdicts';
import { publishRecording } from '../../telemetry/sample/playing';
import type { Run } from '../../telemetry/sample/programs';
import { Recorder, type RunningParent } from '../../telemetry/sample/recorder';
import { alertsAbout } from '../places';
import { requireScenario } from './catalogue';
import { endRun, requireRun, scenarioRuns, scheduleStep, STEP_TASK, type StepOrder } from './runs';
import type { Implant, Step } from './scenario';

/** A step's processes follow each other this much faster than routine ones, and so all lie in the past. */
const PACE = 0.01;
const STEP_TAKES_MS = 1000;

type Outcome = Pick<PlayedStep, 'outcome'> & Partial<PlayedStep>;
type Cast = (SimulatedDevice | undefined)[];

export function stepTask(platform: Reader<'platform'>): TaskType<StepOrder> {
  return {
    ...STEP_TASK,
    async run({ runId, index }, org) {
      const run = requireRun(platform, runId);
      const { steps, cast: parts } = requireScenario(run.scenario_id);
      const cast = parts.map((_, place) => {
        const id = run.steps[steps.findIndex(({ on }) => on === place)]?.device_id;
        const device = org.records.get(devices, id ?? 0);
        return device && isSimulated(device) ? device : undefined;
      });
      const time = toIso(org.clock.now());
      const step = steps[index];
      const outcome = step && (await play(org, step, cast, `${runId}/${index}`));
      return (_, moment) =>
        record(moment.platform, { runId, index }, { time, ...outcome }, moment.now);
    },
  };
}

function record(
  platform: PlatformWriter,
  { runId, index }: StepOrder,
  played: Partial<PlayedStep>,
  now: number,
): void {
  const before = requireRun(platform, runId);
  const steps = before.steps.map((step, at) => (at === index ? { ...step, ...played } : step));
  const run: ScenarioRun = platform.put(scenarioRuns, { ...before, steps });
  if (played.outcome !== 'RAN') endRun(platform, run, 'CONTAINED');
  else if (index === steps.length - 1) endRun(platform, run, 'COMPLETED');
  else scheduleStep(platform, run, index + 1, now + run.step_seconds * 1000);
}

async function play(org: OrgWorld, step: Step, cast: Cast, seed: string): Promise<Outcome> {
  const { on, through, parent } = step;
  const [device, origin] = [cast[on], cast[through?.on ?? on]];
  if (!device || !origin || !isOnline(device) || !isOnline(origin)) return { outcome: 'OFFLINE' };
  if (!step.needsNoNetwork && (device.quarantined || origin.quarantined))
    return { outcome: 'QUARANTINED' };
  const implant = through && findRunning(org.records, origin, through);
  if (through && !implant) return { outcome: 'IMPLANT_GONE' };
  const refusal = await tryDrive(org, step, device);
  if (refusal) return refusal;

  const recorder = new Recorder(org, new SeededRandom(seed), 0);
  recorder.pace = PACE;
  const run = aimedAt(cast[1], step.run);
  recorder.play(device, org.clock.now() - STEP_TAKES_MS, parent ?? implant ?? '', run);
  await publishRecording(org, recorder);
  const guids = recorder.processes.map(({ process_guid }) => process_guid);
  return {
    outcome: recorder.interventions.some(({ verdict }) => stops(verdict)) ? 'BLOCKED' : 'RAN',
    // A parent is recorded after its children.
    process_guid: guids.at(-1),
    alert_ids: alertsAbout(org.records, guids),
  };
}

function findRunning(
  records: Reader,
  device: SimulatedDevice,
  { path }: Implant,
): RunningParent | undefined {
  const wanted = fileAt(device, path, '').path;
  const found = readProfile(records, device, 'processes').findLast((one) => one.path === wanted);
  return found && { ...found, path };
}

async function tryDrive(
  org: OrgWorld,
  { drive }: Step,
  device: SimulatedDevice,
): Promise<Outcome | undefined> {
  if (!drive) return undefined;
  const { rights, alertIds } = await org.transact((records) => {
    const known = records.all(usbDevices).find((usb) => usb.serial_number === drive.serial_number);
    const usb = { ...drive, id: known?.id };
    return plugIn(records, { orgKey: org.orgKey, usb, device, time: org.clock.now() });
  });
  if (alertIds.length > 0) await org.announce(alertsRaised, { ids: alertIds });
  return rights.can_write ? undefined : { outcome: 'BLOCKED', alert_ids: alertIds };
}

/** Fills in `{peer}` and `{peer_address}`, which stand for the second device of the cast. */
function aimedAt(peer: SimulatedDevice | undefined, run: Run): Run {
  if (!peer) return run;
  return {
    ...run,
    args: run.args?.replace('{peer}', () => peer.name.toLowerCase()),
    activity: run.activity?.map((event) =>
      event.netconn_remote_ipv4 === '{peer_address}'
        ? { ...event, netconn_remote_ipv4: peer.last_internal_ip_address ?? undefined }
        : event,
    ),
  };
}
