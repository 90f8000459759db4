import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchersOf, newCriterion, readCriteria, writeCriteria } from './criteria-rules';

const criterion = fc.record({
  attribute: fc.constantFrom('name', 'os_version', 'cloud_provider_tags'),
  matcher: fc.constantFrom('equals', 'not-equals', 'contains', 'starts-with', 'ends-with'),
  value: fc
    .oneof(fc.string({ minLength: 1 }), fc.constantFrom('OR', 'a" OR os:*', '/x/', 'c:\\a'))
    .map((text) => text.trim())
    .filter(Boolean),
});

test('whatever is typed reads back as the same criteria, and never as syntax', () => {
  const sets = fc.array(fc.array(criterion, { minLength: 1, maxLength: 3 }), { maxLength: 5 });
  fc.assert(
    fc.property(sets, (built) => {
      expect(readCriteria(writeCriteria(built))).toEqual(built);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('booleans and subnets keep their plain fields', () => {
  const query = 'quarantined:true AND last_internal_ip_address:"10.20.0.0/16"';
  expect(readCriteria(query)).toMatchObject([[{ matcher: 'equals' }, { matcher: 'in-subnet' }]]);
  expect(writeCriteria(readCriteria(query))).toBe(query);
});

test.each([
  'os_version:Windows',
  'name.equals:a*b',
  'os.equals:(',
  'os.equals:MAC AND (name.equals:a OR name.equals:b)',
])('%s stays a query', (query) => expect(readCriteria(query)).toBeUndefined());

test('equals and not-equals come with values, and a boolean starts as true', () => {
  const attribute = { name: 'os', type: 'string', values: [], matchers: ['contains'] };
  expect(matchersOf(attribute)).toEqual(['contains']);
  expect(matchersOf({ ...attribute, values: ['MAC'] })).toEqual([
    'equals',
    'not-equals',
    'contains',
  ]);
  expect(newCriterion({ ...attribute, type: 'boolean', values: ['true', 'false'] })).toMatchObject({
    matcher: 'equals',
    value: 'true',
  });
});
