import { ApiError } from '../../../api/kit/errors';
import {
  cancelScenarioRun,
  DEFAULT_STEP_SECONDS,
  getScenarioRun,
  listScenarioRuns,
  listScenarios,
  playScenario,
} from '../../../api/lab/scenarios';
import { organisations } from '../../access/organisations';
import { devices, isSimulated } from '../../inventory/devices';
import { handle, type Handler } from '../../kit/http/handler';
import { chosenOrgKey } from '../places';
import { requireScenario, SCENARIOS } from './catalogue';
import { endRun, requireRun, scenarioRuns, startRun } from './runs';

export const scenarioHandlers: Handler[] = [
  handle(listScenarios, ({ records }) => ({
    results: SCENARIOS.map(({ id, title, summary, steps, cast }) => ({
      id,
      title,
      summary,
      num_steps: steps.length,
      num_devices: cast.length,
    })),
    organisations: records
      .all(organisations)
      .filter(({ key }) => records.org(key).all(devices).some(isSimulated))
      .map(({ key, name }) => ({ org_key: key, name })),
  })),

  handle(playScenario, ({ records, caller, params, body, now, commit }) => {
    const scenario = requireScenario(params.scenario_id);
    const request = {
      orgKey: chosenOrgKey(records, caller, body.org_key),
      firstVictim: body.device_id,
      stepSeconds: body.step_seconds ?? DEFAULT_STEP_SECONDS,
      now,
    };
    return commit(
      (platform) => startRun(platform, scenario, request),
      ({ title }) => ({ detail: title }),
    );
  }),

  handle(listScenarioRuns, ({ records }) => ({ results: records.all(scenarioRuns).toReversed() })),

  handle(getScenarioRun, ({ records, params }) => requireRun(records, params.run_id)),

  handle(cancelScenarioRun, ({ params, commit }) =>
    commit(
      (platform) => {
        const run = requireRun(platform, params.run_id);
        if (run.status === 'RUNNING') return endRun(platform, run, 'CANCELLED');
        throw new ApiError(409, 'RUN_ENDED', 'The run has already ended.');
      },
      ({ title }) => ({ detail: title }),
    ),
  ),
];
