import { WEEKDAYS, type Recurrence } from '../../../api/kit/recurrence';
import { DAY, HOUR, MINUTE } from '../../../api/kit/time-range';
import { offsetReader } from '../../../api/kit/time-zone';

/** The first time after `after` that the zone's wall clock meets the rule. An hour that daylight saving skips runs late. */
export function nextOccurrence(recurrence: Recurrence, timeZone: string, after: number): number {
  const offsetAt = offsetReader(timeZone);
  for (let day = Math.floor((after + offsetAt(after)) / DAY) * DAY; ; day += DAY) {
    if (!fallsOn(recurrence, new Date(day))) continue;
    const wallClock = day + recurrence.hour * HOUR + recurrence.minute * MINUTE;
    const [early, late] = [
      wallClock - offsetAt(wallClock - DAY),
      wallClock - offsetAt(wallClock + DAY),
    ];
    const time =
      early + offsetAt(early) !== wallClock && late + offsetAt(late) === wallClock ? late : early;
    if (time > after) return time;
  }
}

function fallsOn({ frequency, weekdays, monthDay, position }: Recurrence, day: Date): boolean {
  const isListed = (date: Date): boolean =>
    weekdays.some((name) => name === WEEKDAYS[date.getUTCDay()]);
  if (frequency === 'DAILY') return true;
  if (monthDay !== undefined) return day.getUTCDate() === monthDay;
  if (position === undefined) return isListed(day);
  const month = Array.from(
    { length: 31 },
    (_, index) => new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth(), index + 1)),
  );
  const listed = month.filter((date) => date.getUTCMonth() === day.getUTCMonth() && isListed(date));
  return listed.at(position > 0 ? position - 1 : position)?.getTime() === day.getTime();
}
