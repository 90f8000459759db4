import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { getAppliance, searchAppliances } from '../../api/connectors/appliances';
import { searchComputeResources } from '../../api/inventory/compute-resources';
import { actOnDevices, previewDeviceAction } from '../../api/inventory/device-actions';
import { getDevice, searchDevices } from '../../api/inventory/devices';
import { getDeviceProfile } from '../../api/inventory/profile';
import { downloadJobFile } from '../../api/jobs/jobs';
import { DAY, HOUR, MINUTE } from '../../api/kit/time-range';
import * as diagnostics from '../../api/sensors/diagnostics';
import * as files from '../../api/sensors/file-actions';
import { countInboxValues, getSensorTraffic, searchInbox } from '../../api/sensors/inbox';
import * as kits from '../../api/sensors/kits';
import * as settings from '../../api/sensors/settings';
import * as updates from '../../api/sensors/update-jobs';
import { sharedBackend } from '../app/test-backend';
import { binaryAt } from '../fleet/binaries';
import { deviceForRecordedHost, devices } from '../inventory/devices';
import { sha256 } from '../kit/hashing';
import { orgWorld } from '../kit/world';

const [AWAY, LOST, RETIRED] = [12, 13, 14];
const IMPLANT = binaryAt(String.raw`c:\users\{user}\appdata\roaming\syncsvc.exe`).sha256;
const RANSOMWARE = binaryAt(String.raw`c:\windows\temp\upd.exe`).sha256;

function helpersFor(server) {
  const call = (route, request = {}) => server.as().call(route, request);
  return {
    call,
    device: (device_id) => call(getDevice, { params: { device_id } }),
    find: async (criteria) => (await call(searchDevices, { body: { criteria } })).results,
    act: (action_type, device_id, options) =>
      call(actOnDevices, { body: { action_type, device_id, options } }),
    latest: async (deviceId) => (await call(searchInbox, { body: { deviceId } })).entries[0],
    resources: async (criteria) =>
      (await call(searchComputeResources, { body: { criteria } })).results,
  };
}

function form(parts) {
  const body = new FormData();
  for (const [name, part] of Object.entries(parts)) {
    body.set(name, typeof part === 'string' ? part : new Blob([JSON.stringify(part)]));
  }
  return { body };
}

