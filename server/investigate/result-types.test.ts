import { describe, expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { authEventRoutes, getAuthDescriptions } from '../../api/investigate/auth-events';
import { binaryFileRoutes } from '../../api/investigate/binary-files';
import { facetProcessEvents } from '../../api/investigate/events';
import { getDetector, observationRoutes } from '../../api/investigate/observations';
import { getProcessSummary, startProcessSummary } from '../../api/investigate/process-tree';
import {
  getProcessLimits,
  getProcessSearchStatus,
  listProcessSearches,
  processRoutes,
  watchlistHitRoutes,
} from '../../api/investigate/processes';
import {
  deleteSavedSearch,
  listSavedSearches,
  saveSearch,
} from '../../api/investigate/saved-searches';
import { exportEvents } from '../../api/jobs/event-export';
import { downloadJobFile } from '../../api/jobs/jobs';
import { toIso } from '../../api/kit/time-range';
import { organisations } from '../access/organisations';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, request);

/** A read on a clock that stands still waits until the job has finished. */
async function run(start, read, body, request = { query: {} }) {
  return call(read, { params: await call(start, { body }), ...request });
}

const search = (routes, body) => run(routes.startSearch, routes.readRows, body);
const count = (routes, body) => run(routes.startFacets, routes.readFacets, body);
const group = (routes, body, grouping) =>
  run(routes.startSearch, routes.readGroups, body, { body: grouping });
const processNamed = async (name) =>
  (await server.findProcesses(`process_name:${name}`)).results[0];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe.each([
  ['processes', processRoutes, 'device_os'],
  ['observations', observationRoutes, 'observation_type'],
  ['auth events', authEventRoutes, 'auth_event_action'],
  ['binaries', binaryFileRoutes, 'process_publisher_state'],
  ['watchlist hits', watchlistHitRoutes, 'device_os'],
])('%s', (_, routes, field) => {
  test('have facets and groups that agree with their searches', async () => {
    const { num_found } = await search(routes, {});
    const { terms } = await count(routes, { terms: { fields: [field] } });
    const { group_results } = await group(routes, {}, { fields: [field] });
    expect(terms[0].values.length).toBeGreaterThan(1);
    expect(sum(group_results.map(({ total_events }) => total_events))).toBe(num_found);
    expect(
      group_results.map(({ group_value, total_events, results }) => [
        group_value,
        total_events,
        results.length,
      ]),
    ).toEqual(terms[0].values.map(({ id, total }) => [id, total, 1]));
    const [{ id, total }] = terms[0].values;
    expect((await search(routes, { criteria: { [field]: [id] } })).num_found).toBe(total);
  });
});

test('each result type has fields of its own', async () => {
  const isValid = async (routes, q) =>
    (await call(routes.validateInAddress, { query: { q } })).valid;
  expect(await isValid(authEventRoutes, 'auth_username:x')).toBe(true);
  expect(await isValid(observationRoutes, 'auth_username:x')).toBe(false);
  expect(await isValid(binaryFileRoutes, 'netconn_port:1')).toBe(false);
});

test('a binary sums up its processes, and can be sorted by that', async () => {
  const { results, approximate_unaggregated } = await search(binaryFileRoutes, {
    sort: [{ field: 'process_count', order: 'DESC' }],
  });
  expect(sum(results.map(({ process_count }) => process_count))).toBe(approximate_unaggregated);
  const { num_found } = await server.findProcesses(`process_sha256:${results[0].process_sha256}`);
  expect(Math.max(...results.map(({ process_count }) => process_count))).toBe(num_found);
});

test('collapsing keeps one row for each value', async () => {
  const { results, num_found } = await search(processRoutes, { collapse_field: ['device_os'] });
  expect([num_found, results.map(({ device_os }) => device_os).toSorted()]).toEqual([
    3,
    ['LINUX', 'MAC', 'WINDOWS'],
  ]);
});

