import { z } from 'zod';
import { exportOptions } from '../kit/export';
import { defineRoute } from '../kit/route';
import { facetAnswer, facetRequest, searchAnswer, searchRequest } from '../kit/search';

export const auditEntry = z.object({
  id: z.int(),
  org_key: z.string(),
  /** A user's email address, or an API key's id. */
  actor: z.string(),
  actor_ip: z.string(),
  request_url: z.string().nullable(),
  description: z.string(),
  flagged: z.boolean(),
  verbose: z.boolean(),
  create_time: z.string(),
});

export type AuditEntry = z.output<typeof auditEntry>;

const LOGS = '/audit_log/v1/orgs/{org}/logs';
const access = { scope: 'org', permission: 'org.audits:READ' } as const;

export const searchAuditLog = defineRoute({
  method: 'POST',
  path: `${LOGS}/_search`,
  summary: 'Search the audit log. `num_found` stops where paging does, and `num_matched` does not',
  access,
  body: searchRequest,
  response: searchAnswer(auditEntry).extend({ num_matched: z.int() }),
});

export const facetAuditLog = defineRoute({
  method: 'POST',
  path: `${LOGS}/_facet`,
  summary: "Count the values of the matching entries' fields",
  access,
  body: facetRequest,
  response: facetAnswer,
});

export const exportAuditLog = defineRoute({
  method: 'POST',
  path: `${LOGS}/_export`,
  summary: 'Export the matching entries, as a job',
  access,
  change: 'Exported the audit log',
  allowedWhenReadOnly: true,
  body: searchRequest.extend(exportOptions),
  response: z.object({ job_id: z.int() }),
});

export const drainAuditQueue = defineRoute({
  method: 'GET',
  path: `${LOGS}/_queue`,
  summary: 'Collect up to 2,500 entries that this API key has not yet been given',
  access,
  response: z.object({ results: z.array(auditEntry) }),
});

export const drainLegacyAuditQueue = defineRoute({
  method: 'GET',
  path: '/integrationServices/v3/auditlogs',
  summary: 'Collect from the same queue, in the form that older collectors read',
  access,
  response: z.object({
    success: z.literal(true),
    message: z.string(),
    notifications: z.array(
      z.object({
        eventId: z.string(),
        eventTime: z.int(),
        loginName: z.string(),
        orgName: z.string(),
        clientIp: z.string(),
        requestUrl: z.string().nullable(),
        description: z.string(),
        flagged: z.boolean(),
        verbose: z.boolean(),
      }),
    ),
  }),
});
