import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { searchAlerts } from '../../api/alerts/alerts';
import { searchAuditLog } from '../../api/audit/logs';
import { importRecording } from '../../api/imports/imports';
import { searchDevices } from '../../api/inventory/devices';
import { defineRoute, pathsOf } from '../../api/kit/route';
import { LAB } from '../../api/lab/access';
import { routes } from '../../api/routes';
import { listDelegations } from '../../api/session/delegations';
import { checkHealth } from '../../api/session/health';
import { listFeatureFlags } from '../../api/session/rights';
import { listWatchlists, watchQuery } from '../../api/watchlists/watchlists';
import { KeyUsage } from '../access/key-usage';
import { organisations } from '../access/organisations';
import { alerts } from '../alerts/alerts';
import { alertSearch } from '../alerts/search';
import { auditEntries } from '../audit/audit-log';
import { createApp } from '../kit/http/app';
import { handle } from '../kit/http/handler';
import { RateLimit } from '../kit/http/rate-limit';
import { createGatekeeper } from '../session/gatekeeper';
import { sharedBackend, SMALL_SAMPLE } from './test-backend';

const server = sharedBackend({ sample: SMALL_SAMPLE });

const filled = (path) => path.replace(/\{(?!org)\w+\}/g, '987654');
const guarded = routes.filter(({ access }) => access.scope !== 'public');
const keyOf = (persona) => ({ 'X-Auth-Token': server.account(persona).api_token });

async function refusal(method, path, headers, body = '{"broken') {
  const response = await server.send(method, filled(path), {
    headers,
    body: method === 'GET' ? undefined : body,
  });
  return [response.status, (await response.json()).error_code];
}

async function withOrganisation(change, work) {
  const { store } = server.backend.world;
  const original = store.records.get(organisations, server.account().org_key);
  await store.transact((records) => records.put(organisations, { ...original, ...change }));
  await work();
  await store.transact((records) => records.put(organisations, original));
}

describe.each(guarded.map((route) => [`${route.method} ${route.path}`, route]))(
  '%s',
  (_, route) => {
    test('refuses strangers before it reads the request', async () => {
      for (const path of pathsOf(route)) {
        expect(await refusal(route.method, path, {})).toEqual([401, 'UNAUTHENTICATED']);
        expect(await refusal(route.method, path, { 'X-Auth-Token': 'WRONG/PARAPETCLI' })).toEqual([
          401,
          'UNAUTHENTICATED',
        ]);
        // This one names no organisation, and lists what is open to the caller.
        if (route === listDelegations) continue;
        const headers = { ...keyOf('outsider'), 'X-Org-Key': server.account().org_key };
        expect(await refusal(route.method, path, headers, '{"version":"1"}')).toEqual([
          403,
          'FORBIDDEN',
        ]);
      }
    });

    test('answers nonsense without a fault', async () => {
      for (const body of [
        '{"broken',
        '[null]',
        'null',
        '{"criteria":7,"rows":{},"sort":"x","query":{}}',
      ]) {
        const response = await server.send(route.method, filled(route.path), {
          body: route.method === 'GET' ? undefined : body,
        });
        expect(response.status).toBeLessThan(500);
      }
    });
  },
);

test('a missing permission, entitlement and flag are each named', async () => {
  const body = { name: 'x', query: 'x', severity: 1 };
  await expect(server.as('viewer').call(watchQuery, { body })).rejects.toMatchObject({
    status: 403,
    code: 'FORBIDDEN',
  });
  await withOrganisation({ entitlements: [], flags: { 'recording-import': false } }, async () => {
    const api = server.as();
    await expect(api.call(listWatchlists, {})).rejects.toMatchObject({
      status: 403,
      code: 'NOT_ENTITLED',
    });
    const upload = api.call(importRecording, { query: { name: 'x' }, body: new Blob(['x']) });
    await expect(upload).rejects.toMatchObject({ status: 403, code: 'FEATURE_DISABLED' });
    expect((await api.call(listFeatureFlags, {})).uifeatureData).toContainEqual({
      name: 'recording-import',
      enabled: false,
    });
  });
});

test('a provider reaches its customers and no one else', async () => {
  const provider = server.as('mdr');
  const inOrgOf = (persona) =>
    provider.call(searchDevices, { org: server.account(persona).org_key, body: {} });
  expect((await inOrgOf('admin')).num_found).toBe(SMALL_SAMPLE.devices);
  await expect(inOrgOf('outsider')).rejects.toMatchObject({ status: 403 });
});

test('read-only mode refuses every change but signing in and out, and no read', async () => {
  server.isReadOnly = true;
  await withOrganisation({ flags: { 'sensor-groups': true } }, async () => {
    for (const { method, path, access } of routes.filter(
      // The lab is off here. Its own tests try it in read-only mode.
      (route) => route.change && !route.allowedWhenReadOnly && !route.path.startsWith(LAB),
    )) {
      const persona = { platform: 'support', delegated: 'mdr' }[access.scope] ?? 'admin';
      // An account's own routes take only its session. Their own tests try read-only mode.
      if (access.scope === 'user') continue;
      expect(await refusal(method, path, keyOf(persona))).toEqual([403, 'READ_ONLY']);
    }
  });
  expect(await server.as().call(checkHealth, {})).toEqual({ success: true, readOnly: true });
  expect((await server.findProcesses('*:*')).num_found).toBeGreaterThan(0);
  server.isReadOnly = false;
});

