import { notFound } from '../../api/kit/errors';
import {
  CREDENTIAL_FIELDS,
  downloadProviderFile,
  type CredentialField,
  type Provider,
  type ProviderDetails,
} from '../../api/public-cloud/providers';
import { fieldColumns, toCsv } from '../kit/csv';
import { CLOUDS } from './simulated-cloud';

const SIMULATED =
  'The provider is simulated, so this changes nothing. It prints the credential to enter.';

/** `{id}` stands for an account's id. */
const CREDENTIALS: Record<CredentialField, string> = {
  role_arn: 'arn:aws:iam::{id}:role/parapet-discovery',
  tenant_id: '00000000-0000-4000-a000-00000000b001',
  application_id: '00000000-0000-4000-a000-00000000c001',
  service_account: 'parapet-discovery@{id}.iam.gserviceaccount.com',
};

const EXAMPLE_IDS = {
  AWS: '777788889999',
  AZURE: '00000000-0000-4000-a000-00000000a002',
  GCP: 'example-web',
};

export function credentialFor(provider: Provider, accountId: string): Record<string, string> {
  return Object.fromEntries(
    CREDENTIAL_FIELDS[provider].map((field) => [
      field,
      CREDENTIALS[field].replace('{id}', () => accountId),
    ]),
  );
}

export function providerDetails(provider: Provider, requestUrl: string): ProviderDetails {
  const { regions, principal, permissions } = CLOUDS[provider];
  const urlOf = (name: string): string =>
    new URL(
      downloadProviderFile.path.replace('{provider}', provider).replace('{name}', name),
      requestUrl,
    ).href;
  return {
    cloud_provider: provider,
    regions: Object.entries(regions).map(([id, name]) => ({ id, name })),
    onboarding_shell_script_url: urlOf('onboard.sh'),
    multi_account_onboarding_python_script_url: urlOf('onboard.py'),
    trust_relationship_setup_details: { principal, permissions },
  };
}

export function providerFile(provider: Provider, name: string): File {
  const file = (content: string, type: string): File =>
    new File([content], `${provider.toLowerCase()}-${name}`, { type: `${type}; charset=utf-8` });
  if (name === 'accounts.csv') return file(template(provider), 'text/csv');
  if (name === 'onboard.sh') return file(shellScript(provider), 'text/plain');
  if (name === 'onboard.py') return file(pythonScript(provider), 'text/plain');
  throw notFound(name);
}

function template(provider: Provider): string {
  const row = {
    account_id: EXAMPLE_IDS[provider],
    name: 'Web shop',
    regions: Object.keys(CLOUDS[provider].regions).slice(0, 2).join(' '),
    environment: 'PROD',
    owner_name: 'Platform team',
    owner_email: 'platform@example.com',
    ...credentialFor(provider, EXAMPLE_IDS[provider]),
  };
  return toCsv(fieldColumns<Record<string, string>>(Object.keys(row)), [row]);
}

function shellScript(provider: Provider): string {
  const lines = Object.entries(credentialFor(provider, '${account}')).map(
    ([field, value]) => `echo "${field}: ${value}"`,
  );
  return ['#!/bin/sh', `# ${SIMULATED}`, 'account="${1:?Give the account id}"', ...lines, ''].join(
    '\n',
  );
}

function pythonScript(provider: Provider): string {
  const lines = Object.entries(credentialFor(provider, '{account}')).map(
    ([field, value]) => `    print(f"{account} ${field}: ${value}")`,
  );
  return [
    '#!/usr/bin/env python3',
    `# ${SIMULATED}`,
    'import sys',
    '',
    'for account in sys.argv[1:] or sys.exit("Give the account ids"):',
    ...lines,
    '',
  ].join('\n');
}
