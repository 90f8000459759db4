import { isDeepStrictEqual } from 'node:util';
import {
  GROUP_ERRORS,
  MAX_GROUPS,
  type AssetGroup,
  type GroupChange,
} from '../../api/asset-groups/groups';
import { ApiError, badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { devices } from '../inventory/devices';
import { uuidOf } from '../kit/hashing';
import { groupBy } from '../kit/lists';
import { cancelTask, scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { reassignFleet } from '../policies/assignment';
import { policies } from '../policies/policies';
import { checkedCriteria } from './criteria';
import { assetGroups, type GroupRule, type StoredGroup } from './records';

const UPDATING_MS = 2000;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** It stands for the devices that are in no group. */
const RESERVED_NAME = 'none';

export const NO_RULE: GroupRule = { query: null, policy_id: null };

export const groupUpdate: TaskType<string> = {
  type: 'asset-group-update',
  run:
    (id) =>
    (records, { now }) =>
      putInForce(records, [requireGroup(records, id)], now),
};

export function putInForce(records: Writer, groups: StoredGroup[], now: number): void {
  for (const group of groups) {
    records.put(assetGroups, { ...group, inForce: ruleOf(group) });
    cancelTask(records, groupUpdate, group.id);
  }
  reassignFleet(records, now, { retest: groups.map(({ id }) => id) });
}

export function requireGroup(records: Reader, id: string): StoredGroup {
  if (!UUID.test(id))
    throw badRequest(GROUP_ERRORS.malformedId, `${id} is not the id of an asset group.`);
  const group = records.get(assetGroups, id.toLowerCase());
  if (!group)
    throw new ApiError(404, GROUP_ERRORS.groupNotFound, `Asset group ${id} was not found.`);
  return group;
}

export function addGroup(
  records: Writer,
  orgKey: string,
  change: GroupChange,
  now: number,
): StoredGroup {
  if (records.all(assetGroups).length >= MAX_GROUPS) {
    const message = `The maximum of ${MAX_GROUPS} asset groups has been reached.`;
    throw badRequest(GROUP_ERRORS.tooManyGroups, message, { args: [String(MAX_GROUPS)] });
  }
  const blank: StoredGroup = {
    ...NO_RULE,
    id: uuidOf('asset-group', orgKey, String(records.nextId(assetGroups))),
    org_key: orgKey,
    name: '',
    description: '',
    create_time: toIso(now),
    update_time: toIso(now),
    // Without criteria it has no members yet, so its policy has nothing to wait for.
    inForce: { query: null, policy_id: change.query?.trim() ? null : (change.policy_id ?? null) },
  };
  return changeGroup(records, blank, change, now);
}

export function changeGroup(
  records: Writer,
  stored: StoredGroup,
  change: GroupChange,
  now: number,
): StoredGroup {
  const { name = stored.name, description = stored.description } = change;
  const { query = stored.query, policy_id = stored.policy_id } = change;
  const group = records.put(assetGroups, {
    ...stored,
    name: checkedName(records, name, stored.id),
    description: description ?? '',
    query: checkedCriteria(query),
    policy_id: checkedPolicy(records, policy_id),
    update_time: toIso(now),
  });
  if (isUpdating(group)) {
    scheduleTask(records, groupUpdate, {
      key: group.id,
      ...simulatedWait(now, UPDATING_MS),
      input: group.id,
    });
  }
  const isRenamed = stored.name !== '' && group.name !== stored.name;
  if (isRenamed) reassignFleet(records, now, { retest: [] });
  return group;
}

export function removeGroup(records: Writer, { id }: StoredGroup, now: number): void {
  records.remove(assetGroups, id);
  cancelTask(records, groupUpdate, id);
  reassignFleet(records, now, { retest: [] });
}

/** Returns what turns stored groups into those that the routes answer. */
export function groupViewer(records: Reader): (group: StoredGroup) => AssetGroup {
  const memberships = records.all(devices).flatMap(({ asset_group }) => asset_group);
  const members = groupBy(memberships, ({ id }) => id);
  return (group) => {
    const { inForce: _inForce, ...saved } = group;
    return {
      ...saved,
      status: isUpdating(group) ? 'UPDATING' : 'OK',
      member_type: 'DEVICE',
      discovered: false,
      member_count: members.get(group.id)?.length ?? 0,
      policy_name: records.get(policies, group.policy_id ?? 0)?.name ?? null,
    };
  };
}

export function checkedPolicy(records: Reader, id: number | null): number | null {
  if (id === null || records.get(policies, id)) return id;
  throw badRequest(GROUP_ERRORS.unknownPolicy, `There is no policy ${id}.`, { field: 'policy_id' });
}

export function isNameFree(records: Reader, name: string, ownId?: string): boolean {
  const wanted = name.toLowerCase();
  const isTaken = records
    .all(assetGroups)
    .some((other) => other.id !== ownId && other.name.toLowerCase() === wanted);
  return !isTaken && wanted !== RESERVED_NAME;
}

function checkedName(records: Reader, text: string, ownId: string): string {
  const name = text.trim();
  const details = { field: 'name', args: [name] };
  if (name === '') throw badRequest(GROUP_ERRORS.nameRequired, 'A group needs a name.', details);
  if (name.toLowerCase() === RESERVED_NAME) {
    throw badRequest(GROUP_ERRORS.reservedName, 'The name None is reserved.', details);
  }
  if (isNameFree(records, name, ownId)) return name;
  throw badRequest(GROUP_ERRORS.duplicateName, `There is already a group named ${name}.`, details);
}

function isUpdating(group: StoredGroup): boolean {
  return !isDeepStrictEqual(ruleOf(group), group.inForce);
}

function ruleOf({ query, policy_id }: GroupRule): GroupRule {
  return { query, policy_id };
}
