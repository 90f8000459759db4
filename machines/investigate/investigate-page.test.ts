import { expect, test } from 'vitest';
import { asOneQuery, investigatePage } from './investigate-page';

test('a watchlist gets the ticked facets as well as the query', () => {
  const definition = {
    ...investigatePage.defaults,
    query: 'a OR b',
    criteria: { device_name: ['x', 'y z'] },
    exclusions: { process_name: ['c:\\a.exe'] },
  };
  expect(asOneQuery(definition)).toBe(
    '((a OR b) AND (device_name:x OR device_name:"y z")) AND NOT process_name:"c:\\\\a.exe"',
  );
});
