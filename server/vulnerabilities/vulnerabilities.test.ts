import { describe, expect, test } from 'vitest';
import { getDeviceProfile } from '../../api/inventory/profile';
import { downloadJobFile } from '../../api/jobs/jobs';
import { DAY, toIso } from '../../api/kit/time-range';
import * as assets from '../../api/vulnerabilities/assets';
import { actOnVulnerability } from '../../api/vulnerabilities/dismissals';
import * as summaries from '../../api/vulnerabilities/summaries';
import * as routes from '../../api/vulnerabilities/vulnerabilities';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { changeProfile, readProfile } from '../fleet/profiles';
import { deviceForRecordedHost, devices } from '../inventory/devices';
import { uuidOf } from '../kit/hashing';
import { orgWorld } from '../kit/world';
import { dailyAssessment, REASSESS_MS } from './assessments';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, { query: {}, ...request });
const org = () => orgWorld(server.backend.world, server.account().org_key);

const [OFFICE, AWAY, RETIRED] = [1, 12, 14];
const DISMISSED = { vulnerabilityVisibility: 'DISMISSED' };

const find = (body = {}, query = {}) => call(routes.searchVulnerabilities, { body, query });
const findAssets = (body = {}) => call(assets.searchAssets, { body });
const act = (cve_id, body) => call(actOnVulnerability, { params: { cve_id }, body });
const stateOf = (device_id) =>
  call(summaries.summariseDeviceVulnerabilities, { params: { device_id } });
const refresh = (device_id) =>
  call(assets.reassessDevice, { params: { device_id }, body: { action_type: 'REFRESH' } });

async function cvesOn(device_id) {
  const { results } = await call(routes.searchDeviceVulnerabilities, {
    params: { device_id },
    body: {},
  });
  return results.map(({ vuln_info }) => vuln_info.cve_id);
}

test('a device has a flaw exactly when its software is older than the fix', async () => {
  const affected = [];
  for (const { device_id, cve_ids } of (await findAssets()).results) {
    const { software } = await call(getDeviceProfile, { params: { device_id } });
    const zip = software.find(({ name }) => name === '7-Zip')?.version ?? '24.09';
    const lacksUpdate =
      software[0].vendor === 'Microsoft' && !software.some(({ name }) => name === 'KB5044285');
    expect(cve_ids.includes('CVE-2025-0411')).toBe(zip !== '24.09');
    expect(cve_ids.includes('CVE-2024-43572')).toBe(lacksUpdate);
    affected.push(lacksUpdate);
  }
  expect(new Set(affected)).toEqual(new Set([true, false]));
});

test('every number in the summary is the length of a list', async () => {
  const { monitored_assets, severity_summary } = await call(summaries.summariseVulnerabilities);
  expect(monitored_assets).toBe((await findAssets()).num_found);
  for (const [name, summary] of Object.entries(severity_summary)) {
    const severity = name === 'ALL' ? null : { value: name, operator: 'EQUALS' };
    const { results } = await find({ criteria: { severity } });
    expect(results).toHaveLength(summary.vuln_count);
    expect(results.reduce((sum, row) => sum + row.device_count, 0)).toBe(summary.total_vuln_count);
    for (const [os_type, system] of Object.entries(summary.asset_summary)) {
      const criteria = { severity, os_type, is_vulnerable: true, category: null };
      expect((await findAssets({ criteria })).num_found).toBe(system.vuln_assets_count);
      expect((await find({ criteria: { ...criteria, category: 'OS' } })).num_found).toBe(
        system.os_vuln_count,
      );
    }
  }
  const narrowed = await call(summaries.summariseVulnerabilities, {
    query: { severity: 'low', deploymentType: 'AWS,GCP' },
  });
  expect(Object.keys(narrowed.severity_summary)).toEqual(['LOW']);
  expect(narrowed.monitored_assets).toBe(
    (await findAssets({ criteria: { deployment_type: ['AWS', 'GCP'] } })).num_found,
  );
});

