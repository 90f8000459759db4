import { afterEach, describe, expect, test } from 'vitest';
import { searchAlerts } from '../../../api/alerts/alerts';
import { getDetector } from '../../../api/investigate/observations';
import { importRecording } from '../../../api/imports/imports';
import { getDeviceProfile } from '../../../api/inventory/profile';
import { getLiveCommand, sendLiveCommand } from '../../../api/live-response/commands';
import { openLiveSession } from '../../../api/live-response/sessions';
import { getPolicy, updatePolicy } from '../../../api/policies/policies';
import * as groups from '../../../api/policies/rule-groups';
import { setSensorSetting } from '../../../api/policies/sensor-settings';
import { setAutoBan } from '../../../api/reputation/auto-ban';
import {
  createOverride,
  deleteOverrides,
  searchOverrides,
} from '../../../api/reputation/overrides';
import { searchUploads } from '../../../api/sensors/file-actions';
import { sharedBackend, SMALL_SAMPLE } from '../../app/test-backend';
import { play } from '../../app/test-fleet';
import { binaryAt } from '../../fleet/binaries';
import { connects, office, opens, system32, writes } from '../../telemetry/sample/programs';
import { CONFIGS } from '../config-catalogue';
import { pathTest } from '../rule-queries';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, request);

/** The first has the default policy, and the second another. */
const [SALES, FINANCE] = [10, 1];
const params = { policy_id: 1 };
const TOOL = { path: 'c:\\users\\{user}\\downloads\\tool.exe' };
const CMD = { path: system32('cmd') };

const change = (body) => call(updatePolicy, { params, body });
const rule = (value, operation, action, type = 'NAME_PATH') => ({
  application: { type, value },
  operation,
  action,
});
const list = (override_list, body) => call(createOverride, { body: { override_list, ...body } });
const hashOf = ({ path }) => ({ override_type: 'SHA256', sha256_hash: binaryAt(path).sha256 });
const actions = async (run, device = SALES, parent?) =>
  (await play(server, device, run, parent)).alerts.map(({ sensor_action }) => sensor_action);

let original;
afterEach(async () => {
  await change(original);
  const { results } = await call(searchOverrides, { body: {} });
  await call(deleteOverrides, { body: results.map(({ id }) => id) });
});

test('the sample has alerts from bans, rules, core prevention, signatures and the firewall', async () => {
  original = await call(getPolicy, { params });
  const { results } = await call(searchAlerts, {
    body: { query: 'NOT type:WATCHLIST', rows: 1000 },
  });
  const kinds = results.map(({ type, reason_code }) =>
    type === 'CB_ANALYTICS' ? reason_code.replace(/_\d+$/, '') : type,
  );
  expect(kinds).toEqual(
    expect.arrayContaining([
      'R_BANNED',
      'R_POLICY_RUN',
      'R_FILELESS',
      'INTRUSION_DETECTION_SYSTEM',
      'HOST_BASED_FIREWALL',
    ]),
  );
});

test.each([
  ['tool.exe', 'C:\\Temp\\Tool.exe', true],
  ['tool.exe', 'c:\\temp\\mytool.exe', false],
  ['c:/temp/*.exe', 'c:\\temp\\a.exe', true],
  ['c:\\temp\\*.exe', 'c:\\temp\\deeper\\a.exe', false],
  ['c:\\temp\\**', 'c:\\temp\\deeper\\a.exe', true],
  ['c:\\program files (x86)\\', 'c:\\program files (x86)\\a\\b.exe', true],
  ['a.exe, /tmp/?', '/tmp/x', true],
  ['a.exe', 'aXexe', false],
])('the path %s on %s is %s', (pattern, path, expected) => {
  expect(pathTest(pattern)(path)).toBe(expected);
});

