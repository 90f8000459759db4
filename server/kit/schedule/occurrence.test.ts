import { expect, test } from 'vitest';
import { parseRecurrence, writeRecurrence } from '../../../api/kit/recurrence';
import { nextOccurrence } from './occurrence';

test.each([
  ['the same day', 'FREQ=DAILY;BYHOUR=9', '2030-01-15T07:59Z', '2030-01-15T08:00Z'],
  ['never the moment itself', 'FREQ=DAILY;BYHOUR=9', '2030-01-15T08:00Z', '2030-01-16T08:00Z'],
  ['summer time', 'FREQ=DAILY;BYHOUR=9', '2030-03-30T12:00Z', '2030-03-31T07:00Z'],
  ['a skipped hour', 'FREQ=DAILY;BYHOUR=2;BYMINUTE=30', '2030-03-30T12:00Z', '2030-03-31T01:30Z'],
  [
    'a repeated hour once',
    'FREQ=DAILY;BYHOUR=2;BYMINUTE=30',
    '2030-10-27T00:30Z',
    '2030-10-28T01:30Z',
  ],
  ['a weekday', 'FREQ=WEEKLY;BYDAY=MO,FR', '2030-01-15T12:00Z', '2030-01-17T23:00Z'],
  ['a day of the month', 'FREQ=MONTHLY;BYMONTHDAY=3', '2030-01-15T12:00Z', '2030-02-02T23:00Z'],
  [
    'the last Friday',
    'FREQ=MONTHLY;BYDAY=FR;BYSETPOS=-1',
    '2030-01-15T12:00Z',
    '2030-01-24T23:00Z',
  ],
])('in Berlin, a rule meets %s', (_, rule, after, expected) => {
  const recurrence = parseRecurrence(rule);
  expect(new Date(nextOccurrence(recurrence, 'Europe/Berlin', Date.parse(after)))).toEqual(
    new Date(expected),
  );
  expect(parseRecurrence(writeRecurrence(recurrence))).toEqual(recurrence);
});
