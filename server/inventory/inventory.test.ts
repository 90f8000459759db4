import { expect, test } from 'vitest';
import { getAppliance, searchAppliances } from '../../api/connectors/appliances';
import {
  exportComputeResources,
  facetComputeResources,
  getComputeResource,
  searchComputeResources,
  summariseComputeResources,
} from '../../api/inventory/compute-resources';
import { searchContainers } from '../../api/inventory/containers';
import {
  downloadDevices,
  exportDevices,
  facetDevices,
  findDevices,
  getDevice,
  scrollDevices,
  searchDevices,
} from '../../api/inventory/devices';
import { getDeviceActivity, getDeviceProfile } from '../../api/inventory/profile';
import { downloadJobFile } from '../../api/jobs/jobs';
import { EVERYTHING } from '../../api/query/condition';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { changeProfile, readProfile } from '../fleet/profiles';
import { orgWorld } from '../kit/world';
import { devices } from './devices';

const server = sharedBackend({ sample: SMALL_SAMPLE });

const org = () => orgWorld(server.backend.world, server.account().org_key);
const find = async (body) => (await server.as().call(searchDevices, { body })).results;
const idsOf = async (body) => (await find(body)).map(({ id }) => id);
const idsWhere = async (holds) => (await find({})).filter(holds).map(({ id }) => id);
const rowsIn = async (file) => (await file.text()).trim().split('\r\n').slice(1);

test.each([
  ['ALL', () => true],
  ['inactive', ({ id }) => id === 13],
  ['UNINSTALLED', ({ id }) => id === 14],
  ['ACTIVE', ({ id }) => id !== 13 && id !== 14],
  ['LIVE', ({ id }) => id !== 14],
  ['SENSOR_OUTOFDATE', ({ id, sensor_version }) => id !== 14 && sensor_version !== '4.1.2'],
])('the status %s selects its devices', async (status, holds) => {
  expect(await idsOf({ criteria: { status: [status] } })).toEqual(await idsWhere(holds));
});

test('a version can be excluded for one system alone', async () => {
  const kept = await idsOf({ exclusions: { sensor_version: ['windows:4.1.2'] } });
  expect(kept).toEqual(
    await idsWhere(({ os, sensor_version }) => os !== 'WINDOWS' || sensor_version !== '4.1.2'),
  );
});

test('facets count what the search finds, with systems in lower case', async () => {
  const { results } = await server
    .as()
    .call(facetDevices, { body: { terms: { fields: ['os', 'status', 'policy_id'] } } });
  expect(results[0].values.map(({ id }) => id).toSorted()).toEqual(['linux', 'mac', 'windows']);
  for (const { field, values } of results) {
    for (const { id, total } of values)
      expect(await find({ criteria: { [field]: [id] } })).toHaveLength(total);
  }
});

test('scrolling gives each device once, and ends with an empty cursor', async () => {
  const seen = [];
  let search_after;
  do {
    const page = await server.as().call(scrollDevices, { body: { rows: 7, search_after } });
    seen.push(...page.results.map(({ id }) => id));
    search_after = page.search_after;
  } while (search_after !== '');
  expect(seen).toEqual(await idsOf({}));
});

test('both exports hold the matching devices', async () => {
  const criteria = { os: ['LINUX'] };
  const answer = await server.send('POST', exportDevices.path, {
    body: JSON.stringify({ criteria, format: 'CSV' }),
  });
  expect(answer.status).toBe(303);
  const { id: job_id } = await (await server.send('GET', answer.headers.get('Location'))).json();
  const exported = await rowsIn(await server.as().call(downloadJobFile, { params: { job_id } }));
  expect(exported.map((row) => Number.parseInt(row))).toEqual(await idsOf({ criteria }));
  const query = { status: 'ALL', query_string: 'os:LINUX' };
  expect(await rowsIn(await server.as().call(downloadDevices, { query }))).toEqual(exported);
});

test('the picker finds devices by name, and an unknown device is named', async () => {
  const found = await server
    .as()
    .call(findDevices, { body: { query: 'fin-001', searchWindow: 'ALL' } });
  expect(found).toMatchObject({ numHits: 1, entries: [{ deviceId: 1, deviceType: 'WINDOWS' }] });
  await expect(server.as().call(getDevice, { params: { device_id: 999 } })).rejects.toThrow(
    'Device 999 was not found.',
  );
});

