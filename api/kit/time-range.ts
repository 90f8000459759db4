import { z } from 'zod';
import { optional } from './lenient';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNIT_MS: Record<string, number> = {
  s: 1000,
  m: MINUTE,
  h: HOUR,
  d: DAY,
  w: 7 * DAY,
  M: 30 * DAY,
  y: 365 * DAY,
};

/** A span back from now, such as `-2w`, or `all`. */
export const RELATIVE_WINDOW = /^(?:all|-(\d{1,5})([smhdwMy]))$/;

const ISO_TIME = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(Z|[+-]\d\d:?\d\d)?)?$/;

/** Epoch milliseconds of an ISO 8601 time, or NaN. A time without a zone is UTC. */
export function parseTime(text: string): number {
  const parts = ISO_TIME.exec(text);
  if (!parts) return Number.NaN;
  const [, clock, zone] = parts;
  return Date.parse(clock && !zone ? `${text}Z` : text);
}

export function toIso(epochMs: number): string {
  return new Date(epochMs).toISOString();
}

export const timestamp = z
  .string()
  .refine((text) => !Number.isNaN(parseTime(text)), 'Expected an ISO 8601 time');

const relativeWindow = z.string().regex(RELATIVE_WINDOW, 'Expected a span such as -2w, or all');

/** Alert routes call the relative form `range` and investigate routes call it `window`. */
export const timeRange = z.object({
  start: optional(timestamp),
  end: optional(timestamp),
  range: optional(relativeWindow),
  window: optional(relativeWindow),
});

export type TimeRange = z.output<typeof timeRange>;

/** Epoch milliseconds. Both ends are inclusive, and an absent end is open. */
export interface TimeBounds {
  start?: number;
  end?: number;
}

export function isEmptyRange(range: TimeRange | undefined): boolean {
  return !(range?.start ?? range?.end ?? range?.range ?? range?.window);
}

/** The relative form wins when a client sends both. */
export function resolveTimeRange(range: TimeRange, now: number): TimeBounds {
  const relative = range.range ?? range.window;
  if (relative === undefined) {
    return {
      start: range.start ? parseTime(range.start) : undefined,
      end: range.end ? parseTime(range.end) : undefined,
    };
  }
  const [, count, unit = ''] = RELATIVE_WINDOW.exec(relative) ?? [];
  const unitMs = UNIT_MS[unit];
  return unitMs ? { start: Math.max(0, now - Number(count) * unitMs), end: now } : {};
}

const BUCKET_MS: Record<string, number> = { SECOND: 1000, MINUTE, HOUR, DAY };
const BUCKET_SIZE = /^\+([1-9]\d{0,3})(SECOND|MINUTE|HOUR|DAY)S?$/;

export const bucketSize = z.string().regex(BUCKET_SIZE, 'Expected a size such as +1HOUR or +1DAY');

export function bucketSizeMs(size: string): number {
  const [, count, unit = ''] = BUCKET_SIZE.exec(size) ?? [];
  return Number(count) * (BUCKET_MS[unit] ?? Number.NaN);
}
