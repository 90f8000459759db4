import { z } from 'zod';
import { optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import {
  searchAnswer,
  searchRequest,
  suggestionAnswer,
  suggestionQuery,
  validationAnswer,
} from '../kit/search';
import { rowSchema } from '../query/row-schema';
import { eventCatalogue } from '../query/telemetry-fields';
import { investigateAccess } from './processes';
import { facetCounts, rangeFacetRequest } from './search-jobs';

const processEvent = rowSchema(eventCatalogue.fields, [
  'event_guid',
  'event_timestamp',
  'process_guid',
]);

export type ProcessEvent = z.output<typeof processEvent>;

const segments = { total_segments: z.int(), processed_segments: z.int() };

export const searchProcessEvents = defineRoute({
  method: 'POST',
  path: '/api/investigate/v2/orgs/{org}/events/{process_guid}/_search',
  summary: "Search one process's events, oldest first; `start` counts from 0",
  access: investigateAccess,
  body: searchRequest,
  response: searchAnswer(processEvent).extend(segments),
});

export const facetProcessEvents = defineRoute({
  method: 'POST',
  path: '/api/investigate/v2/orgs/{org}/events/{process_guid}/_facet',
  summary: "Count one process's events by field and by range",
  access: investigateAccess,
  body: rangeFacetRequest,
  response: facetCounts.extend(segments),
});

export const validateEventQuery = defineRoute({
  method: 'POST',
  path: '/api/investigate/v1/orgs/{org}/events/search_validation',
  summary: "Validate a query for a process's events",
  access: investigateAccess,
  body: z.object({ query: optional(z.string()) }),
  response: validationAnswer,
});

export const suggestEventTerms = defineRoute({
  method: 'GET',
  path: '/api/investigate/v2/orgs/{org}/events/search_suggestions',
  summary: 'Suggest fields of events, or values of the field being typed',
  access: investigateAccess,
  query: suggestionQuery,
  response: suggestionAnswer,
});
