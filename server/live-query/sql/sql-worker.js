// Runs one query at a time, each on a database of its own in memory. It is JavaScript because Node
// starts a worker from the file as it is.
import { parentPort } from 'node:worker_threads';
import initSqlJs from 'sql.js';
import { SQL_FUNCTIONS } from './sql-functions.js';

/** @import { Database, SqlValue } from 'sql.js' */
/** @import { SqlAnswer, SqlRequest } from './protocol' */

const ONLY_SELECT = 'a live query is one SELECT statement';
const MAX_HEAP_BYTES = 128 * 1024 * 1024;
const MAX_CELL_LENGTH = 8192;
const MAX_ANSWER_LENGTH = 1024 * 1024;
const FILLER = /^(?:\s|;|--.*|\/\*[^]*?\*\/)*/;

const sqlite = await initSqlJs();

parentPort?.on('message', (/** @type {SqlRequest} */ request) => {
  const database = new sqlite.Database();
  try {
    fill(database, request);
    parentPort?.postMessage(read(database, request));
  } catch (error) {
    parentPort?.postMessage({ error: error instanceof Error ? error.message : String(error) });
  } finally {
    database.close();
  }
});
parentPort?.postMessage('ready');

/**
 * @param {Database} database
 * @param {SqlRequest} request
 * @returns {void}
 */
function fill(database, { sql, tables }) {
  database.run('PRAGMA journal_mode = OFF; BEGIN');
  for (const { name, definition, rows } of tables) {
    database.run(`CREATE TABLE "${name}" (${definition})`);
    if (!rows[0]) continue;
    const insert = database.prepare(
      `INSERT INTO "${name}" VALUES (${rows[0].map(() => '?').join()})`,
    );
    for (const row of rows) insert.run(row);
  }
  database.run(
    `COMMIT; PRAGMA temp_store = MEMORY; PRAGMA hard_heap_limit = ${MAX_HEAP_BYTES}; PRAGMA query_only = ON`,
  );
  const words = new Set(sql.toLowerCase().match(/\w+/g));
  for (const [name, compute] of Object.entries(SQL_FUNCTIONS)) {
    if (words.has(name)) database.create_function(name, compute);
  }
}

/**
 * @param {Database} database
 * @param {SqlRequest} request
 * @returns {SqlAnswer}
 */
function read(database, { sql, maxRows }) {
  const query = sql.replace(FILLER, '');
  // Checked first, since SQLite carries out some statements as it prepares them.
  if (!/^(?:select|with|values)\b/i.test(query)) return { error: refuse(database, query) };
  const started = performance.now();
  const statement = database.prepare(query);
  if (query.slice(statement.getSQL().length).replace(FILLER, '') !== '')
    return { error: ONLY_SELECT };

  if (statement.getColumnNames().length === 0) return { error: ONLY_SELECT };

  const rows = [];
  let length = 0;
  let hasMore = maxRows > 0 && statement.step();
  for (
    ;
    hasMore && rows.length < maxRows && length < MAX_ANSWER_LENGTH;
    hasMore = statement.step()
  ) {
    const row = statement.get().map(toCell);
    length += JSON.stringify(row).length;
    rows.push(row);
  }
  return {
    columns: statement.getColumnNames(),
    rows,
    isCut: hasMore,
    elapsedMs: performance.now() - started,
  };
}

/**
 * A mistyped first word gets SQLite's own message. A word alone does nothing when it is prepared.
 * @param {Database} database
 * @param {string} query
 * @returns {string}
 */
function refuse(database, query) {
  try {
    database.prepare(/^\w*/.exec(query)?.[0] ?? '');
  } catch (error) {
    if (error instanceof Error && error.message.startsWith('near')) return error.message;
  }
  return ONLY_SELECT;
}

/**
 * @param {SqlValue} value
 * @returns {string | number | null}
 */
function toCell(value) {
  if (value instanceof Uint8Array)
    return Buffer.from(value.subarray(0, MAX_CELL_LENGTH / 2)).toString('hex');
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  return value?.slice(0, MAX_CELL_LENGTH) ?? null;
}
