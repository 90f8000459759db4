import { describe, expect, test } from 'vitest';
import { actOnDevices } from '../../api/inventory/device-actions';
import { searchDevices } from '../../api/inventory/devices';
import { autoAssign, previewRanks, rankPolicies } from '../../api/policies/assignment';
import { copyFirewall, exportFirewall } from '../../api/policies/firewall';
import * as routes from '../../api/policies/policies';
import * as configs from '../../api/policies/rule-configs';
import * as groups from '../../api/policies/rule-groups';
import { cancelRuleTest, getRuleTest, startRuleTest } from '../../api/policies/rule-tests';
import { addRule, copyRules, deleteRule, replaceRule } from '../../api/policies/rules';
import * as settings from '../../api/policies/sensor-settings';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { CONFIGS } from './config-catalogue';
import { withConfig } from './rule-configs';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, request);
const refusal = (...args) => call(...args).then(expect.unreachable, (error) => error.toBody());

const create = (name, rest) => call(routes.createPolicy, { body: { name, ...rest } });
const read = ({ id }) => call(routes.getPolicy, { params: { policy_id: id } });
const on = ({ id }, rest) => ({ params: { policy_id: id, ...rest } });
const summary = async (query = {}) => (await call(routes.summarisePolicies, { query })).policies;
const named = async (name) => (await summary()).find((policy) => policy.name === name);
const rule = (value, action = 'DENY', operation = 'RUN') => ({
  application: { type: 'NAME_PATH', value },
  operation,
  action,
});
const firewallGroup = (name, port = '22') => ({
  name,
  rules: [{ name, action: 'BLOCK', direction: 'OUT', protocol: 'TCP', remote_port_ranges: port }],
});

