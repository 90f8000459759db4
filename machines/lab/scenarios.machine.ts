import {
  cancelScenarioRun,
  listScenarioRuns,
  listScenarios,
  MAX_STEP_SECONDS,
  playScenario,
  type ScenarioRun,
} from '../../api/lab/scenarios';
import type { Change } from '../kit/confirm.machine';
import { checkRange, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { createWatch } from '../kit/watch.machine';

export interface PlayValues {
  scenario_id: string;
  org_key: string | undefined;
  step_seconds: string;
}

export const scenarioListMachine = createResource({
  id: 'scenarios',
  description: 'The scenarios, and the organisations that they can be played into.',
  load: ({ api }, _params: undefined, signal) => api.call(listScenarios, { signal }),
});

export const scenarioRunsMachine = createWatch({
  id: 'scenario-runs',
  description: 'The latest runs of scenarios, as their steps are played.',
  topic: 'lab',
  intervalMs: 2000,
  load: ({ api }, _params: undefined, signal) => api.call(listScenarioRuns, { signal }),
});

export const playFormMachine = createForm<PlayValues, ScenarioRun>({
  id: 'scenario-form',
  description: 'Starts a scenario in an organisation, at a chosen pace.',
  validate: ({ step_seconds }) => ({ step_seconds: checkRange(step_seconds, 0, MAX_STEP_SECONDS) }),
  submit: ({ api }, { scenario_id, org_key, step_seconds }) =>
    api.call(playScenario, {
      params: { scenario_id },
      body: { org_key, step_seconds: Number(step_seconds) },
    }),
  topics: () => ['lab'],
});

export function cancellingRun(run_id: number): Change {
  return { perform: (api) => api.call(cancelScenarioRun, { params: { run_id } }), topics: ['lab'] };
}
