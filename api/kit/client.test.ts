import { expect, test, vi } from 'vitest';
import { getAlert, suggestAlertTerms } from '../alerts/alerts';
import { createClient } from './client';

function clientAnswering(respond, onUnauthorized) {
  const fetch = vi.fn(respond);
  return { fetch, api: createClient({ fetch, org: 'ORG', token: 'S/ID', onUnauthorized }) };
}

const someAlert = { params: { alert_id: 'a' } };

test('values are encoded, so they cannot change the route', async () => {
  const { api, fetch } = clientAnswering(() => Response.json({}));
  await api.call(getAlert, { params: { alert_id: '../x?y#z' } });
  await api.call(suggestAlertTerms, { query: { 'suggest.q': 'a&b=c', query: undefined } });
  expect(fetch.mock.calls.map(([url]) => url)).toEqual([
    '/api/alerts/v7/orgs/ORG/alerts/..%2Fx%3Fy%23z',
    '/api/alerts/v7/orgs/ORG/alerts/search_suggestions?suggest.q=a%26b%3Dc',
  ]);
});

test.each([
  [200, 502],
  [503, 503],
])('an HTML page with status %i is an ordinary error', async (status, reported) => {
  const { api } = clientAnswering(() => new Response('<html>', { status }));
  await expect(api.call(getAlert, someAlert)).rejects.toMatchObject({
    status: reported,
    code: 'UNREADABLE_ANSWER',
  });
});

test('a dropped connection is an ordinary error', async () => {
  const { api } = clientAnswering(() => Promise.reject(new TypeError('fetch failed')));
  await expect(api.call(getAlert, someAlert)).rejects.toMatchObject({
    status: 0,
    code: 'NO_ANSWER',
  });
});

test.each([
  [401, 1],
  [403, 0],
  [502, 0],
])('a %i reports the session lost %i times', async (status, times) => {
  const onUnauthorized = vi.fn();
  const { api } = clientAnswering(() => new Response('', { status }), onUnauthorized);
  await expect(api.call(getAlert, someAlert)).rejects.toMatchObject({ status });
  expect(onUnauthorized).toHaveBeenCalledTimes(times);
});
