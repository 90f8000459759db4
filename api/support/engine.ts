// The detection engine is what runs an organisation's watchlists on its telemetry.
import { z } from 'zod';
import { integer } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { supportAccess } from './access';

export const MAX_REPLAY_HOURS = 24 * 30;

const ENGINE_PATH = '/api/xdre/v1beta/orgs/{org_key}';

const details = z.object({
  watchlists: z.int(),
  reports: z.int(),
  indicators: z.int(),
  alerts: z.int(),
  last_alert_time: z.string().nullable(),
});

const replay = z.object({
  id: z.int(),
  status: z.enum(['IN_PROGRESS', 'SUCCESS']),
  /** The span of telemetry. */
  start_time: z.string(),
  end_time: z.string(),
  hits: z.int().nullable(),
  /** Only those that had not been raised before. */
  alerts: z.int().nullable(),
  created_by: z.string(),
});

export type EngineDetails = z.output<typeof details>;
export type Replay = z.output<typeof replay>;

export const getEngineDetails = defineRoute({
  method: 'GET',
  path: `${ENGINE_PATH}/details`,
  summary: "Count the rules that run on an organisation's telemetry, and what they have raised",
  access: supportAccess('READ'),
  response: details,
});

export const listReplays = defineRoute({
  method: 'GET',
  path: `${ENGINE_PATH}/replays`,
  summary: "List an organisation's replays, newest first",
  access: supportAccess('READ'),
  response: z.object({ results: z.array(replay) }),
});

export const startReplay = defineRoute({
  method: 'POST',
  path: `${ENGINE_PATH}/replays`,
  summary: 'Run every enabled rule again on the last hours of telemetry',
  access: supportAccess('UPDATE'),
  change: 'Started a replay of the detection engine',
  body: z.object({ hours: integer.pipe(z.number().min(1).max(MAX_REPLAY_HOURS)) }),
  response: replay,
});
