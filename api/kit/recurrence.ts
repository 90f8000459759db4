// The part of iCalendar's RRULE that schedules use.

export const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'] as const;
export const FREQUENCIES = ['DAILY', 'WEEKLY', 'MONTHLY'] as const;
/** Every month has this day. */
export const LAST_MONTH_DAY = 28;

export type Weekday = (typeof WEEKDAYS)[number];

export interface Recurrence {
  frequency: (typeof FREQUENCIES)[number];
  hour: number;
  minute: number;
  weekdays: Weekday[];
  monthDay?: number;
  /** With `weekdays`, which of them in the month: 1 to 4, or -1 for the last. */
  position?: number;
}

export function writeRecurrence({
  frequency,
  hour,
  minute,
  weekdays,
  monthDay,
  position,
}: Recurrence): string {
  const parts = {
    FREQ: frequency,
    BYDAY: weekdays.join(',') || undefined,
    BYMONTHDAY: monthDay,
    BYSETPOS: position,
    BYHOUR: hour,
    BYMINUTE: minute,
    BYSECOND: 0,
  };
  const written = Object.entries(parts).filter(([, value]) => value !== undefined);
  return `RRULE:${written.map((part) => part.join('=')).join(';')}`;
}

/** The recurrence, or what is wrong with the rule. */
export function parseRecurrence(rule: string): Recurrence | string {
  const pairs = rule
    .toUpperCase()
    .replace(/^RRULE:/, '')
    .split(';')
    .filter(Boolean)
    .map((part) => part.split('='));
  const {
    FREQ,
    BYDAY,
    BYMONTHDAY,
    BYSETPOS,
    BYHOUR = '0',
    BYMINUTE = '0',
    BYSECOND = '0',
    INTERVAL = '1',
    ...others
  } = Object.fromEntries(pairs) as Partial<Record<string, string>>;
  const frequency = FREQUENCIES.find((name) => name === FREQ);
  const days = BYDAY?.split(',') ?? [];
  const weekdays = WEEKDAYS.filter((day) => days.includes(day));
  const [unknown] = Object.keys(others);

  if (unknown) return `${unknown} is not supported`;
  if (!frequency) return 'FREQ must be DAILY, WEEKLY or MONTHLY';
  if (INTERVAL !== '1' || BYSECOND !== '0') return 'INTERVAL must be 1, and BYSECOND 0';
  if (!isBetween(BYHOUR, 0, 23)) return 'BYHOUR must be from 0 to 23';
  if (!/^(?:0|00|30)$/.test(BYMINUTE)) return 'BYMINUTE must be 0 or 30';
  if (weekdays.length < new Set(days).size) return 'BYDAY must list days such as MO,TH';

  const recurrence = { frequency, hour: Number(BYHOUR), minute: Number(BYMINUTE), weekdays };
  const shape = [BYDAY, BYMONTHDAY, BYSETPOS].map((part) => Number(part !== undefined)).join('');
  if (frequency === 'DAILY') return shape === '000' ? recurrence : 'A daily rule names no days';
  if (frequency === 'WEEKLY')
    return shape === '100' ? recurrence : 'A weekly rule needs BYDAY alone';
  if (shape === '010' && isBetween(BYMONTHDAY, 1, LAST_MONTH_DAY))
    return { ...recurrence, monthDay: Number(BYMONTHDAY) };
  if (shape === '101' && /^(?:[1-4]|-1)$/.test(BYSETPOS ?? ''))
    return { ...recurrence, position: Number(BYSETPOS) };
  return `A monthly rule needs BYMONTHDAY from 1 to ${LAST_MONTH_DAY}, or BYDAY with BYSETPOS -1 or from 1 to 4`;
}

function isBetween(text: string | undefined, min: number, max: number): boolean {
  return /^\d{1,2}$/.test(text ?? '') && Number(text) >= min && Number(text) <= max;
}
