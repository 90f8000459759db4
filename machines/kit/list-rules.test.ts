import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alertsPage } from '../alerts/alerts-page';
import { complete, termAtCaret } from './completion';
import { countFacets } from './facet-requests';
import { persist, readPersisted } from './persistence';
import { createSandbox } from './sandbox';
import { customRange, defaultDefinition, onLastPage, refine } from './search-definition';
import { readView } from './search-page';
import { changeSelection, countSelected, isSelected, NO_SELECTION } from './selection';
import { readSearch, writeSearch } from './url-state';

const defaults = defaultDefinition('time');

describe('the address', () => {
  test('holds any search, exactly, and a browser leaves it as it is', () => {
    const text = fc.string({ unit: 'grapheme' });
    const lists = fc.dictionary(
      fc.constantFrom('a', 'device_name', 'x.y'),
      fc.array(text, { minLength: 1 }),
      { noNullPrototype: true },
    );
    const definition = fc.record(
      {
        query: text,
        criteria: lists,
        exclusions: lists,
        time: fc.constantFrom(
          { searchWindow: '-3h' },
          { startTime: '2030-01-01T00:00:00.000Z', endTime: '2030-01-02T00:00:00+01:00' },
        ),
        sort: fc.record({ field: fc.constant('severity'), order: fc.constantFrom('ASC', 'DESC') }),
        fromRow: fc.integer({ min: 1, max: 10_000 }),
        maxRows: fc.integer({ min: 1, max: 10_000 }),
        group_results: fc.boolean(),
      },
      { noNullPrototype: true },
    );
    fc.assert(
      fc.property(definition, (search) => {
        const written = writeSearch(search);
        expect(readSearch(written, defaults)).toEqual(search);
        expect(new URL(`http://localhost/?${written}`).search).toBe(`?${written}`);
      }),
      { seed: 1 },
    );
  });

  test('gives lists of at most 100, in any of the three spellings', () => {
    const many = Array.from({ length: 101 }, (_, index) => `s[c][a][${index}]=${index}`).join('&');
    const { criteria } = readSearch(`${many}&s[c][b]=1&s[c][c][]=2`, defaults);
    expect([criteria.a.length, criteria.b, criteria.c]).toEqual([100, ['1'], ['2']]);
  });

  test('falls back on anything unreadable', () => {
    const nonsense =
      's[fromRow]=-1&s[maxRows]=1.5&s[searchWindow]=soon&s[startTime]=x&s[c][__proto__]=1&s[c][constructor]=1&%';
    expect(readSearch(nonsense, defaults)).toEqual(defaults);
  });
});

describe('opening a list', () => {
  const localStorage = {
    alertsMaxRows: '100',
    persistence: JSON.stringify({ searches: { '/alerts': 's[query]=saved' } }),
  };
  const open = (address) => readView(createSandbox({ address, localStorage }).services, alertsPage);

  test('restores the saved search and page size, unless the address has its own', () => {
    expect(open('/alerts').definition).toMatchObject({ query: 'saved', maxRows: 100 });
    expect(open('/alerts?s[maxRows]=25').definition).toMatchObject({ query: '', maxRows: 25 });
  });

  test("opens the alert that an alert's own address names, however old", () => {
    expect(open('/alerts?s[c][query_string]=id:ab-12&orgKey=K')).toMatchObject({
      openId: 'ab-12',
      definition: { query: 'id:ab-12', criteria: {}, time: { searchWindow: 'all' } },
    });
  });

  test('resets a sort that the list does not have', () => {
    expect(open('/alerts?s[sort][field]=count&s[sort][order]=ASC').definition.sort).toEqual({
      field: 'backend_timestamp',
      order: 'DESC',
    });
  });
});

test('saved state keeps only known namespaces, and one damaged namespace spoils no other', () => {
  const persistence = JSON.stringify({ theme: 'dark', tables: 7, stranger: 1 });
  const { localStorage } = createSandbox({ localStorage: { persistence } }).services;
  persist(localStorage, () => ({ orgKey: 'K' }));
  expect(JSON.parse(localStorage.read('persistence'))).toEqual({ theme: 'dark', orgKey: 'K' });
  localStorage.write('persistence', '{broken');
  expect(readPersisted(localStorage)).toEqual({});
});

test('a value is included or excluded, never both, and refining returns to the first page', () => {
  const value = { field: 'a', value: '1' };
  const included = refine({ ...defaults, fromRow: 51 }, { kind: 'include', ...value });
  expect(included).toMatchObject({ criteria: { a: ['1'] }, fromRow: 1 });
  const excluded = refine(included, { kind: 'exclude', ...value });
  expect([excluded.criteria, excluded.exclusions]).toEqual([{}, { a: ['1'] }]);
  expect(refine(excluded, { kind: 'remove', ...value })).toEqual(defaults);
});

test('the last page starts where its rows do', () => {
  expect([0, 50, 51, 10_000].map((available) => onLastPage(defaults, available).fromRow)).toEqual([
    1, 1, 51, 9951,
  ]);
});

test('a typed range includes its last second, and cannot run backwards', () => {
  const { startTime, endTime } = customRange('2030-01-01T10:00:00', '2030-01-01T10:00:00', 'UTC');
  expect(Date.parse(endTime) - Date.parse(startTime)).toBe(999);
  expect(customRange('2030-01-01T10:00:01', '2030-01-01T10:00:00', 'UTC')).toBeUndefined();
});

test('all minus three leaves those three alone', () => {
  const all = changeSelection(NO_SELECTION, { kind: 'all' });
  const selection = changeSelection(all, { kind: 'set', ids: ['a', 'b', 'c'], isSelected: false });
  expect([
    countSelected(selection, 500),
    isSelected(selection, 'a'),
    isSelected(selection, 'z'),
  ]).toEqual([497, false, true]);
  expect(
    countSelected(changeSelection(selection, { kind: 'set', ids: ['a'], isSelected: true }), 500),
  ).toBe(498);
});

test('a ticked facet is counted without its own ticks', async () => {
  const asked = [];
  const facets = await countFacets(
    { ...defaults, criteria: { b: ['1'] } },
    ['b', 'a'],
    async ({ criteria }, fields) => {
      asked.push([fields, criteria]);
      return fields.map((field) => ({ field, values: [] }));
    },
  );
  expect(asked).toEqual([
    [['a'], { b: ['1'] }],
    [['b'], {}],
  ]);
  expect(facets.map(({ field }) => field)).toEqual(['b', 'a']);
});

test('completion replaces only the term at the caret', () => {
  expect(termAtCaret({ text: 'a (-report_name:"Enc Po', caret: 23 })).toBe('report_name:"Enc Po');
  expect(complete({ text: 'a -proc b', caret: 7 }, 'process_name')).toEqual({
    text: 'a -process_name: b',
    caret: 16,
  });
});

test("a custom range is read in the user's zone, across a change of the clocks too", () => {
  expect(customRange('2030-03-10T01:30', '2030-03-10T03:30:00', 'America/New_York')).toEqual({
    startTime: '2030-03-10T06:30:00.000Z',
    endTime: '2030-03-10T07:30:00.999Z',
  });
});
