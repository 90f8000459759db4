import { describe, expect, test } from 'vitest';
import * as sets from '../../api/compliance/benchmark-sets';
import * as bundles from '../../api/compliance/bundles';
import * as results from '../../api/compliance/results';
import * as rules from '../../api/compliance/rules';
import { getComplianceSettings, updateComplianceSettings } from '../../api/compliance/settings';
import { downloadJobFile } from '../../api/jobs/jobs';
import { DAY, HOUR, toIso } from '../../api/kit/time-range';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { changeProfile, readProfile } from '../fleet/profiles';
import { devices } from '../inventory/devices';
import { orgWorld } from '../kit/world';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, request);
const org = () => orgWorld(server.backend.world, server.account().org_key);

const [SERVERS, DESKTOPS, MACS] = [
  'Windows Server baseline',
  'Windows desktop baseline',
  'macOS baseline',
];
const APP = 3;

const setNamed = async (name) =>
  (await call(sets.searchBenchmarkSets, { body: { criteria: { name: [name] } } })).results[0];

async function on(name, route, body = {}, params = {}) {
  return call(route, {
    params: { set_id: (await setNamed(name)).id, ...params },
    ...(route.body && { body }),
  });
}

const rowOf = async (name, id) =>
  (await on(name, results.searchWorkloads, { criteria: { device_id: [id] } })).results[0];

test("each verdict follows from the device's own settings", async () => {
  const found = await on(DESKTOPS, results.searchRuleVerdicts, {}, { rule_id: 'screen-lock' });
  for (const { device_id, compliance_result, message } of found.results) {
    const { value } = readProfile(
      org().records,
      org().records.get(devices, device_id),
      'settings',
    ).find(({ name }) => name === 'screen_lock_minutes');
    expect([compliance_result, message]).toEqual(
      value === 10 ? [true, 'Found: 10.'] : [false, 'Found: 60. Expected: from 1 to 15.'],
    );
  }
  expect(found.num_found).toBeGreaterThan(5);
});

test('the summary, the rules and the devices agree', async () => {
  const summary = await on(DESKTOPS, results.summariseCompliance);
  const byRule = (await on(DESKTOPS, results.searchRuleResults)).results;
  const byDevice = (await on(DESKTOPS, results.searchDeviceResults)).results;
  const passed = byRule.reduce((sum, rule) => sum + rule.compliant_assets, 0);
  expect(summary.compliance_percentage).toBe(
    Math.floor((passed * 1000) / (byRule.length * byDevice.length)) / 10,
  );
  expect(summary.compliant_assets).toBe(
    byDevice.filter((row) => row.compliance_percentage === 100).length,
  );
  expect(summary.non_compliant_assets).toBe(byDevice.length - summary.compliant_assets);
  expect((await on(DESKTOPS, results.searchWorkloads)).num_found).toBe(
    byDevice.length + summary.not_assessed_assets,
  );
  expect(summary.non_compliant_assets).toBeGreaterThan(0);
});

test('a mended registry value passes once the device is reassessed', async () => {
  const verdict = async () =>
    (
      await on(
        SERVERS,
        results.searchDeviceVerdicts,
        { criteria: { rule_id: ['protected-lsa'] } },
        { device_id: APP },
      )
    ).results[0].compliance_result;
  const value = {
    path: 'HKLM\\SYSTEM\\CurrentControlSet\\Control\\Lsa\\RunAsPPL',
    type: 'REG_DWORD',
    data: '1',
    modified_time: toIso(0),
  };
  await org().transact((records) =>
    changeProfile(records, records.get(devices, APP), 'registry', { put: [value] }),
  );
  expect(await verdict()).toBe(false);
  await on(SERVERS, sets.actOnBenchmarkDevices, { action: 'REASSESS', device_ids: [String(APP)] });
  expect(await verdict()).toBe(true);
});

test('a disabled rule stops counting, and a bad id changes nothing', async () => {
  const before = (await setNamed(SERVERS)).compliance_percentage;
  const off = { rule_id: 'protected-lsa', enabled: false };
  await expect(
    on(SERVERS, rules.switchRules, [off, { rule_id: 'ssh-root', enabled: false }]),
  ).rejects.toMatchObject({ status: 404 });
  expect((await setNamed(SERVERS)).compliance_percentage).toBe(before);

  expect(await on(SERVERS, rules.switchRules, [off])).toMatchObject([
    { id: off.rule_id, enabled: false },
  ]);
  expect((await setNamed(SERVERS)).compliance_percentage).toBeGreaterThan(before);
  const details = await on(SERVERS, rules.getRule, {}, { rule_id: off.rule_id });
  expect(details).toMatchObject({ enabled: false, profile: ['Level 2'] });
  expect(await on(SERVERS, rules.listSections)).toContainEqual({
    section_id: details.section_id,
    section_name: details.section_name,
    parent_id: null,
  });
});

test('an excluded device stays out of assessments until it is included', async () => {
  await on(SERVERS, sets.actOnBenchmarkDevices, {
    action: 'EXCLUDE',
    device_ids: [APP],
    reason: ' Lab ',
  });
  await on(SERVERS, sets.actOnBenchmarkSet, { action: 'REASSESS' });
  expect(await rowOf(SERVERS, APP)).toMatchObject({
    status: 'EXCLUDED',
    reason: 'Lab',
    compliance_percentage: null,
  });
  expect(
    (await on(SERVERS, results.searchDeviceResults, { criteria: { device_id: [APP] } })).num_found,
  ).toBe(0);
  await on(SERVERS, sets.actOnBenchmarkDevices, { action: 'INCLUDE', device_ids: [APP] });
  expect(await rowOf(SERVERS, APP)).toMatchObject({
    excluded_on: null,
    last_assess_time: toIso(server.clock.now()),
  });
});

