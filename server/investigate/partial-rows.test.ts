import { beforeAll, expect, test, vi } from 'vitest';
import { getProcessResults, startProcessSearch } from '../../api/investigate/processes';
import { HOUR, MINUTE, toIso } from '../../api/kit/time-range';
import { addFault } from '../../api/lab/faults';
import { TEST_NOW } from '../app/test-backend';
import { orgWorld } from '../kit/world';
import { sharedLab } from '../lab/test-lab';
import { MANY_ROWS, planFirstLook, SLOW_SEARCH_MS, withFirstLook } from './partial-rows';
import { planSearch } from './search';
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

function run(plan, request) {
  const rights = { permissions: [], entitlements: [], flags: [] };
  const searcher = { telemetry: org().telemetry, rights, now: TEST_NOW };
  return plan(SUBJECTS.processes, searcher, request)(new AbortController().signal);
}

test('a first look through many rows finds the matches of the newest hours', async () => {
  const request = { query: 'process_pid:0' };
  const whole = await run(planSearch, request);
  expect(whole.total).toBe(HOURS);
  const newest = { total: 4, matches: whole.matches.slice(0, 4) };
  expect(await run(planFirstLook, request)).toMatchObject(newest);
});

test('fewer rows get no first look', async () => {
  const request = { query: 'process_pid:0', time_range: { window: '-9h' } };
  expect((await run(planSearch, request)).total).toBe(10);
  expect(await run(planFirstLook, request)).toBeUndefined();
});

async function searchTaking(ms, firstLook) {
  const parts = [];
  const slowly = () => new Promise((resolve) => server.clock.after(ms, () => resolve('whole')));
  const search = withFirstLook(slowly, firstLook, server.clock);
  const answer = search(new AbortController().signal, (part) => parts.push(part));
  server.clock.advance(ms);
  const whole = await answer;
  server.clock.advance(SLOW_SEARCH_MS);
  return [...parts, whole];
}

test('only a slow search takes a first look, which ends with it', async () => {
  const firstLook = vi.fn(async () => 'part');
  expect(await searchTaking(SLOW_SEARCH_MS - 1, firstLook)).toEqual(['whole']);
  expect(firstLook).not.toHaveBeenCalled();
  expect(await searchTaking(SLOW_SEARCH_MS + 1, firstLook)).toEqual(['part', 'whole']);
  expect(firstLook.mock.lastCall).toMatchObject([{ aborted: true }]);
});

test('a first look that fails costs the search nothing', async () => {
  const failing = () => Promise.reject(new Error('Interrupted'));
  expect(await searchTaking(SLOW_SEARCH_MS + 1, failing)).toEqual(['whole']);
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
