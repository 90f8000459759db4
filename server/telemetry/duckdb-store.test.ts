import { afterAll, beforeAll, expect, test } from 'vitest';
import { EVERYTHING } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { queryCondition } from '../kit/search/query';
import { createTestFolder } from '../kit/test-folder';
import { DuckDbStore } from './duckdb-store';

const rows = [{ process_guid: 'p', device_timestamp: '2030-01-01T00:00:00.000Z' }];
const folder = createTestFolder();
let store;

beforeAll(async () => {
  store = await DuckDbStore.open(folder.path);
  await store.org('ONE').write({ processes: rows });
});

afterAll(async () => {
  await store.close();
  folder.remove();
});

test('a batch with a bad row stores nothing', async () => {
  const own = store.org('REFUSED');
  const events = [
    {
      event_guid: 'e',
      process_guid: 'p',
      event_timestamp: '2030-01-01T00:00:00Z',
      process_pid: 'x',
    },
  ];
  await expect(own.write({ processes: rows, events })).rejects.toThrow(/transform|convert|cast/i);
  expect(await own.processes.count(EVERYTHING)).toBe(0);
});

test('a field that a stored table lacks becomes an empty column', async () => {
  await store.database.transact((connection) =>
    connection.run('ALTER TABLE events DROP COLUMN ttp'),
  );
  await store.close();
  store = await DuckDbStore.open(folder.path);
  expect(await store.org('ONE').events.count(queryCondition('ttp:*', processCatalogue))).toBe(0);
  expect(await store.org('ONE').processes.count(EVERYTHING)).toBe(rows.length);
});

test('the database can read no file outside its staging folder', async () => {
  const read = store.database.query(`FROM read_text($1)`, { values: [import.meta.filename] });
  await expect(read).rejects.toThrow(/disabled by configuration/);
});