describe('a blocking rule', () => {
  test('denies the next matching run in its own policy, and raises its alert', async () => {
    const run = {
      ...TOOL,
      keepsRunning: true,
      activity: [writes('c:\\loot.txt')],
      children: [CMD],
    };
    const { rules } = await change({ rules: [rule('**\\downloads\\*.exe', 'RUN', 'DENY')] });
    const { processes, alerts } = await play(server, SALES, run);
    expect(processes).toMatchObject([
      { sensor_action: ['DENY'], process_terminated: true, filemod_count: 0 },
    ]);
    expect(alerts).toMatchObject([
      {
        reason: 'tool.exe tried to run against a policy rule, and was blocked',
        rule_id: String(rules[0].id),
        policy_applied: 'APPLIED',
        run_state: 'DID_NOT_RUN',
        blocked_sha256: binaryAt(TOOL.path).sha256,
      },
    ]);
    const profile = await call(getDeviceProfile, { params: { device_id: SALES } });
    expect(profile.processes.filter(({ path }) => path.endsWith('tool.exe'))).toEqual([]);
    expect(await play(server, FINANCE, run)).toMatchObject({ processes: [{}, {}], alerts: [] });
  });

  test('denies one operation, or terminates the process with it', async () => {
    const run = { ...TOOL, activity: [connects('203.0.113.9', 80), writes('c:\\a.txt')] };
    await change({ rules: [rule('NOT_LISTED', 'NETWORK', 'DENY', 'REPUTATION')] });
    expect(await play(server, SALES, run)).toMatchObject({
      processes: [{ filemod_count: 1, sensor_action: ['DENY'] }],
      alerts: [{ run_state: 'RAN', netconn_remote_ip: '203.0.113.9' }],
    });
    await change({ rules: [rule('tool.exe', 'NETWORK', 'TERMINATE')] });
    expect((await play(server, SALES, run)).processes).toMatchObject([
      { filemod_count: 0, process_terminated: true },
    ]);
  });

  test('keeps a program from starting a shell, even one that has run since boot', async () => {
    await change({
      rules: [rule('Microsoft Corp*', 'INVOKE_CMD_INTERPRETER', 'TERMINATE', 'SIGNED_BY')],
    });
    const { processes, alerts } = await play(server, SALES, {
      path: office('excel'),
      children: [CMD, TOOL],
    });
    expect(processes.map(({ process_original_filename }) => process_original_filename)).toEqual([
      'cmd.exe',
      'excel.exe',
    ]);
    expect(alerts[0].reason).toMatch(/^excel.exe tried to start a command interpreter \(cmd.exe\)/);
    expect(await actions(CMD, SALES, office('outlook'))).toEqual(['TERMINATE']);
    expect(await actions(CMD)).toEqual([]);
  });

  test('gives way to a permission, and to an approval of the hash or of the tool above it', async () => {
    const block = rule('NOT_LISTED', 'RUN', 'DENY', 'REPUTATION');
    await change({ rules: [block, rule('tool.exe', 'RUN', 'ALLOW')] });
    expect(await actions(TOOL)).toEqual([]);
    await change({ rules: [block, rule('tool.exe', 'RUN', 'DENY')] });
    const installer = { path: 'c:\\program files\\setup\\setup.exe', children: [TOOL] };
    expect(await actions(installer)).toEqual(['DENY']);
    await list('WHITE_LIST', {
      override_type: 'IT_TOOL',
      path: '**\\setup\\*',
      include_child_processes: true,
    });
    expect([await actions(installer), await actions(TOOL)]).toEqual([[], ['DENY']]);
    await list('WHITE_LIST', hashOf(TOOL));
    expect(await play(server, SALES, TOOL)).toMatchObject({
      processes: [{ process_effective_reputation: 'COMPANY_WHITE_LIST' }],
      alerts: [],
    });
  });

  test('of a group reaches descendants, and follows its reporting action', async () => {
    const { id: group_id } = await call(groups.createRuleGroup, { body: { name: 'Tools' } });
    const body = { ...rule('tool.exe', 'NETWORK', 'DENY'), apply_to_descendent_processes: true };
    const { id: rule_id } = await call(groups.addGroupRule, { params: { group_id }, body });
    const run = { ...TOOL, children: [{ ...CMD, activity: [connects('203.0.113.9', 80)] }] };
    expect(await actions(run)).toEqual([]);
    await call(groups.importRuleGroups, { params, body: { rule_group_ids: [group_id] } });
    for (const [action, alerted, stopped] of [
      ['ALERT', ['DENY'], ['DENY']],
      ['SILENT', [], ['DENY']],
      ['REPORT', ['ALLOW_AND_LOG'], []],
      ['DISABLED', [], []],
    ]) {
      await call(groups.setPolicyReportingActions, {
        params: { ...params, group_id },
        body: [{ rule_id, action }],
      });
      const { processes, alerts } = await play(server, SALES, run);
      expect(alerts.map(({ sensor_action }) => sensor_action)).toEqual(alerted);
      expect(processes[0].sensor_action ?? []).toEqual(stopped);
    }
  });
});

