import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as api from '../../api/forwarder/configs';
import { getEventSchema, listVersions, validateFilter } from '../../api/forwarder/schemas';
import { importRecording } from '../../api/imports/imports';
import { MINUTE } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import { alerts } from '../alerts/alerts';
import { sharedBackend, TestBackend } from '../app/test-backend';
import { orgWorld } from '../kit/world';
import { TestArrivals } from './test-arrivals';

const linesIn = (gzipped) =>
  gunzipSync(gzipped)
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const worldOf = (server) => orgWorld(server.backend.world, server.account().org_key);

async function startAnother(options = {}) {
  const server = new TestBackend(options);
  await server.start();
  onTestFinished(() => server.stop());
  return server;
}

describe('with no endpoint set', () => {
  const server = sharedBackend({ sample: { devices: 15, processes: 300 } });
  const call = (route, request = {}) => server.as().call(route, request);
  const create = (more) =>
    call(api.createForwarder, {
      body: { name: 'Lake', type: 'event', s3_bucket_name: 'lake', ...more },
    });

  async function forward(bucket, more = {}) {
    const forwarder = await create({ s3_bucket_name: bucket, include_stored: true, ...more });
    await server.pass(1);
    const folder = join(server.folder.path, 'buckets', bucket);
    const keys = readdirSync(folder, { recursive: true }).filter((key) => key.endsWith('.gz'));
    const files = keys.map((key) => readFileSync(join(folder, key)));
    return { forwarder, keys, files, lines: files.flatMap(linesIn) };
  }

  test('alerts are written as gzip JSON lines, in the key layout', async () => {
    const { forwarder, keys, lines } = await forward('alerts', {
      type: 'alert',
      s3_prefix: '/soc/raw/',
    });
    expect(forwarder.is_local).toBe(true);
    expect(keys[0].replaceAll('\\', '/')).toMatch(
      /^soc\/raw\/org_key=\w{8}\/year=2030\/month=1\/day=15\/hour=12\/minute=0\/second=0\/[\w-]{36}\.jsonl\.gz$/,
    );
    expect(lines.map(({ id }) => id)).toEqual(
      worldOf(server)
        .records.all(alerts)
        .map(({ id }) => id),
    );
  });

  test('what it writes imports back to the same processes and events', async () => {
    const { files } = await forward('events');
    const copy = await startAnother();
    const { job_id } = await copy
      .as()
      .call(importRecording, { query: { name: 'forwarded.jsonl.gz' }, body: new Blob(files) });
    expect((await copy.finishJob(job_id)).result.skipped).toEqual([]);

    async function story(backend) {
      const { processes, events } = worldOf(backend).telemetry;
      const rows = await processes.select({ condition: EVERYTHING });
      const acts = await events.select({ condition: EVERYTHING });
      return {
        started: rows
          .filter(({ process_start_time }) => process_start_time)
          .map((row) =>
            [
              row.process_start_time,
              row.device_name,
              row.process_pid,
              row.process_name,
              row.process_cmdline,
              row.parent_name,
              row.process_sha256,
            ].join(' '),
          )
          .toSorted(),
        acts: acts
          .filter(({ event_type }) => event_type !== 'childproc')
          .map((act) =>
            [
              act.event_timestamp,
              act.event_type,
              act.filemod_name,
              act.regmod_name,
              act.modload_name,
              act.netconn_remote_ipv4,
              act.netconn_domain,
            ].join(' '),
          )
          .toSorted(),
      };
    }
    const original = await story(server);
    expect(original.started.length).toBeGreaterThan(200);
    expect(await story(copy)).toEqual(original);
  });

  test('an event must meet an include and no exclude, and a version adds fields', async () => {
    const filters = [
      { name: 'Connections', action: 'include', query: 'type:endpoint.event.netconn' },
      { name: 'Not the web', action: 'EXCLUDE', query: 'remote_port:443' },
      { name: 'Off', action: 'INCLUDE', query: 'type:*', enabled: false },
    ];
    const { forwarder, lines } = await forward('filtered', {
      filters,
      version_constraint: '1.*.*',
    });
    expect(new Set(lines.map(({ type }) => type))).toEqual(new Set(['endpoint.event.netconn']));
    expect(lines.map(({ remote_port }) => remote_port)).not.toContain(443);
    expect(lines[0]).toHaveProperty('device_internal_ip');

    const params = { config_id: forwarder.id };
    const [first, second] = forwarder.filters;
    const bad = { name: 'Bad', action: 'INCLUDE', query: 'nope:1' };
    await expect(
      call(api.saveFilters, { params, body: [{ ...first, name: 'Lost' }, bad] }),
    ).rejects.toMatchObject({ code: 'INVALID_FILTER' });
    await call(api.saveFilters, { params, body: [{ ...first, enabled: false }] });
    await call(api.deleteFilter, { params: { ...params, filter_id: second.id } });
    expect(await call(api.listFilters, { params })).toMatchObject([
      { name: 'Connections', enabled: false },
      { name: 'Off' },
    ]);
  });

  test.each([
    [String.raw`process_path:*\\cmd.exe AND NOT remote_ip:10.0.0.0/8`, true],
    ['cmd.exe', false],
    ['device_policy:Standard', false],
    ['type:(', false],
  ])('the filter %s is valid: %s', async (query, valid) => {
    expect(await call(validateFilter, { body: { query } })).toMatchObject({ valid });
  });

  test('the schema is that of the version asked for', async () => {
    const { versions } = await call(listVersions, { query: { type: 'event' } });
    const namesIn = async (version_constraint) =>
      (await call(getEventSchema, { query: { filterable: true, version_constraint } })).fields.map(
        ({ name }) => name,
      );
    expect(await namesIn(versions[0])).not.toContain('device_policy');
    expect(await namesIn(versions[1])).toContain('device_policy');
  });

  test.each([
    [{ s3_bucket_name: '../records' }, 's3_bucket_name'],
    [{ s3_prefix: 'a/../../b' }, 's3_prefix'],
    [{ version_constraint: '9.0.0' }, 'version_constraint'],
    [{ type: 'alert', filters: [{ name: 'Any', action: 'INCLUDE', query: 'type:*' }] }, 'filters'],
  ])('%j is refused', async (more, field) => {
    await expect(create(more)).rejects.toMatchObject({ code: 'INVALID_VALUE', details: { field } });
  });
});

