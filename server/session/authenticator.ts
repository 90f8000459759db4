// Time-based one-time passwords (RFC 6238): SHA-1, six digits, 30 seconds.
import { Secret, TOTP } from 'otpauth';

const PERIOD_MS = 30_000;

export function newSecret(): string {
  return new Secret({ size: 20 }).base32;
}

/** What the QR code holds. */
export function enrolmentUri(secret: string, email: string): string {
  return new TOTP({ issuer: 'Parapet', label: email, secret }).toString();
}

/**
 * The time step that a code belongs to, if that is this one or a neighbour. A phone keeps real
 * time, so this does too, wherever the server's own clock has been moved to.
 */
export function stepOfCode(secret: string, code: string): number | undefined {
  const [token, timestamp] = [code.replace(/\s/g, ''), Date.now()];
  const delta = /^\d{6}$/.test(token)
    ? new TOTP({ secret }).validate({ token, timestamp, window: 1 })
    : null;
  return delta === null ? undefined : Math.floor(timestamp / PERIOD_MS) + delta;
}
