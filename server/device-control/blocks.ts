import { FULL_RIGHTS, type Block, type BlockRequest } from '../../api/device-control/blocks';
import { notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import type { Reader, Writer } from '../kit/store/collection';
import { policies, savePolicy, type StoredPolicy } from '../policies/policies';

export function blocksOf({ id, usbBlock }: StoredPolicy): Block[] {
  if (!usbBlock) return [];
  const { rights, createdAt: created_at, updatedAt: updated_at } = usbBlock;
  return [
    { id, policy_id: String(id), windows: { approved_devices: rights }, created_at, updated_at },
  ];
}

export function requireBlock(records: Reader, id: string): { policy: StoredPolicy; block: Block } {
  const policy = records.get(policies, id);
  const [block] = policy ? blocksOf(policy) : [];
  if (!policy || !block) throw notFound(`Block ${id}`);
  return { policy, block };
}

export function putBlock(
  records: Writer,
  policy: StoredPolicy,
  request: BlockRequest,
  now: number,
): StoredPolicy {
  const { rights = FULL_RIGHTS, createdAt = toIso(now) } = policy.usbBlock ?? {};
  const { allow_write = rights.allow_write, allow_execute = rights.allow_execute } =
    request.windows?.approved_devices ?? {};
  const usbBlock = { rights: { allow_write, allow_execute }, createdAt, updatedAt: toIso(now) };
  return savePolicy(records, { ...policy, usbBlock }, now);
}
