import {
  changeMembers,
  findGroupsOfDevices,
  listMembers,
  summariseGroupPolicies,
  summariseMembership,
} from '../../api/asset-groups/members';
import type { Device } from '../../api/inventory/devices';
import {
  devices,
  requireDevice,
  requireSimulatedDevice,
  type StoredDevice,
} from '../inventory/devices';
import { handle } from '../kit/http/handler';
import { pageOf } from '../kit/search/request';
import type { Reader } from '../kit/store/collection';
import { Assigner, deviceSaver } from '../policies/assignment';
import { policies, policiesByRank } from '../policies/policies';
import { requireGroup } from './groups';
import { assetGroups, type StoredGroup } from './records';

const DEFAULT_ROWS = 20;

/** Assigning the device then decides whether it is still a member by the criteria. */
export function withManualMembership(
  device: StoredDevice,
  { id, name }: StoredGroup,
  isMember: boolean,
): StoredDevice {
  const others = device.asset_group.filter((group) => group.id !== id);
  const manual = { id, name, membership_type: 'MANUAL' } as const;
  return { ...device, asset_group: isMember ? [...others, manual] : others };
}

export const memberHandlers = [
  handle(listMembers, ({ records, params, query }) => {
    const group = requireGroup(records, params.group_id);
    const isManual = (device: Device): boolean => membershipOf(device, group) === 'MANUAL';
    const all = membersOf(records, group).toSorted(
      (a, b) => Number(isManual(b)) - Number(isManual(a)) || a.id - b.id,
    );
    const { offset, limit } = pageOf(query, { firstRow: 0, rows: DEFAULT_ROWS });
    const page = all.slice(offset, offset + limit);
    const assigner = new Assigner(records);
    const members = page.map((device) => ({
      external_member_id: String(device.id),
      name: device.name,
      policy_name: device.policy_name,
      dynamic: assigner.meets(device, group.inForce.query),
      manual: isManual(device),
    }));
    return { num_found: all.length, member_ids: counted(page).ids, members };
  }),

  handle(changeMembers, async ({ params, body, now, commit }) => {
    const isAdding = body.action === 'CREATE';
    const ids = new Set(body.external_member_ids);
    await commit(
      (records) => {
        const group = requireGroup(records, params.group_id);
        const save = deviceSaver(records, now, { retest: [group.id] });
        for (const id of ids)
          save(withManualMembership(requireSimulatedDevice(records, id), group, isAdding));
        return group;
      },
      ({ name }) => ({ detail: `${ids.size} ${isAdding ? 'added to' : 'removed from'} ${name}` }),
    );
  }),

  handle(summariseMembership, ({ records, params }) => {
    const group = requireGroup(records, params.group_id);
    const members = membersOf(records, group);
    const intersections = records
      .all(assetGroups)
      .filter(({ id }) => id !== group.id)
      .map((other) => ({
        group_id: other.id,
        group_name: other.name,
        group_description: other.description,
        policy_id: other.policy_id,
        policy_name: records.get(policies, other.policy_id ?? 0)?.name ?? null,
        ...counted(members.filter((device) => membershipOf(device, other))),
      }))
      .filter(({ count }) => count > 0)
      .toSorted((a, b) => b.count - a.count);
    const outranked = members.filter(
      ({ policy_id }) => policy_id !== (group.policy_id ?? policy_id),
    );
    return {
      intersections,
      unassigned_properties:
        outranked.length > 0 ? [{ type: 'POLICY' as const, ...counted(outranked) }] : [],
    };
  }),

  handle(summariseGroupPolicies, ({ records, params }) => {
    const members = membersOf(records, requireGroup(records, params.group_id));
    const summaries = policiesByRank(records).map(({ id, name, position }) => ({
      policy_id: id,
      policy_name: name,
      position,
      count: members.filter(({ policy_id }) => policy_id === id).length,
    }));
    return { summaries: summaries.filter(({ count }) => count > 0) };
  }),

  handle(findGroupsOfDevices, ({ records, body }) => {
    const types = body.membership_type?.length ? body.membership_type : ['MANUAL', 'DYNAMIC'];
    const groupIdsOf = ({ asset_group }: Device): string[] =>
      asset_group.flatMap(({ id, membership_type }) =>
        types.includes(membership_type) ? [id] : [],
      );
    return Object.fromEntries(
      body.external_member_ids.map((id) => [id, groupIdsOf(requireDevice(records, id))]),
    );
  }),
];

function membershipOf(
  { asset_group }: Device,
  group: StoredGroup,
): 'MANUAL' | 'DYNAMIC' | undefined {
  return asset_group.find(({ id }) => id === group.id)?.membership_type;
}

function membersOf(records: Reader, group: StoredGroup): Device[] {
  return records.all(devices).filter((device) => membershipOf(device, group));
}

function counted(some: Device[]): { count: number; ids: string[] } {
  return { count: some.length, ids: some.map(({ id }) => String(id)) };
}
