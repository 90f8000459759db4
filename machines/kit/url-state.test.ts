import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchRequest } from '../../api/kit/search';
import { defaultDefinition, toSearchBody } from './search-definition';
import { fromJsonValues, readSearch, toJsonValues, writeSearch } from './url-state';

const defaults = defaultDefinition('time');

const name = fc.constantFrom(
  ...'c e query sort field order searchWindow startTime endTime fromRow maxRows'.split(' '),
  ...'group_results query_string device_name __proto__ constructor 0 -1 [ ] %'.split(' '),
  '',
);
const key = fc.array(name, { maxLength: 3 }).map((names) => `s[${names.join('][')}]`);
const value = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.json({ maxDepth: 1 }),
  fc.constantFrom('-3h', '2030-01-01', '2030-13-45', '1e3', '0x10', 'NaN', '%E0%A4%A', '"\\ud800"'),
);
const address = fc
  .array(fc.tuple(key, value), { maxLength: 20, size: 'max' })
  .map((pairs) => pairs.map((pair) => pair.join('=')).join('&'));

test('any address gives a search that the server takes, and that is written back unchanged', () => {
  const property = fc.property(address, fc.boolean(), (written, isJsonEncoded) => {
    const search = readSearch(isJsonEncoded ? fromJsonValues(written) : written, defaults);
    expect(searchRequest.safeParse(toSearchBody(search)).error).toBeUndefined();
    expect(readSearch(writeSearch(search), defaults)).toEqual(search);
    expect(readSearch(fromJsonValues(toJsonValues(writeSearch(search))), defaults)).toEqual(search);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
