// Another reputation for all that a publisher signs, or for one hash within one policy.
import { z } from 'zod';
import { isSha256 } from '../binaries/hash';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { createOverride, overrideText, reputationAccess } from './overrides';
import { REPUTATIONS } from './reputations';

const reputation = z.enum(REPUTATIONS);

const certOverride = z.object({ entryId: z.int(), signedBy: z.string(), reputation });
const policyOverride = z.object({
  id: z.int(),
  policyId: z.int(),
  policyName: z.string(),
  sha256Hash: z.string(),
  reputation,
});

export type CertOverride = z.output<typeof certOverride>;
export type PolicyOverride = z.output<typeof policyOverride>;

/** Without one, the override is removed. */
const newReputation = optional(anyCase(REPUTATIONS));

export const listCertOverrides = defineRoute({
  method: 'GET',
  path: '/adminServices/v5/orgs/settings/cert-overrides',
  summary: "List the publishers whose files have another reputation in the caller's organisation",
  access: reputationAccess,
  response: z.object({ success: z.literal(true), entries: z.array(certOverride) }),
});

export const setCertOverride = defineRoute({
  method: 'POST',
  path: listCertOverrides.path,
  summary: "Set the reputation of a publisher's files, or without one remove the override",
  access: createOverride.access,
  change: 'Set a certificate override',
  body: z.object({ signedBy: overrideText.min(1), reputation: newReputation }),
  response: listCertOverrides.response,
});

export const listPolicyOverrides = defineRoute({
  method: 'GET',
  path: '/adminServices/v5/orgs/settings/policy-overrides',
  summary: "List the hashes that have another reputation in one of the caller's policies",
  access: reputationAccess,
  response: z.object({ success: z.literal(true), entries: z.array(policyOverride) }),
});

export const setPolicyOverride = defineRoute({
  method: 'POST',
  path: listPolicyOverrides.path,
  summary: "Set a hash's reputation in one policy, or without one remove the override",
  access: createOverride.access,
  change: 'Set a policy override',
  body: z.object({
    policyId: integer,
    sha256Hash: z.string().trim().toLowerCase().refine(isSha256, 'Expected 64 hexadecimal digits'),
    reputation: newReputation,
  }),
  response: listPolicyOverrides.response,
});
