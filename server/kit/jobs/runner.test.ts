import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MINUTE } from '../../../api/kit/time-range';
import { ManualClock } from '../manual-clock';
import { Store } from '../store/store';
import { createTestFolder } from '../test-folder';
import { enqueueJob, jobs } from './job';
import { JobRunner } from './runner';

const DISK_FULL = Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });

let folder, store, clock, runner, ran, reported;

const typeNamed = (type) => ({
  type,
  lane: 'shared',
  waitsAs: 'CREATED',
  run: ({ id }) => {
    ran.push(id);
    return () => ({});
  },
});
const [adding, removing] = [typeNamed('adding'), typeNamed('removing')];

beforeEach(async () => {
  [folder, clock, ran, reported] = [createTestFolder(), new ManualClock(0), [], []];
  const report = (error) => reported.push(error);
  store = await Store.open(folder.path, report);
  runner = new JobRunner({
    world: { folder: folder.path, store, clock, report, telemetry: { org: () => ({}) } },
    types: [adding, removing],
    listOrganisations: () => [{ key: 'A' }],
    isReadOnly: () => false,
  });
});
afterEach(async () => {
  await store.close();
  folder.remove();
});

const request = { parameters: {}, total: 1, caller: {}, orgKey: 'A', now: 0 };
const enqueue = (type) => store.transact((records) => enqueueJob(records.org('A'), type, request));
const jobOf = (id) => store.records.org('A').get(jobs, id).job;

function runAll() {
  runner.wakeAll();
  return runner.settle();
}

test('the jobs of one lane run in the order they came, whatever their types', async () => {
  const ids = [await enqueue(removing), await enqueue(adding), await enqueue(removing)];
  await runAll();
  expect(ran).toEqual(ids);
});

test('a job whose change does not fit on the disk fails, and says so', async () => {
  const id = await enqueue(adding);
  vi.spyOn(store.journal, 'append').mockRejectedValueOnce(DISK_FULL);
  await runAll();
  expect(jobOf(id)).toMatchObject({ status: 'FAILED', errors: expect.stringContaining('full') });
  expect(reported).toEqual([DISK_FULL]);
});

test('a job that cannot even store its failure is tried again in a minute', async () => {
  const id = await enqueue(adding);
  const append = vi.spyOn(store.journal, 'append').mockRejectedValue(DISK_FULL);
  await runAll();
  expect(jobOf(id).status).toBe('CREATED');

  append.mockRestore();
  clock.advance(MINUTE);
  await runner.settle();
  expect(jobOf(id).status).toBe('COMPLETED');
});
