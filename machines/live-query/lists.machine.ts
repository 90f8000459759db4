import type { Client } from '../../api/kit/client';
import type { ResponseOf } from '../../api/kit/route';
import type { Facet, SearchFilters } from '../../api/kit/search';
import {
  facetDeviceSummaries,
  facetResults,
  searchDeviceSummaries,
  searchResults,
  type ResultPage,
} from '../../api/live-query/results';
import { searchRuns } from '../../api/live-query/runs';
import { facetTemplates, searchTemplates } from '../../api/live-query/templates';
import { countFacets } from '../kit/facet-requests';
import { toFilters, toSearchBodyFromZero, type SearchDefinition } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { devicesPage, historyPage, resultsPage, scheduledPage } from './pages';

const FACET_ROWS = { results: 100, schedules: 200 };

/** The run that the catalogue's lists are about. A page gives its own. */
export const SAMPLE_RUN_ID = 'run-1';

export const runSearchMachine = createSearch<ResponseOf<typeof searchRuns>>({
  id: 'live-query-history',
  description: 'The runs of live queries, newest first.',
  page: historyPage,
  topic: 'live-queries',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchRuns, { body: toSearchBodyFromZero(definition), signal }),
});

export const templateSearchMachine = createSearch<ResponseOf<typeof searchTemplates>>({
  id: 'live-query-schedules',
  description: 'The scheduled live queries.',
  page: scheduledPage,
  topic: 'live-queries',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchTemplates, { body: toSearchBodyFromZero(definition), signal }),
  loadFacets: ({ api }, definition, signal) =>
    facetsOf(
      definition,
      ['schedule.status', 'schedule.recurrence', 'created_by'],
      FACET_ROWS.schedules,
      (body) => api.call(facetTemplates, { body, signal }),
    ),
});

export const resultSearchMachine = createSearch<ResultPage>({
  id: 'live-query-results',
  description: "A run's rows, with facets of its own columns.",
  page: resultsPage(SAMPLE_RUN_ID),
  topic: 'live-results',
  loadRows: async ({ api }, definition, signal) =>
    (await api.call(searchResults, {
      params: runOf(definition),
      query: {},
      body: toSearchBodyFromZero(definition),
      signal,
    })) as ResultPage,
  loadFacets: ({ api }, definition, signal) =>
    facetsOf(
      definition,
      ['device.name', ...(definition.criteria.counted ?? [])],
      FACET_ROWS.results,
      (body) => api.call(facetResults, { params: runOf(definition), body, signal }),
    ),
});

export const summarySearchMachine = createSearch<ResponseOf<typeof searchDeviceSummaries>>({
  id: 'live-query-devices',
  description: "A run's devices, each with how it answered.",
  page: devicesPage(SAMPLE_RUN_ID),
  topic: 'live-results',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchDeviceSummaries, {
      params: runOf(definition),
      body: toSearchBodyFromZero(definition),
      signal,
    }),
  loadFacets: ({ api }, definition, signal) =>
    facetsOf(
      definition,
      ['status', 'device.os', 'device.policy_name'],
      FACET_ROWS.results,
      (body) => api.call(facetDeviceSummaries, { params: runOf(definition), body, signal }),
    ),
});

export function resultExport(
  run_id: string,
  definition: SearchDefinition,
): (api: Client) => Promise<number> {
  return async (api) => {
    const answer = await api.call(searchResults, {
      params: { run_id },
      query: { format: 'csv', async: true },
      body: toSearchBodyFromZero(definition),
    });
    return 'job_id' in answer ? answer.job_id : 0;
  };
}

function runOf({ criteria }: SearchDefinition): { run_id: string } {
  return { run_id: criteria.run_id?.[0] ?? '' };
}

function facetsOf(
  whole: SearchDefinition,
  names: string[],
  rows: number,
  ask: (
    body: SearchFilters & { terms: { fields: string[]; rows: number } },
  ) => Promise<{ terms: Facet[] }>,
): Promise<Facet[]> {
  return countFacets(
    whole,
    names,
    async (definition, fields) =>
      (await ask({ ...toFilters(definition), terms: { fields, rows } })).terms,
  );
}