test('a histogram holds every match, and a search of one bucket finds its total', async () => {
  for (const window of ['-3d', 'all']) {
    const { histogram, num_found } = await count(processRoutes, {
      time_range: { window },
      histogram: true,
    });
    expect(sum(histogram.map(({ total }) => total))).toBe(num_found);
    const { start, end, total } = histogram.find((bucket) => bucket.total > 0);
    expect((await search(processRoutes, { time_range: { start, end } })).num_found).toBe(total);
  }
});

test('with multi-select, a ticked facet still offers its other values', async () => {
  const body = { criteria: { device_os: ['MAC'] }, terms: { fields: ['device_os'] } };
  expect((await count(processRoutes, body)).terms[0].values).toHaveLength(1);
  expect(
    (await count(processRoutes, { ...body, multi_select: true })).terms[0].values,
  ).toHaveLength(3);
});

test("an alert tags its process, and its observations are its cause, the detectors' findings and the context", async () => {
  const [alert] = (
    await call(searchAlerts, {
      body: { query: 'process_name:rundll32.exe AND process_cmdline:minidump' },
    })
  ).results;
  const [process] = (await search(watchlistHitRoutes, { query: `alert_id:${alert.id}` })).results;
  expect(process.watchlist_hits).toContainEqual(
    expect.objectContaining({ report_name: alert.report_name, severity: alert.severity }),
  );

  const { results } = await run(observationRoutes.startDetails, observationRoutes.readDetails, {
    alert_id: alert.id,
  });
  const ofType = (type) => results.filter(({ observation_type }) => observation_type === type);
  expect(ofType('INDICATOR_OF_ATTACK')).toMatchObject([{ observation_description: alert.reason }]);
  expect(ofType('CONTEXTUAL_ACTIVITY').map(({ event_type }) => event_type)).toContain('crossproc');
  const id = ofType('TAU_INTELLIGENCE')[0].rule_id;
  expect((await call(getDetector, { params: { id } })).name).toContain('LSASS');
});

test('a detail job gives every field, and needs an id', async () => {
  const { process_guid } = await processNamed('kworkerd');
  const details = (body) => run(processRoutes.startDetails, processRoutes.readDetails, body);
  expect((await details({ process_guids: [process_guid] })).results).toMatchObject([
    { netconn_domain: ['pool.coins.example'] },
  ]);
  await expect(details({ event_ids: ['x'] })).rejects.toMatchObject({ status: 400 });
});

test("the sample's intruder guesses a password, and each code has a description", async () => {
  const { results } = await search(authEventRoutes, { query: 'auth_failed_logon_count:[20 TO *]' });
  const descriptions = await call(getAuthDescriptions);
  expect(results[0].auth_remote_ipv4).toMatch(/^10\./);
  expect(descriptions.auth_failure_sub_status[results[0].auth_failure_sub_status]).toContain(
    'password',
  );
});

describe('the tree', () => {
  const relatives = (process_guid, format) =>
    run(startProcessSummary, getProcessSummary, { process_guid }, { query: { format } });
  const names = (nodes) => nodes.map(({ process_name }) => process_name.replace(/.*\\/, ''));

  test('has every ancestor, and the siblings and descendants', async () => {
    const { summary } = await relatives((await processNamed('nltest.exe')).process_guid);
    expect(names(summary.ancestors).slice(0, 5)).toEqual([
      'cmd.exe',
      'syncsvc.exe',
      'powershell.exe',
      'winword.exe',
      'outlook.exe',
    ]);
    expect(names(summary.siblings).toSorted()).toEqual(['net.exe', 'whoami.exe']);
    expect(summary.parent).toMatchObject({ num_children: 3, inferred: false });

    const { tree } = await relatives(summary.ancestors[1].process_guid, 'tree');
    expect(tree.children[0].children).toHaveLength(3);
  });

  test('infers a parent that was never recorded, and survives a loop', async () => {
    const row = (process_guid, parent_guid) => ({
      process_guid,
      parent_guid,
      parent_name: 'p.exe',
      device_timestamp: toIso(0),
    });
    await server.backend.world.telemetry
      .org(server.account().org_key)
      .write({ processes: [row('a', 'b'), row('b', 'a'), row('c', 'lost')] });
    expect((await relatives('lost')).summary.process).toMatchObject({
      inferred: true,
      process_name: 'p.exe',
      num_children: 1,
    });
    expect((await relatives('a')).summary.ancestors).toHaveLength(1);
    expect((await relatives('a', 'tree')).tree.children).toMatchObject([
      { process_guid: 'b', children: [] },
    ]);
    expect(await relatives('none')).toEqual({ contacted: 1, completed: 1, exception: 'NOT_FOUND' });
    expect((await call(getProcessLimits)).time_bounds.lower).toBe(0);
  });
});