describe('a policy', () => {
  test('is created as the SDK builds one, and is unchanged by being echoed', async () => {
    const made = await create('Kiosks', {
      priority_level: 'high',
      av_settings: { on_access_scan: { enabled: false } },
      sensor_settings: [{ name: 'ALLOW_UPLOAD', value: 'false' }],
      rules: [{ ...rule('a.exe'), required: true }],
      rule_configs: [{ id: CONFIGS.evasion.id, parameters: { WindowsAssignmentMode: 'REPORT' } }],
    });
    expect(made).toMatchObject({
      position: 7,
      priority_level: 'HIGH',
      rules: [{ required: true }],
    });
    expect(made.av_settings.on_demand_scan.schedule.days).toBeNull();
    expect(routes.allows(made, 'ALLOW_UPLOADS')).toBe(false);
    const own = made.rule_configs.filter(({ inherited_from }) => inherited_from === '');
    expect(own).toMatchObject([{ name: 'Defense Evasion' }]);

    for (const policy of [made, await read(await named('Servers'))]) {
      const echoed = await call(routes.updatePolicy, { ...on(policy), body: policy });
      expect(echoed).toEqual({ ...policy, update_time: server.clock.now() });
    }
  });

  test('cannot take a name that is taken, and its new name reaches its devices', async () => {
    expect(await refusal(routes.createPolicy, { body: { name: ' servers ' } })).toMatchObject({
      error_code: 'POLICY_CONFLICT',
      args: ['servers'],
    });
    const desktops = await named('Virtual desktops');
    const rename = (name) => [routes.updatePolicy, { ...on(desktops), body: { name } }];
    expect((await refusal(...rename('Servers'))).error_code).toBe('POLICY_NAME_CONFLICT');
    await call(...rename('Pool'));
    const found = await call(searchDevices, { body: { query: 'policy_name:pool' } });
    expect(found.num_found).toBe(desktops.num_devices);
  });

  test('is duplicated with its rules, firewall and rule groups', async () => {
    const original = await read(await named('Restricted'));
    const copy = await create('Restricted again', { copy_of: original.id });
    const terms = ({ rules }) => rules.map(({ id: _id, ...rest }) => rest);
    expect(terms(copy)).toEqual(terms(original));
    expect(copy.rules[0].id).not.toBe(original.rules[0].id);
    expect(copy).toMatchObject({
      rule_configs: original.rule_configs,
      rule_group_ids: original.rule_group_ids,
      is_system: false,
    });
  });

  test('is deleted only once no group or device has it, and the ranks close up', async () => {
    const remove = (policy) => [routes.deletePolicy, on(policy)];
    expect((await refusal(...remove(await named('Standard')))).error_code).toBe('SYSTEM_POLICY');
    expect(await refusal(...remove(await named('Privileged access')))).toMatchObject({
      error_code: 'POLICY_USED_BY_GROUPS',
      args: ['Finance and IT', 'Leadership'],
    });
    const kiosks = await named('Kiosks');
    const body = {
      action_type: 'UPDATE_POLICY',
      device_id: [1],
      options: { policy_id: kiosks.id },
    };
    await call(actOnDevices, { body });
    await server.pass(2000);
    expect(await named('Kiosks')).toMatchObject({ num_devices: 1, num_overrides: 1 });
    expect((await refusal(...remove(kiosks))).error_code).toBe('POLICY_IN_USE');

    expect((await call(autoAssign, { body: { policyId: kiosks.id } })).numDevices).toBe(1);
    await call(...remove(kiosks));
    expect((await summary()).map(({ position }) => position)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });
});

test('a change of rank moves exactly the devices that its preview names', async () => {
  const quarantine = { action_type: 'QUARANTINE', device_id: [3], options: { toggle: 'ON' } };
  await call(actOnDevices, { body: quarantine });
  await server.pass(2000);
  const servers = await named('Servers');
  const body = { policies: [{ id: servers.id, position: 1 }] };
  const { preview } = await call(previewRanks, { body });
  expect(preview).toMatchObject([
    {
      current_policy: { name: 'Restricted', position: 1 },
      new_policy: { name: 'Servers', position: 1 },
      asset_count: 1,
    },
  ]);
  expect(await named('Servers')).toEqual(servers);

  await call(rankPolicies, { body });
  const moved = await call(searchDevices, { body: { query: preview[0].asset_query } });
  expect(moved.results).toMatchObject([{ id: 3, policy_name: 'Servers' }]);
  expect((await named('Restricted')).position).toBe(2);
  for (const policies of [
    [{ id: 999, position: 1 }],
    [{ id: 1, position: 99 }],
    [1, 2].map((id) => ({ id, position: 1 })),
  ])
    expect((await refusal(rankPolicies, { body: { policies } })).error_code).toBe('INVALID_RANK');
});

test('rules are added, replaced and removed one by one', async () => {
  const policy = await create('Rules', { rules: [] });
  const { id: rule_id } = await call(addRule, { ...on(policy), body: rule('a.exe') });
  await call(replaceRule, { ...on(policy, { rule_id }), body: rule('b.exe') });
  expect((await read(policy)).rules).toMatchObject([{ id: rule_id, ...rule('b.exe') }]);
  await call(deleteRule, on(policy, { rule_id }));
  expect((await refusal(deleteRule, on(policy, { rule_id }))).error_code).toBe('NOT_FOUND');
  for (const [body, field] of [
    [rule(' , '), 'application.value'],
    [{ ...rule(''), application: { type: 'REPUTATION', value: 'BAD' } }, 'application.value'],
    [rule('a.exe', 'DENY', 'BYPASS_ALL'), 'action'],
  ])
    expect(await refusal(addRule, { ...on(policy), body })).toMatchObject({ field });
});

test('a copy finds conflicts in a dry run, and settles them as it is told', async () => {
  const [free, rival, same] = [
    await create('Free', { rules: [] }),
    await create('Rival', { rules: [rule('X.exe', 'ALLOW')] }),
    await create('Same', { rules: [rule('x.exe')] }),
  ];
  const copy = (conflict_resolution_mode, dryrun = false) =>
    call(copyRules, {
      query: { dryrun },
      body: {
        target_policy_ids: [free.id, rival.id, same.id],
        conflict_resolution_mode,
        changes: [{ new_rule: rule('x.exe') }],
      },
    });
  const actions = () =>
    Promise.all(
      [free, rival, same].map(async (one) => (await read(one)).rules.map(({ action }) => action)),
    );

  expect(await copy('TAKE_NEW', true)).toMatchObject({
    num_applied: 2,
    conflicts: [{ policy_name: 'Rival', old_rule: { action: 'ALLOW' } }],
  });
  expect(await copy(undefined)).toMatchObject({ success: false, num_applied: 0, num_conflicts: 1 });
  expect(await actions()).toEqual([[], ['ALLOW'], ['DENY']]);
  await copy('TAKE_OLD');
  expect(await actions()).toEqual([['DENY'], ['ALLOW'], ['DENY']]);
  expect(await copy('TAKE_NEW')).toMatchObject({ success: true, num_applied: 1 });
  expect(await actions()).toEqual([['DENY'], ['DENY'], ['DENY']]);
});

test('a rule test finds what process search finds with its query', async () => {
  const run = async (body) => {
    const params = await call(startRuleTest, { body });
    const { results } = await call(getRuleTest, { params });
    await call(cancelRuleTest, { params });
    return results;
  };
  const everywhere = await run({ rule: rule('C:/Program Files/**/chrome.exe', 'DENY', 'NETWORK') });
  const expected = await server.findProcesses('process_name:chrome.exe AND netconn_count:[1 TO *]');
  expect(everywhere.num_found).toBe(expected.num_found);
  expect((await server.findProcesses(everywhere.query)).num_found).toBe(expected.num_found);

  const inOne = await run({ rule: rule('chrome.exe', 'DENY', 'NETWORK'), policy_id: 1 });
  expect(inOne.num_found).toBeGreaterThan(0);
  expect(inOne.num_found).toBeLessThan(everywhere.num_found);
  expect(await run({ rule: rule('c:\\*\\chrome.exe, (x)[y].exe') })).toMatchObject({
    num_found: 0,
    applications: [],
  });
});

describe('rapid configs', () => {
  test('are set singly or in a list, and reset', async () => {
    const policy = await create('Configs');
    const set = (category, body) => call(configs.setConfigs, { ...on(policy, { category }), body });
    const { id } = CONFIGS.network;
    const off = { enable_network_data_collection: false };
    expect(
      await set('data_collection', [{ id, parameters: off }, { id: CONFIGS.evasion.id }]),
    ).toMatchObject({
      successful: [{ id, inherited_from: '', parameters: off }],
      failed: [{ id: CONFIGS.evasion.id, error_code: 'NOT_FOUND' }],
    });
    const listed = (await summary({ rapid_config: id })).find((one) => one.id === policy.id);
    expect(listed.rapid_config.parameters).toEqual(off);

    const criteria = [
      { type: 'initiator_process', attributes: [{ name: 'process_name', values: ['**\\a.exe'] }] },
    ];
    const { successful } = await set('bypass', {
      id: CONFIGS.unwatched.id,
      exclusions: { windows: [{ criteria }] },
    });
    expect(configs.excludedPaths(successful[0].exclusions.windows[0])).toEqual(['**\\a.exe']);

    await call(configs.resetConfigs, on(policy, { category: 'bypass' }));
    await call(configs.resetConfig, on(policy, { category: 'data_collection', config_id: id }));
    expect((await read(policy)).rule_configs).toEqual(policy.rule_configs);
  });

  test('are all described, with a schema for each of their parameters', async () => {
    const { configs: described } = await call(configs.describePolicyConfigs, on({ id: 1 }));
    for (const { id, parameters } of (await read({ id: 1 })).rule_configs) {
      const { properties } = await call(configs.getConfigSchema, { params: { config_id: id } });
      const names = Object.keys(parameters).filter((name) => name !== 'rulesets');
      expect(Object.keys(properties)).toEqual(names);
      expect(described.find((one) => one.id === id).parameters.map(({ name }) => name)).toEqual(
        names,
      );
    }
  });

  test('firewall rules are checked, copied by name and exported', async () => {
    const policy = await create('Walls');
    const copy = (rule_groups) => [
      copyFirewall,
      { body: { target_policy_ids: [policy.id, 999], parameters: { rule_groups } } },
    ];
    await call(...copy([firewallGroup('Shells'), firewallGroup('Mail', '25')]));
    expect(await call(...copy([firewallGroup('Shells', '22-23')]))).toMatchObject({
      success: false,
      num_applied: 1,
      failed_policy_ids: [999],
    });
    expect((await refusal(...copy([firewallGroup('Bad', '70000')]))).field).toMatch(
      /remote_port_ranges$/,
    );
    const exported = async (format) =>
      (await call(exportFirewall, { ...on(policy), query: { format } })).text();
    expect(JSON.parse(await exported('json'))).toMatchObject([
      { rule_group_name: 'Shells', rule_group_rank: 1, remote_port: '22-23' },
      { rule_group_name: 'Mail', rule_group_rank: 2, remote_ip: '*' },
    ]);
    expect((await exported('csv')).trim().split('\r\n')).toHaveLength(3);
  });

  test('only the firewall needs the firewall permission', () => {
    const editor = { name: 'x', now: 0, permissions: ['org.policies:UPDATE'] };
    const firewall = { isEnabled: true, defaultAction: 'BLOCK', groups: [] };
    expect(withConfig({}, CONFIGS.evasion, { mode: 'REPORT' }, editor)).toHaveProperty(
      CONFIGS.evasion.id,
    );
    expect(() => withConfig({}, CONFIGS.firewall, { firewall }, editor)).toThrow(
      'org.firewall.rules:UPDATE',
    );
  });
});

test.each([
  ['QUEUE_SIZE', '100', 100],
  ['RATE_LIMIT', '0', 0],
  ['LOGGING_LEVEL', 'PRIVATE', true],
  ['SHOW_UI', 'true', true],
  ['LOGGING_LEVEL', 'NORMAL', false],
  ['SHOW_UI', '', false],
  ['SHOW_UI', 'false', false],
  ['HELP_MESSAGE', 'false', ''],
  ['HELP_MESSAGE', 'Call 12', 'Call 12'],
])('the setting %s of %j stands for %j', (name, value, meaning) => {
  expect(settings.coerceSetting({ name, value })).toBe(meaning);
});

test("a new policy starts from the organisation's sensor settings", async () => {
  await call(settings.setSensorSetting, { body: { name: 'CB_LIVE_RESPONSE', value: false } });
  expect(routes.allows(await create('Quiet'), 'CB_LIVE_RESPONSE')).toBe(false);
  expect((await refusal(settings.setSensorSetting, { body: { name: 'X', value: 1 } })).field).toBe(
    'name',
  );
});

test('a rule group is written once, and reports differently in each of its policies', async () => {
  const [one, other] = [await create('One'), await create('Other')];
  const { id: group_id } = await call(groups.createRuleGroup, { body: { name: 'Games' } });
  const params = { group_id };
  const { id: rule_id } = await call(groups.addGroupRule, { params, body: rule('game.exe') });
  for (const [route, body, error_code] of [
    [groups.addGroupRule, rule('GAME.exe', 'TERMINATE'), 'RULE_CONFLICT'],
    [groups.addGroupRule, rule('other.exe', 'ALLOW'), 'INVALID_REQUEST'],
    [groups.createRuleGroup, { name: 'games' }, 'RULE_GROUP_NAME_CONFLICT'],
  ])
    expect(await refusal(route, { params, body })).toMatchObject({ error_code });

  await call(groups.associatePolicies, { params, body: { policy_ids: [one.id] } });
  const imported = await call(groups.importRuleGroups, {
    ...on(other),
    body: { rule_group_ids: [group_id] },
  });
  expect(imported.results.map(({ name }) => name)).toEqual(['Unwanted software', 'Games']);
  await call(groups.setPolicyReportingActions, {
    ...on(other, params),
    body: [{ rule_id, action: 'DISABLED' }],
  });
  await call(groups.setReportingActions, { params, body: [{ rule_id, action: 'SILENT' }] });
  expect((await call(groups.listAssociations, { params })).results).toMatchObject([
    { policy_id: one.id, enabled_rules_count: 1, reporting_actions: [{ action: 'SILENT' }] },
    { policy_id: other.id, enabled_rules_count: 0, reporting_actions: [{ action: 'DISABLED' }] },
  ]);
  const found = await call(groups.searchRuleGroups, { body: { query: 'game.exe' } });
  expect(found.results).toMatchObject([{ name: 'Games', policy_count: 2 }]);

  const global = on(one, { group_id: imported.results[0].id });
  expect((await refusal(groups.removeRuleGroup, global)).error_code).toBe('GLOBAL_RULE_GROUP');
  await call(groups.removeRuleGroup, on(one, params));
  await call(groups.deleteRuleGroup, { params });
  for (const policy of [one, other])
    expect(await read(policy)).toMatchObject({ rule_group_ids: [], reporting_actions: [] });
});
