import { badRequest } from '../../api/kit/errors';
import { MINUTE } from '../../api/kit/time-range';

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
