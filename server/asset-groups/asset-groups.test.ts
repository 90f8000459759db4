import { describe, expect, test } from 'vitest';
import {
  listAttributes,
  previewPolicyChanges,
  validateCriteria,
} from '../../api/asset-groups/criteria';
import {
  createGroup,
  deleteGroup,
  exportGroups,
  getGroup,
  listGroups,
  searchGroups,
  updateGroup,
  upgradeGroups,
} from '../../api/asset-groups/groups';
import {
  changeMembers,
  findGroupsOfDevices,
  listMembers,
  summariseGroupPolicies,
  summariseMembership,
} from '../../api/asset-groups/members';
import { actOnDevices } from '../../api/inventory/device-actions';
import { getDevice, searchDevices } from '../../api/inventory/devices';
import { downloadJobFile } from '../../api/jobs/jobs';
import { explainDevicePolicy } from '../../api/policies/assignment';
import { summarisePolicies } from '../../api/policies/policies';
import {
  createSensorGroup,
  deleteSensorGroup,
  getGroupProcessing,
  listSensorGroups,
  processSensorGroups,
  reorderSensorGroups,
} from '../../api/sensors/sensor-groups';
import { sharedBackend } from '../app/test-backend';

const sample = { devices: 200, processes: 50 };
const server = sharedBackend({ sample });

const [STANDARD, RESTRICTED, SERVERS, PRIVILEGED, DEVELOPERS] = [1, 2, 3, 4, 5];
const MAC = 5;

const call = (route, request = {}) => server.as().call(route, request);
const device = (device_id) => call(getDevice, { params: { device_id } });
const find = async (body, api = server.as()) => (await api.call(searchDevices, { body })).results;
const policyIds = async (api) => (await find({}, api)).map(({ policy_id }) => policy_id);
const refusalOf = (promise) => promise.catch((error) => error.toBody());

async function withGroup(body, work) {
  const params = { group_id: (await call(createGroup, { body: { name: 'Trial', ...body } })).id };
  await server.pass(2000);
  await work(params);
  await call(deleteGroup, { params });
}

test('a dynamic group is UPDATING for two seconds, across a restart, and then sets its policy', async () => {
  const body = { name: 'Macs', query: 'os.equals: "MAC"', policy_id: DEVELOPERS };
  const [{ asset_query, asset_count }] = (
    await call(previewPolicyChanges, {
      body: { action: 'ASSET_GROUPS_CREATE', asset_group_query: body.query, policy_id: DEVELOPERS },
    })
  ).preview;
  const created = await call(createGroup, { body });
  const params = { group_id: created.id };
  expect(created).toMatchObject({ status: 'UPDATING', member_count: 0, policy_name: 'Developers' });
  await server.restart();
  await server.pass(1999);
  expect(await device(MAC)).toMatchObject({ policy_id: STANDARD, asset_group: [] });
  await server.pass(1);

  expect(await call(getGroup, { params })).toMatchObject({
    status: 'OK',
    member_count: asset_count,
  });
  const moved = await find({ query: asset_query });
  expect(moved).toEqual(await find({ criteria: { asset_group_id: [created.id] } }));
  expect(new Set(moved.map(({ os, policy_name }) => `${os} ${policy_name}`))).toEqual(
    new Set(['MAC Developers']),
  );

  await call(updateGroup, { params, body: { ...created, name: 'Apples', query: null } });
  expect((await device(MAC)).asset_group).toMatchObject([
    { name: 'Apples', membership_type: 'DYNAMIC' },
  ]);
  await server.pass(2000);
  expect(await device(MAC)).toMatchObject({ policy_id: STANDARD, asset_group: [] });
  await call(deleteGroup, { params });
});

test('the best rank wins, an override beats it, and deleting a group gives its members back', async () => {
  const before = await policyIds();
  await withGroup({ query: 'name:fin OR name:eng', policy_id: DEVELOPERS }, async (params) => {
    const { claims } = await call(explainDevicePolicy, { params: { device_id: 1 } });
    expect(claims.map(({ policy_id }) => policy_id)).toEqual([PRIVILEGED, DEVELOPERS, STANDARD]);
    const { intersections, unassigned_properties } = await call(summariseMembership, { params });
    const finance = intersections.find(({ group_name }) => group_name === 'Finance and IT');
    expect(unassigned_properties).toEqual([
      { type: 'POLICY', count: finance.count, ids: finance.ids },
    ]);
    expect((await call(summariseGroupPolicies, { params })).summaries[0]).toMatchObject({
      policy_id: PRIVILEGED,
      count: finance.count,
    });

    for (const [options, policy_id] of [
      [{ policy_id: STANDARD }, STANDARD],
      [{ auto_assign: true }, PRIVILEGED],
    ]) {
      await call(actOnDevices, { body: { action_type: 'UPDATE_POLICY', device_id: [1], options } });
      await server.pass(2000);
      expect(await device(1)).toMatchObject({ policy_id, policy_override: !options.auto_assign });
    }
  });
  expect(await policyIds()).toEqual(before);
});

