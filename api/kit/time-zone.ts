import { badRequest } from './errors';
import { MINUTE } from './time-range';

/** Returns what gives an IANA zone's offset from UTC at any time. An unknown zone is a 400. */
export function offsetReader(timeZone: string): (time: number) => number {
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  } catch {
    throw badRequest('INVALID_TIME_ZONE', `${timeZone} is not a time zone.`, {
      field: 'time_zone',
    });
  }
  return (time) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
  };
}

/** What a clock in the zone shows at an instant, as `2030-01-15T12:00:00`. */
export function toWallClock(time: number, timeZone: string): string {
  return new Date(time + offsetReader(timeZone)(time)).toISOString().slice(0, 19);
}

/** The instant at which a clock in the zone shows this, or NaN. */
export function fromWallClock(text: string, timeZone: string): number {
  const asUtc = Date.parse(`${text}Z`);
  if (Number.isNaN(asUtc)) return asUtc;
  const offsetAt = offsetReader(timeZone);
  // Twice, since the first guess may fall across a change of the clocks.
  return asUtc - offsetAt(asUtc - offsetAt(asUtc));
}
