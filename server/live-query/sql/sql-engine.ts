import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { createLimiter } from '../../kit/limiter';
import type { SqlAnswer, SqlRequest } from './protocol';

export const TIME_LIMIT_MS = 3000;

/** SQLite in a worker thread, so that a query that never ends can be stopped, and stalls nothing. */
export class SqlEngine {
  private readonly inTurn = createLimiter(1);
  private worker: Worker | undefined;

  run(request: SqlRequest): Promise<SqlAnswer> {
    return this.inTurn(async () => {
      const worker = (this.worker ??= await startWorker());
      // Real time, not the server's clock: this limits the host's own work.
      const signal = AbortSignal.timeout(TIME_LIMIT_MS);
      try {
        worker.postMessage(request);
        const [answer] = (await once(worker, 'message', { signal })) as [SqlAnswer];
        return answer;
      } catch {
        await this.close();
        const limit = signal.aborted
          ? `ran for more than ${TIME_LIMIT_MS / 1000} seconds`
          : 'ran out of memory';
        return { error: `it ${limit}, and was stopped`, hitLimit: true };
      }
    });
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}

async function startWorker(): Promise<Worker> {
  const worker = new Worker(new URL('./sql-worker.js', import.meta.url), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  await once(worker, 'message');
  return worker;
}