test('membership follows a change to the device', async () => {
  for (const [toggle, policy_id] of [
    ['ON', RESTRICTED],
    ['OFF', SERVERS],
  ]) {
    await call(actOnDevices, {
      body: { action_type: 'QUARANTINE', device_id: [3], options: { toggle } },
    });
    await server.pass(2000);
    expect(await device(3)).toMatchObject({ policy_id });
  }
});

test('a manual member joins at once, and on removal stays only if it meets the criteria', () =>
  withGroup({ query: 'name.equals:design-005', policy_id: SERVERS }, async (params) => {
    const external_member_ids = ['5', '11'];
    const change = (action) =>
      call(changeMembers, { params, body: { action, external_member_ids } });
    const body = { action: 'ADD_MEMBERS', asset_ids: [5, 11], asset_group_ids: [params.group_id] };
    expect((await call(previewPolicyChanges, { body })).preview).toMatchObject([
      { asset_query: 'device_id:(11)' },
    ]);
    await change('CREATE');
    expect((await call(listMembers, { params, query: {} })).members).toMatchObject([
      { external_member_id: '5', manual: true, dynamic: true },
      { external_member_id: '11', manual: true, dynamic: false, policy_name: 'Servers' },
    ]);
    expect(
      await call(findGroupsOfDevices, {
        body: { external_member_ids: [11], membership_type: ['MANUAL'] },
      }),
    ).toEqual({
      11: [params.group_id],
    });
    await change('REMOVE');
    expect((await call(listMembers, { params, query: {} })).member_ids).toEqual(['5']);

    external_member_ids.push('9999');
    await expect(change('CREATE')).rejects.toThrow('Device 9999 was not found.');
    expect((await call(getGroup, { params })).member_count).toBe(1);
  }));

test.each([
  [{ name: ' ' }, 'AGS_BAD_REQUEST_4005'],
  [{ name: 'nOnE' }, 'AGS_BAD_REQUEST_4008'],
  [{ name: 'servers' }, 'AGS_BAD_REQUEST_4003'],
  [{ name: 'New', query: 'os.equals:' }, 'AGS_BAD_REQUEST_4001'],
  [{ name: 'New', policy_id: 99 }, 'AGS_BAD_REQUEST_4002'],
])('%o is refused with %s', async (body, error_code) => {
  const field = Object.keys(body).at(-1);
  expect(await refusalOf(call(createGroup, { body }))).toMatchObject({ error_code, field });
});

test('a malformed id and an unknown one are told apart', async () => {
  const codeFor = async (group_id) =>
    (await refusalOf(call(getGroup, { params: { group_id } }))).error_code;
  expect(await codeFor('17')).toBe('AGS_BAD_REQUEST_4006');
  expect(await codeFor('00000000-0000-4000-a000-000000000000')).toBe('AGS_NOT_FOUND_4041');
});

const times = (count, text, operator) => Array(count).fill(text).join(` ${operator} `);

test.each([
  [times(5, `(${times(10, 'os:x', 'AND')})`, 'OR'), undefined],
  [String.raw`NOT os.equals:MAC AND last_internal_ip_address:10.20.0.0\/16`, undefined],
  [times(6, '(os:x AND os:y)', 'OR'), 'at most 5 sets'],
  [times(11, 'os:x', 'AND'), 'at most 10 conditions'],
  ['os:x OR (os:y AND (os:z OR os:w))', 'one level'],
  ['policy_id:1', 'policy_id is not a field'],
  ['windows', 'Name an attribute'],
])('criteria %# are judged', async (query, fault) => {
  const { valid, errors } = await call(validateCriteria, {
    body: { content_type: 'DEVICE', query },
  });
  expect([valid, errors.map(({ message }) => message.includes(fault))]).toEqual(
    fault ? [false, [true]] : [true, []],
  );
});

