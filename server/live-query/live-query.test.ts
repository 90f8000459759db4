import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { searchDevices } from '../../api/inventory/devices';
import { getDeviceProfile } from '../../api/inventory/profile';
import { DAY, HOUR } from '../../api/kit/time-range';
import { getQuerySchema, listRecommendations } from '../../api/live-query/reference';
import * as results from '../../api/live-query/results';
import * as runs from '../../api/live-query/runs';
import * as templates from '../../api/live-query/templates';
import { killProcess } from '../../api/sensors/file-actions';
import { sharedBackend } from '../app/test-backend';

const [AWAY, LOST, RETIRED] = [12, 13, 14];
const ONLINE = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

const server = sharedBackend({ sample: { devices: 40, processes: 300 } });
const call = (route, request = {}) => server.as().call(route, request);
const start = (sql, device_id = [1]) =>
  call(runs.startRun, { body: { sql, device_filter: { device_id } } });
const read = ({ id }) => call(runs.getRun, { params: { run_id: id } });
const search = (route, { id }, body = {}) =>
  call(route, { params: { run_id: id }, query: {}, body });

async function finish(sql, deviceIds?) {
  const run = await start(sql, deviceIds);
  await server.pass(1000);
  return read(run);
}

async function rowsOf(sql, deviceIds?) {
  const body = { criteria: { status: ['matched'] }, rows: 10_000 };
  const page = await search(results.searchResults, await finish(sql, deviceIds), body);
  return page.results.map(({ fields }) => fields);
}

async function oneOfEachSystem() {
  const { results: devices } = await call(searchDevices, { body: {} });
  const online = devices.filter(({ id }) => ONLINE.includes(id));
  return Object.fromEntries(online.map(({ os, id }) => [os, id]));
}

describe('SQL', () => {
  test('reads the same processes that the device page lists', async () => {
    const { processes } = await call(getDeviceProfile, { params: { device_id: 1 } });
    const listed = processes
      .map(({ pid, path }) => ({ pid, path }))
      .toSorted((a, b) => a.pid - b.pid);
    expect(await rowsOf('SELECT pid, path FROM processes ORDER BY pid')).toEqual(
      expect.arrayContaining(listed),
    );
    expect(await rowsOf('SELECT count(*) AS n FROM processes')).toEqual([{ n: listed.length }]);
  });

  test("has osquery's functions", async () => {
    const sql = `SELECT split('a.b.c', '.', 1) AS part, regex_match('v12', '\\d+', 0) AS digits,
      to_base64('hi') AS encoded, inet_aton('10.0.0.1') AS address,
      in_cidr_block('10.0.0.0/8', '10.2.3.4') AS inside, version_compare('1.10', '1.9') AS newer`;
    expect(await rowsOf(sql)).toEqual([
      { part: 'b', digits: '12', encoded: 'aGk=', address: 167_772_161, inside: 1, newer: 1 },
    ]);
  });

  test('every table and recommendation runs on each platform that it names', async () => {
    const devices = await oneOfEachSystem();
    const systems = { windows: 'WINDOWS', darwin: 'MAC', linux: 'LINUX' };
    const tables = (await call(getQuerySchema)).map(({ name, platforms, columns }) => ({
      query: `SELECT ${columns.map((column) => `"${column.name}"`).join(', ')} FROM ${name}`,
      supported_platforms: platforms.map((platform) => systems[platform]),
    }));
    const queries = [...tables, ...(await call(listRecommendations)).results];
    const started = [];
    for (const { query, supported_platforms } of queries) {
      started.push(
        await start(
          query,
          supported_platforms.map((os) => devices[os]),
        ),
      );
    }
    await server.pass(1000);
    for (const run of await Promise.all(started.map(read))) {
      expect(run).toMatchObject({ sql: run.sql, success_count: run.active_org_devices });
    }
    expect(tables.length).toBeGreaterThanOrEqual(32);
  });

  test('a table that a platform lacks is not supported there', async () => {
    const { WINDOWS, LINUX } = await oneOfEachSystem();
    const run = await finish('SELECT name FROM services', [WINDOWS, LINUX]);
    expect(run).toMatchObject({ status: 'COMPLETE', match_count: 1, not_supported_count: 1 });
    const body = { criteria: { status: ['not_supported'] } };
    expect((await search(results.searchDeviceSummaries, run, body)).results).toMatchObject([
      { device: { id: LINUX } },
    ]);
  });

  test.each([
    ['SELEKT 1', 'near "SELEKT": syntax error'],
    ['SELECT nope FROM processes', 'no such column: nope'],
    ['SELECT * FROM nothing_here', 'no such table: nothing_here'],
    ['DELETE FROM processes', 'one SELECT'],
    ["ATTACH DATABASE 'other.db' AS other", 'one SELECT'],
    ['SELECT 1; SELECT 2', 'one SELECT'],
    ['WITH gone AS (SELECT 1) DELETE FROM processes', 'one SELECT'],
  ])('%s is refused', async (sql, message) => {
    await expect(start(sql)).rejects.toMatchObject({
      status: 400,
      code: 'INVALID_SQL',
      message: expect.stringContaining(message),
    });
  });

  test('a runaway query is stopped on its first device, while the server goes on answering', async () => {
    const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT';
    const run = await start(`${endless} count(*) FROM n`, [1, 2, 3]);
    const stopped = server.pass(1000);
    expect((await read(run)).status).toBe('ACTIVE');
    await stopped;
    const summaries = await search(results.searchDeviceSummaries, run);
    expect(summaries.results.map(({ error_description }) => error_description).toSorted()).toEqual([
      expect.stringMatching(/^Not sent/),
      expect.stringMatching(/^Not sent/),
      'SQL error: it ran for more than 3 seconds, and was stopped.',
    ]);
    expect((await finish(`${endless} i FROM n`)).total_results).toBe(1000);
  });
});

