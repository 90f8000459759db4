// The providers are simulated: nothing here reaches a real cloud.
import { z } from 'zod';
import { defineRoute } from '../kit/route';

export const CLOUD_API = '/public-cloud/account-management/v1';
export const CLOUD_ORG = `${CLOUD_API}/orgs/{org}` as const;

export const PROVIDERS = ['AWS', 'AZURE', 'GCP'] as const;
export type Provider = (typeof PROVIDERS)[number];

export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** An account; a subscription or a tenant; a project's id or an organisation's number. */
export const ACCOUNT_ID_FORMS: Record<Provider, RegExp> = {
  AWS: /^\d{12}$/,
  AZURE: UUID,
  GCP: /^(?:[a-z][a-z\d-]{4,28}[a-z\d]|\d{6,20})$/i,
};

/** What a user supplies to give Parapet its role. */
export const CREDENTIAL_FIELDS = {
  AWS: ['role_arn'],
  AZURE: ['tenant_id', 'application_id'],
  GCP: ['service_account'],
} as const;

export type CredentialField = (typeof CREDENTIAL_FIELDS)[Provider][number];

export function cloudAccess<
  const Action extends 'CREATE' | 'READ' | 'UPDATE' | 'DELETE' | 'EXECUTE',
>(
  action: Action,
): { scope: 'org'; permission: `public.cloud.accounts:${Action}`; flag: 'public-cloud' } {
  return { scope: 'org', permission: `public.cloud.accounts:${action}`, flag: 'public-cloud' };
}

export const region = z.object({ id: z.string(), name: z.string() });

const providerDetails = z.object({
  cloud_provider: z.enum(PROVIDERS),
  regions: z.array(region),
  onboarding_shell_script_url: z.string(),
  multi_account_onboarding_python_script_url: z.string(),
  trust_relationship_setup_details: z.object({
    principal: z.string(),
    permissions: z.array(z.string()),
  }),
});

export type Region = z.output<typeof region>;
export type ProviderDetails = z.output<typeof providerDetails>;

export const getProvider = defineRoute({
  method: 'GET',
  path: `${CLOUD_API}/cloud_providers/{provider}`,
  summary: "Read a simulated provider's regions, and how to give Parapet a role there",
  access: cloudAccess('READ'),
  response: providerDetails,
});

export const getExternalId = defineRoute({
  method: 'GET',
  path: `${CLOUD_ORG}/external_id`,
  summary: 'Read the external id that an AWS role must trust',
  access: cloudAccess('READ'),
  response: z.object({ external_id: z.string() }),
});

export const downloadProviderFile = defineRoute({
  method: 'GET',
  path: '/parapet/v1/cloud_providers/{provider}/files/{name}',
  summary: 'Download onboard.sh, onboard.py or the import template, accounts.csv',
  access: cloudAccess('READ'),
  download: true,
});
