// The requests behind one search, for whichever result type it names.
import { authEventRoutes, type AuthEvent } from '../../api/investigate/auth-events';
import { binaryFileRoutes, type BinaryFile } from '../../api/investigate/binary-files';
import { observationRoutes, type Observation } from '../../api/investigate/observations';
import { processRoutes, watchlistHitRoutes, type Process } from '../../api/investigate/processes';
import type { ResultType } from '../../api/investigate/result-types';
import type {
  FacetResults,
  JobProgress,
  ResultGroup,
  SearchRoutes,
} from '../../api/investigate/search-jobs';
import { exportEvents } from '../../api/jobs/event-export';
import type { Rights } from '../../api/kit/access';
import { MAX_REACHABLE_ROWS, type SearchFilters } from '../../api/kit/search';
import type { ExportRequest } from '../kit/export.machine';
import type { JobCalls } from '../kit/lookup.machine';
import { toFilters, type SearchDefinition, type Sort } from '../kit/search-definition';
import type { ResultPage } from '../kit/search.machine';
import type { Services } from '../kit/services';
import { DEFAULT_SEARCH, groupingOf, type InvestigateDefinition } from './investigate-page';
import { facetFieldsOf } from './result-fields';

const FACET_ROWS = 50;

export interface RowsByType {
  processes: Process;
  observations: Observation;
  auth_events: AuthEvent;
  binaries: BinaryFile;
  watchlist_hits: Process;
}

export const SEARCH_ROUTES: Record<ResultType, SearchRoutes<unknown>> = {
  processes: processRoutes,
  observations: observationRoutes,
  auth_events: authEventRoutes,
  binaries: binaryFileRoutes,
  watchlist_hits: watchlistHitRoutes,
};

/** A page of the result type's rows. */
export interface RowPage extends JobProgress, ResultPage {
  results: unknown[];
}

/** In group mode the page and its totals are of groups. */
export interface GroupPage extends RowPage {
  results: ResultGroup[];
  /** How many rows the groups hold between them. */
  num_grouped: number;
}

interface Search {
  services: Services;
  definition: InvestigateDefinition;
  rights: Rights;
}

export function queryOf({ query }: SearchDefinition): string {
  return query || '*:*';
}

export function searchJobCalls({
  services: { api },
  definition,
}: Search): Required<JobCalls<RowPage>> {
  const routes = SEARCH_ROUTES[definition.resultType];
  const fields = groupingOf(definition);
  const paging = { start: definition.fromRow - 1, rows: definition.maxRows };

  async function readGroups(job_id: string, signal: AbortSignal): Promise<GroupPage> {
    const body = { ...paging, fields, sort: [definition.sort], max_events_per_group: 0 };
    const answer = await api.call(routes.readGroups, { params: { job_id }, body, signal });
    return {
      contacted: answer.contacted,
      completed: answer.completed,
      results: answer.group_results,
      num_found: answer.groups_num_found,
      num_available: answer.groups_num_available,
      num_grouped: answer.num_found,
    };
  }

  return {
    start: () => api.call(routes.startSearch, { body: searchBody(definition) }),
    read:
      fields.length > 0
        ? readGroups
        : (job_id, signal) =>
            api.call(routes.readRows, { params: { job_id }, query: paging, signal }),
    cancel: (job_id) => api.call(routes.cancelSearch, { params: { job_id } }),
  };
}

export function facetJobCalls({
  services: { api },
  definition,
  rights,
}: Search): Required<JobCalls<FacetResults>> {
  const routes = SEARCH_ROUTES[definition.resultType];
  const terms = { fields: facetFieldsOf(definition.resultType, rights), rows: FACET_ROWS };
  const body = { ...filtersOf(definition), terms, multi_select: true, histogram: true };
  return {
    start: () => api.call(routes.startFacets, { body }),
    read: (job_id, signal) =>
      api.call(routes.readFacets, { params: { job_id }, query: {}, signal }),
    cancel: (job_id) => api.call(routes.cancelFacets, { params: { job_id } }),
  };
}

/** Exports the rows, also while groups are shown. */
export function exportOf(definition: InvestigateDefinition): ExportRequest['start'] {
  const body = { api_resource: definition.resultType, query: searchBody(definition) };
  return async (api) => (await api.call(exportEvents, { body })).id;
}

/** In group mode the order is that of the groups, which rows do not have. */
function searchBody(
  definition: InvestigateDefinition,
): SearchFilters & { sort: Sort[]; rows: number } {
  const { sort } = groupingOf(definition).length > 0 ? DEFAULT_SEARCH : definition;
  return { ...filtersOf(definition), sort: [sort], rows: MAX_REACHABLE_ROWS };
}

function filtersOf(definition: SearchDefinition): SearchFilters {
  return { ...toFilters(definition, 'window'), query: queryOf(definition) };
}
