import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createTestFolder } from '../test-folder';
import { finishRestoring, restoreFolder } from './folder-copy';

let folder;
beforeEach(() => void (folder = createTestFolder()));
afterEach(() => {
  vi.restoreAllMocks();
  folder.remove();
});

const pathOf = (name) => join(folder.path, name);
const read = (name) => readFileSync(pathOf(name), 'utf8');
const entries = () => readdirSync(folder.path).toSorted();

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), text);
  }
}

test('a restore that does not fit on the disk removes nothing', async () => {
  write({ 'journal.log': 'now', 'copy/journal.log': 'then', 'copy/format.json': '' });
  const file = await open(pathOf('journal.log'));
  await file.close();
  vi.spyOn(Object.getPrototypeOf(file), 'sync').mockRejectedValue(new Error('no space'));

  await expect(restoreFolder(folder.path, pathOf('copy'))).rejects.toThrow('no space');
  expect([entries(), read('journal.log')]).toEqual([['copy', 'journal.log'], 'now']);
});

test.each([
  [
    'removing',
    {
      'records/a': 'now',
      'uploads/b': 'now',
      'restoring/records/a': 'then',
      'restoring/journal.log': 'then',
    },
  ],
  ['moving', { 'records/a': 'then', 'restored/journal.log': 'then' }],
])('a restore that a crash interrupted while %s is finished', async (_, files) => {
  write(files);
  await finishRestoring(folder.path);
  expect(entries()).toEqual(['journal.log', 'records']);
  expect([read('records/a'), read('journal.log')]).toEqual(['then', 'then']);
});
