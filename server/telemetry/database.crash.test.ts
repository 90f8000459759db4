import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createTestFolder } from '../kit/test-folder';

const ROWS_PER_WRITE = 50_000;

/** Room for DuckDB's log, so that what fails is the checkpoint. The unit is 512 bytes. */
const FILE_LIMIT = 50_000;

const FILL_THEN_READ = `
  import { Database } from '${new URL('database.ts', import.meta.url).href}';
  const database = await Database.open('test.duckdb', 'staging');
  const write = (sql) => database.transact((connection) => connection.run(sql));
  await write('CREATE TABLE rows (text VARCHAR)');
  let writes = 0;
  try {
    for (; ; writes++)
      await write('INSERT INTO rows SELECT sha256(random()::VARCHAR) FROM range(${ROWS_PER_WRITE})');
  } catch ({ message }) {
    const [{ rows }] = await database.query('SELECT count(*)::INT AS rows FROM rows', {});
    console.log(JSON.stringify({ message, writes, rows }));
  }`;

test('after a checkpoint has filled the disk, what was stored can still be read', async () => {
  const folder = createTestFolder();
  onTestFinished(folder.remove);
  const tsx = createRequire(import.meta.url).resolve('tsx');
  const node = [process.execPath, '--import', tsx, '--input-type=module', '-e', FILL_THEN_READ];
  const args = ['-c', `ulimit -f ${FILE_LIMIT} && exec "$@"`, 'sh', ...node];
  const { stdout } = await promisify(execFile)('sh', args, { cwd: folder.path });

  const { message, writes, rows } = JSON.parse(stdout);
  expect(message).toContain('Failed to create checkpoint');
  expect(writes).toBeGreaterThan(0);
  // The write that failed may have been committed first.
  expect([writes, writes + 1]).toContain(rows / ROWS_PER_WRITE);
});
