import { z } from 'zod';
import { defineRoute } from '../kit/route';

const licence = z.object({ version: z.string(), paragraphs: z.array(z.string()) });

const acceptance = z.object({
  success: z.literal(true),
  /** Whether the user has accepted the current version. */
  acceptedEula: z.boolean(),
  acceptedVersion: z.string().nullable(),
  current: licence,
});

export type Licence = z.output<typeof licence>;
export type LicenceAcceptance = z.output<typeof acceptance>;

export const listLicences = defineRoute({
  method: 'GET',
  path: '/appservices/v5/eulas',
  summary: 'List the versions of the licence agreement',
  access: { scope: 'public' },
  response: z.object({ success: z.literal(true), eulas: z.array(licence) }),
});

export const getLicenceAcceptance = defineRoute({
  method: 'GET',
  path: '/appservices/v5/user/{login_id}/eula',
  summary: 'Read whether you have accepted the licence agreement',
  access: { scope: 'user' },
  response: acceptance,
});

export const acceptLicence = defineRoute({
  method: 'PUT',
  path: '/appservices/v5/user/{login_id}/eula',
  summary: 'Accept the licence agreement',
  access: { scope: 'user' },
  change: 'Accepted the licence agreement',
  allowedWhenReadOnly: true,
  body: z.object({ version: z.string() }),
  response: acceptance,
});
