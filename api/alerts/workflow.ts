import { z } from 'zod';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchFilters } from '../kit/search';

export const WORKFLOW_STATUSES = ['OPEN', 'IN_PROGRESS', 'CLOSED'] as const;
export const DETERMINATIONS = ['NONE', 'TRUE_POSITIVE', 'FALSE_POSITIVE'] as const;
export const CLOSURE_REASONS = [
  'NO_REASON',
  'RESOLVED',
  'RESOLVED_BENIGN_KNOWN_GOOD',
  'DUPLICATE_CLEANUP',
  'OTHER',
] as const;

export const MAX_NOTE_LENGTH = 20_000;

export type WorkflowStatus = (typeof WORKFLOW_STATUSES)[number];
export type ClosureReason = (typeof CLOSURE_REASONS)[number];
export type DeterminationValue = (typeof DETERMINATIONS)[number];

export const attribution = z.object({
  change_timestamp: z.string(),
  changed_by: z.string(),
  changed_by_type: z.enum(['SYSTEM', 'USER', 'API']),
});

export const workflow = attribution.extend({
  status: z.enum(WORKFLOW_STATUSES),
  closure_reason: z.enum(CLOSURE_REASONS),
  changed_by_autoclose_rule_id: z.string().optional(),
});

export const determination = attribution.extend({ value: z.enum(DETERMINATIONS) });

const workflowChange = z.object({
  status: optional(anyCase(WORKFLOW_STATUSES)),
  closure_reason: optional(anyCase(CLOSURE_REASONS)),
  determination: optional(anyCase(DETERMINATIONS)),
  note: optional(z.string().max(MAX_NOTE_LENGTH)),
});

export type Attribution = z.output<typeof attribution>;
export type WorkflowChange = z.output<typeof workflowChange>;

export const changeAlertWorkflow = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/orgs/{org}/alerts/workflow',
  summary: 'Change the status or determination of matching alerts, as a job',
  access: { scope: 'org', permission: 'org.alerts.close:EXECUTE' },
  change: 'Updated alerts',
  body: searchFilters.extend({
    ...workflowChange.shape,
    /** When it is given and another number of alerts match, the answer is 409. */
    expected_count: optional(integer),
  }),
  response: z.object({ request_id: z.string() }),
});

export const undoAlertWorkflow = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/alerts/workflow/{job_id}/undo',
  summary: 'Return each alert that your job changed to its own earlier state, as a job',
  access: changeAlertWorkflow.access,
  change: 'Undid an update of alerts',
  response: z.object({ request_id: z.string() }),
});
