import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { facetAnswer, facetRequest, searchAnswer, searchRequest } from '../kit/search';
import { LAB, usesLab } from './access';
import { FAULT_KINDS } from './faults';

export const LOGGED_REQUESTS = 2000;

const loggedBody = z.object({
  /** With secrets removed. Empty for a file or a form, which is not kept. */
  text: z.string(),
  media_type: z.string(),
  is_cut: z.boolean(),
});

const loggedRequest = z.object({
  id: z.int(),
  time: z.string(),
  method: z.string(),
  /** With its query string. */
  path: z.string(),
  caller: z.enum(['API_KEY', 'CONSOLE', 'ANONYMOUS']),
  user_agent: z.string(),
  /** 0 for a dropped connection. */
  status: z.int(),
  outcome: z.enum(['ANSWERED', 'REFUSED', 'UNKNOWN_ROUTE', 'FAULT']),
  fault: z.enum(FAULT_KINDS).optional(),
  duration_ms: z.int(),
  request: loggedBody.optional(),
  response: loggedBody.optional(),
});

export type LoggedBody = z.output<typeof loggedBody>;
export type LoggedRequest = z.output<typeof loggedRequest>;

export const searchRequestLog = defineRoute({
  method: 'POST',
  path: `${LAB}/requests/_search`,
  summary: 'Search the latest requests; `start` counts from 0',
  access: usesLab,
  body: searchRequest,
  response: searchAnswer(loggedRequest),
});

export const facetRequestLog = defineRoute({
  method: 'POST',
  path: `${LAB}/requests/_facet`,
  summary: 'Count the latest requests by field',
  access: usesLab,
  body: facetRequest,
  response: facetAnswer,
});

export const clearRequestLog = defineRoute({
  method: 'DELETE',
  path: `${LAB}/requests`,
  summary: 'Empty the request log',
  access: usesLab,
});
