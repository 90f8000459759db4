import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Condition } from '../../api/query/condition';
import { tagFields, type ProcessTags } from '../../api/query/telemetry-fields';
import { createLimiter } from '../kit/limiter';
import type { OrgTelemetry, Removal, TelemetryBatch, TelemetryStore } from '../kit/telemetry';
import { columnTypes, ORG_COLUMN, rowEncoder, type TableLayout } from './columns';
import { Database } from './database';
import { DuckDbTable } from './duckdb-table';
import { reachPastFullLists } from './full-lists';
import { Parameters, quoted, toSql } from './sql';
import { TABLES } from './tables';

const ROWS_PER_CHUNK = 500;
const MAX_ROW_BYTES = 64 * 1024 * 1024;

export class DuckDbStore implements TelemetryStore {
  private readonly oneWriteAtATime = createLimiter(1);

  private constructor(
    private readonly database: Database,
    private readonly stagingFolder: string,
    /** The organisations whose searches must also read events. */
    private readonly withTruncatedLists: Set<string>,
  ) {}

  static async open(folder: string): Promise<DuckDbStore> {
    const stagingFolder = join(folder, 'staging');
    const database = await Database.open(join(folder, 'telemetry.duckdb'), stagingFolder);
    await database.transact(async (connection) => {
      for (const layout of Object.values(TABLES)) {
        const columns = columnTypes(layout).map(([name, type]) => ({
          name,
          definition: `${quoted(name)} ${type}`,
        }));
        const definitions = columns.map(({ definition }) => definition).join(', ');
        await connection.run(`CREATE TABLE IF NOT EXISTS ${layout.name} (${definitions})`);
        // A field added to a catalogue becomes a column, empty in the rows stored before it.
        const stored = (await connection.run(`FROM ${layout.name} LIMIT 0`)).columnNames();
        for (const { definition } of columns.filter(({ name }) => !stored.includes(name))) {
          await connection.run(`ALTER TABLE ${layout.name} ADD COLUMN ${definition}`);
        }
      }
    });
    const sql = `SELECT DISTINCT ${ORG_COLUMN} AS key FROM processes WHERE lists_truncated`;
    const truncated = (await database.query(sql, new Parameters())) as { key: string }[];
    return new DuckDbStore(database, stagingFolder, new Set(truncated.map(({ key }) => key)));
  }

  org(orgKey: string): OrgTelemetry {
    const widen = (condition: Condition): Condition =>
      this.withTruncatedLists.has(orgKey) ? reachPastFullLists(condition) : condition;
    return {
      processes: new DuckDbTable(this.database, TABLES.processes, orgKey, widen),
      events: new DuckDbTable(this.database, TABLES.events, orgKey),
      authEvents: new DuckDbTable(this.database, TABLES.authEvents, orgKey),
      sources: new DuckDbTable(this.database, TABLES.sources, orgKey),
      observations: new DuckDbTable(this.database, TABLES.observations, orgKey),
      write: (batch) => this.oneWriteAtATime(() => this.write(orgKey, batch)),
      tag: (tags) => this.oneWriteAtATime(() => this.tag(orgKey, tags)),
      remove: (matching) => this.oneWriteAtATime(() => this.remove(orgKey, matching)),
    };
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private remove(orgKey: string, matching: Removal): Promise<void> {
    return this.database.transact(async (connection) => {
      for (const [part, condition] of Object.entries(matching)) {
        const { name } = TABLES[part as keyof TelemetryBatch];
        const parameters = new Parameters();
        const where = `${ORG_COLUMN} = ${parameters.add(orgKey)} AND ${toSql(condition, parameters)}`;
        await connection.run(`DELETE FROM ${name} WHERE ${where}`, parameters.values);
      }
    });
  }

  private async tag(orgKey: string, tags: readonly ProcessTags[]): Promise<void> {
    if (tags.length === 0) return;
    await this.database.transact(async (connection) => {
      await connection.run(tagSql(), [JSON.stringify(tags), orgKey]);
    });
  }

  /** Rows go through a file: DuckDB reads that many times faster, and off the event loop. */
  private async write(orgKey: string, batch: TelemetryBatch): Promise<void> {
    if (batch.processes?.some((row) => row.lists_truncated)) this.withTruncatedLists.add(orgKey);
    const loads = Object.entries(TABLES)
      .map(([part, layout]) => ({ layout, rows: batch[part as keyof TelemetryBatch] ?? [] }))
      .filter(({ rows }) => rows.length > 0)
      .map((load) => ({ ...load, file: join(this.stagingFolder, `${load.layout.name}.jsonl`) }));
    try {
      for (const { layout, rows, file } of loads) {
        await writeFile(file, toJsonLines(layout, orgKey, rows));
      }
      await this.database.transact(async (connection) => {
        for (const { layout, file } of loads) {
          const [remove, insert] = replaceSql(layout);
          await connection.run(remove, [file, orgKey]);
          await connection.run(insert, [file]);
        }
      });
    } finally {
      await Promise.all(loads.map(({ file }) => rm(file, { force: true })));
    }
  }
}

function* toJsonLines(
  layout: TableLayout,
  orgKey: string,
  rows: readonly object[],
): Generator<string> {
  const encode = rowEncoder(layout, orgKey);
  for (let start = 0; start < rows.length; start += ROWS_PER_CHUNK) {
    yield rows
      .slice(start, start + ROWS_PER_CHUNK)
      .map((row) => `${encode(row)}\n`)
      .join('');
  }
}

function replaceSql(layout: TableLayout): [remove: string, insert: string] {
  const columns = columnTypes(layout).map(([name, type]) => `${quoted(name)}: '${type}'`);
  const staged = `read_json($1, format = 'newline_delimited', columns = {${columns.join(', ')}},
    maximum_object_size = ${MAX_ROW_BYTES})`;
  const id = quoted(layout.idField);
  return [
    `DELETE FROM ${layout.name} WHERE ${ORG_COLUMN} = $2 AND ${id} IN (SELECT ${id} FROM ${staged})`,
    `INSERT INTO ${layout.name} BY NAME SELECT * FROM ${staged}`,
  ];
}

function tagSql(): string {
  const names = Object.keys(tagFields);
  const shape = {
    process_guid: 'VARCHAR',
    ...Object.fromEntries(names.map((name) => [name, ['VARCHAR']])),
  };
  const gathered = names.map((name) => `flatten(list(${name})) AS ${name}`);
  const united = names.map(
    (name) =>
      `${name} = nullif(list_sort(list_distinct(list_concat(processes.${name}, added.${name}))), [])`,
  );
  return `
    UPDATE processes SET ${united.join(', ')}
    FROM (
      SELECT process_guid, ${gathered.join(', ')}
      FROM (SELECT unnest(from_json($1, '${JSON.stringify([shape])}'), max_depth := 2))
      GROUP BY process_guid
    ) AS added
    WHERE ${ORG_COLUMN} = $2 AND processes.process_guid = added.process_guid`;
}
