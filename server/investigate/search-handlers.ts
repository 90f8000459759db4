// The handlers that every result type has.
import { mayUseField } from '../../api/investigate/catalogues';
import type {
  DetailRequest,
  DetailRoutes,
  FacetCounts,
  SearchRoutes,
} from '../../api/investigate/search-jobs';
import { badRequest } from '../../api/kit/errors';
import {
  MAX_REACHABLE_ROWS,
  type Criteria,
  type SuggestionAnswer,
  type SuggestionQuery,
} from '../../api/kit/search';
import { allOf } from '../../api/query/condition';
import { valuesOf } from '../../api/query/fields';
import type { Clock } from '../kit/clock';
import { handle, type Handler } from '../kit/http/handler';
import { suggestTerms } from '../kit/search/suggestions';
import { planFacets } from './facets';
import { validateFor } from './gated-fields';
import { groupMatches } from './groups';
import { planFirstLook, rowSearches, withFirstLook } from './partial-rows';
import { countersOf, planSearch, readPage, type Found, type Searcher } from './search';
import { progressOf, SearchJobs } from '../kit/search/search-jobs';
import type { Subject } from './subjects';
import type { Presenter } from './wire';

export interface SearchTools {
  clock: Clock;
  present: Presenter;
}

export function searchHandlers(
  routes: SearchRoutes<unknown>,
  subject: Subject,
  { clock, present }: SearchTools,
  searches = rowSearches(clock),
): Handler[] {
  const facetJobs = new SearchJobs<FacetCounts>(clock);
  const { catalogue } = subject;

  return [
    handle(routes.validate, ({ rights, body }) => validateFor(rights, body.query ?? '', catalogue)),

    handle(routes.validateInAddress, ({ rights, query }) =>
      validateFor(rights, query.q ?? '', catalogue),
    ),

    handle(routes.suggest, (request) =>
      suggest(subject, request, request.query, request.http.req.raw.signal),
    ),

    handle(routes.startSearch, (request) => {
      const whole = planSearch(subject, request, request.body);
      const firstLook = planFirstLook(subject, request, request.body);
      return { job_id: searches.start(request, withFirstLook(whole, firstLook, clock)) };
    }),

    handle(routes.readRows, async (request) => {
      const { telemetry, records, params, query } = request;
      const whole = await searches.read(request, params.job_id);
      const found = whole ?? searches.partOf(request, params.job_id);
      const rows = found ? await readPage(subject, telemetry, found, query) : [];
      return { ...countersOf(found), ...progressOf(whole), results: present.rows(records, rows) };
    }),

    handle(routes.readGroups, async (request) => {
      const { records, params, body, http } = request;
      const found = await searches.finished(request, params.job_id);
      const { groups, total } = await groupMatches(
        subject,
        request,
        found,
        body,
        http.req.raw.signal,
      );
      return {
        ...countersOf(found),
        groups_num_found: total,
        groups_num_available: Math.min(total, MAX_REACHABLE_ROWS),
        group_results: groups.map((group) => ({
          ...group,
          group_names: group.group_values.map(
            (value, index) => value && present.name(records, body.fields[index], value),
          ),
          results: present.rows(records, group.results),
        })),
      };
    }),

    handle(routes.cancelSearch, (request) => searches.cancel(request, request.params.job_id)),

    handle(routes.startFacets, (request) => ({
      job_id: facetJobs.start(request, planFacets(subject, request, request.body)),
    })),

    handle(routes.readFacets, async (request) => {
      const counts = await facetJobs.read(request, request.params.job_id);
      const { limit = 0 } = request.query;
      const terms = (counts?.terms ?? []).map(({ field, values }) =>
        present.facet(request.records, {
          field,
          values: limit > 0 ? values.slice(0, limit) : values,
        }),
      );
      return { ...progressOf(counts), num_found: 0, ranges: [], ...counts, terms };
    }),

    handle(routes.cancelFacets, (request) => facetJobs.cancel(request, request.params.job_id)),
  ];
}

export function detailHandlers(
  routes: DetailRoutes<unknown>,
  subject: Subject,
  { clock, present }: SearchTools,
): Handler[] {
  const jobs = new SearchJobs<Found>(clock);
  const fields = Object.keys(subject.catalogue.fields);

  return [
    handle(routes.startDetails, (request) => {
      const criteria = detailCriteria(subject, request.body);
      return { job_id: jobs.start(request, planSearch(subject, request, { criteria, fields })) };
    }),

    handle(routes.readDetails, async (request) => {
      const found = await jobs.read(request, request.params.job_id);
      const rows = found
        ? await readPage(subject, request.telemetry, found, { rows: MAX_REACHABLE_ROWS })
        : [];
      return { ...countersOf(found), results: present.rows(request.records, rows) };
    }),
  ];
}

export async function suggest(
  { catalogue, scope, table }: Subject,
  { telemetry, rights }: Searcher,
  query: SuggestionQuery,
  signal: AbortSignal,
): Promise<SuggestionAnswer> {
  const { suggestions } = await suggestTerms(query, catalogue, (condition, field, limit) =>
    table(telemetry).countValues(allOf([scope, condition]), field, limit, signal),
  );
  return {
    suggestions: suggestions.filter(({ term }) => mayUseField(term.replace(/:.*/s, ''), rights)),
  };
}

function detailCriteria({ catalogue }: Subject, request: DetailRequest): Criteria {
  const given = Object.entries({
    process_guid: request.process_guids,
    observation_id: request.observation_ids,
    event_id: request.event_ids,
    alert_id: request.alert_id,
  }).filter(([field, ids]) => field in catalogue.fields && valuesOf(ids).length > 0);
  if (given.length === 0) throw badRequest('INVALID_REQUEST', 'Name at least one row, by its id.');
  return Object.fromEntries(given.map(([field, ids]) => [field, valuesOf(ids)]));
}
