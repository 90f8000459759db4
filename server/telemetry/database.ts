import { mkdir, rm } from 'node:fs/promises';
import { DuckDBInstance, type DuckDBConnection } from '@duckdb/node-api';
import { createLimiter } from '../kit/limiter';
import { StartupError } from '../kit/startup-error';
import type { Parameters } from './sql';

// Each running query holds one of Node's four worker threads. Two stay free for the journal.
const CONCURRENT_QUERIES = 2;
const INTERRUPT_EVERY_MS = 20;

const SETTINGS = {
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  allow_community_extensions: 'false',
  memory_limit: '2GB',
};

/** An embedded DuckDB that can reach no network, and no files but those in its staging folder. */
export class Database {
  private readonly limit = createLimiter(CONCURRENT_QUERIES);
  private readonly running = new Set<Promise<unknown>>();
  private isInvalidated = false;
  private reopening?: Promise<void>;

  private constructor(
    private instance: DuckDBInstance,
    private readonly createInstance: () => Promise<DuckDBInstance>,
  ) {}

  static async open(path: string, stagingFolder: string): Promise<Database> {
    await rm(stagingFolder, { recursive: true, force: true });
    await mkdir(stagingFolder, { recursive: true, mode: 0o700 });
    const create = (): Promise<DuckDBInstance> => createConfined(path, stagingFolder);
    return new Database(await create(), create);
  }

  query(sql: string, parameters: Parameters, signal?: AbortSignal): Promise<object[]> {
    return this.withConnection(async (connection) => {
      signal?.throwIfAborted();
      // An interrupt sent before the query has started is lost, so it is repeated.
      const watch = setInterval(() => {
        if (signal?.aborted) connection.interrupt();
      }, INTERRUPT_EVERY_MS);
      try {
        const result = await connection.run(sql, parameters.values);
        // Chunk by chunk, so that a large result does not hold up the event loop.
        const rows: object[] = [];
        for await (const chunk of result.yieldRowObjectJs()) rows.push(...chunk);
        return rows;
      } finally {
        clearInterval(watch);
      }
    });
  }

  transact(work: (connection: DuckDBConnection) => Promise<void>): Promise<void> {
    // Closing the connection rolls back whatever was not committed.
    return this.withConnection(async (connection) => {
      await connection.run('BEGIN');
      await work(connection);
      await connection.run('COMMIT');
    });
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.reopening]);
    await this.closeInstance();
    this.isInvalidated = false;
  }

  /** When a checkpoint fails, as on a full disk, DuckDB refuses even reads until it is reopened. */
  private async reopen(): Promise<void> {
    try {
      await this.closeInstance();
      this.instance = await this.createInstance();
      this.isInvalidated = false;
    } finally {
      this.reopening = undefined;
    }
  }

  private async closeInstance(): Promise<void> {
    while (this.running.size > 0) await Promise.allSettled(this.running);
    this.instance.closeSync();
  }

  private async withConnection<Result>(
    work: (connection: DuckDBConnection) => Promise<Result>,
  ): Promise<Result> {
    if (this.isInvalidated) await (this.reopening ??= this.reopen());
    const task = this.limit(async () => {
      const connection = await this.instance.connect();
      try {
        return await work(connection);
      } catch (error) {
        if (error instanceof Error && error.message.includes('FATAL Error: '))
          this.isInvalidated = true;
        throw error;
      } finally {
        connection.closeSync();
      }
    });
    this.running.add(task);
    return task.finally(() => this.running.delete(task));
  }
}

async function createConfined(path: string, stagingFolder: string): Promise<DuckDBInstance> {
  const instance = await DuckDBInstance.create(path, SETTINGS).catch((error: unknown) => {
    throw new StartupError(`${path} cannot be opened, and was left as it is. ${String(error)}`);
  });
  const connection = await instance.connect();
  // A setting cannot be a parameter.
  await connection.run(`SET allowed_directories = ['${stagingFolder.replaceAll("'", "''")}']`);
  await connection.run('SET enable_external_access = false; SET lock_configuration = true');
  connection.closeSync();
  return instance;
}