test.each([
  ['highest_risk_score', 'GREATER_THAN', 8, (row) => row.highest_risk_score > 8],
  ['vuln_count', 'LESS_THAN', '2', (row) => row.vuln_count < 2],
  ['device_type', 'NOT_EQUALS', 'endpoint', (row) => row.type === 'WORKLOAD'],
  ['name', 'LIKE', '%sales%', (row) => row.name.startsWith('SALES')],
  ['vm_id', 'IS_NULL', null, (row) => row.vm_id === ''],
  ['vm_id', 'IS_NOT_NULL', null, (row) => row.vm_id !== ''],
  ['last_sync_ts', 'LESS_THAN', '2030-01-15T00:00:00Z', (row) => row.last_sync_ts < '2030-01-15'],
])('%s %s %s', async (field, operator, value, holds) => {
  const all = (await findAssets()).results;
  const filter = { [field]: { operator, value } };
  const { results } = await findAssets({ criteria: filter });
  expect(results).toEqual(all.filter(holds));
  expect([0, all.length]).not.toContain(results.length);
  expect((await findAssets({ exclusions: filter })).num_found).toBe(all.length - results.length);
});

test('rows count from 0, and a walk gives each once', async () => {
  const all = (await find()).results.map(({ id }) => id);
  const walked = [];
  for (let start = 0; start < all.length; start += 7)
    walked.push(...(await find({ start, rows: 7 })).results.map(({ id }) => id));
  expect(walked).toEqual(all);
  expect(new Set(all).size).toBe(all.length);
});

test('a CVE lists its devices, by product and by vCenter', async () => {
  const [row] = (await find({ query: 'CVE-2024-43572' }, { dataForExport: 'true' })).results;
  const params = { cve_id: row.vuln_info.cve_id };
  const { results } = await call(assets.searchAffectedDevices, {
    params,
    body: { os_product_id: row.os_product_id },
  });
  expect(results.map(({ name }) => name).toSorted()).toEqual(row.affected_assets.toSorted());
  expect(await call(routes.getVulnerability, { params })).toEqual(row.vuln_info);

  const vcenter_uuid = uuidOf('vcenter', 'north');
  const hosted = org()
    .records.all(devices)
    .filter((device) => device.vcenter_uuid === vcenter_uuid && device.status === 'REGISTERED');
  expect(
    (await call(assets.searchVcenterAssets, { params: { vcenter_uuid }, body: {} })).num_found,
  ).toBe(hosted.length);
  expect(hosted.length).toBeGreaterThan(0);
});

describe('dismissal', () => {
  test('it is dismissed, edited and undismissed, keeping who and when', async () => {
    const [row] = (await find()).results;
    const { cve_id } = row.vuln_info;
    const criteria = { os_product_id: { operator: 'EQUALS', value: row.os_product_id } };
    const search = { criteria: { ...criteria, cve_id } };
    const created_at = toIso(server.clock.now());

    const [rule] = (
      await act(cve_id, {
        action_type: 'DISMISS',
        dismiss_reason: 'OTHER',
        notes: '  Isolated \n',
        criteria,
      })
    ).results;
    expect(rule).toMatchObject({ notes: 'Isolated', created_at });
    expect((await find(search)).num_found).toBe(0);
    const counted = await server.send(
      'POST',
      `${routes.searchVulnerabilities.path}&vulnerabilityVisibility=DISMISSED`,
      { body: JSON.stringify(search) },
    );
    expect((await counted.json()).num_found).toBe(1);

    await server.pass(1000);
    const rule_ids = [rule.rule_id];
    await act(cve_id, {
      action_type: 'DISMISS_EDIT',
      dismiss_reason: 'NON_ISSUE',
      notes: null,
      rule_ids,
    });
    await server.restart();
    expect((await find(search, DISMISSED)).results).toMatchObject([
      {
        dismiss_reason: 'NON_ISSUE',
        notes: null,
        dismissed_on: created_at,
        dismissed_by: rule.created_by,
        updated_at: toIso(server.clock.now()),
      },
    ]);

    expect((await act(cve_id, { action_type: 'UNDISMISS', rule_ids })).results).toMatchObject([
      { rule_id: rule.rule_id, dismiss_reason: null },
    ]);
    expect((await find(search)).results).toEqual([row]);
  });

  test('a deployment type narrows it', async () => {
    const cve_id = 'CVE-2024-53197';
    await act(cve_id, {
      action_type: 'DISMISS',
      dismiss_reason: 'NON_ISSUE',
      criteria: { deployment_type: { value: 'AWS' } },
    });
    const typesIn = async (query) =>
      new Set(
        (
          await call(assets.searchAffectedDevices, { params: { cve_id }, query, body: {} })
        ).results.map((row) => row.deployment_type),
      );
    expect(await typesIn(DISMISSED)).toEqual(new Set(['AWS']));
    expect(await typesIn({ vulnerabilityVisibility: 'ACTIVE' })).toEqual(new Set(['GCP']));
    expect(await typesIn({})).toEqual(new Set(['AWS', 'GCP']));
  });

  test.each([
    ['DISMISS_REASON_REQUIRED', { action_type: 'DISMISS' }],
    ['NOTES_REQUIRED', { action_type: 'DISMISS', dismiss_reason: 'OTHER', notes: ' ' }],
    [
      'VULNERABILITY_NOT_FOUND',
      { action_type: 'DISMISS', dismiss_reason: 'NON_ISSUE', criteria: { os_product_id: '1_1' } },
    ],
    ['RULE_IDS_REQUIRED', { action_type: 'UNDISMISS' }],
    ['RULE_NOT_FOUND', { action_type: 'UNDISMISS', rule_ids: [1] }],
  ])('%s', async (code, body) => {
    await expect(act('CVE-2024-43572', body)).rejects.toMatchObject({ code });
  });
});

