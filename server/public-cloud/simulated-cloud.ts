// What the three providers would answer. Everything follows from an account's id.
import type { ComputeResource } from '../../api/inventory/compute-resources';
import { notFound } from '../../api/kit/errors';
import { DAY } from '../../api/kit/time-range';
import type { AccountError, AccountRef, CredentialRequest } from '../../api/public-cloud/accounts';
import { PROVIDERS, UUID, type Provider } from '../../api/public-cloud/providers';
import { sha256, uuidOf } from '../kit/hashing';
import { SeededRandom } from '../kit/random';

const DIGITS = '0123456789';
const ROLE_ARN = /^arn:aws:iam::(\d{12}):role\/[\w+=,.@/-]+$/;
const SERVICE_ACCOUNT = /^[a-z][a-z\d-]*@[a-z\d-]+\.iam\.gserviceaccount\.com$/i;
/** A role that the provider refuses, for rehearsing that. */
const REFUSED = /denied|^0{8}(?:-0{4}){3}-0{12}$/i;

const MEMBERS = ['analytics', 'backups', 'payments', 'research', 'sandbox', 'security', 'website'];
const [LAUNCH_EVERY_MS, MOST_LAUNCHES] = [7 * DAY, 3];

const SYSTEMS = [
  { os_type: 'UBUNTU', os_description: 'Ubuntu 24.04 x64' },
  { os_type: 'RHEL', os_description: 'RHEL 9.4 x64' },
  { os_type: 'WINDOWS', os_description: 'Windows Server 2022 x64' },
] as const;

interface Cloud {
  /** Each region's name, by its id. */
  regions: Record<string, string>;
  principal: string;
  permissions: string[];
  size: string;
  memberId: (random: SeededRandom, name: string) => string;
  instanceId: (random: SeededRandom) => string;
}

export const CLOUDS: Record<Provider, Cloud> = {
  AWS: {
    regions: {
      'eu-west-1': 'Ireland',
      'eu-central-1': 'Frankfurt',
      'us-east-1': 'North Virginia',
      'us-east-2': 'Ohio',
      'us-west-2': 'Oregon',
      'ap-southeast-2': 'Sydney',
    },
    principal: 'arn:aws:iam::000000000000:root',
    permissions: ['ec2:DescribeInstances', 'organizations:ListAccounts'],
    size: 't3.medium',
    memberId: (random) => `5${random.text(11, DIGITS)}`,
    instanceId: (random) => `i-${random.text(17, `${DIGITS}abcdef`)}`,
  },
  AZURE: {
    regions: {
      westeurope: 'West Europe',
      northeurope: 'North Europe',
      uksouth: 'UK South',
      eastus: 'East US',
      westus2: 'West US 2',
      australiaeast: 'Australia East',
    },
    principal: 'parapet.example.com',
    permissions: [
      'Microsoft.Compute/virtualMachines/read',
      'Microsoft.Resources/subscriptions/read',
    ],
    size: 'Standard_D4s_v5',
    memberId: (random) => uuidOf(random.text(16)),
    instanceId: (random) => uuidOf(random.text(16)),
  },
  GCP: {
    regions: {
      'europe-west2': 'London',
      'europe-west4': 'Netherlands',
      'us-central1': 'Iowa',
      'us-east1': 'South Carolina',
      'asia-northeast1': 'Tokyo',
      'australia-southeast1': 'Sydney',
    },
    principal: 'discovery@parapet.example.com',
    permissions: ['compute.instances.list', 'resourcemanager.projects.list'],
    size: 'e2-standard-4',
    memberId: (random, name) => `${name}-${random.text(6, DIGITS)}`,
    instanceId: (random) => `7${random.text(18, DIGITS)}`,
  },
};

export function requireProvider(name: string): Provider {
  const provider = PROVIDERS.find((known) => known === name.toUpperCase());
  if (!provider) throw notFound(`Cloud provider ${name}`);
  return provider;
}

