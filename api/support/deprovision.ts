import { z } from 'zod';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { SUPPORT_ORG_PATH, supportAccess } from './access';

/** The 404 of an organisation whose removal has never been asked for. */
export const NEVER_REQUESTED = 'DEREGISTRATION_NOTFOUND';
export const DEFAULT_WAIT_S = 10;
export const MAX_WAIT_S = 7 * 24 * 3600;

const status = z.object({
  org_key: z.string(),
  org_name: z.string(),
  execution_status: z.enum(['IN_PROGRESS', 'SUCCESS', 'FAILED']),
  /** It can be cancelled while WAITING, and no later. */
  status: z.enum(['WAITING', 'REMOVING', 'DEPROVISIONED', 'CANCELLED', 'FAILED']),
  error_code: z.literal('HAS_CUSTOMERS').nullable(),
  requested_by: z.string(),
  wait_end_time: z.string(),
});

export type DeprovisionStatus = z.output<typeof status>;

export const getDeprovisionStatus = defineRoute({
  method: 'GET',
  path: `${SUPPORT_ORG_PATH}/deprovision`,
  summary: "Read how an organisation's removal is going. By key, this outlives the organisation",
  access: supportAccess('READ'),
  response: status,
});

export const deprovision = defineRoute({
  ...getDeprovisionStatus,
  method: 'POST',
  summary: 'Remove an organisation with all its data after a wait, or cancel that during the wait',
  access: supportAccess('DELETE'),
  change: 'Deprovisioning',
  body: z.object({
    operation: z.enum(['deregister-wait', 'deregister-cancel']),
    wait_seconds: optional(integer.pipe(z.number().min(0).max(MAX_WAIT_S))),
  }),
});
