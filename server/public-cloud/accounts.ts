import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import {
  MAX_ACCOUNTS,
  type AccountRef,
  type AccountSettings,
  type CloudAccount,
  type CredentialRequest,
  type NewAccount,
} from '../../api/public-cloud/accounts';
import {
  ACCOUNT_ID_FORMS,
  CREDENTIAL_FIELDS,
  type Provider,
} from '../../api/public-cloud/providers';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { CLOUDS, externalIdOf, findFormFault } from './simulated-cloud';

type Synonym = 'id' | 'status' | 'external_id' | 'parent_id' | 'aws_account_type';
type Unsimulated = 'aws_account_joined_method' | 'event_stream_status' | 'ssm_document_status';

export interface StoredAccount extends Omit<CloudAccount, Synonym | Unsimulated> {
  /** Epoch milliseconds. */
  addedAt: number;
}

export interface Author {
  orgKey: string;
  name: string;
  now: number;
}

export function keyOf({ cloud_provider, cloud_provider_account_id }: AccountRef): string {
  return `${cloud_provider}/${cloud_provider_account_id}`;
}

export const cloudAccounts = orgCollection<StoredAccount>({ name: 'cloud-accounts', idOf: keyOf });

export function requireAccount(records: Reader, ref: AccountRef): StoredAccount {
  const account = records.get(cloudAccounts, keyOf(ref));
  if (!account) throw notFound(`Cloud account ${keyOf(ref)}`);
  return account;
}

export function requireAccounts(records: Reader, refs: AccountRef[]): StoredAccount[] {
  return [...new Set(refs.map((ref) => requireAccount(records, ref)))];
}

export function presentAccount({ addedAt: _addedAt, ...account }: StoredAccount): CloudAccount {
  return {
    ...account,
    id: keyOf(account),
    status: account.credential.verification_status,
    external_id: account.credential.external_id ?? null,
    parent_id: account.parent_account_id,
    aws_account_type: account.cloud_provider === 'AWS' ? account.account_type : null,
    aws_account_joined_method: null,
    event_stream_status: null,
    ssm_document_status: null,
  };
}

/** Not yet stored or verified. It may replace an account that was only discovered. */
export function newAccount(records: Reader, request: NewAccount, author: Author): StoredAccount {
  const {
    cloud_provider,
    cloud_provider_account_id,
    is_onboarded = true,
    account_type = 'STANDALONE',
  } = request;
  const field = 'cloud_provider_account_id';
  const known = records.get(cloudAccounts, keyOf(request));
  if (!ACCOUNT_ID_FORMS[cloud_provider].test(cloud_provider_account_id)) {
    throw badRequest('INVALID_ACCOUNT_ID', `This is not an account id of ${cloud_provider}.`, {
      field,
    });
  }
  if (known?.is_onboarded)
    throw new ApiError(409, 'DUPLICATE_ACCOUNT', 'This account is already onboarded.', { field });
  const blank = {
    cloud_provider,
    cloud_provider_account_id,
    owner_name: '',
    owner_email: '',
    environment: 'PROD',
    is_onboarded,
    account_type: known?.parent_account_id ? 'MEMBER' : account_type,
    parent_account_id: known?.parent_account_id ?? null,
    account_discovery_status: 'NOT_STARTED',
    new_accounts_discovered: false,
    last_sync_time: null,
    created_by: author.name,
    addedAt: author.now,
  } as const;
  return withSettings(blank, request, author);
}

export function checkRoom(records: Reader): void {
  if (records.all(cloudAccounts).length <= MAX_ACCOUNTS) return;
  throw new ApiError(
    409,
    'TOO_MANY_ACCOUNTS',
    `An organisation has at most ${MAX_ACCOUNTS} cloud accounts.`,
  );
}

/** The credential then waits to be verified. */
export function withSettings(
  account: Omit<StoredAccount, 'name' | 'regions' | 'credential' | 'updated_by'>,
  settings: AccountSettings,
  author: Author,
): StoredAccount {
  const {
    name,
    owner_name = account.owner_name,
    owner_email = account.owner_email,
    environment = account.environment,
  } = settings;
  const regions = [...new Set(settings.regions)];
  const unknown = regions.find(
    (region) => !Object.hasOwn(CLOUDS[account.cloud_provider].regions, region),
  );
  if (unknown !== undefined)
    throw badRequest('INVALID_REGION', `${account.cloud_provider} has no region ${unknown}.`, {
      field: 'regions',
    });
  const fault = findFormFault(account, settings.credential);
  if (fault) throw badRequest(fault.code, fault.message, { field: 'credential' });
  const credential = unverified(account.cloud_provider, settings.credential, author.orgKey);
  return {
    ...account,
    name,
    owner_name,
    owner_email,
    environment,
    regions,
    credential,
    updated_by: author.name,
  };
}

function unverified(
  provider: Provider,
  given: CredentialRequest,
  orgKey: string,
): StoredAccount['credential'] {
  return {
    ...Object.fromEntries(CREDENTIAL_FIELDS[provider].map((field) => [field, given[field]])),
    ...(provider === 'AWS' && { external_id: given.external_id ?? externalIdOf(orgKey) }),
    verification_status: 'IN_PROGRESS',
    verification_code: null,
    verification_message: null,
    last_verified_time: null,
  };
}

/** Members that were only discovered go with their parent. Onboarded ones stand alone. */
export function removeAccount(records: Writer, account: StoredAccount): void {
  records.remove(cloudAccounts, keyOf(account));
  if (account.account_type !== 'MANAGEMENT') return;
  for (const other of records.all(cloudAccounts)) {
    if (
      other.cloud_provider !== account.cloud_provider ||
      other.parent_account_id !== account.cloud_provider_account_id
    )
      continue;
    if (other.is_onboarded)
      records.put(cloudAccounts, { ...other, account_type: 'STANDALONE', parent_account_id: null });
    else records.remove(cloudAccounts, keyOf(other));
  }
}
