import { z } from 'zod';
import { anyCase } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { certificate, changesSecurity, readsSecurity, serviceProvider } from './saml';

export const MAX_METADATA_LENGTH = 500_000;

const MIGRATION_STATUSES = ['COMPLETED', 'CONFIRMED', 'REVERTED'] as const;

const domain = z.object({ name: z.string(), num_users: z.int(), verified: z.boolean() });

const dnsRecord = z.object({
  domain: z.string(),
  type: z.literal('TXT'),
  name: z.string(),
  value: z.string(),
});

export const migration = z.object({
  /** Null until it is first started. */
  status: z.enum(MIGRATION_STATUSES).nullable(),
  /** Those of the users' email addresses. */
  domains: z.array(domain),
  dns: z.array(dnsRecord),
  idpMetadata: z
    .object({ issuer: z.string(), loginUrl: z.string(), certificates: z.array(certificate) })
    .nullable(),
  recoveryUser: z.object({ login_id: z.int(), login_name: z.string() }).nullable(),
  serviceProvider,
});

const recoveryUser = z.object({
  login_id: z.int(),
  login_name: z.string(),
  password: z.string(),
  migration,
});

export type Migration = z.output<typeof migration>;
export type MigrationStatus = (typeof MIGRATION_STATUSES)[number];
export type RecoveryUser = z.output<typeof recoveryUser>;

const BASE = '/identity/v1/secp/orgs/{org}';

export const getMigration = defineRoute({
  method: 'GET',
  path: `${BASE}/migration`,
  summary: 'Read how far the move to an identity provider has come',
  access: readsSecurity,
  response: migration,
});

export const listDomains = defineRoute({
  method: 'GET',
  path: `${BASE}/domains`,
  summary: "List the domains of the users' email addresses",
  access: readsSecurity,
  response: z.object({ results: z.array(domain) }),
});

export const listDnsRecords = defineRoute({
  method: 'GET',
  path: `${BASE}/domains/dns`,
  summary: 'List the DNS records that would prove each domain',
  access: readsSecurity,
  response: z.object({ results: z.array(dnsRecord) }),
});

export const verifyDomains = defineRoute({
  method: 'POST',
  path: `${BASE}/domains/verification`,
  summary: 'Mark the present domains as verified. DNS is simulated, so nothing is looked up',
  access: changesSecurity,
  change: 'Verified domains',
  response: migration,
});

export const saveIdpMetadata = defineRoute({
  method: 'POST',
  path: `${BASE}/idp`,
  summary: "Give the identity provider's SAML metadata",
  access: changesSecurity,
  change: "Saved an identity provider's metadata",
  body: z.object({ metadata: z.string().max(MAX_METADATA_LENGTH) }),
  response: migration,
});

export const createRecoveryUser = defineRoute({
  method: 'POST',
  path: `${BASE}/users/recovery`,
  summary: 'Create the user who keeps a password, or renew that password. It is given only here',
  access: changesSecurity,
  change: "Issued the recovery user's password",
  response: recoveryUser,
});

export const setMigrationStatus = defineRoute({
  method: 'POST',
  path: `${BASE}/migration`,
  summary: 'Start the migration (COMPLETED), finalize it (CONFIRMED) or revert it (REVERTED)',
  access: changesSecurity,
  change: 'Changed the identity-provider migration',
  body: z.object({ status: anyCase(MIGRATION_STATUSES) }),
  response: migration,
});
