import { parseRecurrence, type Recurrence, type Weekday } from '../../api/kit/recurrence';

export const scheduleMessages = {
  repeat: 'Repeat',
  once: 'Once, now',
  repeats: { DAILY: 'Daily', WEEKLY: 'Weekly', MONTHLY: 'Monthly' } satisfies Record<
    Recurrence['frequency'],
    string
  >,
  at: (zone: string) => `At (${zone})`,
  on: 'On',
  byDate: 'A day of the month',
  byPosition: (position: string) => `The ${position} of these days`,
  monthDay: 'Day of the month',
  days: 'Days',
  weekdays: {
    MO: 'Monday',
    TU: 'Tuesday',
    WE: 'Wednesday',
    TH: 'Thursday',
    FR: 'Friday',
    SA: 'Saturday',
    SU: 'Sunday',
  } satisfies Record<Weekday, string>,
  positions: new Map([
    [1, 'first'],
    [2, 'second'],
    [3, 'third'],
    [4, 'fourth'],
    [-1, 'last'],
  ]),
};

const { weekdays, positions } = scheduleMessages;

export function describeTimeOfDay(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function describeSchedule({ rrule, timezone }: { rrule: string; timezone: string }): string {
  const rule = parseRecurrence(rrule);
  if (typeof rule === 'string') return rrule;
  const days = rule.weekdays.map((day) => weekdays[day]).join(', ');
  const monthly = rule.position
    ? `The ${positions.get(rule.position)} ${days} of the month`
    : `Day ${rule.monthDay} of the month`;
  const when = { DAILY: 'Daily', WEEKLY: days, MONTHLY: monthly }[rule.frequency];
  return `${when} at ${describeTimeOfDay(rule.hour * 60 + rule.minute)} ${timezone}`;
}
