import { ApiError } from '../../api/kit/errors';
import {
  ENVIRONMENTS,
  MAX_ACCOUNT_TEXT,
  ownerEmail,
  type NewAccount,
} from '../../api/public-cloud/accounts';
import {
  CREDENTIAL_FIELDS,
  type CredentialField,
  type Provider,
} from '../../api/public-cloud/providers';
import { readCsv, type CsvColumn, type CsvRow } from '../kit/csv-reader';
import type { Writer } from '../kit/store/collection';
import { checkRoom, cloudAccounts, newAccount, type Author, type StoredAccount } from './accounts';

const COMMON = {
  account_id: { aliases: ['cloud_provider_account_id', 'subscription_id', 'project_id'] },
  name: { aliases: ['account_name'] },
  regions: { aliases: ['region'] },
  environment: { isOptional: true },
  owner_name: { isOptional: true },
  owner_email: { isOptional: true },
} satisfies Record<string, CsvColumn>;

type Column = keyof typeof COMMON | CredentialField;

const COLUMN_OF_FIELD: Partial<Record<string, Column>> = {
  cloud_provider_account_id: 'account_id',
  regions: 'regions',
};

export function readAccountFile(bytes: Uint8Array, provider: Provider): CsvRow<Column>[] {
  const credential = Object.fromEntries(
    CREDENTIAL_FIELDS[provider].map((field) => [field, {}]),
  ) as Record<CredentialField, CsvColumn>;
  return readCsv<Column>(bytes, { columns: { ...COMMON, ...credential } });
}

/** A refusal names its cell, and ends the transaction. */
export function storeRows(
  records: Writer,
  provider: Provider,
  rows: CsvRow<Column>[],
  author: Author,
): StoredAccount[] {
  const accounts = rows.map((row) => {
    const request = toRequest(provider, row);
    try {
      return records.put(cloudAccounts, newAccount(records, request, author));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const column = COLUMN_OF_FIELD[error.details.field ?? ''] ?? CREDENTIAL_FIELDS[provider][0];
      throw row.refusal(column, `was refused. ${error.message.replace(/\.$/, '')}`);
    }
  });
  checkRoom(records);
  return accounts;
}

function toRequest(cloud_provider: Provider, { cells, refusal }: CsvRow<Column>): NewAccount {
  const { account_id, name, owner_name, owner_email } = cells;
  const regions = cells.regions
    .toLowerCase()
    .split(/[\s,;|]+/)
    .filter(Boolean);
  const environment = ENVIRONMENTS.find(
    (known) => known === (cells.environment.toUpperCase() || 'PROD'),
  );
  const tooLong = (Object.keys(cells) as Column[]).find(
    (column) => cells[column].length > MAX_ACCOUNT_TEXT,
  );
  if (tooLong) throw refusal(tooLong, `is longer than ${MAX_ACCOUNT_TEXT} characters`);
  if (!name) throw refusal('name', 'is not a name');
  if (regions.length === 0) throw refusal('regions', 'names no region');
  if (!environment) throw refusal('environment', `is not one of ${ENVIRONMENTS.join(', ')}`);
  if (!ownerEmail.safeParse(owner_email).success)
    throw refusal('owner_email', 'is not an email address');
  return {
    cloud_provider,
    cloud_provider_account_id: account_id.toLowerCase(),
    name,
    owner_name,
    owner_email,
    environment,
    regions,
    credential: cells,
  };
}