test("attributes offer the fleet's own values", async () => {
  const { results } = await call(listAttributes);
  expect(results.find(({ name }) => name === 'os').values).toEqual(['LINUX', 'MAC', 'WINDOWS']);
  expect(results.find(({ name }) => name === 'name')).toMatchObject({ values: [] });
});

test("groups are searched and exported, and the policies' counts add up to the fleet", async () => {
  const body = { criteria: { policy_id: [SERVERS] } };
  expect((await call(searchGroups, { body })).results).toMatchObject([{ name: 'Servers' }]);
  expect(
    await (await call(downloadJobFile, { params: await call(exportGroups, { body }) })).text(),
  ).toContain(',Servers,');
  const { policies } = await call(summarisePolicies);
  expect(policies.reduce((sum, { num_devices }) => sum + num_devices, 0)).toBe(sample.devices);
});

test('there can be 100 groups, and no more', async () => {
  for (let count = (await call(listGroups)).num_found; count < 100; count++) {
    await call(createGroup, { body: { name: `Group ${count}` } });
  }
  expect(await refusalOf(call(createGroup, { body: { name: 'One more' } }))).toMatchObject({
    error_code: 'AGS_BAD_REQUEST_4010',
    message: expect.stringContaining('maximum'),
    args: ['100'],
  });
});

describe('on legacy groups', () => {
  const legacy = () => server.as('outsider');
  const policyOf = async (device_id) =>
    (await legacy().call(getDevice, { params: { device_id } })).policy_id;

  test('the first matching group wins, once the changes are processed', async () => {
    const body = { name: 'Windows', policyId: RESTRICTED, os: 'WINDOWS' };
    const { group } = await legacy().call(createSensorGroup, { body });
    expect((await legacy().call(getGroupProcessing, {})).status).toBe('PENDING');
    await server.pass(5000);
    expect([await policyOf(1), await policyOf(2)]).toEqual([PRIVILEGED, RESTRICTED]);

    await legacy().call(reorderSensorGroups, { body: { groupIds: [group.id, 1, 2, 3] } });
    expect(await policyOf(1)).toBe(PRIVILEGED);
    await legacy().call(processSensorGroups, {});
    expect(await policyOf(1)).toBe(RESTRICTED);
    await legacy().call(deleteSensorGroup, { params: { group_id: group.id } });
    await server.pass(5000);
    expect(await policyOf(2)).toBe(STANDARD);
  });

  test.each([
    [{ name: 'finance', os: 'MAC' }, 'already a group named'],
    [{ subnet: '10.20' }, 'Write a subnet'],
    [{}, 'at least one criterion'],
    [{ os: 'MAC', policyId: 99 }, 'no policy 99'],
  ])('%o is refused with its reason', async (change, reason) => {
    const body = { name: 'New', policyId: 1, ...change };
    await expect(legacy().call(createSensorGroup, { body })).rejects.toThrow(reason);
  });

  test('an upgrade runs once, turns the flag on, and changes no policy', async () => {
    const before = await policyIds(legacy());
    const upgrade = () => legacy().call(upgradeGroups, { body: { migrate_msm_groups: false } });
    await upgrade();
    await expect(upgrade()).rejects.toMatchObject({ code: 'AGS_BAD_REQUEST_4005' });
    await expect(legacy().call(listGroups, {})).rejects.toMatchObject({ code: 'FEATURE_DISABLED' });
    await server.pass(5000);
    expect((await legacy().call(listGroups, {})).num_found).toBe(0);
    await expect(legacy().call(listSensorGroups, {})).rejects.toMatchObject({
      code: 'FEATURE_DISABLED',
    });
    expect(await policyIds(legacy())).toEqual(before);
  });
});

describe('with migration', () => {
  const other = sharedBackend({ sample });

  test('an upgrade makes an asset group of each sensor group, with the same members', async () => {
    const api = other.as('outsider');
    const [before, { groups }] = [await policyIds(api), await api.call(listSensorGroups, {})];
    await api.call(upgradeGroups, { body: { migrate_msm_groups: true } });
    await other.pass(5000);
    const { results } = await api.call(listGroups, {});
    expect(new Map(results.map(({ name, member_count }) => [name, member_count]))).toEqual(
      new Map(groups.map(({ name, numDevices }) => [name, numDevices])),
    );
    expect(await policyIds(api)).toEqual(before);
    expect(await find({ criteria: { policy_override: true } }, api)).toEqual([]);
  });
});
