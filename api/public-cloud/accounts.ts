import { z } from 'zod';
import { anyCase, boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { facetAnswer, facetRequest, searchAnswer, searchRequest } from '../kit/search';
import { CLOUD_ORG, cloudAccess, PROVIDERS, region } from './providers';

export const ENVIRONMENTS = ['PROD', 'STAGING', 'TEST', 'DEV'] as const;
export const MAX_ACCOUNT_TEXT = 200;
export const MAX_ACCOUNTS = 1000;

/** Why an account or its role is refused. */
export const ACCOUNT_ERRORS = [
  'INVALID_ACCOUNT_ID',
  'INVALID_REGION',
  'DUPLICATE_ACCOUNT',
  'INVALID_CREDENTIAL',
  'ROLE_ACCOUNT_MISMATCH',
  'EXTERNAL_ID_MISMATCH',
  'CREDENTIAL_ERROR',
] as const;
export type AccountError = (typeof ACCOUNT_ERRORS)[number];

const text = z.string().nullable();
const typed = z.string().trim().max(MAX_ACCOUNT_TEXT);
const verificationStatus = z.enum(['IN_PROGRESS', 'SUCCESS', 'FAIL']);

const credentialRequest = z.object({
  role_arn: optional(typed),
  /** The organisation's own by default. */
  external_id: optional(typed),
  tenant_id: optional(typed),
  application_id: optional(typed),
  service_account: optional(typed),
});

const credential = z.object({
  role_arn: z.string().optional(),
  external_id: z.string().optional(),
  tenant_id: z.string().optional(),
  application_id: z.string().optional(),
  service_account: z.string().optional(),
  verification_status: verificationStatus,
  verification_code: z.enum(ACCOUNT_ERRORS).nullable(),
  verification_message: text,
  last_verified_time: text,
});

const account = z.object({
  /** The provider and the account id together. */
  id: z.string(),
  cloud_provider: z.enum(PROVIDERS),
  cloud_provider_account_id: z.string(),
  name: z.string(),
  owner_name: z.string(),
  owner_email: z.string(),
  environment: z.enum(ENVIRONMENTS),
  regions: z.array(z.string()),
  credential,
  is_onboarded: z.boolean(),
  account_type: z.enum(['STANDALONE', 'MANAGEMENT', 'MEMBER']),
  parent_account_id: text,
  account_discovery_status: z.enum(['NOT_STARTED', 'IN_PROGRESS', 'COMPLETED']),
  /** Whether the last discovery found a member that was not known. */
  new_accounts_discovered: z.boolean(),
  last_sync_time: text,
  created_by: z.string(),
  updated_by: z.string(),
  // Other names that clients have for the above.
  status: verificationStatus,
  external_id: text,
  parent_id: text,
  aws_account_type: text,
  // What is not simulated.
  aws_account_joined_method: z.null(),
  event_stream_status: z.null(),
  ssm_document_status: z.null(),
});

const accountRef = z.object({
  cloud_provider: anyCase(PROVIDERS),
  cloud_provider_account_id: typed.toLowerCase(),
});
const accountRefs = z.array(accountRef).min(1).max(MAX_ACCOUNTS);

export const ownerEmail = z.union(
  [z.literal(''), z.email().max(MAX_ACCOUNT_TEXT)],
  'Expected an email address',
);

const settings = z.object({
  name: typed.min(1),
  owner_name: optional(typed),
  owner_email: optional(ownerEmail),
  environment: optional(anyCase(ENVIRONMENTS)),
  regions: z.array(typed.toLowerCase()).min(1),
  credential: credentialRequest,
});

const newAccount = settings.extend({
  ...accountRef.shape,
  account_type: optional(anyCase(['STANDALONE', 'MANAGEMENT'])),
  /** True by default. A parent is added without it, to discover its members first. */
  is_onboarded: optional(boolean),
});

const outcome = z.object({
  success: z.boolean(),
  message: z.string(),
  error_code: z.enum(ACCOUNT_ERRORS).optional(),
});
const bulkOutcome = outcome.extend({ count: z.int() });

export type CloudAccount = z.output<typeof account>;
export type AccountRef = z.output<typeof accountRef>;
export type AccountSettings = z.output<typeof settings>;
export type NewAccount = z.output<typeof newAccount>;
export type CredentialRequest = z.output<typeof credentialRequest>;

const ACCOUNT_PATH = `${CLOUD_ORG}/cloud_providers/{provider}/accounts/{account_id}` as const;

export const searchAccounts = defineRoute({
  method: 'POST',
  path: `${CLOUD_ORG}/accounts/_search`,
  summary:
    'Search cloud accounts. Rows count from 0, and `parent_account_id` also finds the parent',
  access: cloudAccess('READ'),
  body: searchRequest,
  response: searchAnswer(account),
});

export const facetAccounts = defineRoute({
  method: 'POST',
  path: `${CLOUD_ORG}/accounts/_facet`,
  summary: 'Count cloud accounts by field',
  access: cloudAccess('READ'),
  body: facetRequest,
  response: facetAnswer,
});

export const getAccount = defineRoute({
  method: 'GET',
  path: ACCOUNT_PATH,
  summary: 'Read a cloud account',
  access: cloudAccess('READ'),
  response: account,
});

export const listAccountRegions = defineRoute({
  method: 'GET',
  path: `${ACCOUNT_PATH}/regions`,
  summary: "List an account's regions, with its machines in each",
  access: cloudAccess('READ'),
  response: z.object({
    results: z.array(region.extend({ without_sensor: z.int(), with_sensor: z.int() })),
  }),
});

export const validateRole = defineRoute({
  method: 'POST',
  path: `${CLOUD_ORG}/accounts/validate_role`,
  summary: 'Try a credential against the simulated provider. A refusal is a 200 without `success`',
  access: cloudAccess('CREATE'),
  body: accountRef.extend({ credential: credentialRequest }),
  response: outcome,
});

export const addAccount = defineRoute({
  method: 'POST',
  path: `${CLOUD_ORG}/accounts`,
  summary: 'Add a cloud account, and discover its instances',
  access: cloudAccess('CREATE'),
  change: 'Added a cloud account',
  body: newAccount,
  response: account,
});

export const updateAccount = defineRoute({
  method: 'PUT',
  path: ACCOUNT_PATH,
  summary: 'Edit a cloud account. Its credential is then verified again',
  access: cloudAccess('UPDATE'),
  change: 'Edited a cloud account',
  body: settings.partial(),
  response: account,
});

export const deleteAccount = defineRoute({
  method: 'DELETE',
  path: ACCOUNT_PATH,
  summary: 'Delete a cloud account, and its machines that have no sensor',
  access: cloudAccess('DELETE'),
  change: 'Deleted a cloud account',
});

export const deleteAccounts = defineRoute({
  method: 'POST',
  path: `${CLOUD_ORG}/accounts/_delete`,
  summary: 'Delete cloud accounts: all of them, or none',
  access: cloudAccess('DELETE'),
  change: 'Deleted cloud accounts',
  body: z.union(
    [accountRefs, z.object({ account_ids: accountRefs })],
    'Expected a list of providers and account ids',
  ),
  response: bulkOutcome,
});

export const onboardAccounts = defineRoute({
  method: 'POST',
  path: `${CLOUD_ORG}/accounts/onboard/_bulk`,
  summary: 'Onboard discovered accounts: all of them, or none',
  access: cloudAccess('CREATE'),
  change: 'Onboarded cloud accounts',
  body: z.object({ account_ids: accountRefs, parent_account_id: optional(accountRef) }),
  response: bulkOutcome,
});

export const actOnAccounts = defineRoute({
  method: 'POST',
  path: `${CLOUD_ORG}/account_actions`,
  summary: "Sync accounts' instances, or start discovering their members",
  access: cloudAccess('EXECUTE'),
  change: 'Acted on cloud accounts',
  body: z.object({
    action: anyCase(['SYNC_INVENTORY', 'FETCH_CHILD_ACCOUNTS']),
    account_ids: accountRefs,
  }),
  response: bulkOutcome,
});

export const importAccounts = defineRoute({
  method: 'POST',
  path: '/public-cloud/account-management/v2/orgs/{org}/cloud_providers/{provider}/accounts/import',
  summary: 'Add accounts from a CSV file. Their credentials are verified afterwards',
  access: cloudAccess('CREATE'),
  change: 'Imported cloud accounts',
  upload: true,
  response: bulkOutcome,
});