test('a ban denies a run in every policy, whatever allows or bypasses it', async () => {
  await change({ rules: [rule('tool.exe', 'BYPASS_ALL', 'IGNORE')] });
  expect((await play(server, SALES, TOOL)).processes).toEqual([]);
  await list('BLACK_LIST', hashOf(TOOL));
  for (const device of [SALES, FINANCE])
    expect((await play(server, device, TOOL)).alerts).toMatchObject([
      { reason_code: 'R_BANNED', sensor_action: 'DENY' },
    ]);
  await list('BLACK_LIST', { override_type: 'CERT', signed_by: 'microsoft windows' });
  expect(await actions(CMD)).toEqual(['DENY']);
});

test('core prevention reports, blocks, or leaves an excluded process alone', async () => {
  const run = { ...TOOL, activity: [opens(system32('lsass'))] };
  const { id } = CONFIGS.credentials;
  expect(await actions(run)).toEqual(['ALLOW']);
  await change({ rule_configs: [{ id, parameters: { WindowsAssignmentMode: 'BLOCK' } }] });
  expect(await actions(run)).toEqual(['TERMINATE']);
  const criteria = [
    { type: 'initiator_process', attributes: [{ name: 'process_name', values: ['tool.exe'] }] },
  ];
  await change({ rule_configs: [{ id, exclusions: { windows: [{ criteria }] } }] });
  expect(await actions(run)).toEqual([]);
});

test('the first firewall rule that matches decides, and then the default rule', async () => {
  const outbound = (action, remote_ip_address) => ({
    name: action,
    action,
    direction: 'BOTH',
    protocol: 'TCP',
    remote_ip_address,
  });
  const rules = [outbound('ALLOW', '10.0.0.1-10.0.0.9'), outbound('BLOCK_ALERT', '10.0.0.0/24')];
  const parameters = { default_rule: { action: 'BLOCK' }, rule_groups: [{ name: 'Test', rules }] };
  await change({ rule_configs: [{ id: CONFIGS.firewall.id, parameters }] });
  for (const [address, stopped, types] of [
    ['10.0.0.9', [], []],
    ['10.0.0.10', ['DENY'], ['HOST_BASED_FIREWALL']],
    ['10.0.1.0', ['DENY'], []],
  ]) {
    const { processes, alerts } = await play(server, SALES, {
      ...TOOL,
      activity: [connects(address, 80)],
    });
    expect([processes[0].sensor_action ?? [], alerts.map(({ type }) => type)]).toEqual([
      stopped,
      types,
    ]);
  }
});

test('private logging and XDR decide what a sensor reports', async () => {
  await change({
    sensor_settings: [{ name: 'LOGGING_LEVEL', value: 'PRIVATE' }],
    rule_configs: [
      { id: CONFIGS.network.id, parameters: { enable_network_data_collection: false } },
    ],
  });
  const run = {
    ...CMD,
    args: '/c secret',
    activity: [connects('203.0.113.66', 443, 'cdn.invoices.example')],
  };
  expect(await play(server, SALES, run)).toMatchObject({
    processes: [{ process_cmdline: [CMD.path], netconn_domain: [] }],
    alerts: [],
  });
  expect(await actions(run, FINANCE)).toEqual(['ALLOW']);
});

