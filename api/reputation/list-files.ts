// Adding to the lists in bulk, and taking a copy of them.
import { z } from 'zod';
import { optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { createOverride, override, overrideText, reputationAccess } from './overrides';

export const uploadOverrides = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/configfile/type/ORG_INDICATOR_LIST',
  summary: 'Add every row of a CSV file to the lists, or none',
  access: createOverride.access,
  change: 'Uploaded reputation overrides',
  upload: true,
  response: z.object({ success: z.literal(true), numAdded: z.int() }),
});

export const downloadOverrides = defineRoute({
  method: 'GET',
  path: uploadOverrides.path,
  summary: 'Download both lists, as a file that can be uploaded again',
  access: reputationAccess,
  download: true,
});

export const approveCertificates = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/reputations/certs',
  summary: 'Approve several certificates. One without a signer is passed over',
  access: createOverride.access,
  change: 'Approved certificates',
  body: z.object({
    certificates: z
      .array(
        z.object({
          signedBy: optional(overrideText),
          certificateAuthority: optional(overrideText),
          description: optional(overrideText),
        }),
      )
      .max(1000),
  }),
  response: z.object({ success: z.literal(true), results: z.array(override) }),
});
