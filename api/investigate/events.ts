import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { rowSchema } from '../query/row-schema';
import { eventCatalogue } from '../query/telemetry-fields';
import { investigateAccess } from './processes';

const processEvent = rowSchema(eventCatalogue.fields, [
  'event_guid',
  'event_timestamp',
  'process_guid',
]);

export type ProcessEvent = z.output<typeof processEvent>;

export const searchProcessEvents = defineRoute({
  method: 'POST',
  path: '/api/investigate/v2/orgs/{org}/events/{process_guid}/_search',
  summary: "Search one process's events, oldest first; `start` counts from 0",
  access: investigateAccess,
  body: searchRequest,
  response: searchAnswer(processEvent).extend({
    total_segments: z.int(),
    processed_segments: z.int(),
  }),
});
