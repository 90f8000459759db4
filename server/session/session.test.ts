import { describe, expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { searchAuditLog } from '../../api/audit/logs';
import { HOUR, MINUTE } from '../../api/kit/time-range';
import { acceptLicence, getLicenceAcceptance } from '../../api/session/licence';
import { getPermissions } from '../../api/session/rights';
import {
  checkSession,
  listPersonas,
  signIn,
  signInAsPersona,
  signOut,
} from '../../api/session/sessions';
import { grants } from '../access/grants';
import { users } from '../access/users';
import { sharedBackend } from '../app/test-backend';

const sample = { devices: 0, processes: 0 };
const server = sharedBackend({ sample });

async function signedIn(persona = 'admin') {
  const api = server.browser();
  const { username, password } = server.account(persona);
  const session = await api.call(signIn, {
    body: { username: ` ${username.toUpperCase()}`, password },
  });
  return { api, session, params: { login_id: session.loginId } };
}

test('the cookie is out of reach of scripts and other sites, and signing out ends it', async () => {
  const { username, password } = server.account();
  const response = await server.send('POST', signIn.path, {
    headers: {},
    body: JSON.stringify({ username, password }),
  });
  const cookie = response.headers.get('Set-Cookie');
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);

  const headers = { Cookie: cookie.split(';')[0] };
  expect((await server.send('GET', checkSession.path, { headers })).status).toBe(200);
  await server.send('DELETE', signOut.path, { headers });
  expect((await server.send('GET', checkSession.path, { headers })).status).toBe(401);
});

test('a check at the moment of expiry extends the session, and a late one finds it gone', async () => {
  const { api, session } = await signedIn();
  expect(session.sessionExpiresAt - session.serverTime).toBe(30 * MINUTE);
  server.clock.advance(32 * MINUTE - 1);
  expect((await api.call(checkSession, {})).sessionExpiresAt).toBe(
    server.clock.now() + 30 * MINUTE,
  );
  server.clock.advance(32 * MINUTE);
  await expect(api.call(searchAlerts, { body: {} })).rejects.toMatchObject({ status: 401 });
});

test('no session outlasts twelve hours', async () => {
  const { api, session } = await signedIn();
  for (let check = 0; check < 23; check++) {
    server.clock.advance(30 * MINUTE);
    await api.call(checkSession, {});
  }
  server.clock.advance(29 * MINUTE);
  expect((await api.call(checkSession, {})).sessionExpiresAt).toBe(session.serverTime + 12 * HOUR);
  server.clock.advance(MINUTE);
  await expect(api.call(checkSession, {})).rejects.toMatchObject({ status: 401 });
});

test('a session survives a restart', async () => {
  const { api, session } = await signedIn();
  await server.restart();
  expect((await api.call(checkSession, {})).loginId).toBe(session.loginId);
});

test('five wrong passwords are flagged and then throttled, even when sent at once', async () => {
  const { username, password } = server.account('viewer');
  const attempt = (typed) => server.browser().call(signIn, { body: { username, password: typed } });
  const statuses = await Promise.all(
    Array.from({ length: 6 }, () => attempt('wrong').catch(({ status }) => status)),
  );
  expect(statuses).toEqual([401, 401, 401, 401, 401, 429]);
  await expect(attempt(password)).rejects.toMatchObject({
    status: 429,
    details: { retry_after_seconds: 300 },
  });
  server.clock.advance(5 * MINUTE);
  expect((await attempt(password)).loginName).toBe(username);
  const flagged = await server.as().call(searchAuditLog, {
    body: { criteria: { flagged: true, actor: [username] }, time_range: { range: '-1h' } },
  });
  expect(flagged.num_found).toBe(5);
});

test('an unknown address is refused in the same words as a wrong password', async () => {
  const refusalFor = (username) =>
    server
      .browser()
      .call(signIn, { body: { username, password: 'x' } })
      .catch((error) => error.toBody());
  expect(await refusalFor('nobody@example.com')).toEqual(
    await refusalFor(server.account().username),
  );
});

test('only the current licence can be accepted, and only for oneself', async () => {
  const { api, params } = await signedIn('analyst');
  await server.backend.world.store.transact((records) =>
    records.put(users, { ...records.get(users, params.login_id), acceptedLicenceVersion: null }),
  );
  expect((await api.call(getLicenceAcceptance, { params })).acceptedEula).toBe(false);
  await expect(api.call(acceptLicence, { params, body: { version: '0' } })).rejects.toMatchObject({
    status: 400,
  });
  await expect(
    api.call(acceptLicence, { params: { login_id: 1 }, body: { version: '1' } }),
  ).rejects.toMatchObject({ status: 403 });
  await api.call(acceptLicence, { params, body: { version: '1' } });
  expect((await api.call(getLicenceAcceptance, { params })).acceptedEula).toBe(true);
});

test('permissions are not sent again until they change', async () => {
  const { api, params, session } = await signedIn('analyst');
  const { version, permissions } = await api.call(getPermissions, { params, query: {} });
  expect(permissions).toContain('org.alerts.close:EXECUTE');
  const again = () =>
    api.call(getPermissions, { params, query: {}, headers: { 'If-None-Match': version } });
  await expect(again()).rejects.toMatchObject({ status: 304 });

  const principal = `psc:user:${session.loginOrgKey}:${session.loginId}`;
  await server.backend.world.store.transact((records) =>
    records.put(grants, { ...records.get(grants, principal), roles: ['psc:role::VIEW_ONLY'] }),
  );
  expect((await again()).permissions).not.toContain('org.alerts.close:EXECUTE');
  const targetOrgKey = server.account('outsider').org_key;
  expect((await api.call(getPermissions, { params, query: { targetOrgKey } })).permissions).toEqual(
    [],
  );
});

describe('one-click personas', () => {
  const exposed = sharedBackend({ sample, host: '0.0.0.0' });
  const withoutSample = sharedBackend();
  const body = { persona: 'admin' };

  test('are offered on loopback, with a sample', async () => {
    expect((await server.browser().call(listPersonas, {})).results).toHaveLength(6);
    expect((await server.browser().call(signInAsPersona, { body })).loginName).toBe(
      'admin@example.com',
    );
  });

  test.each([
    ['through a proxy', server, { 'X-Forwarded-For': '192.0.2.1' }],
    ['on another address', exposed, {}],
    ['without a sample', withoutSample, {}],
  ])('are not offered %s', async (_, backend, headers) => {
    expect((await backend.browser().call(listPersonas, { headers })).results).toEqual([]);
    await expect(backend.browser().call(signInAsPersona, { body, headers })).rejects.toMatchObject({
      status: 403,
    });
  });
});