describe('a run', () => {
  test('splits its targets into four groups, and needs a valid one', async () => {
    const targets = await call(runs.checkTargets, {
      body: { device_id: [1, AWAY, LOST, RETIRED] },
    });
    expect(targets).toMatchObject({
      valid: { count: 2 },
      inactive: { count: 1 },
      incompatibleStatus: { count: 1 },
    });
    await expect(start('SELECT 1', [LOST])).rejects.toMatchObject({
      status: 409,
      code: 'NO_ACTIVE_DEVICES',
    });
    const body = { sql: 'SELECT 1', device_filter: { policy_id: [9999] } };
    await expect(call(runs.startRun, { body })).rejects.toMatchObject({
      status: 409,
      code: 'NO_DEVICES',
    });
  });

  test('waits for an offline device, across a restart, until it is stopped', async () => {
    const run = await start('SELECT 1 AS one', [1, AWAY]);
    await server.restart();
    await server.pass(1000);
    expect(await read(run)).toMatchObject({ status: 'ACTIVE', match_count: 1, offline_count: 1 });
    const params = { run_id: run.id };
    expect(await call(runs.stopRun, { params, body: { status: 'CANCELLED' } })).toMatchObject({
      status: 'CANCELLED',
      total_results: 1,
      cancelled_count: 1,
    });
    await call(runs.deleteRun, { params });
    await expect(read(run)).rejects.toMatchObject({ status: 404 });
  });

  test('its rows are searched, counted and scrolled by their own columns', async () => {
    const run = await finish('SELECT name, pid FROM processes', [1, 2]);
    const body = { criteria: { 'fields.name': ['explorer.exe'] } };
    const { num_found } = await search(results.searchResults, run, body);
    const { terms } = await search(results.facetResults, run, {
      terms: { fields: ['fields.name'], rows: 100 },
    });
    expect(terms[0].values).toContainEqual(
      expect.objectContaining({ id: 'explorer.exe', total: num_found }),
    );
    await expect(
      search(results.searchResults, run, { query: 'fields.name:(' }),
    ).rejects.toMatchObject({ status: 400 });

    const seen = new Set();
    for (let page = { search_after: undefined, num_remaining: 1 }; page.num_remaining > 0;) {
      const next = { criteria: { run_id: [run.id] }, rows: 7, search_after: page.search_after };
      page = await call(results.scrollResults, { body: next });
      for (const { row_id } of page.results) seen.add(row_id);
    }
    expect(seen.size).toBe(run.total_results);
  });

  test('its export keeps a formula as text', async () => {
    const { id } = await finish("SELECT '=1+1' AS cell");
    const path = `/livequery/v1/orgs/{org}/runs/${id}/results/_search?format=csv&download=true`;
    const response = await server.send('POST', path, { body: '{}' });
    const csv = strFromU8(unzipSync(new Uint8Array(await response.arrayBuffer()))['results.csv']);
    expect(csv).toMatch(/device\.time_received,cell\r\n1,.*'=1\+1/);
  });

  test('differs from the one before by what changed on the devices', async () => {
    const sql = "SELECT pid, name FROM processes WHERE name = 'syncsvc.exe'";
    const [{ pid }] = await rowsOf(sql, ONLINE);
    await call(killProcess, { body: { device_id: 1, process_pid: pid } });
    await server.pass(3000);
    const body = { newer_run_id: (await finish(sql, ONLINE)).id, count_only: false };
    const [{ diff_results }] = (await call(results.compareRuns, { query: {}, body })).results;
    const fields = [
      { key: 'pid', value: pid },
      { key: 'name', value: 'syncsvc.exe' },
    ];
    expect(diff_results).toMatchObject([
      { device_id: 1, added_count: 0, changes: [{ action: 'removed', fields }] },
    ]);

    const older_run_id = (await finish('SELECT 2')).id;
    await expect(
      call(results.compareRuns, { query: {}, body: { ...body, older_run_id } }),
    ).rejects.toMatchObject({ code: 'DIFFERENT_QUERIES' });
  });
});

describe('a schedule', () => {
  const schedule = (rrule) =>
    call(templates.createTemplate, {
      body: {
        sql: 'SELECT 1',
        device_filter: { device_id: [1] },
        schedule: { rrule, timezone: 'Europe/Berlin' },
      },
    });

  test('runs on the clock until it is stopped', async () => {
    const { id, next_run_time } = await schedule('RRULE:FREQ=DAILY;BYHOUR=14;BYMINUTE=30');
    expect(next_run_time).toBe('2030-01-15T13:30:00.000Z');
    const countRuns = async () =>
      (await call(runs.searchRuns, { body: { criteria: { template_id: [id] } } })).num_found;
    await server.pass(HOUR, HOUR);
    expect(await countRuns()).toBe(0);
    await server.pass(2 * DAY, 12 * HOUR);
    expect(await countRuns()).toBe(2);

    const params = { template_id: id };
    const stopped = await call(templates.updateTemplate, { params, body: {} });
    expect(stopped).toMatchObject({ next_run_time: null, schedule: { status: 'CANCELLED' } });
    await server.pass(2 * DAY, DAY);
    await call(templates.deleteTemplate, { params });
    expect(await countRuns()).toBe(2);
  });

  test.each([
    ['FREQ=WEEKLY', 'needs BYDAY'],
    ['FREQ=WEEKLY;BYDAY=XX', 'BYDAY must list'],
    ['FREQ=MONTHLY;BYMONTHDAY=31', 'BYMONTHDAY from 1 to 28'],
    ['FREQ=HOURLY', 'FREQ must be'],
    ['FREQ=DAILY;COUNT=3', 'COUNT is not supported'],
  ])('%s is refused', async (rrule, message) => {
    await expect(schedule(rrule)).rejects.toMatchObject({
      code: 'INVALID_SCHEDULE',
      message: expect.stringContaining(message),
    });
  });
});
