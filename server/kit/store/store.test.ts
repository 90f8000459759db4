import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createTestFolder } from '../test-folder';
import { orgCollection } from './collection';
import { prepareFolder } from './folder-format';
import { lockFolder } from './folder-lock';
import { Store } from './store';

const notes = orgCollection({ name: 'notes', idOf: ({ id }) => id, partitionOf: ({ day }) => day });

let folder;
let opened;
beforeEach(() => {
  folder = createTestFolder();
  opened = [];
});
afterEach(async () => {
  for (const store of opened) await store.journal.close();
  folder.remove();
});

const pathOf = (name) => join(folder.path, name);
const idsIn = (store, org = 'A') =>
  store.records
    .org(org)
    .all(notes)
    .map(({ id }) => id);
const add = (store, id, day = 'monday') =>
  store.transact((records) => records.org('A').put(notes, { id, day }));

/** Opening again without closing is what a start after a crash does. */
async function open() {
  const store = await Store.open(folder.path, (error) => expect.unreachable(String(error)));
  opened.push(store);
  return store;
}

describe('the store', () => {
  test('keeps an acknowledged transaction through a crash, before and after a checkpoint', async () => {
    const store = await open();
    await add(store, 'one');
    await store.checkpoint();
    await add(store, '__proto__', 'tuesday');
    await store.transact((records) => records.org('A').remove(notes, 'one'));
    expect(idsIn(await open())).toEqual(['__proto__']);
  });

  test('writes a lowdb file per partition and organisation, and empties the journal', async () => {
    const store = await open();
    await add(store, 'one');
    await add(store, 'two', 'tuesday');
    await store.checkpoint();
    expect(readdirSync(pathOf('records/orgs/A/notes'))).toEqual(['monday.json', 'tuesday.json']);
    expect(readFileSync(pathOf('journal.log'), 'utf8')).toBe('');
    expect(idsIn(await open(), 'B')).toEqual([]);
  });

  test('lets a transaction read its own writes, and shows them to nobody else', async () => {
    const store = await open();
    await store.transact((records) => {
      records.org('A').put(notes, { id: records.org('A').nextId(notes), day: 'monday' });
      expect(records.org('A').all(notes)).toHaveLength(1);
      expect(records.org('A').nextId(notes)).toBe(2);
      expect(idsIn(store)).toEqual([]);
    });
  });

  test('changes nothing when the work throws', async () => {
    const store = await open();
    const failing = store.transact((records) => {
      records.org('A').put(notes, { id: 'half', day: 'monday' });
      throw new Error('refused');
    });
    await expect(failing).rejects.toThrow('refused');
    expect([idsIn(store), idsIn(await open())]).toEqual([[], []]);
  });

  test('changes nothing when the disk fails, and carries on afterwards', async () => {
    const store = await open();
    vi.spyOn(store.journal.file, 'datasync').mockRejectedValueOnce(new Error('no space'));
    await expect(add(store, 'lost')).rejects.toThrow('no space');
    await add(store, 'kept');
    expect([idsIn(store), idsIn(await open())]).toEqual([['kept'], ['kept']]);
  });

  test('keeps the journal, and leaves no half-written file, when a checkpoint fails', async () => {
    const store = await open();
    await add(store, 'one');
    await store.checkpoint();
    await add(store, 'two');
    const sync = vi.spyOn(Object.getPrototypeOf(store.journal.file), 'sync');
    onTestFinished(() => sync.mockRestore());
    sync.mockRejectedValueOnce(new Error('no space'));
    await expect(store.checkpoint()).rejects.toThrow('no space');
    expect(readdirSync(pathOf('records/orgs/A/notes'))).toEqual(['monday.json']);
    expect(idsIn(await open())).toEqual(['one', 'two']);
  });

  test("refuses a change once it is closed, and leaves its successor's journal alone", async () => {
    const closed = await open();
    await closed.close();
    await add(await open(), 'kept');
    await expect(add(closed, 'late')).rejects.toMatchObject({ status: 503 });
    await closed.checkpoint();
    expect(idsIn(await open())).toEqual(['kept']);
  });

  test('gives concurrent transactions distinct ids', async () => {
    const store = await open();
    const next = () => store.transact((records) => records.org('A').nextId(notes));
    expect(new Set(await Promise.all(Array.from({ length: 50 }, next))).size).toBe(50);
  });

  test('drops a line that a crash cut short', async () => {
    await add(await open(), 'one');
    appendFileSync(pathOf('journal.log'), 'abc [{"table":"or');
    await add(await open(), 'two');
    expect(idsIn(await open())).toEqual(['one', 'two']);
  });

  test.each([
    ['journal.log', (text) => text.replace('two', 'twa'), /journal\.log is damaged: line 1/],
    ['records/orgs/A/notes/monday.json', (text) => text.slice(0, -5), /monday\.json is damaged/],
  ])('refuses a damaged %s by name, and leaves it alone', async (name, damage, message) => {
    const store = await open();
    await add(store, 'one');
    await store.checkpoint();
    await add(store, 'two');
    const damaged = damage(readFileSync(pathOf(name), 'utf8'));
    writeFileSync(pathOf(name), damaged);
    await expect(open()).rejects.toThrow(message);
    expect(readFileSync(pathOf(name), 'utf8')).toBe(damaged);
  });
});

describe('the folder', () => {
  test('is held by one at a time', async () => {
    const lock = await lockFolder(folder.path);
    await expect(lockFolder(folder.path)).rejects.toThrow(/already being served by process \d+/);
    await lock.release();
    await (await lockFolder(folder.path)).release();
  });

  test('runs each newer migration in order, once', async () => {
    await (await prepareFolder(folder.path, [], [])).markReady();
    const ran = [];
    const migrations = [2, 3].map((format) => async () => void ran.push(format));
    await prepareFolder(folder.path, [], migrations.slice(0, 1));
    await prepareFolder(folder.path, [], migrations);
    await prepareFolder(folder.path, [], migrations);
    expect(ran).toEqual([2, 3]);
    await expect(prepareFolder(folder.path, [], [])).rejects.toThrow('has data format 3');
  });

  test('starts again after an unfinished first start', async () => {
    await prepareFolder(folder.path, ['records']);
    mkdirSync(pathOf('records'));
    expect(await prepareFolder(folder.path, ['records'])).toMatchObject({ isNew: true });
    expect(readdirSync(folder.path)).toEqual(['format.json']);
  });

  test("never takes over someone else's files", async () => {
    mkdirSync(pathOf('records'));
    await expect(prepareFolder(folder.path, ['records'])).rejects.toThrow(
      'not a Parapet data folder',
    );
    expect(readdirSync(folder.path)).toEqual(['records']);
  });
});
