import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as api from '../../api/connectors/api-keys';
import { getAppliance, searchAppliances } from '../../api/connectors/appliances';
import { sharedBackend } from '../app/test-backend';

const server = sharedBackend({ sample: { devices: 12, processes: 50 } });
const call = (route, request = {}) => server.as().call(route, request);
const create = (more = {}, client = server.as()) =>
  client.call(api.createConnector, {
    body: { name: 'Playbook', connectorRole: 'psc:role::VIEW_ONLY', ...more },
  });

async function statusWith(
  { apiKey, connectorId, orgKey },
  { method = 'GET', from = '192.0.2.7' } = {},
) {
  const url = `http://127.0.0.1/rules/notifications/v1/${orgKey}/rules`;
  const request = new Request(url, {
    method,
    headers: { 'X-Auth-Token': `${apiKey}/${connectorId}` },
  });
  return (await server.backend.fetch(request, { incoming: { socket: { remoteAddress: from } } }))
    .status;
}

test('a key has its role and no more, and only its newest secret works', async () => {
  const key = await create();
  const params = { connector_id: key.connectorId };
  expect(key.stats.lastReportedTime).toBeNull();
  expect([await statusWith(key), await statusWith(key, { method: 'POST' })]).toEqual([200, 403]);
  expect(readFileSync(join(server.folder.path, 'journal.log'), 'utf8')).not.toContain(key.apiKey);

  await server.restart();
  const { entries } = await call(api.findConnectors, { body: { searchQuery: 'playb' } });
  expect(entries).toMatchObject([{ stats: { lastReportedTime: server.clock.now() } }]);

  await call(api.updateConnector, { params, body: { connectorRole: 'psc:role::ALL' } });
  expect(await statusWith(key, { method: 'POST' })).toBe(400);
  const renewed = await call(api.regenerateKey, { params });
  expect([await statusWith(key), await statusWith(renewed)]).toEqual([401, 200]);
  await call(api.deleteConnector, { params });
  expect(await statusWith(renewed)).toBe(401);
});

test('authorised addresses are trimmed and enforced', async () => {
  const key = await create({ authorizedIpAddresses: [' 192.0.2.0/28 ', '', '2001:db8::1'] });
  expect(key.authorizedIpAddresses).toEqual(['192.0.2.0/28', '2001:db8::1']);
  const tried = ['::ffff:192.0.2.15', '2001:db8::1', '192.0.2.16'].map((from) =>
    statusWith(key, { from }),
  );
  expect(await Promise.all(tried)).toEqual([200, 200, 403]);
  await expect(create({ authorizedIpAddresses: ['192.0.2.0/33'] })).rejects.toMatchObject({
    code: 'INVALID_ADDRESS',
  });
});

test('nobody makes or takes over a key that is stronger than they are', async () => {
  const weaker = await server.withRole('BETA_SYSTEM_ADMIN');
  const strong = await create({ connectorType: 'LIVE_RESPONSE' });
  const params = { connector_id: strong.connectorId };
  const forbidden = { code: 'ROLE_NOT_PERMITTED' };
  await expect(
    create({ connectorRole: 'psc:role::BETA_SUPER_ADMIN' }, weaker),
  ).rejects.toMatchObject(forbidden);
  await expect(weaker.call(api.regenerateKey, { params })).rejects.toMatchObject(forbidden);
  await expect(create({ connectorRole: 'psc:role::SUPPORT_STAFF' })).rejects.toMatchObject({
    code: 'UNKNOWN_ROLE',
  });
  await expect(server.as('outsider').call(api.regenerateKey, { params })).rejects.toMatchObject({
    status: 404,
  });
  expect(
    (await weaker.call(api.listConnectorRoles, {})).results.map(({ urn }) => urn),
  ).not.toContain('psc:role::ALL');
});

test("an offline appliance's details need their own permission", async () => {
  const { results } = await call(searchAppliances, { body: {} });
  const paramsOf = (wanted) => ({ params: results.find(({ status }) => status === wanted) });
  const viewer = server.as('viewer');
  await expect(viewer.call(getAppliance, paramsOf('ONLINE'))).resolves.toMatchObject({
    status: 'ONLINE',
  });
  await expect(viewer.call(getAppliance, paramsOf('OFFLINE'))).rejects.toMatchObject({
    status: 403,
  });
  await expect(call(getAppliance, paramsOf('OFFLINE'))).resolves.toMatchObject({
    status: 'OFFLINE',
  });
});