describe('with the fleet still', () => {
  const server = sharedBackend({ sample: { devices: 150, processes: 300 } });
  const { call, device, find, act, latest, resources } = helpersFor(server);
  const running = async (device_id) =>
    (await call(getDeviceProfile, { params: { device_id } })).processes;
  const answered = async (deviceId) => (await server.pass(2000), latest(deviceId));

  test('a request is triggered, sent and done, and only then changes the device', async () => {
    await act('QUARANTINE', [2], { toggle: 'on' });
    for (const status of ['TRIGGERED', 'SENT', 'SUCCESS']) {
      expect(await latest(2)).toMatchObject({ action: 'QUARANTINE', status });
      expect((await device(2)).quarantined).toBe(status === 'SUCCESS');
      expect((await call(getSensorTraffic)).num_under_way).toBe(status === 'SUCCESS' ? 0 : 1);
      await server.pass(1000);
    }
    const body = { deviceId: 2 };
    expect(
      (await call(countInboxValues, { params: { list: 'status' }, body })).entries,
    ).toMatchObject([{ id: 'SUCCESS', total: 1 }]);
  });

  test('requests to one device are carried out in order', async () => {
    await act('BYPASS', [8], { toggle: 'OFF' });
    await act('BYPASS', [8], { toggle: 'ON' });
    await server.pass(2000);
    expect(await device(8)).toMatchObject({ status: 'BYPASS', passive_mode: true });
  });

  test('a scan takes a minute, unless the policy forbids it', async () => {
    await act('BACKGROUND_SCAN', [5, 7], { toggle: 'ON' });
    expect(await answered(7)).toMatchObject({
      status: 'ERROR',
      message: expect.stringContaining('does not allow'),
    });
    expect((await device(5)).scan_status).toBe('IN_PROGRESS');
    await server.pass(MINUTE, MINUTE);
    expect((await device(5)).scan_status).toBe('COMPLETED');
  });

  test('a device is deleted only once its sensor is uninstalled, and its inbox outlives it', async () => {
    await expect(act('DELETE_SENSOR', [10])).rejects.toMatchObject({ code: 'STILL_REGISTERED' });
    await act('UNINSTALL_SENSOR', [10]);
    await server.pass(2000);
    await expect(act('QUARANTINE', [10], { toggle: 'ON' })).rejects.toMatchObject({
      code: 'NO_SENSOR',
    });
    await act('DELETE_SENSOR', [10]);
    expect(await answered(10)).toMatchObject({ action: 'DELETE_DEVICE', status: 'SUCCESS' });
    await expect(device(10)).rejects.toMatchObject({ status: 404 });
  });

  test('an imported device is refused by id, skipped by a search, and has no profile', async () => {
    const time = '2020-01-01T00:00:00.000Z';
    const { id } = await orgWorld(server.backend.world, server.account().org_key).transact(
      (records) =>
        records.put(
          devices,
          deviceForRecordedHost(records, {
            name: 'Evidence',
            os: 'LINUX',
            firstSeen: time,
            lastSeen: time,
          }),
        ),
    );
    expect(await device(id)).toMatchObject({
      os: 'LINUX',
      is_online: false,
      last_contact_time: time,
    });
    await expect(act('BYPASS', [9, id], { toggle: 'OFF' })).rejects.toMatchObject({
      code: 'IMPORTED_DEVICE',
    });
    await expect(running(id)).rejects.toMatchObject({ code: 'IMPORTED_DEVICE' });
    expect((await latest(9))?.action).toBeUndefined();

    const body = { action_type: 'BYPASS', search: { criteria: { id: [9, AWAY, RETIRED, id] } } };
    expect(await call(previewDeviceAction, { body })).toMatchObject({
      device_ids: [9, AWAY],
      num_offline: 1,
      skipped: [
        { reason: 'NO_SENSOR', count: 1 },
        { reason: 'IMPORTED_DEVICE', count: 1 },
      ],
    });
    await call(actOnDevices, { body: { ...body, options: { toggle: 'OFF' } } });
    expect([(await answered(9)).status, (await latest(AWAY)).status, await latest(id)]).toEqual([
      'SUCCESS',
      'TRIGGERED',
      undefined,
    ]);
  });

  test('each action needs its own permission, its option and known devices', async () => {
    const body = { action_type: 'BYPASS', device_id: [999_999], options: { toggle: 'ON' } };
    await expect(server.as('analyst').call(actOnDevices, { body })).rejects.toMatchObject({
      status: 403,
    });
    await expect(call(actOnDevices, { body })).rejects.toThrow('Device 999999 was not found.');
    await expect(act('BYPASS', [1])).rejects.toMatchObject({
      details: { field: 'options.toggle' },
    });
    await expect(act('UNINSTALL_SENSOR')).rejects.toMatchObject({ status: 400 });
  });

  test('a process is killed once, and a protected one not at all', async () => {
    const kill = async (body) => (
      await call(files.killProcess, { body: { device_id: 1, ...body } }),
      answered(1)
    );
    const named = async (name) => (await running(1)).find(({ path }) => path.endsWith(name));
    const { process_guid } = await named('syncsvc.exe');
    expect(await kill({ process_guid })).toMatchObject({ status: 'SUCCESS' });
    expect(await kill({ process_guid })).toMatchObject({
      message: 'The process is no longer running.',
    });
    expect(await kill({ process_pid: (await named('lsass.exe')).pid })).toMatchObject({
      status: 'ERROR',
    });
    expect(await named('syncsvc.exe')).toBeUndefined();
  });

  test('a file is uploaded, and then deleted with its process wherever it is', async () => {
    const request = { params: { hash: RANSOMWARE.toUpperCase() }, body: {} };
    expect(await call(files.getHashReputation, { params: request.params })).toMatchObject({
      fileName: 'upd.exe',
      reputation: 'NOT_LISTED',
    });
    expect((await call(files.findHashHolders, request)).names).toEqual(['APP-003']);
    await call(files.uploadHash, request);
    await call(files.deleteHash, request);
    await server.pass(2000);
    expect((await call(files.searchUploads, { body: { query: 'upd.exe' } })).entries).toMatchObject(
      [{ deviceId: 3 }],
    );
    expect((await running(3)).filter(({ path }) => path.endsWith('upd.exe'))).toEqual([]);
    await expect(call(files.deleteHash, request)).rejects.toMatchObject({ code: 'NO_DEVICES' });
  });

  test.each([
    ['xyz', undefined, 'INVALID_PARAMETER'],
    [IMPLANT, [2], 'FILE_ABSENT'],
    [IMPLANT, [999_999], 'NOT_FOUND'],
    [binaryAt(String.raw`c:\windows\system32\cmd.exe`).sha256, [1], 'TRUSTED_FILE'],
  ])('deleting %s on %o is refused with %s', async (hash, deviceIds, code) => {
    await expect(
      call(files.deleteHash, { params: { hash }, body: { deviceIds } }),
    ).rejects.toMatchObject({ code });
  });

  test('a hash that no sensor has reported has no reputation', async () => {
    expect(
      (await server.send('GET', files.getHashReputation.path.replace('{hash}', sha256('x'))))
        .status,
    ).toBe(204);
  });

  test('logs hold performance figures while monitoring is on, which a reset ends', async () => {
    const params = { device_id: 6 };
    async function collect() {
      await call(diagnostics.requestSensorLogs, { params });
      await expect(call(diagnostics.requestSensorLogs, { params })).rejects.toMatchObject({
        code: 'ALREADY_REQUESTED',
      });
      await server.pass(2000);
      const [{ path }] = (
        await (await server.send('GET', '/adminServices/v5/device/6/logs')).json()
      ).files;
      return (await server.send('GET', path)).text();
    }
    await call(diagnostics.setPerformanceMonitoring, { params, body: { enabled: true } });
    expect(await collect()).toContain('PERFORMANCE');
    await call(diagnostics.resetSensor, { params });
    expect(await collect()).not.toContain('PERFORMANCE');
    expect((await device(6)).last_reset_time).not.toBeNull();
  });

  test('an online appliance exports its logs, and an offline one says why not', async () => {
    const [online, offline] = (await call(searchAppliances, { body: {} })).results;
    const body = { job_type: 'APPLIANCE_EXPORT_LOGS', service_name: 'DISCOVERY' };
    const exportFrom = ({ appliance_uuid }) =>
      call(diagnostics.exportApplianceLogs, { params: { appliance_id: appliance_uuid }, body });
    const params = await exportFrom(online);
    const text = await (await call(downloadJobFile, { params })).text();
    expect([text.includes('Discovered'), text.includes('Installed')]).toEqual([true, false]);
    expect((await call(getAppliance, { params: online })).log_export_details).toMatchObject(params);
    await expect(exportFrom(offline)).rejects.toMatchObject({ code: 'APPLIANCE_OFFLINE' });
  });

  test('an update counts each sensor, is renamed, exported, and cancelled where it waits', async () => {
    const [old] = await find({ sensor_version: ['4.0.3'], os: ['WINDOWS'], is_online: true });
    const [current] = await find({ sensor_version: ['4.1.2'], os: ['WINDOWS'], is_online: true });
    const sensor_version = { WINDOWS: '4.1.0', MAC: '4.1.0', RHEL: '4.1.0', UBUNTU: '4.1.0' };
    const body = {
      name: 'Trial',
      options: { sensor_version },
      device_id: [old.id, current.id, LOST],
    };
    const params = { job_id: (await call(updates.createUpdateJob, { body })).id };
    await server.pass(2000);
    expect(await call(updates.getUpdateJob, { params })).toMatchObject({
      status: 'IN_PROGRESS',
      num_completed: 1,
      num_failed: 1,
      num_waiting: 1,
    });
    expect((await device(old.id)).sensor_version).toBe('4.1.0');

    await expect(
      call(updates.renameUpdateJob, { params, body: { name: 'servers to 4.1.2' } }),
    ).rejects.toMatchObject({ status: 409 });
    await call(updates.renameUpdateJob, { params, body: { name: 'Renamed' } });
    await call(updates.cancelUpdateJob, { params });
    await expect(call(updates.cancelUpdateJob, { params })).rejects.toMatchObject({
      code: 'NOTHING_TO_CANCEL',
    });
    expect(
      (await call(updates.searchUpdateJobs, { body: { query: 'renamed' } })).results,
    ).toMatchObject([{ status: 'CANCELLED' }]);
    expect((await device(LOST)).sensor_pending_update).toBe(false);
    const page = await call(updates.searchUpdateSensors, { params, body: { start: 1, rows: 1 } });
    expect(page).toMatchObject({
      num_found: 3,
      results: [{ deviceId: current.id, status: 'ERROR' }],
    });
    const file = await call(downloadJobFile, {
      params: await call(updates.exportUpdateSensors, { params, body: {} }),
    });
    expect(await file.text()).toContain('cannot go back from 4.1.2 to 4.1.0');
    await expect(
      act('UPDATE_SENSOR_VERSION', [1], { sensor_version: { WINDOWS: '9' } }),
    ).rejects.toThrow('No WINDOWS kit 9');
  });

  test('installing makes a device in its groups, and each refusal and failure has its code', async () => {
    const install = ({ id }, more) =>
      call(
        kits.installSensors,
        form({
          action_type: 'INSTALL',
          install_request: { compute_resources: [{ compute_resource_id: id }], ...more?.request },
          ...more?.parts,
        }),
      );
    const codeOf = (...args) => install(...args).catch(({ code }) => code);
    const [ready, stopped] = await resources({ deployment_type: ['AWS'] });
    const [ineligible] = await resources({ eligibility: ['NOT_ELIGIBLE'] });
    const template = await (await call(kits.downloadConfigTemplate)).text();
    await call(settings.renewRegistrationCode);
    expect(await codeOf(ready, { parts: { file: template } })).toBe('INVALID_COMPANY_CODE');
    expect(
      await codeOf(ready, { request: { sensor_types: [{ type: ready.os_type, version: '9' }] } }),
    ).toBe('SENSOR_KIT_NOT_FOUND');
    expect([await codeOf({ id: 'x' }), await codeOf(ineligible)]).toEqual([
      'RESOURCE_NOT_FOUND',
      'NOT_ELIGIBLE',
    ]);

    const archive = unzipSync(
      new Uint8Array(await (await call(kits.downloadInstallScripts)).arrayBuffer()),
    );
    await install(ready, { parts: { file: strFromU8(archive['sensor.ini']) } });
    await install(stopped);
    expect(await codeOf(ready)).toBe('INSTALL_IN_PROGRESS');
    await server.pass(2000);
    expect(await codeOf(ready)).toBe('ALREADY_INSTALLED');
    const [done, failed] = (await call(kits.listInstallations)).results;
    expect(failed).toMatchObject({ status: 'ERROR', error_code: 'POWERED_OFF' });
    expect(await device(done.device_id)).toMatchObject({
      name: ready.name,
      policy_name: 'Servers',
      is_online: true,
    });
  });

  test('a kit is what its listing and its link say', async () => {
    const { publishedKits } = await call(kits.listKits, { query: { deploymentType: 'AWS' } });
    expect(Object.keys(publishedKits)).not.toContain('MAC');
    const [{ path, hash }] = publishedKits.RHEL['4.1.2'];
    expect(sha256(await (await server.send('GET', path)).text())).toBe(hash);
    const sensor_types = [{ type: 'RHEL', version: '4.1.2' }, { type: 'SUSE' }];
    expect(
      (await call(kits.getKitLinks, form({ sensor_url_request: { sensor_types } }))).sensor_infos,
    ).toMatchObject([
      { sensor_url: `http://127.0.0.1${path}` },
      { error_code: 'SENSOR_KIT_NOT_FOUND' },
    ]);
  });

  test("an invited owner's device registers, and they need the current code to uninstall it", async () => {
    const body = { owners: [{ email: 'new.starter@example.com', os: 'MAC' }] };
    const [device_id] = (await call(kits.inviteOwners, { body })).deviceIds;
    await expect(call(kits.inviteOwners, { body })).rejects.toMatchObject({
      code: 'ALREADY_INVITED',
    });
    expect((await device(device_id)).status).toBe('PENDING');
    await server.pass(MINUTE, MINUTE);
    expect(await device(device_id)).toMatchObject({
      status: 'REGISTERED',
      sensor_version: '4.1.2',
    });

    const uninstall = (id, { deregistrationPassword: code }) =>
      call(kits.deregisterWithCode, { params: { device_id: id }, body: { code } });
    const [old, current] = [
      await call(settings.getCompanyCodes),
      await call(settings.renewDeregistrationCode),
    ];
    await expect(uninstall(device_id, old)).rejects.toMatchObject({ code: 'INVALID_COMPANY_CODE' });
    await expect(uninstall(3, current)).rejects.toMatchObject({ code: 'UNINSTALL_FORBIDDEN' });
    await uninstall(device_id, current);
    expect((await device(device_id)).status).toBe('DEREGISTERED');
  });
});

