// What belongs to a threat, and so to all its alerts: tags, and a rule that closes later ones.
import { z } from 'zod';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { attribution, CLOSURE_REASONS, MAX_NOTE_LENGTH, type ClosureReason } from './workflow';

export const MAX_TAG_LENGTH = 100;
export const MAX_TAGS = 50;

/** The closure reasons that an autoclose rule's `remediation_state` can name. */
export const REMEDIATION_STATES: Partial<Record<ClosureReason, string>> = {
  DUPLICATE_CLEANUP: 'cleanup_or_duplicate',
  RESOLVED_BENIGN_KNOWN_GOOD: 'known_good',
};

const autocloseRule = attribution.extend({
  id: z.string(),
  threat_id: z.string(),
  closure_reason: z.enum(CLOSURE_REASONS),
  comment: z.string(),
  /** What the threat's latest alert says, if it has one. */
  reason: z.string().optional(),
  closed_count: z.int(),
});

export type AutocloseRule = z.output<typeof autocloseRule>;

const tags = z.object({ tags: z.array(z.string()) });

export const listThreatTags = defineRoute({
  method: 'GET',
  path: '/api/alerts/v7/orgs/{org}/threats/{threat_id}/tags',
  summary: "List a threat's tags",
  access: { scope: 'org', permission: 'org.alerts.tags:READ' },
  response: z.object({ list: z.array(z.string()) }),
});

export const addThreatTags = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/threats/{threat_id}/tags',
  summary: 'Tag a threat, and so all its alerts',
  access: { scope: 'org', permission: 'org.alerts.tags:CREATE' },
  change: 'Tagged a threat',
  body: z.object({
    tags: z.array(z.string().trim().min(1).max(MAX_TAG_LENGTH)).min(1).max(MAX_TAGS),
  }),
  response: tags,
});

export const removeThreatTag = defineRoute({
  method: 'DELETE',
  path: '/api/alerts/v7/orgs/{org}/threats/{threat_id}/tags/{tag}',
  summary: "Remove a threat's tag",
  access: { scope: 'org', permission: 'org.alerts.tags:DELETE' },
  change: "Removed a threat's tag",
  response: tags,
});

export const setAutoclose = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/threat/workflow/_criteria',
  summary: 'Close the later alerts of threats as they arrive (DISMISSED), or stop doing so (OPEN)',
  access: { scope: 'org', permission: 'org.alerts.close:EXECUTE' },
  change: 'Changed autoclose rules',
  body: z.object({
    threat_id: z.array(z.string().trim().min(1).max(200)).min(1).max(1000),
    state: anyCase(['OPEN', 'DISMISSED']),
    remediation_state: optional(z.string()),
    comment: optional(z.string().trim().max(MAX_NOTE_LENGTH)),
  }),
  response: z.object({ request_id: z.string() }),
});

export const listAutocloseRules = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/autoclose-rules',
  summary: 'List autoclose rules, newest first',
  access: { scope: 'org', permission: 'org.alerts:READ' },
  query: z.object({ threat_id: z.string().optional() }),
  response: z.object({ results: z.array(autocloseRule) }),
});
