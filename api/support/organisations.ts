import { z } from 'zod';
import { entitlementList } from '../entitlements/entitlements';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { facetAnswer, facetRequest, searchAnswer, searchRequest } from '../kit/search';
import { seesCustomers, SUPPORT_ORG_PATH, SUPPORT_ORGS_PATH, supportAccess } from './access';

export const MAX_ORG_NAME_LENGTH = 100;
export const MAX_DOMAIN_LENGTH = 253;
export const MODES = ['TRIAL', 'PAID'] as const;
export const SAMPLE_SIZES = ['SMALL', 'MEDIUM'] as const;

const name = z.string().trim().min(1).max(MAX_ORG_NAME_LENGTH);
const domain = z
  .string()
  .trim()
  .toLowerCase()
  .max(MAX_DOMAIN_LENGTH)
  .regex(
    /^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+[a-z]{2,63}$/,
    'Expected a domain such as example.com',
  );

const reference = z.object({ org_key: z.string(), name: z.string() });

const sampleLoad = z.object({
  status: z.enum(['IN_PROGRESS', 'SUCCESS', 'FAILED']),
  size: z.enum(SAMPLE_SIZES),
});

const organisation = reference.extend({
  /** The same as `org_id`. */
  id: z.int(),
  org_id: z.int(),
  domain: z.string(),
  kind: z.enum(['CUSTOMER', 'PROVIDER', 'SUPPORT']),
  mode: z.enum(MODES),
  status: z.enum(['ACTIVE', 'TRIAL_ENDED', 'DEPROVISIONING']),
  paid_start_time: z.string().nullable(),
  create_time: z.string(),
  entitlements: z.array(z.string()),
  providers: z.array(reference),
  /** For a provider, how many organisations are delegated to it. */
  customers: z.int(),
  devices: z.int(),
  sample_load: sampleLoad.nullable(),
});

const identity = reference.extend({
  org_id: z.int(),
  domain: z.string(),
  users: z.array(z.object({ login_id: z.int(), email: z.string(), name: z.string() })),
  api_keys: z.int(),
});

const contractChange = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('PAID'), action: z.literal('START') }),
  z.object({ mode: z.literal('TRIAL'), action: z.literal('END') }),
]);

const edit = z.object({ name: optional(name), domain: optional(domain) });

export type OrganisationView = z.output<typeof organisation>;
export type OrganisationIdentity = z.output<typeof identity>;
export type OrganisationEdit = z.output<typeof edit>;
export type SampleLoad = z.output<typeof sampleLoad>;
export type ContractChange = z.output<typeof contractChange>;

export const listOrganisations = defineRoute({
  method: 'GET',
  path: SUPPORT_ORGS_PATH,
  summary: 'List the organisations that you look after',
  access: seesCustomers,
  query: z.object({ kind: anyCase(['CUSTOMER', 'PROVIDER', 'SUPPORT']).optional() }),
  response: z.object({ results: z.array(organisation) }),
});

export const searchOrganisations = defineRoute({
  method: 'POST',
  path: `${SUPPORT_ORGS_PATH}/_search`,
  summary: 'Search the organisations that you look after',
  access: seesCustomers,
  body: searchRequest,
  response: searchAnswer(organisation),
});

export const facetOrganisations = defineRoute({
  method: 'POST',
  path: `${SUPPORT_ORGS_PATH}/_facet`,
  summary: 'Count those organisations by field',
  access: seesCustomers,
  body: facetRequest,
  response: facetAnswer,
});

export const getOrganisation = defineRoute({
  method: 'GET',
  path: SUPPORT_ORG_PATH,
  summary: 'Read an organisation, by its key or number',
  access: seesCustomers,
  response: organisation,
});

export const addOrganisation = defineRoute({
  method: 'POST',
  path: SUPPORT_ORGS_PATH,
  summary: 'Create an organisation with its first administrator, whose password is given only here',
  access: supportAccess('CREATE'),
  change: 'Created an organisation',
  body: z.object({
    name,
    domain,
    kind: optional(anyCase(['CUSTOMER', 'PROVIDER'])),
    mode: optional(anyCase(MODES)),
    email: z.string().trim().toLowerCase().pipe(z.email('Expected an email address').max(254)),
    first_name: name,
    last_name: name,
  }),
  status: 201,
  response: organisation.extend({ email: z.string(), password: z.string() }),
});

export const editOrganisation = defineRoute({
  method: 'PUT',
  path: SUPPORT_ORG_PATH,
  summary: "Change an organisation's name or domain",
  access: supportAccess('UPDATE'),
  change: 'Edited an organisation',
  body: edit,
  response: organisation,
});

export const editNamedOrganisation = defineRoute({
  ...editOrganisation,
  path: SUPPORT_ORGS_PATH,
  summary: 'Change the name or domain of the organisation that the body names',
  body: edit.extend({ org_key: optional(z.string()), org_id: optional(integer) }),
});

export const getOrganisationIdentity = defineRoute({
  method: 'GET',
  path: `${SUPPORT_ORG_PATH}/identity`,
  summary: 'List who can sign in to an organisation',
  access: supportAccess('READ'),
  response: identity,
});

export const listEntitlementsOf = defineRoute({
  method: 'GET',
  path: `${SUPPORT_ORG_PATH}/entitlements`,
  summary: 'List the entitlements of an organisation that you look after',
  access: seesCustomers,
  response: entitlementList,
});

export const assignProvider = defineRoute({
  method: 'POST',
  path: `${SUPPORT_ORG_PATH}/delegations`,
  summary: 'Delegate a customer to a provider',
  access: supportAccess('UPDATE'),
  change: 'Assigned a provider',
  body: z.object({ provider_org: z.coerce.string() }),
  response: organisation,
});

export const removeProvider = defineRoute({
  method: 'DELETE',
  path: `${SUPPORT_ORG_PATH}/delegations/{provider_org}`,
  summary: "End a provider's access to a customer",
  access: supportAccess('UPDATE'),
  change: 'Removed a provider',
  response: organisation,
});

export const changeContract = defineRoute({
  method: 'POST',
  path: `${SUPPORT_ORG_PATH}/contract-status`,
  summary:
    'Start the paid contract, which keeps the evaluated products, or end the trial, which ends them',
  access: supportAccess('UPDATE'),
  change: 'Changed the contract',
  body: contractChange,
  response: organisation,
});

export const loadSampleData = defineRoute({
  method: 'POST',
  path: `${SUPPORT_ORG_PATH}/sample-data`,
  summary: 'Fill an empty organisation with a simulated fleet. `sample_load` tells how it goes',
  access: supportAccess('UPDATE'),
  change: 'Started loading sample data',
  body: z.object({ size: optional(anyCase(SAMPLE_SIZES)) }),
  response: organisation,
});
