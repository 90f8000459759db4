import type { Device } from '../../api/inventory/devices';
import { MINUTE } from '../../api/kit/time-range';
import type { Reading } from './records/sighting';

/** Zones differ from UTC by whole quarter hours; anything finer is only delay in shipping. */
const ZONE_STEP_MS = 15 * MINUTE;

export interface Span {
  start: number;
  end: number;
}

export const NO_SPAN: Span = { start: Infinity, end: -Infinity };

export function joinSpans(one: Span, other: Span): Span {
  return { start: Math.min(one.start, other.start), end: Math.max(one.end, other.end) };
}

export function shiftSpan({ start, end }: Span, byMs: number): Span {
  return { start: start + byMs, end: end + byMs };
}

/** What one host's records show of its clock and of the time that they cover. */
export class HostLog {
  os: Device['os'] | undefined;
  private trueTimes = NO_SPAN;
  private loggedTimes = NO_SPAN;
  private readonly votes = new Map<number, number>();

  constructor(readonly name: string) {}

  add({ time = 0, isLoggedTime, clockError, os }: Reading): void {
    this.os ??= os;
    const moment = { start: time, end: time };
    if (isLoggedTime) this.loggedTimes = joinSpans(this.loggedTimes, moment);
    else this.trueTimes = joinSpans(this.trueTimes, moment);
    if (clockError === undefined) return;
    const error = Math.round(clockError / ZONE_STEP_MS) * ZONE_STEP_MS;
    this.votes.set(error, (this.votes.get(error) ?? 0) + 1);
  }

  /** Where Sysmon shows that the log is on local time, this corrects the host's other records. */
  get clockCorrectionMs(): number {
    const [commonest] = [...this.votes].toSorted(([, a], [, b]) => b - a);
    return commonest?.[0] ?? 0;
  }

  get span(): Span {
    return joinSpans(this.trueTimes, shiftSpan(this.loggedTimes, this.clockCorrectionMs));
  }
}
