import { expect, test } from 'vitest';
import { CATALOGUES } from '../../api/investigate/catalogues';
import { RESULT_TYPES } from '../../api/investigate/result-types';
import { persist } from '../kit/persistence';
import { createSandbox } from '../kit/sandbox';
import { asOneQuery, DEFAULT_SEARCH } from './investigate-page';
import { addRecent, readRecent } from './recent-searches';
import { refineSearch } from './refinements';
import { everyGroupField } from './result-fields';

test('a watchlist gets the ticked facets as well as the query', () => {
  const definition = {
    ...DEFAULT_SEARCH,
    query: 'a OR b',
    criteria: { device_name: ['x', 'y z'] },
    exclusions: { process_name: ['c:\\a.exe'] },
  };
  expect(asOneQuery(definition)).toBe(
    '((a OR b) AND (device_name:x OR device_name:"y z")) AND NOT process_name:"c:\\\\a.exe"',
  );
});

test('another result type keeps the query, and only the filters that it can apply', () => {
  const criteria = { device_name: ['x'], parent_name: ['y'] };
  const grouped = refineSearch(
    { ...DEFAULT_SEARCH, query: 'a', criteria },
    { kind: 'grouping', fields: ['parent_name'] },
  );
  expect(refineSearch(grouped, { kind: 'resultType', resultType: 'auth_events' })).toEqual({
    ...DEFAULT_SEARCH,
    resultType: 'auth_events',
    query: 'a',
    criteria: { device_name: ['x'] },
  });
});

test('opening a group filters by each of its values, and by the lack of one', () => {
  const grouped = refineSearch(DEFAULT_SEARCH, {
    kind: 'grouping',
    fields: ['device_name', 'parent_name'],
  });
  expect(refineSearch(grouped, { kind: 'group', values: ['x', null] })).toEqual({
    ...DEFAULT_SEARCH,
    query: 'NOT parent_name:*',
    criteria: { device_name: ['x'] },
  });
});

test('every field on offer exists in its result type', () => {
  for (const type of RESULT_TYPES) {
    expect(everyGroupField(type).filter((field) => !(field in CATALOGUES[type].fields))).toEqual(
      [],
    );
  }
});

test("recent searches are the newest, each once, and one organisation's", () => {
  const { localStorage } = createSandbox().services;
  const run = (query) => addRecent(localStorage, { resultType: 'processes', query });
  for (const query of [...'abcdefghijklmnopqrst'.split(''), 'r', '']) run(query);
  expect(
    readRecent(localStorage)
      .map(({ query }) => query)
      .join(''),
  ).toBe('rtsqponmlkjihgf');
  persist(localStorage, () => ({ orgKey: 'OTHER' }));
  expect(readRecent(localStorage)).toEqual([]);
});
