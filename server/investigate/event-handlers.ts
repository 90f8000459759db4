// One process's events. These searches are narrow, so they answer at once and have no job.
import {
  facetProcessEvents,
  searchProcessEvents,
  suggestEventTerms,
  validateEventQuery,
  type ProcessEvent,
} from '../../api/investigate/events';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { handle, type Handler } from '../kit/http/handler';
import { keywordIn, pageOf, sortKeysOf } from '../kit/search/request';
import { planFacets } from './facets';
import { validateFor } from './gated-fields';
import { matching } from './search';
import { suggest, type SearchTools } from './search-handlers';
import { EVENTS, type Subject } from './subjects';

const ONE_SEGMENT = { total_segments: 1, processed_segments: 1 };

export function eventHandlers({ present }: SearchTools): Handler[] {
  return [
    handle(searchProcessEvents, async (request) => {
      const { telemetry, records, params, body, http } = request;
      const { signal } = http.req.raw;
      const condition = matching(eventsOf(params.process_guid), request, body);
      const sort = sortKeysOf(EVENTS, body.sort);
      const { offset: start, limit: rows } = pageOf(body, { firstRow: 0, rows: 500 });
      const events = await telemetry.events.select({ condition, sort, start, rows }, signal);
      const total = await telemetry.events.count(condition, signal);
      return {
        ...ONE_SEGMENT,
        results: present.rows<ProcessEvent>(records, events),
        num_found: total,
        num_available: Math.min(total, MAX_REACHABLE_ROWS),
      };
    }),

    handle(facetProcessEvents, async (request) => {
      const count = planFacets(eventsOf(request.params.process_guid), request, request.body);
      return { ...ONE_SEGMENT, ...(await count(request.http.req.raw.signal)) };
    }),

    handle(validateEventQuery, ({ rights, body }) =>
      validateFor(rights, body.query ?? '', EVENTS.catalogue),
    ),

    handle(suggestEventTerms, (request) =>
      suggest(EVENTS, request, request.query, request.http.req.raw.signal),
    ),
  ];
}

/** The SDK escapes the GUID in the path as it would in a query. */
function eventsOf(guid: string): Subject {
  return {
    ...EVENTS,
    scope: keywordIn(EVENTS.catalogue, 'process_guid', [guid.replaceAll('\\', '')]),
  };
}
