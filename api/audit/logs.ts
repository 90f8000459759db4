import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';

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

export const searchAuditLog = defineRoute({
  method: 'POST',
  path: '/audit_log/v1/orgs/{org}/logs/_search',
  summary: 'Search the audit log',
  access: { scope: 'org', permission: 'org.audits:READ' },
  body: searchRequest,
  response: searchAnswer(auditEntry),
});
