import { z } from 'zod';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { LAB, usesLab } from './access';

export const DEFAULT_STEP_SECONDS = 30;
export const MAX_STEP_SECONDS = 3600;

export const STEP_OUTCOMES = [
  'WAITING',
  'RAN',
  'BLOCKED',
  'QUARANTINED',
  'IMPLANT_GONE',
  'OFFLINE',
  'NOT_REACHED',
] as const;

const scenario = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  num_steps: z.int(),
  num_devices: z.int(),
});

const playedStep = z.object({
  title: z.string(),
  /** Its ATT&CK id. */
  technique: z.string(),
  device_id: z.int(),
  device_name: z.string(),
  outcome: z.enum(STEP_OUTCOMES),
  time: z.string().optional(),
  process_guid: z.string().optional(),
  alert_ids: z.array(z.string()),
});

const scenarioRun = z.object({
  id: z.int(),
  org_key: z.string(),
  scenario_id: z.string(),
  title: z.string(),
  /** CONTAINED: a policy, a responder or an absence ended it early. */
  status: z.enum(['RUNNING', 'COMPLETED', 'CONTAINED', 'CANCELLED']),
  start_time: z.string(),
  step_seconds: z.int(),
  steps: z.array(playedStep),
  /** What to have noticed and done. It is given once the run has ended. */
  debrief: z.array(z.string()).optional(),
});

export type ScenarioSummary = z.output<typeof scenario>;
export type PlayedStep = z.output<typeof playedStep>;
export type ScenarioRun = z.output<typeof scenarioRun>;

export const listScenarios = defineRoute({
  method: 'GET',
  path: `${LAB}/scenarios`,
  summary: 'List the scenarios, and the organisations that have devices to play them on',
  access: usesLab,
  response: z.object({
    results: z.array(scenario),
    organisations: z.array(z.object({ org_key: z.string(), name: z.string() })),
  }),
});

export const playScenario = defineRoute({
  method: 'POST',
  path: `${LAB}/scenarios/{scenario_id}/_play`,
  summary: 'Play a scenario into an organisation, a step at a time',
  access: usesLab,
  change: 'Played a scenario',
  body: z.strictObject({
    /** The main organisation by default. */
    org_key: optional(z.string()),
    /** The first victim. By default one is chosen. */
    device_id: optional(integer),
    step_seconds: optional(integer.pipe(z.int().min(0).max(MAX_STEP_SECONDS))),
  }),
  response: scenarioRun,
});

export const listScenarioRuns = defineRoute({
  method: 'GET',
  path: `${LAB}/runs`,
  summary: 'List the latest runs of scenarios, newest first',
  access: usesLab,
  response: z.object({ results: z.array(scenarioRun) }),
});

export const getScenarioRun = defineRoute({
  method: 'GET',
  path: `${LAB}/runs/{run_id}`,
  summary: 'Read how far a run has come',
  access: usesLab,
  response: scenarioRun,
});

export const cancelScenarioRun = defineRoute({
  method: 'POST',
  path: `${LAB}/runs/{run_id}/_cancel`,
  summary: 'End a run. What it has done stays',
  access: usesLab,
  change: 'Cancelled a scenario',
  response: scenarioRun,
});
