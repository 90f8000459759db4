// A recurrence as a form holds it.
import {
  LAST_MONTH_DAY,
  parseRecurrence,
  writeRecurrence,
  type Recurrence,
  type Weekday,
} from '../../api/kit/recurrence';
import { checkRange, type Problems } from './form.machine';

export interface ScheduleValues {
  repeat: 'ONCE' | Recurrence['frequency'];
  /** Minutes into the day. */
  timeOfDay: number;
  weekdays: Weekday[];
  /** Which of the weekdays in the month. Without it, `monthDay` counts. */
  position?: number;
  monthDay: string;
}

export const NO_SCHEDULE: ScheduleValues = {
  repeat: 'ONCE',
  timeOfDay: 9 * 60,
  weekdays: [],
  monthDay: '1',
};

export function usesWeekdays({ repeat, position }: ScheduleValues): boolean {
  return repeat === 'WEEKLY' || (repeat === 'MONTHLY' && position !== undefined);
}

export function checkSchedule(values: ScheduleValues): Problems<ScheduleValues> {
  const { repeat, weekdays, monthDay } = values;
  if (usesWeekdays(values))
    return { weekdays: weekdays.length > 0 ? undefined : { kind: 'required' } };
  return { monthDay: repeat === 'MONTHLY' ? checkRange(monthDay, 1, LAST_MONTH_DAY) : undefined };
}

/** Undefined for what happens once. */
export function toRule(values: ScheduleValues): string | undefined {
  const { repeat, timeOfDay, weekdays, position, monthDay } = values;
  if (repeat === 'ONCE') return undefined;
  return writeRecurrence({
    frequency: repeat,
    hour: Math.floor(timeOfDay / 60),
    minute: timeOfDay % 60,
    weekdays: usesWeekdays(values) ? weekdays : [],
    ...(repeat === 'MONTHLY' &&
      (usesWeekdays(values) ? { position } : { monthDay: Number(monthDay) })),
  });
}

export function fromRule(rule: string): ScheduleValues {
  const recurrence = parseRecurrence(rule);
  if (typeof recurrence === 'string') return NO_SCHEDULE;
  const { frequency: repeat, hour, minute, weekdays, position, monthDay = 1 } = recurrence;
  return { repeat, timeOfDay: hour * 60 + minute, weekdays, position, monthDay: String(monthDay) };
}
