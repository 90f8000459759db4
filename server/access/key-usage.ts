import { MINUTE } from '../../api/kit/time-range';
import type { Clock } from '../kit/clock';
import type { Store } from '../kit/store/store';
import { apiKeys, type ApiKey } from './api-keys';

const SAVE_EVERY_MS = 10 * MINUTE;

/** When each key was last used. It is saved now and then, so that reading never waits for the disk. */
export class KeyUsage {
  private readonly times = new Map<string, number>();
  private savedAt: number;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly report: (error: unknown) => void,
  ) {
    this.savedAt = clock.now();
  }

  note(id: string): void {
    const now = this.clock.now();
    this.times.set(id, now);
    if (now - this.savedAt >= SAVE_EVERY_MS) this.save().catch(this.report);
  }

  lastUseOf({ id, usedAt }: ApiKey): number | undefined {
    return this.times.get(id) ?? usedAt;
  }

  save(): Promise<void> {
    this.savedAt = this.clock.now();
    return this.store.transact((records) => {
      for (const [id, usedAt] of this.times) {
        const key = records.get(apiKeys, id);
        if (key && key.usedAt !== usedAt) records.put(apiKeys, { ...key, usedAt });
      }
    });
  }
}