export function externalIdOf(orgKey: string): string {
  return uuidOf('external id', orgKey);
}

export interface Fault {
  code: AccountError;
  message: string;
}

/** What can be told from the credential alone, without asking the provider. */
export function findFormFault(
  { cloud_provider, cloud_provider_account_id }: AccountRef,
  credential: CredentialRequest,
): Fault | undefined {
  const { role_arn = '', tenant_id = '', application_id = '', service_account = '' } = credential;
  const invalid = (message: string): Fault => ({ code: 'INVALID_CREDENTIAL', message });
  if (cloud_provider === 'AZURE')
    return UUID.test(tenant_id) && UUID.test(application_id)
      ? undefined
      : invalid('The tenant id and the application id must be UUIDs.');
  if (cloud_provider === 'GCP')
    return SERVICE_ACCOUNT.test(service_account)
      ? undefined
      : invalid('A service account is NAME@PROJECT.iam.gserviceaccount.com.');
  const owner = ROLE_ARN.exec(role_arn)?.[1];
  if (!owner) return invalid('A role is arn:aws:iam::ACCOUNT:role/NAME.');
  return owner === cloud_provider_account_id
    ? undefined
    : { code: 'ROLE_ACCOUNT_MISMATCH', message: `The role belongs to account ${owner}.` };
}

export function findRoleFault(
  orgKey: string,
  account: AccountRef,
  credential: CredentialRequest,
): Fault | undefined {
  const {
    role_arn,
    application_id,
    service_account,
    external_id = externalIdOf(orgKey),
  } = credential;
  const role = { AWS: role_arn, AZURE: application_id, GCP: service_account }[
    account.cloud_provider
  ];
  const fault = findFormFault(account, credential);
  if (fault) return fault;
  if (account.cloud_provider === 'AWS' && external_id !== externalIdOf(orgKey)) {
    return { code: 'EXTERNAL_ID_MISMATCH', message: 'The role does not trust this external id.' };
  }
  return REFUSED.test(role ?? '')
    ? { code: 'CREDENTIAL_ERROR', message: 'The provider refused the role.' }
    : undefined;
}

export function membersOf({
  cloud_provider,
  cloud_provider_account_id,
}: AccountRef): { id: string; name: string }[] {
  const random = new SeededRandom(`${cloud_provider}/${cloud_provider_account_id}`);
  return MEMBERS.map((name) => ({ name, id: CLOUDS[cloud_provider].memberId(random, name) }));
}

export type Instance = Pick<
  ComputeResource,
  | 'uuid'
  | 'name'
  | 'os_type'
  | 'os_description'
  | 'ip_address'
  | 'instance_type'
  | 'cloud_provider_resource_id'
  | 'availability_zone'
>;

/** A region starts with one to three instances, and gains one a week for three weeks. */
export function instancesIn(
  { cloud_provider, cloud_provider_account_id }: AccountRef,
  region: string,
  accountAgeMs: number,
): Instance[] {
  const place = `${cloud_provider}/${cloud_provider_account_id}/${region}`;
  const random = new SeededRandom(place);
  const { size, instanceId } = CLOUDS[cloud_provider];
  const length =
    random.between(1, 3) + Math.min(Math.floor(accountAgeMs / LAUNCH_EVERY_MS), MOST_LAUNCHES);
  const subnet = `10.${random.between(50, 99)}.${random.between(0, 250)}`;
  return Array.from({ length }, (_, index) => ({
    ...random.pick(SYSTEMS),
    uuid: uuidOf(place, String(index)),
    name: `${cloud_provider}-${sha256(place).slice(0, 6).toUpperCase()}-${index + 1}`,
    ip_address: `${subnet}.${index + 10}`,
    instance_type: size,
    cloud_provider_resource_id: instanceId(random),
    availability_zone: `${region}-${random.pick(['a', 'b'])}`,
  }));
}