test('discovered machines are searched, counted, summed up and exported alike', async () => {
  const api = server.as();
  const criteria = { deployment_type: ['AWS'] };
  const { results } = await api.call(searchComputeResources, { body: { criteria } });
  const { terms } = await api.call(facetComputeResources, {
    body: { criteria, terms: { fields: ['installation_status'] } },
  });
  expect(terms[0].values).toMatchObject([{ id: 'NOT_INSTALLED', total: results.length }]);
  expect(
    await api.call(summariseComputeResources, { body: { summary_fields: ['deployment_type'] } }),
  ).toEqual({
    summaries: [{ field: 'deployment_type', count: 5 }],
  });
  const { jobId } = await api.call(exportComputeResources, { body: { criteria } });
  expect(await rowsIn(await api.call(downloadJobFile, { params: { job_id: jobId } }))).toHaveLength(
    results.length,
  );
  const read = (deployment_type) =>
    api.call(getComputeResource, {
      params: { resource_id: results[0].id },
      query: { deployment_type },
    });
  expect(await read('AWS')).toEqual(results[0]);
  await expect(read('WORKLOAD')).rejects.toMatchObject({ status: 404 });
});

test("a workload's appliance is among the appliances", async () => {
  const [{ appliance_uuid }] = await find({ criteria: { deployment_type: ['WORKLOAD'] } });
  const { results } = await server.as().call(searchAppliances, { body: {} });
  expect(results).toContainEqual(
    await server.as().call(getAppliance, { params: { appliance_uuid } }),
  );
});

test('a container is found by its id, on the device that runs it', async () => {
  const [container] = (await server.as().call(searchContainers, { body: {} })).results;
  const { container_id, device_id } = container;
  const found = await server
    .as()
    .call(searchContainers, { body: { criteria: { container_id: [container_id] } } });
  expect(found.results).toEqual([container]);
  const { containers } = await server.as().call(getDeviceProfile, { params: { device_id } });
  expect(containers.map(({ id }) => id)).toContain(container_id);
});

test('every program that a device has reported running is on its disk', async () => {
  const { records, telemetry } = org();
  const processes = await telemetry.processes.select({
    condition: EVERYTHING,
    fields: ['device_id', 'process_name', 'process_sha256'],
  });
  const hashes = new Map(
    records
      .all(devices)
      .map((device) => [
        device.id,
        readProfile(records, device, 'files').map(({ sha256 }) => sha256),
      ]),
  );
  const missing = processes.filter(
    ({ device_id, process_sha256 }) => !hashes.get(device_id).includes(process_sha256),
  );
  expect(new Set(missing.map(({ process_name }) => process_name))).toEqual(new Set());
});

test('the phishing intrusion has left its process, its file and its registry value', async () => {
  const { records } = org();
  const victim = records.get(devices, 1);
  const implant = readProfile(records, victim, 'processes').find(({ path }) =>
    path.endsWith('syncsvc.exe'),
  );
  expect(implant.sockets).toMatchObject([{ remote_address: '203.0.113.66' }]);
  expect((await server.findProcesses(`process_guid:${implant.process_guid}`)).num_found).toBe(1);
  expect(readProfile(records, victim, 'files').map(({ path }) => path)).toContain(implant.path);
  expect(readProfile(records, victim, 'registry').map(({ data }) => data)).toContain(implant.path);
});

test('no two processes of a device share a pid', () => {
  const { records } = org();
  for (const device of records.all(devices)) {
    const pids = readProfile(records, device, 'processes').map(({ pid }) => pid);
    expect(new Set(pids).size).toBe(pids.length);
  }
});

test('a change to a profile lasts, and on Windows ignores case', async () => {
  const device = org().records.get(devices, 2);
  const [file, ...others] = readProfile(org().records, device, 'files');
  await org().transact((records) =>
    changeProfile(records, device, 'files', {
      remove: [{ ...file, path: file.path.toUpperCase() }],
    }),
  );
  await server.restart();
  expect(readProfile(org().records, device, 'files')).toEqual(others);
});

test('recent activity is newest first, and ends when an offline device fell silent', async () => {
  const params = { device_id: 12 };
  const times = (await server.as().call(getDeviceActivity, { params })).results.map(
    ({ time }) => time,
  );
  const { last_contact_time, is_online } = await server.as().call(getDevice, { params });
  expect(times).toEqual(times.toSorted().toReversed());
  expect([is_online, times[0] < last_contact_time]).toEqual([false, true]);
});
