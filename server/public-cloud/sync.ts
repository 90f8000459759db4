// Brings an account's instances into the inventory's lists of machines without a sensor.
import type { ComputeResource } from '../../api/inventory/compute-resources';
import type { Placement } from '../../api/inventory/devices';
import { toIso } from '../../api/kit/time-range';
import type { AccountRef } from '../../api/public-cloud/accounts';
import { computeResources } from '../inventory/compute-resources';
import { groupBy } from '../kit/lists';
import { scheduleTask, type TaskType } from '../kit/schedule/task';
import type { Writer } from '../kit/store/collection';
import { cloudAccounts, keyOf, type StoredAccount } from './accounts';
import { findRoleFault, instancesIn, type Instance } from './simulated-cloud';

export const VERIFY_MS = 2000;

type Machine = Partial<Placement> & Pick<ComputeResource, 'deployment_type'>;

export function accountKeyOf({ deployment_type, cloud_provider_account_id }: Machine): string {
  return `${deployment_type}/${cloud_provider_account_id}`;
}

/** Tries each role, stores the account with the outcome, and syncs those that pass. */
export function verifyAndSync(
  records: Writer,
  accounts: StoredAccount[],
  orgKey: string,
  now: number,
): StoredAccount[] {
  const known = groupBy(records.all(computeResources), accountKeyOf);
  return accounts.map((account) => {
    const fault = findRoleFault(orgKey, account, account.credential);
    const syncs = !fault && account.is_onboarded;
    if (syncs) syncInstances(records, account, known.get(keyOf(account)) ?? [], now);
    return records.put<StoredAccount>(cloudAccounts, {
      ...account,
      last_sync_time: syncs ? toIso(now) : account.last_sync_time,
      credential: {
        ...account.credential,
        verification_status: fault ? 'FAIL' : 'SUCCESS',
        verification_code: fault?.code ?? null,
        verification_message: fault?.message ?? null,
        last_verified_time: toIso(now),
      },
    });
  });
}

export function verifyLater(records: Writer, accounts: AccountRef[], now: number): void {
  const input = accounts.map(keyOf);
  scheduleTask(records, verification, {
    key: records.nextId(cloudAccounts),
    dueAt: now + VERIFY_MS,
    input,
  });
}

export const verification: TaskType<string[]> = {
  type: 'cloud-verification',
  run:
    (keys) =>
    (records, { orgKey, now }) => {
      verifyAndSync(
        records,
        keys.flatMap((key) => records.get(cloudAccounts, key) ?? []),
        orgKey,
        now,
      );
    },
};

/** A machine that has become a device is kept, so that it is not discovered a second time. */
export function forgetInstances(records: Writer, accounts: AccountRef[]): void {
  const keys = new Set(accounts.map(keyOf));
  for (const resource of records.all(computeResources)) {
    if (keys.has(accountKeyOf(resource)) && resource.device_id === null)
      records.remove(computeResources, resource.id);
  }
}

function syncInstances(
  records: Writer,
  account: StoredAccount,
  known: readonly ComputeResource[],
  now: number,
): void {
  // An Azure tenant and a GCP organisation hold no machines of their own.
  if (account.account_type === 'MANAGEMENT' && account.cloud_provider !== 'AWS') return;
  for (const { id, region, device_id } of known) {
    if (!account.regions.includes(region ?? '') && device_id === null)
      records.remove(computeResources, id);
  }
  for (const region of account.regions) {
    for (const instance of instancesIn(account, region, Math.max(now - account.addedAt, 0))) {
      if (known.some(({ uuid }) => uuid === instance.uuid)) continue;
      records.put(
        computeResources,
        toResource(String(records.nextId(computeResources)), { ...instance, region }, account, now),
      );
    }
  }
}

function toResource(
  id: string,
  instance: Instance & { region: string },
  account: StoredAccount,
  now: number,
): ComputeResource {
  return {
    ...instance,
    id,
    host_name: `${instance.name.toLowerCase()}.example.com`,
    deployment_type: account.cloud_provider,
    cloud_provider_account_id: account.cloud_provider_account_id,
    cloud_provider_tags: [`environment##${account.environment.toLowerCase()}`],
    virtual_private_cloud_id: 'net-default',
    os_architecture: '64',
    instance_state: 'running',
    eligibility: 'ELIGIBLE',
    eligibility_code: [],
    installation_status: 'NOT_INSTALLED',
    installation_status_code: null,
    device_id: null,
    created_at: toIso(now),
  };
}