describe('reassessment', () => {
  const onOffice = (change) =>
    org().transact((records) => change(records, records.get(devices, OFFICE)));
  const path = 'c:\\program files\\winrar\\winrar.exe';

  test('changed software shows only once the device has been read again', async () => {
    const winrar = {
      kind: 'APPLICATION',
      name: 'WinRAR',
      vendor: 'RARLAB',
      version: '6.22',
      install_time: toIso(0),
      path,
    };
    await onOffice((records, device) =>
      changeProfile(records, device, 'software', { put: [winrar] }),
    );
    await refresh(OFFICE);
    expect((await stateOf(OFFICE)).sync_status).toBe('IN_PROGRESS');
    expect(await cvesOn(OFFICE)).not.toContain('CVE-2023-38831');
    await server.pass(REASSESS_MS);
    expect(await stateOf(OFFICE)).toMatchObject({
      sync_status: 'COMPLETED',
      sync_type: 'MANUAL',
      last_sync_ts: toIso(server.clock.now()),
    });
    expect(await cvesOn(OFFICE)).toContain('CVE-2023-38831');
  });

  test('the daily reading finds that the program was deleted', async () => {
    await onOffice((records, device) =>
      changeProfile(records, device, 'files', {
        remove: [{ ...readProfile(records, device, 'files')[0], path }],
      }),
    );
    const now = server.clock.now();
    await dailyAssessment.run(org(), { since: now, now: now + DAY - 1 });
    expect(await cvesOn(OFFICE)).toContain('CVE-2023-38831');
    await dailyAssessment.run(org(), { since: now, now: now + DAY });
    expect(await cvesOn(OFFICE)).not.toContain('CVE-2023-38831');
  });

  test('an offline device waits, and nothing is said of retired or imported ones', async () => {
    await refresh(AWAY);
    await server.pass(REASSESS_MS);
    expect((await stateOf(AWAY)).sync_status).toBe('IN_PROGRESS');
    await expect(refresh(RETIRED)).rejects.toMatchObject({ code: 'DEVICE_NOT_MONITORED' });

    const host = { name: 'recorded', firstSeen: toIso(0), lastSeen: toIso(0) };
    const { id } = await org().transact((records) =>
      records.put(devices, deviceForRecordedHost(records, host)),
    );
    await expect(refresh(id)).rejects.toMatchObject({ code: 'IMPORTED_DEVICE' });
    expect(await stateOf(id)).toMatchObject({ monitored: false, sync_status: 'NOT_SUPPORTED' });
    expect(await cvesOn(id)).toEqual([]);
  });
});

test.each([
  [routes.exportVulnerabilities, routes.searchVulnerabilities],
  [assets.exportAssets, assets.searchAssets],
])('an export holds the rows of its search', async (exporting, searching) => {
  const body = { criteria: { severity: { value: 'CRITICAL' } }, rows: 1 };
  const { jobId } = await call(exporting, { body });
  const lines = (await (await call(downloadJobFile, { params: { job_id: jobId } })).text())
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength((await call(searching, { body })).num_found + 1);
  expect(lines[0]).toContain('simulated_risk_score');
});
