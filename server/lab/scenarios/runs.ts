import { ApiError, notFound } from '../../../api/kit/errors';
import { toIso } from '../../../api/kit/time-range';
import type { PlayedStep, ScenarioRun } from '../../../api/lab/scenarios';
import {
  devices,
  isOnline,
  isSimulated,
  requireSimulatedDevice,
  type DeviceRole,
  type SimulatedDevice,
} from '../../inventory/devices';
import { SeededRandom } from '../../kit/random';
import { cancelTask, scheduleTask } from '../../kit/schedule/task';
import { platformCollection, type PlatformWriter, type Reader } from '../../kit/store/collection';
import { requireScenario } from './catalogue';
import type { Scenario } from './scenario';

export const STEP_TASK = { type: 'scenario-step' };
const RUNS_KEPT = 50;

const ROLE_WORDS: Record<DeviceRole, string> = {
  office: 'a Windows endpoint',
  developer: 'a Windows endpoint',
  administrator: 'a Windows endpoint',
  server: 'a Windows workload',
  linux: 'a Linux device',
  mac: 'a Mac',
};

export interface StepOrder {
  runId: number;
  index: number;
}

export const scenarioRuns = platformCollection<ScenarioRun>({
  name: 'scenario-runs',
  idOf: ({ id }) => id,
});

export function requireRun(records: Reader<'platform'>, id: string | number): ScenarioRun {
  const run = records.get(scenarioRuns, id);
  if (!run) throw notFound(`Run ${id}`);
  return run;
}

interface RunRequest {
  orgKey: string;
  firstVictim: number | undefined;
  stepSeconds: number;
  now: number;
}

export function startRun(
  platform: PlatformWriter,
  scenario: Scenario,
  { orgKey, firstVictim, stepSeconds, now }: RunRequest,
): ScenarioRun {
  for (const { id, status } of platform.all(scenarioRuns).slice(0, 1 - RUNS_KEPT))
    if (status !== 'RUNNING') platform.remove(scenarioRuns, id);
  const id = platform.nextId(scenarioRuns);
  const cast = castOf(platform.org(orgKey), scenario, new SeededRandom(`run/${id}`), firstVictim);
  const run = platform.put(scenarioRuns, {
    id,
    org_key: orgKey,
    scenario_id: scenario.id,
    title: scenario.title,
    status: 'RUNNING',
    start_time: toIso(now),
    step_seconds: stepSeconds,
    steps: scenario.steps.map(({ title, technique, on }): PlayedStep => ({
      title,
      technique,
      device_id: cast[on]?.id ?? 0,
      device_name: cast[on]?.name ?? '',
      outcome: 'WAITING',
      alert_ids: [],
    })),
  });
  scheduleStep(platform, run, 0, now);
  return run;
}

export function scheduleStep(
  platform: PlatformWriter,
  { id: runId, org_key }: ScenarioRun,
  index: number,
  dueAt: number,
): void {
  const input: StepOrder = { runId, index };
  scheduleTask(platform.org(org_key), STEP_TASK, { key: runId, dueAt, input });
}

export function endRun(
  platform: PlatformWriter,
  run: ScenarioRun,
  status: ScenarioRun['status'],
): ScenarioRun {
  cancelTask(platform.org(run.org_key), STEP_TASK, run.id);
  return platform.put(scenarioRuns, {
    ...run,
    status,
    steps: run.steps.map((step) =>
      step.outcome === 'WAITING' ? { ...step, outcome: 'NOT_REACHED' } : step,
    ),
    debrief: requireScenario(run.scenario_id).debrief,
  });
}

function castOf(
  records: Reader,
  { cast: parts, title }: Scenario,
  random: SeededRandom,
  firstVictim: number | undefined,
): SimulatedDevice[] {
  const exposed = records
    .all(devices)
    .filter(isSimulated)
    .filter((device) => isOnline(device) && !device.quarantined && device.status !== 'BYPASS');
  const cast: SimulatedDevice[] = [];
  for (const roles of parts) {
    const isChosen = cast.length === 0 && firstVictim !== undefined;
    const pool = isChosen ? [requireSimulatedDevice(records, firstVictim)] : exposed;
    const suitable = roles
      .map((role) => pool.filter((one) => one.simulation.role === role && !cast.includes(one)))
      .find(({ length }) => length > 0);
    if (!suitable) {
      const needed = `${ROLE_WORDS[roles[0] ?? 'office']}${cast.length > 0 ? ' to spread to' : ''}`;
      const message = isChosen
        ? `“${title}” starts on ${needed}, which device ${firstVictim} is not.`
        : `“${title}” needs ${needed} that is simulated, online and not quarantined.`;
      throw new ApiError(409, 'NO_SUITABLE_DEVICE', message);
    }
    cast.push(random.pick(suitable));
  }
  return cast;
}
