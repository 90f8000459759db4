import { describe, expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import { createConnector } from '../../api/connectors/api-keys';
import { getDevice, searchDevices } from '../../api/inventory/devices';
import { addFault, listFaults, removeFault } from '../../api/lab/faults';
import { createAlert } from '../../api/lab/fixtures';
import { clearRequestLog, facetRequestLog, searchRequestLog } from '../../api/lab/request-log';
import { signIn } from '../../api/session/sessions';
import { withoutSecrets } from './secrets';
import { sharedLab } from './test-lab';

const { server, call } = sharedLab({ sample: { devices: 12, processes: 50 }, isInstant: true });

const fault = (body) => call(addFault, { body });
const findDevices = () => server.send('POST', searchDevices.path);

async function statusesOf(calls) {
  const statuses = [];
  for (let made = 0; made < calls; made++) statuses.push((await findDevices()).status);
  return statuses;
}

async function twoAlerts() {
  const raised = [await call(createAlert, { body: {} }), await call(createAlert, { body: {} })];
  return { criteria: { id: raised.map(({ id }) => id) } };
}

test('a fault lasts for its count, or hits its share of calls evenly', async () => {
  const { id } = await fault({ kind: 'status', path: '*/devices/_search', status: 503, count: 2 });
  expect(await statusesOf(3)).toEqual([503, 503, 200]);
  expect((await call(listFaults)).results).toMatchObject([{ id, num_hit: 2 }]);

  const shared = await fault({ kind: 'STATUS', path: searchDevices.path, share: 0.25 });
  expect(await statusesOf(9)).toEqual([500, 200, 200, 200, 500, 200, 200, 200, 500]);
  await call(removeFault, { params: { fault_id: shared.id } });
  expect(await statusesOf(4)).toEqual([200, 200, 200, 200]);
});

test('it keeps to its path, method and callers, and never hits the lab', async () => {
  await fault({ kind: 'STATUS', path: '/appservices/v6/orgs/{org}', status: 404 });
  await fault({ kind: 'STATUS', path: '*', method: 'GET', status: 418 });
  await fault({ kind: 'STATUS', path: '*', callers: 'CONSOLE', status: 409 });
  expect(await statusesOf(1)).toEqual([200]);
  await expect(call(getDevice, { params: { device_id: 1 } })).rejects.toMatchObject({
    status: 418,
  });
  await expect(server.browser().call(searchDevices, { body: {} })).rejects.toMatchObject({
    status: 409,
  });
  expect((await call(listFaults)).results).toHaveLength(3);
});

test('each kind of answer is as a client would meet it', async () => {
  const answerTo = async (body) => {
    await fault({ path: '*', count: 1, ...body });
    const answer = await findDevices();
    const { status, headers } = answer;
    return { status, wait: headers.get('Retry-After'), text: await answer.text() };
  };
  const stranger = await server.send('POST', searchDevices.path, { headers: {} });
  expect((await answerTo({ kind: 'STATUS', status: 401 })).text).toBe(await stranger.text());
  expect(await answerTo({ kind: 'STATUS', status: 429, retry_after_seconds: 7 })).toMatchObject({
    status: 429,
    wait: '7',
  });
  expect((await answerTo({ kind: 'STATUS', error_code: 'ANY_CODE' })).text).toContain('"ANY_CODE"');
  expect((await answerTo({ kind: 'STATUS', status: 200, body: [1] })).text).toBe('[1]');
  expect(await answerTo({ kind: 'HTML' })).toMatchObject({
    status: 502,
    text: expect.stringContaining('<h1>502'),
  });
  expect(await answerTo({ kind: 'EMPTY' })).toEqual({ status: 200, wait: null, text: '' });
});

test('a request is carried out only if the fault says so', async () => {
  const filters = await twoAlerts();
  const closed = async () =>
    (await call(searchAlerts, { body: { ...filters, query: 'workflow_status:CLOSED' } })).num_found;
  for (const is_carried_out of [false, true]) {
    await fault({ kind: 'STATUS', path: '*/workflow', count: 1, is_carried_out });
    const closing = call(changeAlertWorkflow, { body: { ...filters, status: 'CLOSED' } });
    await expect(closing).rejects.toMatchObject({ status: 500 });
    await server.backend.jobs.settle();
    expect(await closed()).toBe(is_carried_out ? 2 : 0);
  }
});

test.each([
  [{ kind: 'STATUS', path: 'alerts' }, 'path'],
  [{ kind: 'STATUS', path: '*', status: 204 }, 'status'],
  [{ kind: 'STATUS', path: '*', times: 1 }, 'body'],
  [{ kind: 'SLOW', path: '*' }, 'kind'],
])('%j is refused', (body, field) =>
  expect(fault(body)).rejects.toMatchObject({ status: 400, details: { field } }),
);

describe('the request log', () => {
  const logged = async (body = {}) => (await call(searchRequestLog, { body })).results;

  test('holds bodies, flags unknown routes and faults, and is filtered', async () => {
    await call(clearRequestLog);
    await call(searchDevices, { body: { query: 'fin', rows: 500 } });
    await server.send('GET', '/api/not/here?page=2');
    await fault({ kind: 'HTML', path: '*' });
    await findDevices();
    expect(await logged()).toMatchObject([
      { outcome: 'FAULT', fault: 'HTML', status: 502, response: { text: '' } },
      { outcome: 'UNKNOWN_ROUTE', path: '/api/not/here?page=2', caller: 'API_KEY' },
      { outcome: 'ANSWERED', request: { text: '{"query":"fin","rows":500}', is_cut: false } },
    ]);
    expect(await logged({ query: 'status:[400 TO 499]' })).toHaveLength(1);
    const { results } = await call(facetRequestLog, { body: { terms: { fields: ['outcome'] } } });
    expect(results[0].values).toHaveLength(3);
  });

  test('holds no password, token or key', async () => {
    const { username, password, api_token } = server.account();
    await server.browser().call(signIn, { body: { username, password } });
    const { apiKey } = await call(createConnector, { body: { name: 'Key', connectorType: 'SIM' } });
    await server.send('GET', `/nowhere?token=${password}`);
    await server.send('POST', signIn.path, { body: `{"password": "${password}` });
    const text = JSON.stringify(await logged());
    expect(text).toContain(username);
    for (const secret of [password, apiKey, api_token.split('/')[0]])
      expect(text).not.toContain(secret);
  });

  test('tells codes that are secret from those that are not', () => {
    const body = { error_code: 'A', uninstall_code: 'B', code: 123456, link: '/x?a=1&token=C' };
    expect(JSON.parse(withoutSecrets(JSON.stringify(body)))).toEqual({
      error_code: 'A',
      uninstall_code: '[removed]',
      code: '[removed]',
      link: '/x?a=1&token=[removed]',
    });
  });
});
