// How a client learns its organisation's number and key.
import { z } from 'zod';
import { defineRoute } from '../kit/route';

const organisation = z.object({ id: z.int(), orgKey: z.string(), name: z.string() });
const organisationList = z.object({
  success: z.literal(true),
  organizations: z.array(organisation),
});
const access = { scope: 'org', permission: 'org.info:READ' } as const;

export type OrganisationName = z.output<typeof organisation>;

export const listOwnOrganisations = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs',
  summary: "Name the caller's own organisation",
  access,
  response: organisationList,
});

export const translateOrganisations = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/translate',
  summary: 'Name organisations by their keys. Those closed to the caller are left out',
  access,
  query: z.object({ orgKeys: z.string().optional() }),
  response: organisationList,
});

export const describeOrganisation = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}',
  summary: 'Name an organisation, and the children that its access profiles can cover',
  access,
  response: z.object({
    success: z.literal(true),
    organization: organisation,
    children: z.array(organisation),
  }),
});
