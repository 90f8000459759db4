import { describe, expect, test } from 'vitest';
import { searchProcessEvents } from '../../api/investigate/events';
import {
  cancelProcessSearch,
  getProcessFacets,
  getProcessResults,
  startProcessFacets,
  startProcessSearch,
  suggestProcessTerms,
  validateProcessQuery,
} from '../../api/investigate/processes';
import { DAY, HOUR, MINUTE, toIso } from '../../api/kit/time-range';
import { ipv4ToInteger } from '../../api/query/addresses';
import { sharedBackend, SMALL_SAMPLE, TEST_NOW } from '../app/test-backend';
import { ManualClock } from '../kit/manual-clock';
import { SearchJobs } from '../kit/search/search-jobs';

const server = sharedBackend({ sample: SMALL_SAMPLE });

const start = (body) => server.as().call(startProcessSearch, { body });
const read = (params, query = {}, api = server.as()) =>
  api.call(getProcessResults, { params, query });

test('a search with no hits still reports an engine contacted', async () => {
  expect(await server.findProcesses('process_name:none.exe')).toMatchObject({
    contacted: 1,
    completed: 1,
    num_found: 0,
  });
});

test("the job's rows cap what is available, and its pages give each process once", async () => {
  const job = await start({ rows: 120, sort: [{ field: 'device_os', order: 'asc' }] });
  const pages = await Promise.all(
    [0, 50, 100].map((first) => read(job, { start: first, rows: 50 })),
  );
  expect(pages[0].num_available).toBe(120);
  expect(pages[0].num_found).toBeGreaterThanOrEqual(SMALL_SAMPLE.processes);
  expect(
    new Set(pages.flatMap(({ results }) => results.map(({ process_guid }) => process_guid))).size,
  ).toBe(120);
  expect((await read(job, { rows: 0 })).results).toEqual([]);
});

test('event fields come only when asked for, with addresses as integers', async () => {
  const query = 'process_name:kworkerd';
  expect((await server.findProcesses(query)).results[0]).not.toHaveProperty('netconn_remote_ipv4');
  const [process] = (await read(await start({ query, fields: ['*', 'netconn_ipv4'] }))).results;
  expect(process.netconn_remote_ipv4).toEqual([ipv4ToInteger('203.0.113.121')]);

  const params = { process_guid: process.process_guid.replaceAll('-', '\\-') };
  const events = await server.as().call(searchProcessEvents, { params, body: {} });
  expect(events.results).toMatchObject([
    { event_type: 'netconn', netconn_domain: 'pool.coins.example' },
  ]);
});

test('facets and ranges count what the search finds', async () => {
  const filters = { query: 'device_os:WINDOWS', time_range: { window: '-3d' } };
  const ranges = [
    {
      field: 'device_timestamp',
      start: toIso(TEST_NOW - 3 * DAY),
      end: toIso(TEST_NOW - 1),
      bucket_size: '+1DAY',
    },
  ];
  const terms = { fields: ['process_name', 'event_type', 'process_username'], rows: 3 };
  const params = await server
    .as()
    .call(startProcessFacets, { body: { ...filters, terms, ranges } });
  const counts = await server.as().call(getProcessFacets, { params, query: {} });

  expect(counts.ranges[0].values).toHaveLength(3);
  expect(counts.ranges[0].values.reduce((sum, { total }) => sum + total, 0)).toBe(counts.num_found);
  expect(counts.terms.map(({ values }) => values.length)).toEqual([3, 3, 3]);
  for (const { field, values } of counts.terms) {
    for (const { id, total } of values) {
      expect((await read(await start({ ...filters, criteria: { [field]: [id] } }))).num_found).toBe(
        total,
      );
    }
  }
});

test('a bad query is explained by validation, and starts no job', async () => {
  const query = 'process_name:cmd.exe AND proces_pid:1';
  expect(await server.as().call(validateProcessQuery, { body: { query } })).toMatchObject({
    valid: false,
    invalid_reason: 'INVALID_FIELD',
    invalid_trigger_offset: 25,
  });
  await expect(start({ query })).rejects.toMatchObject({
    status: 400,
    details: { reason: 'query_malformed_syntax' },
  });
  await expect(start({ query: 'process_name:/a{1001}/' })).rejects.toMatchObject({ status: 400 });
  expect(await server.as().call(validateProcessQuery, { body: { query: 'cmd.exe' } })).toEqual({
    valid: true,
    value_search_query: true,
  });
});

test('values are suggested from the data', async () => {
  const { suggestions } = await server
    .as()
    .call(suggestProcessTerms, { query: { 'suggest.q': 'netconn_domain:coins' } });
  expect(suggestions).toMatchObject([{ term: 'netconn_domain:pool.coins.example', weight: 1 }]);
});

test('a job is its starter’s alone, and is gone once cancelled', async () => {
  const params = await start({});
  await expect(read(params, {}, server.as('analyst'))).rejects.toMatchObject({ status: 404 });
  await server.as().call(cancelProcessSearch, { params });
  await expect(read(params)).rejects.toMatchObject({ status: 404 });
});

describe('a slow search', () => {
  const owner = { orgKey: 'A', caller: { principal: 'p' } };
  const endless = (signal) => new Promise((_, reject) => signal.addEventListener('abort', reject));

  test('reads as unfinished, is stopped after three minutes, and is forgotten after an hour', async () => {
    const clock = new ManualClock(0);
    const searches = new SearchJobs(clock);
    const id = searches.start(owner, endless);
    const early = searches.read(owner, id);
    clock.advance(3 * MINUTE - 1);
    expect(await early).toBeUndefined();
    clock.advance(1);
    await expect(searches.read(owner, id)).rejects.toMatchObject({ code: 'SEARCH_STOPPED' });
    clock.advance(HOUR);
    await expect(searches.read(owner, id)).rejects.toMatchObject({ status: 404 });
  });
});
