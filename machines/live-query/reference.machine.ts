import type { ResponseOf } from '../../api/kit/route';
import {
  getQuerySchema,
  listRecommendations,
  type TableSchema,
} from '../../api/live-query/reference';
import { compareRuns, type Difference } from '../../api/live-query/results';
import {
  checkTargets,
  deleteRun,
  searchRuns,
  stopRun,
  type FilterRequest,
  type Run,
  type Targets,
} from '../../api/live-query/runs';
import { deleteTemplate, getTemplate, updateTemplate } from '../../api/live-query/templates';
import type { Change } from '../kit/confirm.machine';
import { createResource } from '../kit/resource.machine';

const EARLIER_RUNS_OFFERED = 20;

export const schemaMachine = createResource<undefined, TableSchema[]>({
  id: 'live-query-schema',
  description: 'The tables and columns that the SQL editor completes.',
  load: ({ api }, _, signal) => api.call(getQuerySchema, { signal }),
});

export const recommendationsMachine = createResource<
  undefined,
  ResponseOf<typeof listRecommendations>
>({
  id: 'live-query-recommendations',
  description: 'The ready-made queries.',
  load: ({ api }, _, signal) => api.call(listRecommendations, { signal }),
});

export const targetsMachine = createResource<FilterRequest, Targets>({
  id: 'live-query-targets',
  description: 'How many devices a query would reach, and why it would not reach the rest.',
  load: ({ api }, body, signal) => api.call(checkTargets, { body, signal }),
  topic: 'devices',
});

export const templateMachine = createResource({
  id: 'live-query-schedule',
  description: 'The schedule that started a run, which may since have been deleted.',
  topic: 'live-queries',
  load: ({ api }, template_id: string, signal) =>
    api.call(getTemplate, { params: { template_id }, signal }),
});

export const earlierRunsMachine = createResource<
  Pick<Run, 'id' | 'sql' | 'create_time'>,
  ResponseOf<typeof searchRuns>
>({
  id: 'live-query-earlier-runs',
  description: 'The earlier runs of the same SQL, which a run can be compared with.',
  load: ({ api }, { id, sql, create_time }, signal) =>
    api.call(searchRuns, {
      body: {
        criteria: { sql: [sql] },
        exclusions: { id: [id] },
        time_range: { end: create_time },
        rows: EARLIER_RUNS_OFFERED,
      },
      signal,
    }),
  topic: 'live-queries',
});

export const differenceMachine = createResource<
  { newer_run_id: string; older_run_id: string },
  { results: Difference[] }
>({
  id: 'live-query-difference',
  description: 'The rows that came and went between two runs.',
  load: async ({ api }, runs, signal) =>
    (await api.call(compareRuns, { query: {}, body: { ...runs, count_only: false }, signal })) as {
      results: Difference[];
    },
  topic: 'live-results',
});

const changing = (perform: Change['perform']): Change => ({ perform, topics: ['live-queries'] });

export function runStop(run_id: string): Change {
  return changing((api) =>
    api.call(stopRun, { params: { run_id }, body: { status: 'CANCELLED' } }),
  );
}

export function runDeletion(run_id: string): Change {
  return changing((api) => api.call(deleteRun, { params: { run_id } }));
}

/** Saved without a recurrence, it stops recurring. */
export function scheduleStop(template_id: string): Change {
  return changing((api) =>
    api.call(updateTemplate, { params: { template_id }, body: { schedule: {} } }),
  );
}

export function scheduleDeletion(template_id: string): Change {
  return changing((api) => api.call(deleteTemplate, { params: { template_id } }));
}
