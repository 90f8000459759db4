import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  getBinaryMetadata,
  getBinarySighting,
  getBinarySightingOnDevice,
  getDeviceSummary,
  getPathSummary,
  getSignatureSummary,
} from '../../api/binaries/binaries';
import { requestDownloads } from '../../api/binaries/downloads';
import {
  getSandboxReport,
  getSandboxVerdict,
  listSandboxExecutions,
  requestAnalysis,
} from '../../api/binaries/sandbox';
import { HOUR, toIso } from '../../api/kit/time-range';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const [IMPORTED, MODULE, LARGE, UNKNOWN] = ['a', 'b', 'f', 'c'].map((digit) => digit.repeat(64));

const runsOf = (name) => server.findProcesses(`process_name:${name}`);
const hashOf = async (name) => (await runsOf(name)).results[0].process_sha256;
const read = (route, hash, query = {}) => server.as().call(route, { params: { hash }, query });
const analyse = (sha256, api = server.as()) => api.call(requestAnalysis, { body: { sha256 } });

beforeAll(() => {
  const device_timestamp = toIso(0);
  return server.backend.world.telemetry.org(server.account().org_key).write({
    processes: [
      {
        process_guid: 'imported',
        device_timestamp,
        data_origin: 'IMPORTED',
        process_name: 'c:\\a.exe',
        process_sha256: IMPORTED,
        process_company_name: 'A',
        modload_sha256: [MODULE],
      },
      {
        process_guid: 'large',
        device_timestamp,
        data_origin: 'SIMULATED',
        process_name: 'c:\\program files\\a.exe',
        process_sha256: LARGE,
      },
    ],
    events: [
      {
        event_guid: 'e',
        event_timestamp: device_timestamp,
        process_guid: 'imported',
        modload_name: 'c:\\m.dll',
        modload_sha256: MODULE,
      },
    ],
  });
});

test("a binary's summaries agree with a search for it", async () => {
  const hash = await hashOf('excel.exe');
  const { results, num_found } = await server.findProcesses(`process_hash:${hash}`);
  expect(await read(getBinaryMetadata, hash.toUpperCase())).toMatchObject({
    sha256: hash,
    file_name: 'excel.exe',
    file_available: true,
  });
  expect(await read(getDeviceSummary, hash)).toMatchObject({
    num_devices: new Set(results.map(({ device_id }) => device_id)).size,
    first_seen_process_guid: results.at(-1).process_guid,
    last_seen_device_name: results[0].device_name,
  });
  expect(await read(getPathSummary, hash)).toMatchObject({
    file_path_count: 1,
    file_paths: [{ file_path: results[0].process_name, count: num_found }],
  });
  expect((await read(getSignatureSummary, hash)).signatures).toMatchObject([
    { sign_state: 'SIGNED', publisher_name: 'Microsoft Corporation', count: num_found },
  ]);
});

test('an imported binary has only what its records say', async () => {
  expect(await read(getBinaryMetadata, IMPORTED)).toMatchObject({
    company_name: 'A',
    file_available: false,
    file_size: null,
    architecture: [],
  });
  expect((await read(getSignatureSummary, IMPORTED)).signatures).toEqual([]);
  expect(await read(getBinarySighting, IMPORTED)).toMatchObject({
    reputation: null,
    signature: null,
  });
  await expect(analyse(IMPORTED)).rejects.toMatchObject({ code: 'FILE_NOT_AVAILABLE' });
});

test('a hash that never ran is found only by the fallback lookup', async () => {
  await expect(read(getBinaryMetadata, MODULE)).rejects.toMatchObject({ status: 404 });
  expect(await read(getBinarySighting, MODULE)).toMatchObject({
    seen_as: 'MODULE',
    file_name: 'm.dll',
  });
  await expect(read(getBinarySighting, UNKNOWN)).rejects.toMatchObject({ status: 404 });
  await expect(read(getBinarySighting, 'a'.repeat(32))).rejects.toMatchObject({
    code: 'INVALID_PARAMETER',
  });
});

test('a lookup on one device finds only what ran there', async () => {
  const [{ process_sha256: hash, device_id }] = (await runsOf('kworkerd')).results;
  const on = (id) =>
    server.as().call(getBinarySightingOnDevice, { params: { hash, device_id: id } });
  expect(await on(device_id)).toMatchObject({
    num_devices: 1,
    signature: { sign_state: 'NOT_SIGNED' },
  });
  await expect(on(device_id + 1)).rejects.toMatchObject({ status: 404 });
});

test('a download link needs no credentials, and ends when it expires or is altered', async () => {
  const hash = (await hashOf('kworkerd')).toUpperCase();
  const { found, ...rest } = await server
    .as()
    .call(requestDownloads, { body: { sha256: [hash, IMPORTED, 'x'], expiration_seconds: 1 } });
  expect([found[0].sha256, rest]).toEqual([hash, { not_found: [IMPORTED], error: ['x'] }]);

  const get = (url) => server.send('GET', url.replace('http://127.0.0.1', ''), { headers: {} });
  const archive = unzipSync(new Uint8Array(await (await get(found[0].url)).arrayBuffer()));
  expect(strFromU8(archive.filedata)).toContain('simulated');
  expect((await get(found[0].url.replace(hash.toLowerCase(), LARGE))).status).toBe(403);
  server.clock.advance(1001);
  expect((await get(found[0].url)).status).toBe(403);
});

describe('the sandbox', () => {
  test('takes two seconds, skips a repeated request, and judges by behaviour', async () => {
    const hash = await hashOf('upd.exe');
    const execution = await analyse(hash);
    expect(execution.status).toBe('QUEUED');
    server.clock.advance(1999);
    expect(await analyse(hash)).toEqual({ ...execution, status: 'IN_PROGRESS' });
    await expect(read(getSandboxVerdict, hash)).rejects.toMatchObject({ status: 404 });

    server.clock.advance(1);
    expect(await read(getSandboxVerdict, hash)).toMatchObject({ verdict: 'MALICIOUS' });
    expect((await read(getSandboxReport, hash)).behaviours[0]).toMatchObject({
      attack_technique: 'T1486',
    });
    const history = await server.as().call(listSandboxExecutions, { query: { sha256: hash } });
    expect(history.results).toEqual([{ ...execution, status: 'COMPLETED', verdict: 'MALICIOUS' }]);
  });

  test('refuses a large file, a viewer, and an eleventh file within the hour', async () => {
    const hash = await hashOf('certutil.exe');
    await expect(analyse(LARGE)).rejects.toMatchObject({ code: 'FILE_TOO_LARGE' });
    await expect(analyse(hash, server.as('viewer'))).rejects.toMatchObject({ status: 403 });
    server.clock.advance(HOUR);
    for (let count = 0; count < 10; count++) {
      await analyse(hash);
      server.clock.advance(2000);
    }
    expect(await read(getSandboxVerdict, hash)).toMatchObject({ verdict: 'BENIGN' });
    await expect(analyse(hash)).rejects.toMatchObject({
      status: 429,
      details: { retry_after_seconds: 3580 },
    });
  });
});
