import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { createLimiter } from '../kit/limiter';

// Stored with each hash, so that the cost can rise without locking anyone out.
const COST = 2 ** 15;
const BLOCK_SIZE = 8;
const KEY_BYTES = 32;

// Hashing holds one of the worker threads that file writes need too.
const oneAtATime = createLimiter(1);

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', COST, salt, (await derive(password, salt, COST)).toString('hex')].join(':');
}

/** Without a hash it still does the work, so the time taken does not reveal who has an account. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, cost = COST, salt = '', key] = hash?.split(':') ?? [];
  const derived = await derive(password, salt, Number(cost));
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'hex'));
}

function derive(password: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: cost, r: BLOCK_SIZE, maxmem: 256 * cost * BLOCK_SIZE };
  return oneAtATime(
    () =>
      new Promise((resolve, reject) => {
        scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}