test('nothing is lost to an outage or a restart, and a disabled forwarder waits', async () => {
  const objects = new Map();
  let status = 404;
  const storage = createServer((request, response) => {
    void buffer(request).then((body) => {
      if (status === 200 && request.url.endsWith('.gz')) objects.set(request.url, body);
      return response.writeHead(status).end();
    });
  }).listen(0, '127.0.0.1');
  await once(storage, 'listening');
  onTestFinished(() => void storage.close());
  const url = `http://127.0.0.1:${storage.address().port}`;
  const server = await startAnother({
    outside: { s3: { url, region: 'local', accessKeyId: 'id', secretAccessKey: 'secret' } },
  });
  const call = (route, request) => server.as().call(route, request);

  const body = { name: 'Lake', type: 'endpoint.event', s3_bucket_name: 'lake' };
  await expect(call(api.createForwarder, { body })).rejects.toMatchObject({
    code: 'NO_SUCH_BUCKET',
  });
  status = 200;
  const params = { config_id: (await call(api.createForwarder, { body })).id };
  const delivery = async () => (await call(api.getForwarder, { params })).delivery;
  const arrivals = new TestArrivals(server);
  await arrivals.add(600);
  await server.pass(1);

  status = 403;
  await arrivals.add(700);
  await server.pass(MINUTE, MINUTE);
  expect(await delivery()).toMatchObject({
    pending: 700,
    lag_ms: MINUTE,
    last_error: { error_code: 'ACCESS_DENIED' },
  });
  await expect(call(api.checkForwarder, { params })).rejects.toMatchObject({
    code: 'ACCESS_DENIED',
  });
  await call(api.updateForwarder, { params, body: { enabled: false } });
  status = 200;
  await server.restart();
  await server.pass(10 * MINUTE, 10 * MINUTE);
  expect((await delivery()).pending).toBe(700);

  await call(api.updateForwarder, { params, body: { enabled: true } });
  await server.pass(1);
  expect(await delivery()).toMatchObject({ pending: 0, lines_delivered: 1300, last_error: null });
  const sent = [...objects.values()].flatMap(linesIn).map(({ process_guid }) => process_guid);
  expect(sent).toHaveLength(arrivals.guids.length);
  expect(new Set(sent)).toEqual(new Set(arrivals.guids));
});
