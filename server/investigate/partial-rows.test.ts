import { beforeAll, expect, test, vi } from 'vitest';
import { getProcessResults, startProcessSearch } from '../../api/investigate/processes';
import { HOUR, MINUTE, toIso } from '../../api/kit/time-range';
import { addFault } from '../../api/lab/faults';
import { TEST_NOW } from '../app/test-backend';
import { orgWorld } from '../kit/world';
import { sharedLab } from '../lab/test-lab';
import { MANY_ROWS, planSearchInSteps } from './partial-rows';
import { SUBJECTS } from './subjects';

const HOURS = 100;
const PER_HOUR = MANY_ROWS / HOURS;

const { server, call } = sharedLab({ sample: { devices: 0, processes: 0 } });
const org = () => orgWorld(server.backend.world, server.account().org_key);

// The first process of each hour is the one that is looked for.
beforeAll(async () => {
  const processes = Array.from({ length: MANY_ROWS }, (_, index) => ({
    process_guid: `p${index}`,
    process_pid: [index % PER_HOUR],
    device_timestamp: toIso(TEST_NOW - Math.floor(index / PER_HOUR) * HOUR),
  }));
  await org().telemetry.write({ processes });
}, 120_000);

async function stepsOf(request) {
  const rights = { permissions: [], entitlements: [], flags: [] };
  const searcher = { telemetry: org().telemetry, rights, now: TEST_NOW };
  const search = planSearchInSteps(SUBJECTS.processes, searcher, request);
  const parts = [];
  const whole = await search(new AbortController().signal, (part) => parts.push(part));
  return { parts, whole };
}

test('a search through many rows first shares the matches of the newest hours', async () => {
  const { parts, whole } = await stepsOf({ query: 'process_pid:0' });
  expect(whole.total).toBe(HOURS);
  expect(parts).toMatchObject([{ total: 4, matches: whole.matches.slice(0, 4) }]);
});

test('one through fewer answers only once', async () => {
  const { parts, whole } = await stepsOf({ query: 'process_pid:0', time_range: { window: '-9h' } });
  expect(whole.total).toBe(10);
  expect(parts).toEqual([]);
});

test('shared rows are read as unfinished, until the search ends', async () => {
  await call(addFault, { body: { kind: 'JOB_PARTIAL', path: startProcessSearch.path } });
  const params = await call(startProcessSearch, { body: { query: 'process_pid:0' } });
  const read = () => call(getProcessResults, { params, query: { rows: 2 } });

  // A read waits on the clock for its search.
  const ticking = setInterval(() => server.clock.advance(50), 10);
  const partial = await vi
    .waitUntil(async () => read().then((page) => page.num_found > 0 && page), 30_000)
    .finally(() => clearInterval(ticking));
  expect(partial).toMatchObject({
    contacted: 1,
    completed: 0,
    num_found: HOURS / 2,
    results: [{ process_guid: 'p0' }, { process_guid: `p${PER_HOUR}` }],
  });

  server.clock.advance(3 * MINUTE);
  await expect(read()).rejects.toMatchObject({ code: 'SEARCH_STOPPED' });
});
