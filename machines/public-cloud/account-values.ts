// What the onboarding steps and the edit form hold.
import {
  MAX_ACCOUNT_TEXT,
  ownerEmail,
  type AccountRef,
  type AccountSettings,
  type CloudAccount,
} from '../../api/public-cloud/accounts';
import {
  ACCOUNT_ID_FORMS,
  CREDENTIAL_FIELDS,
  type CredentialField,
} from '../../api/public-cloud/providers';
import { checkText, type Problems } from '../kit/form.machine';

export interface AccountValues
  extends
    AccountRef,
    Pick<CloudAccount, 'name' | 'owner_name' | 'owner_email' | 'environment' | 'regions'>,
    Record<CredentialField, string> {
  /** It is a parent, whose members are onboarded with it. */
  isParent: boolean;
}

export const BLANK_ACCOUNT: AccountValues = {
  cloud_provider: 'AWS',
  isParent: false,
  cloud_provider_account_id: '',
  name: '',
  owner_name: '',
  owner_email: '',
  environment: 'PROD',
  regions: [],
  role_arn: '',
  tenant_id: '',
  application_id: '',
  service_account: '',
};

export function valuesOf(account: CloudAccount): AccountValues {
  const { name, owner_name, owner_email, environment, regions } = account;
  const {
    role_arn = '',
    tenant_id = '',
    application_id = '',
    service_account = '',
  } = account.credential;
  return {
    ...refOf(account),
    isParent: account.account_type === 'MANAGEMENT',
    name,
    owner_name,
    owner_email,
    environment,
    regions,
    role_arn,
    tenant_id,
    application_id,
    service_account,
  };
}

export function checkDetails(values: AccountValues): Problems<AccountValues> {
  const id = values.cloud_provider_account_id.trim();
  return {
    cloud_provider_account_id: ACCOUNT_ID_FORMS[values.cloud_provider].test(id)
      ? undefined
      : { kind: id ? 'malformed' : 'required' },
    name: checkText(values.name, MAX_ACCOUNT_TEXT, true),
    owner_name: checkText(values.owner_name, MAX_ACCOUNT_TEXT),
    owner_email: ownerEmail.safeParse(values.owner_email.trim()).success
      ? undefined
      : { kind: 'malformed' },
    regions: values.regions.length > 0 ? undefined : { kind: 'required' },
  };
}

/** Whether a credential is well formed is for the provider to say. */
export function checkCredential(values: AccountValues): Problems<AccountValues> {
  return Object.fromEntries(
    CREDENTIAL_FIELDS[values.cloud_provider].map((field) => [
      field,
      checkText(values[field], MAX_ACCOUNT_TEXT, true),
    ]),
  );
}

export function refOf({ cloud_provider, cloud_provider_account_id }: AccountRef): AccountRef {
  return {
    cloud_provider,
    cloud_provider_account_id: cloud_provider_account_id.trim().toLowerCase(),
  };
}

export function paramsOf(account: AccountRef): { provider: string; account_id: string } {
  return { provider: account.cloud_provider, account_id: account.cloud_provider_account_id };
}

export function settingsOf(values: AccountValues): AccountSettings {
  const { name, owner_name, owner_email, environment, regions, cloud_provider } = values;
  const credential = Object.fromEntries(
    CREDENTIAL_FIELDS[cloud_provider].map((field) => [field, values[field]]),
  );
  return { name, owner_name, owner_email: owner_email.trim(), environment, regions, credential };
}
