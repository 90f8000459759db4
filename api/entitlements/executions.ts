// An execution is one request to add or change an entitlement. It takes a moment, and can fail.
import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { readsEntitlements } from './entitlements';
import { MAX_RETENTION_DAYS, PRODUCTS } from './products';

export const OPERATIONS = ['REGISTER', 'ENTITLE', 'REENTITLE'] as const;
export const EXECUTION_STATUSES = ['IN_PROGRESS', 'SUCCESS', 'FAILED'] as const;
export const MAX_LICENCES = 1_000_000;
export const MAX_EXTERNAL_ID_LENGTH = 100;

const date = optional(
  z.union([z.iso.date(), z.iso.datetime({ offset: true })], 'Expected a date such as 2030-01-31'),
);

const executionRequest = z.object({
  operation: anyCase(OPERATIONS),
  org_key: z.string(),
  /** For REENTITLE: the entitlement whose terms these replace. */
  entitlement_id: optional(integer),
  product_id: z.enum(PRODUCTS),
  begin_date: date,
  /** A date alone means the end of that day, in UTC. */
  end_date: date,
  licenses: optional(integer.pipe(z.number().min(1).max(MAX_LICENCES))),
  eval: optional(boolean),
  external_id: optional(z.string().trim().max(MAX_EXTERNAL_ID_LENGTH)),
  custom_attr: optional(
    z.object({ retention_days: optional(integer.pipe(z.number().min(1).max(MAX_RETENTION_DAYS))) }),
  ),
});

const execution = z.object({
  id: z.int(),
  org_key: z.string(),
  org_name: z.string(),
  operation: z.enum(OPERATIONS),
  product_id: z.enum(PRODUCTS),
  status: z.enum(EXECUTION_STATUSES),
  error_code: z.string().nullable(),
  error_message: z.string().nullable(),
  created_by: z.string(),
  create_time: z.string(),
  finish_time: z.string().nullable(),
});

export type ExecutionRequest = z.output<typeof executionRequest>;
export type ExecutionBody = z.input<typeof executionRequest>;
export type Execution = z.output<typeof execution>;

export const startExecution = defineRoute({
  method: 'POST',
  path: '/entitlements/v1/executions/start',
  summary:
    'Request an entitlement, or new terms for one. An organisation has one request at a time',
  access: { scope: 'platform', permission: 'staff.organisations:UPDATE' },
  change: 'Requested an entitlement',
  body: executionRequest,
  response: execution,
});

export const listExecutions = defineRoute({
  method: 'GET',
  path: '/entitlements/v1/orgs/{org}/executions',
  summary: "List the organisation's entitlement requests, newest first",
  access: readsEntitlements,
  response: z.object({ results: z.array(execution) }),
});

export const searchExecutions = defineRoute({
  method: 'POST',
  path: '/entitlements/v1/executions/_search',
  summary: "Search every organisation's entitlement requests",
  access: { scope: 'platform', permission: 'staff.organisations:READ' },
  body: searchRequest,
  response: searchAnswer(execution),
});
