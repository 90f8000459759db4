import { z } from 'zod';
import { MAX_NOTE_LENGTH } from '../alerts/workflow';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchFilters } from '../kit/search';
import { changesManaged, readsManaged } from './access';

/** PENDING_RESPONSE waits for the provider to answer a customer's reply. */
export const MANAGED_STATUSES = [
  'UNCLAIMED',
  'IN_PROGRESS',
  'PENDING_RESPONSE',
  'TRIAGE_COMPLETE',
] as const;

export const MANAGED_DETERMINATIONS = [
  'LIKELY_THREAT',
  'UNLIKELY_THREAT',
  'NOT_ENOUGH_INFO',
  'NOT_REVIEWED',
  'NONE',
] as const;

/** What kind of threat a likely one is. */
export const SUB_DETERMINATIONS = [
  'MALWARE',
  'RANSOMWARE',
  'CREDENTIAL_THEFT',
  'HANDS_ON_INTRUSION',
  'UNWANTED_SOFTWARE',
  'OTHER',
] as const;

export const WORKFLOW_TYPES = [
  'CLAIM',
  'UNCLAIM',
  'DETERMINE',
  'DETERMINE_AND_CLOSE',
  'CLOSE',
  'REOPEN',
] as const;

export const SUB_DETERMINATION_REQUIRED =
  'mdr.alert_determinations.alert_true_positive_requires_sub_determination';

export type ManagedStatus = (typeof MANAGED_STATUSES)[number];
export type ManagedDetermination = (typeof MANAGED_DETERMINATIONS)[number];
export type SubDetermination = (typeof SUB_DETERMINATIONS)[number];
export type WorkflowType = (typeof WORKFLOW_TYPES)[number];

export interface Verdict {
  determination?: ManagedDetermination;
  sub_determination?: SubDetermination;
}

export function lacksSubDetermination({ determination, sub_determination }: Verdict): boolean {
  return determination === 'LIKELY_THREAT' && sub_determination === undefined;
}

export function determines(type: WorkflowType): boolean {
  return type === 'DETERMINE' || type === 'DETERMINE_AND_CLOSE';
}

const refusal = z.object({
  reason: z.enum(['CLAIMED_BY_ANOTHER', 'NOT_CLAIMED', 'CLOSED', 'NOT_CLOSED', 'GONE']),
  /** Who holds them, for the first reason. */
  assigned_to: z.string().optional(),
  count: z.int(),
});

export type Refusal = z.output<typeof refusal>;

/** Why an operator cannot do this to an alert. The server and the buttons judge it alike. */
export function obstacleTo(
  type: WorkflowType,
  { status, assigned_to }: { status: ManagedStatus; assigned_to?: string },
  operator: string,
): Omit<Refusal, 'count'> | undefined {
  const isClosed = status === 'TRIAGE_COMPLETE';
  if (type === 'REOPEN') return isClosed ? undefined : { reason: 'NOT_CLOSED' };
  if (isClosed) return { reason: 'CLOSED' };
  // Anyone may release a claim, or an absent colleague's alerts could never be worked.
  if (type === 'UNCLAIM') return assigned_to ? undefined : { reason: 'NOT_CLAIMED' };
  if (assigned_to && assigned_to !== operator) return { reason: 'CLAIMED_BY_ANOTHER', assigned_to };
  return undefined;
}

const noteText = optional(z.string().trim().max(MAX_NOTE_LENGTH));

const workflowRequest = searchFilters.extend({
  type: optional(anyCase(WORKFLOW_TYPES)),
  /** Without a type, the status that is wanted decides it. */
  status: optional(anyCase(['IN_PROGRESS', 'UNCLAIMED', 'TRIAGE_COMPLETE'])),
  /** Alerts are only ever assigned to the caller. */
  assigned_to: optional(z.string()),
  determination: optional(anyCase(MANAGED_DETERMINATIONS)),
  sub_determination: optional(anyCase(SUB_DETERMINATIONS)),
  internal_note: noteText,
  external_note: noteText,
  /** When it is given and another number of alerts match, the answer is 409. */
  expected_count: optional(integer),
});

const requestStatus = z.object({
  status: z.enum(['QUEUED', 'IN_PROGRESS', 'COMPLETED']),
  num_hits: z.int(),
  num_success: z.int(),
  /** Why the others were left as they were. */
  refusals: z.array(refusal),
});

export type WorkflowRequest = z.output<typeof workflowRequest>;
export type RequestStatus = z.output<typeof requestStatus>;

export const requestWorkflow = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/private/mdr/alerts/workflow',
  summary: "Claim, unclaim, determine, close or reopen your customers' matching alerts",
  access: changesManaged,
  change: 'Requested managed work on alerts',
  body: workflowRequest,
  response: z.object({ request_id: z.string() }),
});

export const getWorkflowStatus = defineRoute({
  method: 'GET',
  path: '/api/alerts/v7/private/mdr/alerts/workflow/status/{request_id}',
  summary: 'Read how far a workflow request has come',
  access: readsManaged,
  response: requestStatus,
});
