import { ApiError } from '../../api/kit/errors';
import { MINUTE } from '../../api/kit/time-range';

export const THROTTLE_WINDOW_MS = 5 * MINUTE;
export const FAILURES_PER_ACCOUNT = 5;
export const FAILURES_PER_ADDRESS = 50;

interface Attempt {
  address: string;
  username: string;
  time: number;
}

/** Slows password guessing. It counts per address, so a stranger cannot lock a user out. */
export class SignInThrottle {
  private attempts: Attempt[] = [];

  /** `what` names the attempts in the refusal. */
  constructor(private readonly what = 'failed sign-ins') {}

  /** An attempt counts from its start: guesses sent all at once must not slip through. */
  admit(attempt: Attempt): void {
    this.attempts = this.attempts.filter(({ time }) => time > attempt.time - THROTTLE_WINDOW_MS);
    const fromAddress = this.attempts.filter(({ address }) => address === attempt.address);
    const atAccount = fromAddress.filter(({ username }) => username === attempt.username);
    const blocking = atAccount.at(-FAILURES_PER_ACCOUNT) ?? fromAddress.at(-FAILURES_PER_ADDRESS);
    if (blocking) {
      const seconds = Math.ceil((blocking.time + THROTTLE_WINDOW_MS - attempt.time) / 1000);
      const message = `Too many ${this.what}. Try again in ${seconds} seconds.`;
      throw new ApiError(429, 'TOO_MANY_ATTEMPTS', message, { retry_after_seconds: seconds });
    }
    this.attempts.push(attempt);
  }

  forgive({ address, username }: Attempt): void {
    this.attempts = this.attempts.filter(
      (other) => other.address !== address || other.username !== username,
    );
  }
}
