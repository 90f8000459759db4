// A template is a query with a schedule.
import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { facet, facetRequest, searchRequest } from '../kit/search';
import { LIVE_QUERY_PATH, pageOf, query, queryAccess, queryRequest, schedule } from './runs';

const template = query.extend({
  update_time: z.string(),
  last_run_create_time: z.string().nullable(),
  next_run_time: z.string().nullable(),
  schedule,
});

export type Template = z.output<typeof template>;

const TEMPLATES_PATH = `${LIVE_QUERY_PATH}/templates`;

export const createTemplate = defineRoute({
  method: 'POST',
  path: TEMPLATES_PATH,
  summary: 'Schedule a query',
  access: queryAccess('CREATE'),
  change: 'Scheduled a live query',
  body: queryRequest,
  response: template,
});

export const searchTemplates = defineRoute({
  method: 'POST',
  path: `${TEMPLATES_PATH}/_search`,
  summary: 'Search scheduled queries; `start` counts from 0',
  access: queryAccess('READ'),
  body: searchRequest,
  response: pageOf(template),
});

export const facetTemplates = defineRoute({
  method: 'POST',
  path: `${TEMPLATES_PATH}/_facet`,
  summary: 'Count scheduled queries by field',
  access: queryAccess('READ'),
  body: facetRequest,
  response: z.object({ terms: z.array(facet) }),
});

export const getTemplate = defineRoute({
  method: 'GET',
  path: `${TEMPLATES_PATH}/{template_id}`,
  summary: 'Read a scheduled query',
  access: queryAccess('READ'),
  response: template,
});

export const updateTemplate = defineRoute({
  method: 'PUT',
  path: `${TEMPLATES_PATH}/{template_id}`,
  summary: 'Change a scheduled query. Without an `rrule`, or with the status CANCELLED, it stops',
  access: queryAccess('UPDATE'),
  change: 'Changed a scheduled live query',
  body: queryRequest.partial(),
  response: template,
});

export const deleteTemplate = defineRoute({
  method: 'DELETE',
  path: `${TEMPLATES_PATH}/{template_id}`,
  summary: 'Delete a scheduled query. Its runs stay',
  access: queryAccess('DELETE'),
  change: 'Deleted a scheduled live query',
});