test('binary uploads send each new unsigned program once, unless its path is denied', async () => {
  await call(setSensorSetting, { body: { name: 'UBS_OPT_IN', value: 'true' } });
  await change({ directory_action_rules: [{ path: 'c:\\secret\\**', file_upload: false }] });
  for (const path of ['c:\\secret\\a.exe', 'c:\\open\\b.exe', 'c:\\open\\b.exe', CMD.path])
    await play(server, SALES, { path });
  const { entries } = await call(searchUploads, { body: { query: 'requested_by:BINARY_UPLOADS' } });
  expect(entries).toMatchObject([{ path: 'c:\\open\\b.exe' }]);
});

test('live response cannot start a blocked program, and its attempt raises the alert', async () => {
  await change({ rules: [rule('notepad.exe', 'RUN', 'DENY')] });
  const { id: session_id } = await call(openLiveSession, { body: { device_id: SALES } });
  await server.pass(3000);
  const body = { name: 'create process', path: 'cmd /c notepad', wait: false };
  const { id: command_id } = await call(sendLiveCommand, { params: { session_id }, body });
  await server.pass(1000);
  expect(await call(getLiveCommand, { params: { session_id, command_id } })).toMatchObject({
    status: 'ERROR',
    result_desc: 'ERROR_ACCESS_DISABLED_BY_POLICY',
  });
  const { results } = await call(searchAlerts, { body: { query: 'blocked_name:notepad.exe' } });
  expect(results).toMatchObject([{ device_id: SALES, sensor_action: 'DENY' }]);
  expect((await server.findProcesses(`alert_id:${results[0].id}`)).num_found).toBe(1);
});

test('imported history is never blocked, alerted on or banned', async () => {
  const sha256_hash = 'ab'.repeat(32);
  await change({ rules: [rule('**', 'RUN', 'DENY')] });
  await call(setAutoBan, { body: { blackListThreatScore: 5 } });
  const record = {
    EventID: 1,
    Channel: 'Microsoft-Windows-Sysmon/Operational',
    Hostname: 'RECORDED',
    UtcTime: '2030-01-15 10:00:00.000',
    ProcessGuid: '{11111111-1111-1111-1111-111111111111}',
    ProcessId: 44,
    Image: 'C:\\Temp\\vssadmin.exe',
    CommandLine: 'vssadmin.exe delete shadows /all',
    Hashes: `SHA256=${sha256_hash}`,
  };
  const { job_id } = await call(importRecording, {
    query: { name: 'a.json' },
    body: new Blob([JSON.stringify(record)]),
  });
  expect((await server.finishJob(job_id)).result.alerts).toBeGreaterThan(0);
  const history = async () => [
    (await server.findProcesses('data_origin:IMPORTED')).results,
    (await call(searchAlerts, { body: { query: 'data_origin:IMPORTED' } })).results,
  ];
  const before = await history();
  expect(before[0][0].sensor_action).toBeUndefined();
  expect(before[1].filter(({ type }) => type !== 'WATCHLIST')).toEqual([]);
  expect((await call(searchOverrides, { body: {} })).results).toEqual([]);
  await list('BLACK_LIST', { override_type: 'SHA256', sha256_hash });
  expect(await history()).toEqual(before);
});

test('an intrusion alert leads to the description of its signature', async () => {
  const body = { query: 'type:INTRUSION_DETECTION_SYSTEM', time_range: { range: '-2w' } };
  const [{ tms_rule_id: id, threat_name: name }] = (await call(searchAlerts, { body })).results;
  expect(await call(getDetector, { params: { id } })).toMatchObject({ id, name });
});