test('a set is duplicated, edited, enabled and deleted', async () => {
  const copy = await on(DESKTOPS, sets.cloneBenchmarkSet, { name: ' Copy ' });
  expect(copy).toMatchObject({
    name: 'Copy',
    type: 'Custom',
    enabled: false,
    compliance_percentage: null,
  });
  await on('Copy', sets.updateBenchmarkSet, { name: 'Virtual', deployment_type: ['vdi'] });
  await on('Virtual', sets.actOnBenchmarkSet, { action: 'ENABLE' });
  const assessed = (await on('Virtual', results.searchDeviceResults)).results;
  expect(new Set(assessed.map(({ deployment_type }) => deployment_type))).toEqual(new Set(['VDI']));
  await on('Virtual', sets.deleteBenchmarkSet);
  expect(await setNamed('Virtual')).toBeUndefined();
});

test.each([
  ['BENCHMARK_SET_DISABLED', MACS, sets.actOnBenchmarkSet, { action: 'REASSESS' }],
  [
    'BENCHMARK_SET_DISABLED',
    MACS,
    sets.actOnBenchmarkDevices,
    { action: 'EXCLUDE', device_ids: [5] },
  ],
  [
    'DEVICE_NOT_COVERED',
    SERVERS,
    sets.actOnBenchmarkDevices,
    { action: 'REASSESS', device_ids: [1] },
  ],
  ['DEFAULT_BENCHMARK_SET', MACS, sets.updateBenchmarkSet, { name: 'Other' }],
  ['DEFAULT_BENCHMARK_SET', MACS, sets.deleteBenchmarkSet, {}],
  ['DUPLICATE_NAME', MACS, sets.cloneBenchmarkSet, { name: SERVERS.toUpperCase() }],
])('%s from %s', async (code, name, route, body) => {
  await expect(on(name, route, body)).rejects.toMatchObject({ code });
});

test.each([
  [results.exportDeviceResults, results.searchDeviceResults],
  [results.exportWorkloads, results.searchWorkloads],
  [results.exportRuleResults, results.searchRuleResults],
  [results.exportDeviceVerdicts, results.searchDeviceVerdicts],
  [results.exportRuleVerdicts, results.searchRuleVerdicts],
])('an export holds every row of its search', async (exporting, searching) => {
  const request = [{ rows: 1 }, { device_id: 1, rule_id: 'firewall' }];
  const params = await on(DESKTOPS, exporting, ...request);
  const lines = (await (await call(downloadJobFile, { params })).text()).trim().split('\r\n');
  expect(lines).toHaveLength((await on(DESKTOPS, searching, ...request)).num_found + 1);
  expect(lines.length).toBeGreaterThan(2);
});

test('only the recent update is listed, with its differences, until it is acknowledged', async () => {
  const [update, ...older] = (await call(bundles.listBundleUpdates)).results;
  expect(older).toEqual([]);
  const params = { bundle_id: update.bundle_id, version: update.new_version };
  const { results: changes } = await call(bundles.compareBundleVersions, { params, body: update });
  expect(Object.fromEntries(changes.map(({ rule_id, change }) => [rule_id, change]))).toEqual({
    'password-length': 'CHANGED',
    'protected-lsa': 'ADDED',
    'old-update': 'REMOVED',
    'latest-update': 'ADDED',
  });
  await call(bundles.acknowledgeBundleUpdate, { params });
  expect((await call(bundles.listBundleUpdates)).results).toEqual([]);
  await expect(
    call(bundles.acknowledgeBundleUpdate, { params: { ...params, version: '9' } }),
  ).rejects.toMatchObject({ status: 404 });
});

describe('the schedule', () => {
  const body = {
    scan_schedule: 'FREQ=DAILY;BYHOUR=22;BYMINUTE=0;BYSECOND=0',
    scan_timezone: 'Asia/Tokyo',
  };
  const lastTime = async (name) => (await on(name, results.summariseCompliance)).last_assess_time;

  test('it assesses enabled sets on the clock, across a restart, and books the next', async () => {
    const due = server.clock.now() + HOUR;
    expect(await call(updateComplianceSettings, { body })).toEqual({
      ...body,
      next_scan_time: toIso(due),
    });
    await server.restart();
    await server.pass(HOUR - 1, HOUR);
    expect(await lastTime(DESKTOPS)).not.toBe(toIso(due));
    await server.pass(1);
    expect([await lastTime(DESKTOPS), await lastTime(MACS)]).toEqual([toIso(due), null]);
    expect((await call(getComplianceSettings)).next_scan_time).toBe(toIso(due + DAY));
    await server.pass(DAY, DAY);
    expect(await lastTime(DESKTOPS)).toBe(toIso(due + DAY));
  });

  test.each([
    ['INVALID_SCHEDULE', { scan_schedule: 'FREQ=HOURLY' }],
    ['INVALID_TIME_ZONE', { scan_timezone: 'Mars' }],
  ])('%s', async (code, change) => {
    await expect(
      call(updateComplianceSettings, { body: { ...body, ...change } }),
    ).rejects.toMatchObject({ code });
    expect(await call(getComplianceSettings)).toMatchObject(body);
  });
});
