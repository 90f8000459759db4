import { afterEach, beforeEach, expect, test } from 'vitest';
import { MINUTE, toIso } from '../../../api/kit/time-range';
import { ManualClock } from '../manual-clock';
import { Store } from '../store/store';
import { createTestFolder } from '../test-folder';
import { Scheduler } from './scheduler';
import { cancelTask, scheduleTask } from './task';

let folder, clock, store, scheduler, heard, reported, isReadOnly;

const note = { type: 'note', run: (text) => () => heard.push(text) };
const broken = { type: 'broken', run: () => Promise.reject(new Error('Broken')) };
const tick = { name: 'tick', everyMs: MINUTE, run: async (_, span) => heard.push(span) };

async function start(routines = []) {
  const report = (error) => reported.push(error.message);
  store = await Store.open(folder.path, report);
  scheduler = new Scheduler({
    world: { folder: folder.path, store, clock, telemetry: { org: () => ({}) }, report },
    taskTypes: [note, broken],
    routines,
    listOrganisations: () => [{ key: 'ORG', createTime: toIso(0) }],
    isReadOnly: () => isReadOnly,
  });
  store.onCommit(() => scheduler.wake());
  scheduler.wake();
}

async function stop() {
  await scheduler.stop();
  await store.close();
}

async function pass(ms) {
  clock.advance(ms);
  await scheduler.settle();
}

const change = (work) => store.transact((records) => work(records.org('ORG')));
const remind = (key, dueAt, input) =>
  change((records) => scheduleTask(records, note, { key, dueAt, input }));

beforeEach(async () => {
  [folder, clock, heard, reported] = [createTestFolder(), new ManualClock(0), [], []];
  isReadOnly = false;
  await start();
});

afterEach(async () => {
  await stop();
  folder.remove();
});

test('tasks run once, on time and in order, across a restart', async () => {
  await remind('b', 1001, 'second');
  await remind('a', 1000, 'first');
  await stop();
  await start();
  await pass(999);
  expect(heard).toEqual([]);
  await pass(2);
  await pass(MINUTE);
  expect(heard).toEqual(['first', 'second']);
});

test('a task can be replaced or cancelled by its key', async () => {
  await remind('a', 1000, 'replaced');
  await remind('a', 2000, 'kept');
  await remind('b', 1000, 'cancelled');
  await change((records) => cancelTask(records, note, 'b'));
  await pass(2000);
  expect(heard).toEqual(['kept']);
});

test('nothing runs in read-only mode, or once it has stopped', async () => {
  await remind('a', 1000, 'held');
  await remind('b', 9000, 'too late');
  isReadOnly = true;
  await pass(5000);
  expect(heard).toEqual([]);
  isReadOnly = false;
  await pass(1000);
  await scheduler.stop();
  await pass(MINUTE);
  expect(heard).toEqual(['held']);
});

test('a failing task is tried again a minute later, and holds up no other type', async () => {
  await change((records) => scheduleTask(records, broken, { dueAt: 1, input: null }));
  await remind('a', 2, 'other');
  await pass(2);
  await pass(MINUTE - 1);
  expect([heard, reported]).toEqual([['other'], ['Broken']]);
  await pass(1);
  expect(reported).toHaveLength(2);
});

test('the turns that a routine missed are one long turn', async () => {
  await stop();
  await start([tick]);
  await pass(MINUTE);
  await stop();
  clock.advance(10 * MINUTE);
  await start([tick]);
  await scheduler.settle();
  expect(heard).toEqual([
    { since: 0, now: MINUTE },
    { since: MINUTE, now: 11 * MINUTE },
  ]);
});