describe('with background activity', () => {
  const server = sharedBackend({ sample: { devices: 150, processes: 300 }, hasBackground: true });
  const { call, device, find, act, latest, resources } = helpersFor(server);
  const countProcesses = async (query) => (await server.findProcesses(query)).num_found;

  test('nothing happens in read-only mode', async () => {
    const before = [await device(1), await countProcesses('*:*')];
    server.isReadOnly = true;
    await server.pass(HOUR, HOUR);
    expect([await device(1), await countProcesses('*:*')]).toEqual(before);
    server.isReadOnly = false;
  });

  test('next week the fleet has checked in, reported, and answered what waited', async () => {
    await act('QUARANTINE', [1, AWAY, LOST], { toggle: 'ON' });
    await act('BYPASS', [2], { toggle: 'ON' });
    await server.pass(10 * MINUTE, 5 * MINUTE);
    expect((await latest(AWAY)).status).toBe('TRIGGERED');
    const since = `device_timestamp:[${new Date(server.clock.now()).toISOString()} TO *]`;
    await server.pass(7 * DAY, 7 * DAY);
    await server.pass(2000);

    expect(server.clock.now() - Date.parse((await device(1)).last_contact_time)).toBeLessThan(
      MINUTE,
    );
    expect([(await latest(AWAY)).status, (await latest(LOST)).status]).toEqual([
      'SUCCESS',
      'TRIGGERED',
    ]);
    expect(await countProcesses(since)).toBeGreaterThan(3000);
    expect(await countProcesses(`${since} AND device_id:1`)).toBeGreaterThan(0);
    expect(
      await countProcesses(
        `${since} AND (device_id:(2 OR ${LOST}) OR (device_id:1 AND netconn_count:[1 TO *]))`,
      ),
    ).toBe(0);
  });

  test('the automatic settings deregister, delete and install on the clock', async () => {
    const silent = () => find({ status: ['INACTIVE'], deployment_type: ['VDI', 'WORKLOAD'] });
    const [victim] = await silent();
    const rule = { enabled: true, inactiveInterval: 30 * DAY };
    await call(settings.setAutoDeregister, { body: { vdi: rule, workload: rule } });
    await call(settings.setAutoDelete, { body: { enabled: true, interval: HOUR } });
    await call(settings.setAutoInstall, { body: { value: true } });
    await server.pass(MINUTE, MINUTE);
    await server.pass(2000);
    expect([await silent(), (await device(victim.id)).status]).toEqual([[], 'DEREGISTERED']);
    await expect(device(RETIRED)).rejects.toMatchObject({ status: 404 });
    const waiting = await resources({
      installation_status: ['NOT_INSTALLED'],
      eligibility: ['ELIGIBLE'],
    });
    expect(new Set(waiting.map(({ deployment_type }) => deployment_type))).toEqual(
      new Set(['VDI', 'AWS', 'AZURE', 'GCP']),
    );
    await server.pass(HOUR, HOUR);
    await expect(device(victim.id)).rejects.toMatchObject({ status: 404 });
  });
});
