import { searchProcessEvents } from '../../api/investigate/events';
import {
  cancelProcessFacets,
  cancelProcessSearch,
  getProcessFacets,
  getProcessResults,
  startProcessFacets,
  startProcessSearch,
  suggestProcessTerms,
  validateProcessQuery,
} from '../../api/investigate/processes';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { allOf } from '../../api/query/condition';
import { eventCatalogue, processCatalogue } from '../../api/query/telemetry-fields';
import type { Area } from '../kit/area';
import type { Clock } from '../kit/clock';
import { handle } from '../kit/http/handler';
import { validateQuery } from '../kit/search/query';
import { conditionOf, keywordIn, pageOf, sortKeysOf, type Searchable } from '../kit/search/request';
import { suggestTerms } from '../kit/search/suggestions';
import { planProcessFacets, type ProcessCounts } from './process-facets';
import { planProcessSearch, readProcessPage, type FoundProcesses } from './process-search';
import { SearchJobs } from './search-jobs';
import { toWireRow } from './wire';

const eventSearch: Searchable = {
  catalogue: eventCatalogue,
  timeField: 'event_timestamp',
  defaultSort: { field: 'event_timestamp', order: 'ASC' },
};

/** There is one engine to contact. Clients wait for ever on a job that reports none. */
function progressOf(result: object | undefined): { contacted: number; completed: number } {
  return { contacted: 1, completed: result ? 1 : 0 };
}

export function investigateArea(clock: Clock): Area {
  const searches = new SearchJobs<FoundProcesses>(clock);
  const facetJobs = new SearchJobs<ProcessCounts>(clock);

  return {
    handlers: [
      handle(validateProcessQuery, ({ body }) => validateQuery(body.query ?? '', processCatalogue)),

      handle(suggestProcessTerms, ({ telemetry, query, http }) =>
        suggestTerms(query, processCatalogue, (condition, field, limit) =>
          telemetry.processes.countValues(condition, field, limit, http.req.raw.signal),
        ),
      ),

      handle(startProcessSearch, (request) => {
        const search = planProcessSearch(request.telemetry, request.body, request.now);
        return { job_id: searches.start(request, search) };
      }),

      handle(getProcessResults, async (request) => {
        const found = await searches.read(request, request.params.job_id);
        const total = found?.total ?? 0;
        return {
          ...progressOf(found),
          results: found ? await readProcessPage(request.telemetry, found, request.query) : [],
          num_found: total,
          num_available: found?.guids.length ?? 0,
          num_aggregated: total,
          approximate_unaggregated: total,
        };
      }),

      handle(cancelProcessSearch, (request) => searches.cancel(request, request.params.job_id)),

      handle(startProcessFacets, (request) => {
        const count = planProcessFacets(request.telemetry, request.body, request.now);
        return { job_id: facetJobs.start(request, count) };
      }),

      handle(getProcessFacets, async (request) => {
        const counts = await facetJobs.read(request, request.params.job_id);
        const { num_found = 0, terms = [], ranges = [] } = counts ?? {};
        const { limit = 0 } = request.query;
        const limited = terms.map(({ field, values }) => ({
          field,
          values: limit > 0 ? values.slice(0, limit) : values,
        }));
        return { ...progressOf(counts), num_found, terms: limited, ranges };
      }),

      handle(cancelProcessFacets, (request) => facetJobs.cancel(request, request.params.job_id)),

      handle(searchProcessEvents, async ({ telemetry, params, body, now }) => {
        // The SDK escapes the GUID in the path as it would in a query.
        const guid = params.process_guid.replaceAll('\\', '');
        const condition = allOf([
          keywordIn(eventCatalogue, 'process_guid', [guid]),
          conditionOf(eventSearch, body, now),
        ]);
        const sort = sortKeysOf(eventSearch, body.sort);
        const { offset: start, limit: rows } = pageOf(body, { firstRow: 0, rows: 500 });
        const events = await telemetry.events.select({ condition, sort, start, rows });
        const total = await telemetry.events.count(condition);
        return {
          results: events.map((event) => toWireRow(eventCatalogue.fields, event)),
          num_found: total,
          num_available: Math.min(total, MAX_REACHABLE_ROWS),
          total_segments: 1,
          processed_segments: 1,
        };
      }),
    ],
  };
}
