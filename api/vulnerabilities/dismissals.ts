import { z } from 'zod';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { actsOnVulnerabilities, ORG_PATH } from './access';
import { comparisons } from './search';

export const DISMISS_REASONS = [
  'FALSE_POSITIVE',
  'RESOLUTION_DEFERRED',
  'NON_ISSUE',
  'NON_CRITICAL_ASSET',
  'UNDER_RESOLUTION',
  'OTHER',
] as const;
export const MAX_DISMISS_NOTES = 1000;

export type DismissReason = (typeof DISMISS_REASONS)[number];

const text = z.string().nullable();

/** After UNDISMISS only `rule_id` is set. */
const outcome = z.object({
  rule_id: z.int(),
  dismiss_reason: z.enum(DISMISS_REASONS).nullable(),
  dismiss_until: z.null(),
  notes: text,
  created_by: text,
  updated_by: text,
  created_at: text,
  updated_at: text,
});

const action = z.object({
  action_type: anyCase(['DISMISS', 'DISMISS_EDIT', 'UNDISMISS']),
  dismiss_reason: optional(anyCase(DISMISS_REASONS)),
  notes: optional(z.string().trim().max(MAX_DISMISS_NOTES)),
  /** For DISMISS: `os_product_id` and `deployment_type`. Each defaults to all. */
  criteria: optional(comparisons),
  /** For the other two. */
  rule_ids: optional(z.array(integer).max(1000)),
});

export type DismissalOutcome = z.output<typeof outcome>;
export type DismissalAction = z.output<typeof action>;

export const actOnVulnerability = defineRoute({
  method: 'POST',
  path: `${ORG_PATH}/vulnerabilities/{cve_id}/actions`,
  summary: 'Dismiss a vulnerability, edit the reason, or undismiss it',
  access: actsOnVulnerabilities,
  change: 'Changed a vulnerability',
  body: action,
  response: z.object({ results: z.array(outcome) }),
});
