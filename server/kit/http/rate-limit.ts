import { ApiError } from '../../../api/kit/errors';
import { MINUTE } from '../../../api/kit/time-range';

export const DEFAULT_REQUESTS_PER_MINUTE = 600_000;

/** Counts each caller's requests, a minute at a time: real minutes, whatever the lab's clock shows. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private minuteEndsAt = 0;

  constructor(private readonly perMinute = DEFAULT_REQUESTS_PER_MINUTE) {}

  admit(caller: string): void {
    const now = performance.now();
    if (now >= this.minuteEndsAt) {
      this.counts.clear();
      this.minuteEndsAt = now + MINUTE;
    }
    const count = (this.counts.get(caller) ?? 0) + 1;
    this.counts.set(caller, count);
    if (count <= this.perMinute) return;

    const seconds = Math.ceil((this.minuteEndsAt - now) / 1000);
    const message = `A caller may send ${this.perMinute} requests a minute. Try again in ${seconds} seconds.`;
    throw new ApiError(429, 'RATE_LIMITED', message, { retry_after_seconds: seconds });
  }
}
