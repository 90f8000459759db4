import { expect, test } from 'vitest';
import { DAY, HOUR, toIso } from '../../../api/kit/time-range';
import { countOverTime } from './histogram';
import { RecordSearch } from './record-search';

const NOON = Date.UTC(2030, 0, 15, 12);

const search = new RecordSearch({
  catalogue: {
    fields: {
      id: { type: 'integer' },
      size: { type: 'integer' },
      tags: { type: 'keyword', many: true },
      at: { type: 'time' },
      program: { type: 'path' },
    },
  },
  timeField: 'at',
  defaultSort: { field: 'at', order: 'DESC' },
  firstRow: 1,
  defaultRows: 10,
});

const rowsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: count - index, at: toIso(NOON) }));
const idsOf = (rows, request) => search.search(rows, request, NOON).results.map(({ id }) => id);

test.each([
  [0, 0],
  [10_000, 10_000],
  [10_001, 10_000],
])('of %i matches, %i can be reached', (found, available) => {
  const page = search.search(rowsOf(found), { start: 9991, rows: 100 }, NOON);
  expect(page).toMatchObject({ num_found: found, num_available: available });
  expect(page.results).toHaveLength(found === 0 ? 0 : 10);
});

test('walking the pages of tied rows gives each id once', () => {
  const rows = rowsOf(25);
  const walked = [1, 11, 21].flatMap((start) => idsOf(rows.toReversed(), { start }));
  expect(walked).toEqual(rows.map(({ id }) => id).toReversed());
});

test('time bounds are inclusive to the millisecond', () => {
  const rows = [-1, 0, 0, 1].map((shift, id) => ({ id, at: toIso(NOON + shift) }));
  expect(
    idsOf(rows, { time_range: { start: toIso(NOON), end: '2030-01-15T12:00:00.000000000Z' } }),
  ).toEqual([1, 2]);
});

const tagged = [
  { id: 1, size: 5, tags: ['a', 'b', 'a'] },
  { id: 2, size: 1, tags: ['b'] },
  { id: 3, tags: [] },
].map((row) => ({ ...row, at: toIso(NOON) }));

test.each([
  [{ criteria: { tags: ['A', 'b'] } }, [1, 2]],
  [{ criteria: { tags: 'b', minimum_size: '2' } }, [1]],
  [{ exclusions: { tags: ['a'], size: [1] } }, [3]],
  [{ criteria: { tags: [], size: null, retired_key: ['x'], at: {} } }, [1, 2, 3]],
  [{ sort: [{ field: 'size', order: 'DESC' }] }, [1, 2, 3]],
  [{ sort: [{}, { field: 'size', order: 'ASC' }] }, [2, 1, 3]],
])('%j finds %j', (request, ids) => {
  expect(idsOf(tagged, request)).toEqual(ids);
});

test('a full path selects only that path, and a file name every path that ends in it', () => {
  const rows = ['/bin/sh', '/usr/bin/sh'].map((program, id) => ({ id, program, at: toIso(NOON) }));
  expect(idsOf(rows, { criteria: { program: ['/bin/sh'] } })).toEqual([0]);
  expect(idsOf(rows, { criteria: { program: ['sh'] } })).toEqual([0, 1]);
});

test('a facet counts each row once per value, and 0 rows means the default', () => {
  expect(search.facets(tagged, { fields: ['TAGS'], rows: 0 })).toEqual([
    {
      field: 'tags',
      values: [
        { id: 'b', name: 'b', total: 2 },
        { id: 'a', name: 'a', total: 1 },
      ],
    },
  ]);
});

test.each([
  ['2030-03-30T00:00:00+01:00', [24, 23, 24]],
  ['2030-10-26T00:00:00+02:00', [24, 25, 24]],
])('days from %s follow the wall clock through a change of offset', (first, hoursPerDay) => {
  const start = Date.parse(first);
  const hours = Array.from(
    { length: hoursPerDay.reduce((a, b) => a + b) },
    (_, hour) => start + hour * HOUR,
  );
  const span = { start, end: hours.at(-1), timeZone: 'Europe/Berlin' };
  expect(countOverTime(hours, { ...span, sizeMs: DAY }).map(({ total }) => total)).toEqual(
    hoursPerDay,
  );
  expect(countOverTime(hours, { ...span, sizeMs: HOUR }).map(({ total }) => total)).toEqual(
    hours.map(() => 1),
  );
});
