import { join } from 'node:path';
import { ApiError } from '../../../api/kit/errors';
import { createLimiter } from '../limiter';
import type { PlatformReader, PlatformWriter } from './collection';
import { Journal } from './journal';
import { Tables } from './tables';
import { Transaction } from './transaction';

const CHECKPOINT_AT_BYTES = 8 * 1024 * 1024;

/**
 * The records. A transaction is one synced journal line, so its changes survive a crash together
 * or not at all; the lowdb files are checkpoints that keep the journal short.
 */
export class Store {
  readonly records: PlatformReader;
  private readonly oneAtATime = createLimiter(1);
  private readonly commitListeners: (() => void)[] = [];
  private checkpointAt = CHECKPOINT_AT_BYTES;
  private isClosed = false;

  private constructor(
    private readonly tables: Tables,
    private readonly journal: Journal,
    private readonly report: (error: unknown) => void,
  ) {
    this.records = new Transaction(tables).view();
  }

  static async open(folder: string, report: (error: unknown) => void): Promise<Store> {
    const tables = await Tables.load(join(folder, 'records'));
    const { journal, transactions } = await Journal.open(join(folder, 'journal.log'));
    for (const change of transactions.flat()) tables.apply(change);
    return new Store(tables, journal, report);
  }

  /**
   * Runs `work` alone, and resolves once its changes are on disk. If it throws, or the disk does,
   * nothing has changed. `work` is synchronous, so what it reads cannot go stale.
   */
  transact<Result>(work: (records: PlatformWriter) => Result): Promise<Result> {
    // A slow request can outlive its store, and by then the files may be another's.
    if (this.isClosed) return Promise.reject(closedMeanwhile());
    return this.oneAtATime(async () => {
      const transaction = new Transaction(this.tables);
      const result = work(transaction.view());
      const changes = transaction.changes();
      if (changes.length === 0) return result;

      await this.journal.append(changes);
      for (const change of changes) this.tables.apply(change);
      if (this.journal.size > this.checkpointAt) {
        // A failed checkpoint loses nothing, and is not tried again after every transaction.
        this.checkpointAt = this.journal.size + CHECKPOINT_AT_BYTES;
        this.checkpoint().catch(this.report);
      }
      for (const listener of this.commitListeners) listener();
      return result;
    });
  }

  onCommit(listener: () => void): void {
    this.commitListeners.push(listener);
  }

  checkpoint(): Promise<void> {
    if (this.isClosed) return Promise.resolve();
    return this.oneAtATime(async () => {
      await this.tables.save();
      await this.journal.clear();
      this.checkpointAt = CHECKPOINT_AT_BYTES;
    });
  }

  async close(): Promise<void> {
    const saved = this.checkpoint();
    this.isClosed = true;
    await saved.finally(() => this.journal.close());
  }
}

function closedMeanwhile(): ApiError {
  const message = 'The server stopped or copied its data during this request. Send it again.';
  return new ApiError(503, 'INTERRUPTED', message);
}