test('a change is audited with its actor, and a refused one is not', async () => {
  const api = server.as('analyst');
  const body = { name: 'Audited', query: 'process_name:none.exe', severity: 1 };
  await api.call(watchQuery, { body });
  await expect(api.call(watchQuery, { body })).rejects.toMatchObject({
    status: 409,
    details: { field: 'name' },
  });
  const { results } = await api.call(searchAuditLog, { body: { query: 'description:audited' } });
  const actor = server.account('analyst').api_token.split('/')[1];
  expect(results).toMatchObject([{ actor, description: 'Created a watchlist: Audited' }]);
});

test('a bad request names the field at fault', async () => {
  const refused = (body) =>
    server
      .as()
      .call(searchAlerts, { body })
      .catch((error) => error.toBody());
  expect(await refused({ rows: 'many' })).toMatchObject({
    error_code: 'INVALID_REQUEST',
    field: 'rows',
  });
  expect(await refused({ sort: [{ order: 'up' }] })).toMatchObject({
    error_code: 'INVALID_ENUM_VALUE',
    field: 'sort[0].order',
    known_values: ['ASC', 'DESC'],
  });
  expect(await refused({ query: 'a AND' })).toMatchObject({
    reason: 'query_malformed_syntax',
    invalid_trigger_offset: 5,
  });
  expect(await refusal('POST', searchAlerts.path, keyOf('admin'))).toEqual([400, 'MALFORMED_JSON']);
  expect(
    await refusal('POST', searchAlerts.path, keyOf('admin'), ' '.repeat(10 * 1024 * 1024 + 1)),
  ).toEqual([413, 'TOO_LARGE']);
});

test('an organisation can be named by number, and a trailing slash is harmless', async () => {
  expect((await server.send('GET', '/appservices/v5/orgs/1/ui-feature-flags/')).status).toBe(200);
  expect(await refusal('GET', '/appservices/v5/orgs/99/ui-feature-flags', keyOf('admin'))).toEqual([
    403,
    'FORBIDDEN',
  ]);
  expect(await refusal('GET', '/no/such/route', keyOf('admin'))).toEqual([404, 'UNKNOWN_ROUTE']);
});

test("another site's page and a foreign host name are refused", async () => {
  const headers = { ...keyOf('admin'), Origin: 'https://elsewhere.example' };
  expect(await refusal('POST', searchAlerts.path, headers, '{}')).toEqual([403, 'CROSS_ORIGIN']);
  const rebound = await server.backend.fetch(
    new Request('http://elsewhere.example/appservices/healthCheck'),
  );
  expect(rebound.status).toBe(403);
});

test('OpenAPI describes every route and alias', async () => {
  const { openapi, paths } = await (
    await server.send('GET', '/openapi.json', { headers: {} })
  ).json();
  expect(openapi).toBe('3.1.0');
  for (const route of routes) {
    for (const path of pathsOf(route))
      expect(paths[path][route.method.toLowerCase()].summary).toBe(route.summary);
  }
  expect(
    paths[searchAlerts.path].post.responses[200].content['application/json'].schema.properties,
  ).toHaveProperty('num_found');
});

describe('staff scopes', () => {
  const staffRoute = (path, access, rest = {}) =>
    defineRoute({ method: 'POST', path, summary: '', access, response: z.unknown(), ...rest });
  const delegated = { scope: 'delegated', permission: 'staff.managed-alerts:READ' };
  const queue = staffRoute('/queue', delegated);
  const touch = staffRoute('/touch/{target}', delegated, { change: 'Touched' });
  const census = staffRoute('/census', {
    scope: 'platform',
    permission: 'staff.organisations:READ',
  });
  const handlers = [
    handle(queue, ({ customers }) => {
      const all = [...customers.values()].flatMap(({ records }) => records.all(alerts));
      return alertSearch.facets(all, { fields: ['org_key'] })[0].values.map(({ id }) => id);
    }),
    handle(touch, ({ commit, params }) =>
      commit((customers) => customers.org(params.target).all(alerts).length),
    ),
    handle(census, ({ records }) => records.all(organisations).length),
  ];

  function appWith(listed) {
    const { world } = server.backend;
    const pipeline = {
      world,
      gatekeeper: createGatekeeper(world, new KeyUsage(world.store, world.clock, world.report)),
      rateLimit: new RateLimit(),
      isReadOnly: () => false,
      onChange: () => undefined,
    };
    return createApp({ pipeline, routes: listed, handlers, describeApi: () => ({}) });
  }
  const post = (path, persona) =>
    appWith([queue, touch, census]).request(path, { method: 'POST', headers: keyOf(persona) }, {});

  test('a delegated search spans the customers, and only them', async () => {
    const customers = server.backend.world.store.records
      .all(organisations)
      .filter(({ providerKeys }) => providerKeys.length > 0);
    expect(new Set(await (await post('/queue', 'mdr')).json())).toEqual(
      new Set(customers.map(({ key }) => key)),
    );
    expect((await post('/queue', 'admin')).status).toBe(403);
  });

  test("a delegated change is confined to customers, and shows in the customer's log", async () => {
    const { org_key } = server.account();
    expect((await post(`/touch/${server.account('outsider').org_key}`, 'mdr')).status).toBe(403);
    expect((await post(`/touch/${org_key}`, 'mdr')).status).toBe(200);
    expect(
      server.backend.world.store.records.org(org_key).all(auditEntries).at(-1).description,
    ).toBe('Touched');
  });

  test('only support staff reach the platform', async () => {
    expect(await (await post('/census', 'support')).json()).toBe(6);
    expect((await post('/census', 'mdr')).status).toBe(403);
  });

  test('a route without a handler stops the start', () => {
    expect(() => appWith([queue, touch, census, checkHealth])).toThrow(
      /healthCheck must be in the route table/,
    );
  });
});
