import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { searchAuditLog } from '../../api/audit/logs';
import { createConnector } from '../../api/connectors/api-keys';
import { actOnDevices } from '../../api/inventory/device-actions';
import { searchDevices } from '../../api/inventory/devices';
import { DAY, HOUR, toIso } from '../../api/kit/time-range';
import * as controls from '../../api/lab/controls';
import { addFault, listFaults } from '../../api/lab/faults';
import { createAlert, createDevice, createProcess } from '../../api/lab/fixtures';
import * as snapshots from '../../api/lab/snapshots';
import { getLiveSession, openLiveSession } from '../../api/live-response/sessions';
import { routesByArea } from '../../api/routes';
import { checkHealth } from '../../api/session/health';
import { checkSession, signIn } from '../../api/session/sessions';
import { watchQuery } from '../../api/watchlists/watchlists';
import { TEST_NOW, TestBackend } from '../app/test-backend';
import { sharedLab } from './test-lab';

const TINY = { devices: 12, processes: 20 };

async function started(options) {
  const server = new TestBackend(options);
  await server.start();
  onTestFinished(() => server.stop());
  return server;
}

async function signedIn(server, persona) {
  const { username, password } = server.account(persona);
  const browser = server.browser();
  await browser.call(signIn, { body: { username, password } });
  return browser;
}

test('the lab is the operator’s alone, and by default only with a sample on loopback', async () => {
  const options = { sample: TINY, hasLab: undefined };
  const server = await started(options);
  const others = [await server.withRole('BETA_SUPER_ADMIN'), await signedIn(server, 'outsider')];
  for (const api of [...others, server.as('support'), server.as('mdr')]) {
    for (const route of routesByArea.lab) {
      const params = { name: 'x', run_id: 1, fault_id: 1, scenario_id: 'x' };
      await expect(api.call(route, { params })).rejects.toMatchObject({ status: 403 });
    }
  }
  const readState = (api) => api.call(controls.getLabState, {});
  expect((await readState(await signedIn(server, 'admin'))).time).toBe(toIso(TEST_NOW));

  options.host = '0.0.0.0';
  await server.restart();
  const isOff = { status: 403, code: 'LAB_OFF', message: expect.stringContaining('--lab') };
  await expect(readState(server.as())).rejects.toMatchObject(isOff);
  const empty = await started({ hasLab: undefined });
  await expect(readState(empty.as())).rejects.toMatchObject(isOff);
});

test('a first start takes its token, time and fixtures, and a reset returns to them', async () => {
  const token = 'CHOSENSECRET1/KEY1';
  const time = Date.UTC(2024, 1, 29);
  const fixtures = {
    devices: [{ name: 'web-1', os: 'LINUX' }],
    processes: [{ device_name: 'WEB-1', process_name: '/usr/bin/nc' }],
    alerts: [{ id: 'first', device_name: 'web-1', severity: 9 }],
  };
  const server = await started({ hasLab: true, token, time, fixtures });
  expect(server.account().api_token).toBe(token);
  await server.as().call(createAlert, { body: {} });
  await server.as().call(snapshots.resetLab, {});
  expect((await server.as().call(searchAlerts, { body: {} })).results).toMatchObject([
    { id: 'first', device_os: 'LINUX', backend_timestamp: toIso(time) },
  ]);
  expect((await server.findProcesses('process_name:nc')).num_found).toBe(1);
});

test('a fixture that cannot be stored stops the start, and is named', async () => {
  const server = new TestBackend({ fixtures: { alerts: [{}, { device_id: 9 }] } });
  onTestFinished(server.folder.remove);
  await expect(server.start()).rejects.toThrow('alerts[1]: Device 9 was not found.');
});

test('a server that was started read-only cannot be changed from the lab', async () => {
  const server = await started({ hasLab: true, isReadOnly: () => true });
  for (const [route, body] of [
    [controls.setReadOnly, { is_read_only: false }],
    [controls.advanceClock, { seconds: 1 }],
    [snapshots.resetLab],
    [createDevice, {}],
  ]) {
    await expect(server.as().call(route, { body })).rejects.toMatchObject({ code: 'READ_ONLY' });
  }
});

