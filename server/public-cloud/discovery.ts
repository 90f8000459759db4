import { ApiError } from '../../api/kit/errors';
import { MAX_ACCOUNTS, type AccountRef } from '../../api/public-cloud/accounts';
import { scheduleTask, type TaskType } from '../kit/schedule/task';
import type { Writer } from '../kit/store/collection';
import {
  cloudAccounts,
  keyOf,
  requireAccount,
  requireAccounts,
  type Author,
  type StoredAccount,
} from './accounts';
import { findRoleFault, membersOf } from './simulated-cloud';
import { verifyAndSync } from './sync';

export const DISCOVERY_MS = 2000;

export function startDiscovery(
  records: Writer,
  parent: StoredAccount,
  { orgKey, now }: Author,
): void {
  if (parent.account_type !== 'MANAGEMENT')
    throw new ApiError(409, 'NOT_A_PARENT_ACCOUNT', `${parent.name} has no member accounts.`);
  requireWorkingRole(parent, orgKey);
  records.put(cloudAccounts, { ...parent, account_discovery_status: 'IN_PROGRESS' });
  scheduleTask(records, discovery, {
    key: keyOf(parent),
    dueAt: now + DISCOVERY_MS,
    input: keyOf(parent),
  });
}

export const discovery: TaskType<string> = {
  type: 'cloud-discovery',
  run: (key) => (records) => {
    const parent = records.get(cloudAccounts, key);
    if (parent?.account_type === 'MANAGEMENT') discoverMembers(records, parent);
  },
};

export function discoverMembers(records: Writer, parent: StoredAccount): void {
  const fresh = membersOf(parent)
    .map(({ id, name }) => memberOf(parent, id, name))
    .filter((member) => !records.get(cloudAccounts, keyOf(member)))
    .slice(0, Math.max(MAX_ACCOUNTS - records.all(cloudAccounts).length, 0));
  for (const member of fresh) records.put(cloudAccounts, member);
  records.put(cloudAccounts, {
    ...parent,
    account_discovery_status: 'COMPLETED',
    new_accounts_discovered: fresh.length > 0,
  });
}

/** A member has its parent's owner and regions, and a role of the same name. */
export function memberOf(parent: StoredAccount, id: string, name: string): StoredAccount {
  const { role_arn } = parent.credential;
  return {
    ...parent,
    cloud_provider_account_id: id,
    name,
    credential: {
      ...parent.credential,
      ...(role_arn && { role_arn: role_arn.replace(parent.cloud_provider_account_id, id) }),
    },
    is_onboarded: false,
    account_type: 'MEMBER',
    parent_account_id: parent.cloud_provider_account_id,
    account_discovery_status: 'NOT_STARTED',
    new_accounts_discovered: false,
    last_sync_time: null,
  };
}

export function onboard(
  records: Writer,
  refs: AccountRef[],
  parentRef: AccountRef | undefined,
  { orgKey, name, now }: Author,
): number {
  const chosen = requireAccounts(records, refs);
  const parent = parentRef && requireAccount(records, parentRef);
  const stranger = chosen.find(
    (one) => parent && one !== parent && one.parent_account_id !== parent.cloud_provider_account_id,
  );
  if (stranger)
    throw new ApiError(
      409,
      'NOT_A_MEMBER_ACCOUNT',
      `${stranger.name} is not a member of that parent.`,
    );
  // Only an AWS parent is a choice of its own. Any other is onboarded with its first member.
  const implied = parent && parent.cloud_provider !== 'AWS' ? [parent] : [];
  verifyAndSync(
    records,
    [...new Set([...chosen, ...implied])].map((one) => ({
      ...one,
      is_onboarded: true,
      updated_by: name,
    })),
    orgKey,
    now,
  );
  return chosen.length;
}

export function requireWorkingRole(account: StoredAccount, orgKey: string): void {
  const fault = findRoleFault(orgKey, account, account.credential);
  if (fault) throw new ApiError(409, fault.code, `${account.name}: ${fault.message}`);
}