test("a process's events are counted by field", async () => {
  const { process_guid, childproc_count } = await processNamed('upd.exe');
  const { terms } = await call(facetProcessEvents, {
    params: { process_guid },
    body: { terms: { fields: ['event_type'] } },
  });
  expect(terms[0].values).toContainEqual({
    id: 'childproc',
    name: 'childproc',
    total: childproc_count,
  });
});

test('the older routes list a search and report its progress', async () => {
  const params = await call(processRoutes.startSearch, { body: {} });
  expect((await call(listProcessSearches)).query_ids).toContain(params.job_id);
  expect(await call(getProcessSearchStatus, { params })).toEqual({ contacted: 1, completed: 1 });
});

test('an export holds the rows of its search', async () => {
  const query = { query: 'windows_event_id:4625' };
  const job = await call(exportEvents, { body: { api_resource: 'AUTH_EVENTS', query } });
  const file = await call(downloadJobFile, { params: { job_id: job.id } });
  const [heading, ...lines] = (await file.text()).trim().split('\r\n');
  expect(heading).toMatch(/^device_timestamp,event_id,/);
  expect(lines).toHaveLength((await search(authEventRoutes, query)).num_found);
});

test("a saved search is its owner's alone, and needs a new name and a valid query", async () => {
  const body = { name: 'Failures', result_type: 'auth_events', query: 'windows_event_id:4625' };
  const saved = await call(saveSearch, { body });
  await expect(call(saveSearch, { body })).rejects.toMatchObject({
    status: 409,
    details: { field: 'name' },
  });
  await expect(
    call(saveSearch, { body: { ...body, result_type: 'processes' } }),
  ).rejects.toMatchObject({ code: 'INVALID_QUERY' });

  const params = { id: saved.id };
  expect((await server.as('analyst').call(listSavedSearches, {})).results).toEqual([]);
  await expect(server.as('analyst').call(deleteSavedSearch, { params })).rejects.toMatchObject({
    status: 404,
  });
  expect((await call(listSavedSearches)).results).toEqual([saved]);
  await call(deleteSavedSearch, { params });
  expect((await call(listSavedSearches)).results).toEqual([]);
});

test('a field outside the entitlements cannot be searched, counted or grouped by', async () => {
  const { store } = server.backend.world;
  const organisation = store.records.get(organisations, server.account().org_key);
  await store.transact((records) =>
    records.put(organisations, { ...organisation, entitlements: ['threat-hunter'] }),
  );

  expect(await call(processRoutes.validate, { body: { query: 'cmd.exe -ttp:x' } })).toMatchObject({
    invalid_reason: 'NO_PERMISSION',
    invalid_trigger_offset: 9,
  });
  for (const attempt of [
    () => search(processRoutes, { criteria: { ttp: ['x'] } }),
    () => count(processRoutes, { terms: { fields: ['netconn_protocol'] } }),
    () => group(processRoutes, {}, { fields: ['sensor_action'] }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 403, code: 'NO_PERMISSION' });
  }
  expect(
    (await call(processRoutes.suggest, { query: { 'suggest.q': 'ttp' } })).suggestions,
  ).toEqual([]);
  expect((await search(processRoutes, { query: 'cmd.exe' })).num_found).toBeGreaterThan(0);
});
