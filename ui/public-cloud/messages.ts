import type { AccountError, CloudAccount } from '../../api/public-cloud/accounts';
import type { CredentialField, Provider } from '../../api/public-cloud/providers';
import type { Failure } from '../../machines/kit/failure';
import type { Notification } from '../../machines/kit/services';
import { formatCount, formatNumber } from '../kit/format';

const accounts = (count: number): string => formatCount(count, 'account');

const ACCOUNT_ERRORS: Partial<Record<string, string>> = {
  INVALID_ACCOUNT_ID: 'The provider has no account with an id of this form.',
  INVALID_REGION: 'One of the regions does not belong to this provider.',
  DUPLICATE_ACCOUNT: 'This account is already onboarded. Edit it from the list.',
  INVALID_CREDENTIAL:
    'The credential is not in the form that the provider expects. The script prints one that is.',
  ROLE_ACCOUNT_MISMATCH:
    'The role belongs to another account. Its ARN must hold this account’s id.',
  EXTERNAL_ID_MISMATCH: 'The role does not trust this organisation’s external id.',
  CREDENTIAL_ERROR:
    'The provider refused the role. Check that it trusts Parapet and has the permissions.',
} satisfies Record<AccountError, string>;

export function describeAccountError(code: string | null): string | undefined {
  return ACCOUNT_ERRORS[code ?? ''];
}

/** A refusal in the console's own words, where its code has some. */
export function worded(failure: Failure | undefined): Failure | undefined {
  return failure && { ...failure, message: describeAccountError(failure.code) ?? failure.message };
}

export const cloudMessages = {
  title: 'Public cloud',
  subtitle: 'The providers are simulated: nothing reaches a real cloud',
  providers: { AWS: 'AWS', AZURE: 'Azure', GCP: 'GCP' } satisfies Record<Provider, string>,
  environments: {
    PROD: 'Production',
    STAGING: 'Staging',
    TEST: 'Test',
    DEV: 'Development',
  } satisfies Record<CloudAccount['environment'], string>,
  statuses: { SUCCESS: 'Verified', IN_PROGRESS: 'Verifying', FAIL: 'Failed' } satisfies Record<
    CloudAccount['status'],
    string
  >,
  types: { STANDALONE: 'Standalone', MANAGEMENT: 'Parent', MEMBER: 'Member' } satisfies Record<
    CloudAccount['account_type'],
    string
  >,
  onboarded: { true: 'Onboarded', false: 'Not onboarded' },
  labels: {
    account: 'Account',
    accountId: 'Account id',
    name: 'Name',
    provider: 'Provider',
    status: 'Status',
    credential: 'Credential',
    environment: 'Environment',
    type: 'Type',
    parent: 'Parent',
    owner: 'Owner',
    ownerEmail: 'Owner’s email',
    region: 'Region',
    regions: 'Regions',
    members: 'Members',
    onboarding: 'Onboarding',
    synced: 'Last sync',
    verified: 'Last verified',
    addedBy: 'Added by',
    externalId: 'External id',
    withSensor: 'With a sensor',
    withoutSensor: 'Without',
  },
  credentialFields: {
    role_arn: 'Role ARN',
    tenant_id: 'Tenant id',
    application_id: 'Application id',
    service_account: 'Service account',
  } satisfies Record<CredentialField, string>,
  credentialHints: {
    role_arn: 'arn:aws:iam::ACCOUNT:role/NAME',
    tenant_id: 'A UUID',
    application_id: 'A UUID',
    service_account: 'NAME@PROJECT.iam.gserviceaccount.com',
  } satisfies Record<CredentialField, string>,
  idHints: {
    AWS: 'Twelve digits',
    AZURE: 'The UUID of a subscription, or of a parent’s tenant',
    GCP: 'A project’s id, or a parent organisation’s number',
  } satisfies Record<Provider, string>,
  list: {
    query: { label: 'Search cloud accounts', placeholder: 'Name, id, owner or region' },
    total: accounts,
    totalOnboarded: (count: number) => formatCount(count, 'onboarded account'),
    empty: {
      title: 'No account is onboarded',
      detail: 'Add one, and its instances appear in the inventory under Not enabled.',
    },
  },
  members: {
    all: (count: number) => `View all ${accounts(count)}`,
    none: 'No member has been discovered yet.',
    onboard: 'Onboard members…',
  },
  edit: {
    button: 'Edit…',
    title: (name: string) => `Edit ${name}`,
    save: 'Save',
    saved: 'The account was saved, and its credential is being verified.',
  },
  sync: {
    button: 'Sync',
    success: 'The inventory was synced.',
    failure: 'The inventory could not be synced.',
  },
  onboardOne: {
    button: 'Onboard',
    success: 'The account was onboarded.',
    failure: 'The account could not be onboarded.',
  },
  remove: {
    button: 'Delete…',
    confirm: 'Delete',
    title: (name: string) => `Delete ${name}?`,
    accounts,
    effect:
      'Machines without a sensor leave the inventory, and so do members that were never onboarded. Devices with a sensor stay.',
    success: (count: number) =>
      count === 1 ? 'The account was deleted.' : `${accounts(count)} were deleted.`,
    failure: (count: number) =>
      count === 1 ? 'The account could not be deleted.' : 'None of the accounts was deleted.',
  },
  upload: {
    button: 'Import…',
    title: 'Import accounts',
    layout: 'One account to a row. The template has the columns for this provider, and an example.',
    template: 'Download the template',
    noTemplate: 'The template could not be downloaded.',
    confirm: 'Import',
    started: (count: number) => `The import has started: verifying ${accounts(count)}.`,
  },
  onboarding: {
    button: 'Add accounts',
    steps: {
      provider: 'Provider',
      details: 'Details',
      credential: 'Credential',
      members: 'Select accounts',
    },
    stepsLabel: 'Steps',
    scope: 'What to add',
    single: 'One account',
    bulk: 'A parent account and its members',
    back: 'Back',
    next: 'Next',
    validate: 'Add account',
    validateParent: 'Find members',
    onboard: (count: number) => (count > 0 ? `Onboard ${formatNumber(count)}` : 'Onboard'),
    role: 'Give Parapet a role',
    principal: 'Trusted party',
    permissions: 'Permissions',
    script: 'Script',
    shell: 'Shell script for one account',
    python: 'Python script for many accounts',
    scriptNote:
      'As the provider is simulated, the script changes nothing. It prints a credential to enter here, and any other of the same form also works.',
    discovering: 'Discovering member accounts',
    stalled: 'Discovery has not finished.',
    all: 'Select all',
    chooseSome: 'Choose at least one account.',
    success: (count: number) =>
      `Onboarded ${accounts(count)}. The instances are in the inventory, under Not enabled.`,
  },
};

export function describeSuccess(count: number): Notification {
  return { message: cloudMessages.onboarding.success(count), isError: false };
}
