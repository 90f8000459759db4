import { changeMembers, findGroupsOfDevices } from '../../api/asset-groups/members';
import { searchDevices, type DeviceView } from '../../api/inventory/devices';
import type { Client } from '../../api/kit/client';
import { ApiError } from '../../api/kit/errors';
import { escapeWord } from '../../api/query/write';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm, splitList } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import type { Topic } from '../kit/services';

const MAX_LIST_LENGTH = 20_000;
const SUGGESTIONS = 6;
const MEMBER_TOPICS: Topic[] = ['asset-groups', 'devices'];

export const UNKNOWN_DEVICE = 'UNKNOWN_DEVICE';

export type MemberAction = 'CREATE' | 'REMOVE';

export function memberChange(
  group_id: string,
  action: MemberAction,
  deviceIds: (string | number)[],
): Change {
  const body = { action, external_member_ids: deviceIds.map(String) };
  return {
    perform: (api) => api.call(changeMembers, { params: { group_id }, body }),
    topics: MEMBER_TOPICS,
  };
}

/** The name that is being typed, which a suggestion replaces. */
export const UNFINISHED_NAME = /[^\s,;]*$/;

export const deviceSuggestionsMachine = createResource({
  id: 'device-suggestions',
  description: 'The devices whose names or users begin like what is being typed.',
  load: ({ api }, { text }: { text: string }, signal) => {
    const start = `${escapeWord(text)}*`;
    const query = `name.equals:${start} OR login_user_name.raw:${start}`;
    return api.call(searchDevices, {
      body: { query, criteria: { data_origin: ['SIMULATED'] }, rows: SUGGESTIONS },
      signal,
    });
  },
});

export interface NamedMembersValues {
  groupId: string;
  devices: string;
}

export const addMembersMachine = createForm<NamedMembersValues, number>({
  id: 'asset-group-add-members',
  description: 'Adds devices to a group by name or id, and names any that it cannot find.',
  validate: ({ devices }) => ({
    devices: checkText(splitList(devices).join(' '), MAX_LIST_LENGTH, true),
  }),
  async submit({ api, saveFile }, { groupId, devices }) {
    const ids = await findIds(api, splitList(devices));
    await memberChange(groupId, 'CREATE', ids).perform(api, saveFile);
    return ids.length;
  },
  topics: () => MEMBER_TOPICS,
});

export const manualGroupsMachine = createResource({
  id: 'asset-groups-of-devices',
  description: 'The groups that each of the ticked devices was added to by hand.',
  load: ({ api }, external_member_ids: number[], signal) =>
    api.call(findGroupsOfDevices, {
      body: { external_member_ids, membership_type: ['MANUAL'] },
      signal,
    }),
});

export function countMembers(groupsByDevice: Record<string, string[]>, groupId: string): number {
  return Object.values(groupsByDevice).filter((groups) => groups.includes(groupId)).length;
}

export interface MembershipValues {
  deviceIds: number[];
  action: MemberAction;
  groupId?: string;
}

export const membershipMachine = createForm<MembershipValues, unknown>({
  id: 'asset-group-membership',
  description: 'Adds the devices ticked in the inventory to a group, or removes them from it.',
  validate: ({ groupId }) => ({ groupId: groupId ? undefined : { kind: 'required' } }),
  submit: ({ api, saveFile }, { groupId = '', action, deviceIds }) =>
    memberChange(groupId, action, deviceIds).perform(api, saveFile),
  topics: () => MEMBER_TOPICS,
});

async function findIds(api: Client, names: string[]): Promise<number[]> {
  const numbers = names.filter((name) => /^\d{1,9}$/.test(name));
  const search = async (field: string, values: string[]): Promise<DeviceView[]> =>
    values.length === 0
      ? []
      : (await api.call(searchDevices, { body: { criteria: { [field]: values } } })).results;
  const found = (await Promise.all([search('name.equals', names), search('id', numbers)]))
    .flat()
    // A recording's host may share a simulated device's name, and then the simulated one is meant.
    .toSorted((a, b) => a.data_origin.localeCompare(b.data_origin));
  const idByName = new Map(
    found.flatMap(({ id, name }) => [[name.toLowerCase(), id] as const, [String(id), id] as const]),
  );
  const unknown = names.filter((name) => !idByName.has(name.toLowerCase()));
  if (unknown.length > 0) {
    throw new ApiError(404, UNKNOWN_DEVICE, 'Some devices were not found.', {
      field: 'devices',
      args: unknown,
    });
  }
  return [...new Set(names.flatMap((name) => idByName.get(name.toLowerCase()) ?? []))];
}
