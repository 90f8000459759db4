import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toIso } from '../../../api/kit/time-range';
import { RecordSearch } from './record-search';

const spec = {
  catalogue: {
    fields: {
      id: { type: 'integer' },
      name: { type: 'text' },
      tags: { type: 'keyword', many: true },
      time: { type: 'time' },
    },
  },
  timeField: 'time',
  defaultSort: { field: 'time', order: 'DESC' },
  firstRow: 0,
  defaultRows: 20,
};

const rowOf = (id, salt) => ({
  id,
  name: [undefined, 'Red fox', 'red hen', `Fox ${id}`][(id + salt) % 4],
  tags: [[], ['a'], ['a', 'b', 'a'], ['c']][(id * 7 + salt) % 4],
  time: (id + salt) % 11 === 0 ? undefined : toIso(((id * 37 + salt) % 500) * 1000),
});

const step = fc.record({
  change: fc.constantFrom('edit', 'append', 'remove'),
  at: fc.nat(2400),
  request: fc.record({
    query: fc.constantFrom(
      '',
      'name:fox',
      '-tags:a OR name:red*',
      'time:[1970-01-01T00:01:00Z TO *]',
    ),
    sort: fc.constantFrom('name', 'tags', 'time').map((field) => [{ field, order: 'ASC' }]),
    start: fc.constantFrom(0, 700),
  }),
});

function answersOf(search, rows, request) {
  const matches = () => search().filter(rows, request, 0);
  const terms = { fields: ['name', 'tags'], rows: 5 };
  return [search().search(rows, request, 0), search().facets(matches(), terms)];
}

test('a long list that is searched again, as it changes, answers as it would the first time', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 8 }), (steps) => {
      const lasting = new RecordSearch(spec);
      let rows = Array.from({ length: 2500 }, (_, id) => rowOf(id, 0));
      for (const [turn, { change, at, request }] of steps.entries()) {
        if (change === 'edit') rows = rows.with(at, rowOf(rows[at].id, turn + 1));
        if (change === 'append') rows = [...rows, rowOf(5000 + turn, at)];
        if (change === 'remove') rows = rows.toSpliced(at, 1);
        expect(answersOf(() => lasting, rows, request)).toEqual(
          answersOf(() => new RecordSearch(spec), rows, request),
        );
      }
      expect(lasting.longLists[0].columns.size).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 15 },
  );
});
