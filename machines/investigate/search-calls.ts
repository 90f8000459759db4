// The requests behind one process search.
import type { FacetResults } from '../../api/investigate/search-jobs';
import {
  cancelProcessFacets,
  cancelProcessSearch,
  getProcessFacets,
  getProcessResults,
  startProcessFacets,
  startProcessSearch,
  type ProcessResults,
} from '../../api/investigate/processes';
import { MAX_REACHABLE_ROWS, type SearchFilters } from '../../api/kit/search';
import type { JobOwnerInput } from '../kit/own-job';
import { toFilters, type SearchDefinition } from '../kit/search-definition';
import type { Services } from '../kit/services';
import { PROCESS_FACETS } from './investigate-page';

const FACET_ROWS = 50;

interface Search {
  services: Services;
  definition: SearchDefinition;
}

interface JobCalls<Answer> extends Pick<JobOwnerInput, 'start' | 'cancel'> {
  read: (jobId: string, signal: AbortSignal) => Promise<Answer>;
}

export function queryOf({ query }: SearchDefinition): string {
  return query || '*:*';
}

export function searchJobCalls({
  services: { api },
  definition,
}: Search): JobCalls<ProcessResults> {
  const body = { ...filtersOf(definition), sort: [definition.sort], rows: MAX_REACHABLE_ROWS };
  const query = { start: definition.fromRow - 1, rows: definition.maxRows };
  return {
    start: () => api.call(startProcessSearch, { body }),
    read: (job_id, signal) => api.call(getProcessResults, { params: { job_id }, query, signal }),
    cancel: (job_id) => api.call(cancelProcessSearch, { params: { job_id } }),
  };
}

export function facetJobCalls({ services: { api }, definition }: Search): JobCalls<FacetResults> {
  const body = {
    ...filtersOf(definition),
    terms: { fields: [...PROCESS_FACETS], rows: FACET_ROWS },
  };
  return {
    start: () => api.call(startProcessFacets, { body }),
    read: (job_id, signal) => api.call(getProcessFacets, { params: { job_id }, query: {}, signal }),
    cancel: (job_id) => api.call(cancelProcessFacets, { params: { job_id } }),
  };
}

function filtersOf(definition: SearchDefinition): SearchFilters {
  return { ...toFilters(definition, 'window'), query: queryOf(definition) };
}
