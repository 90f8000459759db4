import { expect, test } from 'vitest';
import { describeApi } from '../../api/kit/openapi';
import { addFault, listFaults } from '../../api/lab/faults';
import { curlFor, fieldOf, matchesTyped, routesIn } from './reference';

const [list, add] = routesIn(describeApi({ lab: [listFaults, addFault] }, '1'));

test('a route is found by any of its words, in any order', () => {
  expect([list, add].filter((route) => matchesTyped(route, 'FAULTS  post'))).toEqual([add]);
  expect(curlFor(list)).toBe(
    'curl -X GET "$URL/parapet/v1/lab/faults" \\\n  -H "X-Auth-Token: $TOKEN"',
  );
});

test('a schema reads as nested fields, with their types and values', () => {
  const { schema } = list.responses[200].content['application/json'];
  const [results] = fieldOf('', schema, true).fields;
  expect(results).toMatchObject({ name: 'results', type: 'list of object', isRequired: true });
  expect(results.fields.find(({ name }) => name === 'callers').values).toEqual([
    'ALL',
    'API_KEYS',
    'CONSOLE',
  ]);
  const body = fieldOf('', add.requestBody.content['application/json'].schema, true);
  expect(body.fields.find(({ name }) => name === 'share')).toMatchObject({
    type: 'number or null',
    isRequired: false,
  });
});
