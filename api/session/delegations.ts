import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { session } from './sessions';

export const MAX_DELEGATION_ROWS = 200;

/** The refusal of a provider's user whose own organisation does not use two-factor sign-in. */
export const PARENT_TWO_FACTOR_DISABLED = 'PARENT_2FA_DISABLED';

const delegation = z.object({ id: z.int(), orgKey: z.string(), name: z.string() });

const delegationQuery = z.object({
  /** Part of a name or key, or a whole number. */
  q: z.string().optional(),
  /** From 1. */
  fromRow: integer.optional(),
  maxRows: integer.optional(),
});

/** Clients know the list under either name. */
const delegations = z.object({
  success: z.literal(true),
  numHits: z.int(),
  entries: z.array(delegation),
  organizations: z.array(delegation),
});

export type DelegationQuery = z.output<typeof delegationQuery>;
export type Delegations = z.output<typeof delegations>;

export const listDelegations = defineRoute({
  method: 'GET',
  path: '/appservices/v5/delegations',
  aliases: ['/appservices/v5/orgs/{org}/delegations'],
  summary: 'List the other organisations that you may work in',
  access: { scope: 'user' },
  query: delegationQuery,
  response: delegations,
});

export const switchOrganisation = defineRoute({
  method: 'PUT',
  path: '/auth/v1/sessions/current',
  summary: 'Move the session into another organisation, or back to your own',
  access: { scope: 'user' },
  change: 'Switched organisation',
  allowedWhenReadOnly: true,
  query: z.object({ masquerade: boolean.optional() }),
  body: z.object({
    /** A number, or a key. */
    org_id: optional(z.union([z.int(), z.string()])),
    org_key: optional(z.string()),
  }),
  response: session,
});