describe('on an empty server', () => {
  const { server, call } = sharedLab();
  afterEach(() => call(snapshots.resetLab));

  const deviceNames = async (api = server.as()) =>
    (await api.call(searchDevices, { body: {} })).results.map(({ name }) => name).toSorted();
  const newDevice = (body = {}) => call(createDevice, { body });

  test('a process meets the watchlists, and fixtures keep their fields', async () => {
    const { id } = await newDevice({ name: 'away', is_online: false, sensor_version: '3.9' });
    expect((await call(searchDevices, { body: {} })).results).toMatchObject([
      { id, is_online: false, sensor_version: '3.9', data_origin: 'SIMULATED' },
    ]);
    await call(watchQuery, { body: { name: 'Odd', query: 'netconn_port:4444', severity: 7 } });
    const fields = {
      process_name: 'c:\\temp\\odd.exe',
      process_cmdline: 'odd -x',
      process_pid: 77,
    };
    const made = await call(createProcess, { body: { ...fields, netconn_port: 4444 } });
    expect((await call(searchAlerts, { body: {} })).results).toMatchObject([
      { ...fields, id: made.alert_ids[0], process_guid: made.process_guid, device_id: id },
    ]);
    await expect(newDevice({ hostname: 'typo' })).rejects.toMatchObject({ status: 400 });
    await expect(newDevice({ org_key: 'NONE' })).rejects.toMatchObject({ status: 404 });
  });

  test('sensors wait while the clock is paused, until it is advanced or work is settled', async () => {
    const { id } = await newDevice();
    await call(controls.pauseClock, { body: { is_paused: true } });
    const { id: session_id } = await call(openLiveSession, { body: { device_id: id } });
    const status = async () => (await call(getLiveSession, { params: { session_id } })).status;
    await server.pass(10_000);
    expect(await status()).toBe('PENDING');
    const state = await call(controls.advanceClock, { body: { seconds: 2 } });
    expect(state).toMatchObject({ is_paused: true, offset_seconds: -8 });
    expect(await status()).toBe('ACTIVE');

    const body = { action_type: 'QUARANTINE', device_id: [id], options: { toggle: 'ON' } };
    await call(actOnDevices, { body });
    await call(controls.settle);
    expect((await call(searchDevices, { body: {} })).results[0].quarantined).toBe(true);
    expect((await call(controls.getLabState)).time).toBe(state.time);
  });

  test('advancing expires other sessions but not the operator’s, and outlasts a restart', async () => {
    const [own, other] = [await signedIn(server), await signedIn(server)];
    await own.call(controls.advanceClock, { body: { seconds: DAY / 1000 } });
    await server.restart();
    expect((await own.call(checkSession, {})).serverTime).toBe(server.clock.now() + DAY);
    await expect(other.call(checkSession, {})).rejects.toMatchObject({ status: 401 });

    await own.call(snapshots.resetLab, {});
    expect((await own.call(checkSession, {})).serverTime).toBe(server.clock.now());
    server.clock.advance(HOUR);
    await expect(own.call(checkSession, {})).rejects.toMatchObject({ status: 401 });
  });

  test('sessions expire on demand', async () => {
    const [own, other] = [await signedIn(server), await signedIn(server)];
    await own.call(controls.expireSessions, { body: {} });
    await expect(other.call(checkSession, {})).rejects.toMatchObject({ status: 401 });
    expect(await own.call(controls.expireSessions, { body: { includes_own: true } })).toEqual({
      num_expired: 1,
    });
    await expect(own.call(checkSession, {})).rejects.toMatchObject({ status: 401 });
  });

  test('a reset lifts read-only mode and faults, and keeps keys that were made since', async () => {
    await newDevice();
    const body = { name: 'Later', connectorType: 'CUSTOM', connectorRole: 'psc:role::VIEW_ONLY' };
    const { apiKey, connectorId } = await call(createConnector, { body });
    await call(controls.setReadOnly, { body: { is_read_only: true } });
    expect((await call(checkHealth)).readOnly).toBe(true);
    await expect(newDevice()).rejects.toMatchObject({ code: 'READ_ONLY' });
    await call(addFault, { body: { kind: 'STATUS', path: '*' } });

    await call(snapshots.resetLab);
    expect((await call(checkHealth)).readOnly).toBe(false);
    expect((await call(listFaults)).results).toEqual([]);
    const headers = { 'X-Auth-Token': `${apiKey}/${connectorId}` };
    const answer = await server.send('POST', searchDevices.path, { headers });
    expect(await answer.json()).toMatchObject({ num_found: 0 });
  });

  test('a snapshot brings back records and telemetry, and calls made meanwhile wait for it', async () => {
    const params = { name: 'one-device' };
    await call(createProcess, { body: { device_name: 'kept', process_name: 'c:\\a.exe' } });
    await call(snapshots.saveSnapshot, { body: params });
    await expect(call(snapshots.saveSnapshot, { body: params })).rejects.toMatchObject({
      status: 409,
    });
    await call(createProcess, { body: { device_name: 'lost', process_name: 'c:\\b.exe' } });

    let isRestored = false;
    const restoring = call(snapshots.restoreSnapshot, { params }).then(() => (isRestored = true));
    for (let waited = isRestored; !waited; waited = isRestored) {
      expect(await deviceNames()).toContain('kept');
      await new Promise(setImmediate);
    }
    await restoring;
    expect(await deviceNames()).toEqual(['kept']);
    expect((await server.findProcesses('*:*')).results).toMatchObject([{ device_name: 'kept' }]);
    const { results } = await call(searchAuditLog, { body: { rows: 1 } });
    expect(results).toMatchObject([{ description: 'Restored a snapshot: one-device' }]);

    await call(snapshots.deleteSnapshot, { params });
    expect((await call(snapshots.listSnapshots)).results).toMatchObject([{ name: 'first-start' }]);
    const outside = call(snapshots.restoreSnapshot, { params: { name: '../records' } });
    await expect(outside).rejects.toMatchObject({ status: 404 });
  });

  test('a restore that a crash interrupted is finished by the next start', async () => {
    await newDevice();
    await server.backend.close();
    const { path } = server.folder;
    cpSync(join(path, 'snapshots', 'first-start'), join(path, 'restoring'), { recursive: true });
    rmSync(join(path, 'records'), { recursive: true });
    mkdirSync(join(path, 'records'));
    await server.start();
    expect(await deviceNames()).toEqual([]);
  });
});
