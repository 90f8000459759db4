import { beforeAll, describe, expect, test } from 'vitest';
import { createUser, deleteUser } from '../../api/access/users';
import { searchAuditLog } from '../../api/audit/logs';
import { MINUTE } from '../../api/kit/time-range';
import * as migration from '../../api/org-security/migration';
import * as saml from '../../api/org-security/saml';
import { getSecuritySettings, setTwoFactor } from '../../api/org-security/settings';
import { checkSession, signIn } from '../../api/session/sessions';
import {
  consumeAssertion,
  getLoginUrl,
  getOrganisationLoginUrl,
} from '../../api/session/single-sign-on';
import { addPerson, refusalOf } from '../access/test-people';
import { users } from '../access/users';
import { sharedBackend } from '../app/test-backend';
import { TestIdentityProvider } from './test-identity-provider';

const server = sharedBackend({ sample: { devices: 0, processes: 0 } });
const provider = new TestIdentityProvider();

const admin = (route, request = {}) => server.as().call(route, request);
const config = {
  issuer: provider.issuer,
  ssoLoginUrl: encodeURIComponent(provider.loginUrl),
  certificate: provider.certificate,
};
const save = (more, api = server.as()) =>
  api.call(saml.saveSaml, { body: { samlConfig: { ...config, ...more } } });
const loginUrl = async (email) =>
  (await server.browser().call(getLoginUrl, { body: { email } })).url;
const byPassword = (body) => refusalOf(server.browser().call(signIn, { body }));

/** The session that the answer starts, or the reason that the browser is shown. */
async function post({ fields }) {
  const headers = { Origin: 'https://idp.example' };
  const response = await server.send('POST', consumeAssertion.path, {
    headers,
    body: new URLSearchParams(fields),
  });
  expect(response.status).toBe(303);
  const cookie = response.headers.get('Set-Cookie')?.split(';')[0];
  if (!cookie) return response.headers.get('Location').replace('/sso-refused/', '');
  return (await server.send('GET', checkSession.path, { headers: { Cookie: cookie } })).json();
}

const latestFailure = async () =>
  (
    await admin(searchAuditLog, {
      body: { criteria: { flagged: true }, time_range: { range: '-1s' }, rows: 1000 },
    })
  ).results[0].description;

let person;
beforeAll(async () => {
  person = await addPerson(server, 'VIEW_ONLY');
});

describe('the configuration', () => {
  test('keeps its address encoded, lists its certificates, and can be removed', async () => {
    expect(await refusalOf(loginUrl(person.username))).toBe('404 NO_SSO');
    await save({ ssoLoginUrl: provider.loginUrl, provider: 'one_login' });
    expect((await admin(saml.getSaml)).samlConfig).toMatchObject({
      ssoLoginUrl: config.ssoLoginUrl,
      provider: 'ONE_LOGIN',
      enabled: true,
    });
    expect((await admin(saml.listCertificates)).certificates).toMatchObject([
      { subject: 'CN=idp.example' },
    ]);
    for (const url of [
      await loginUrl('unknown@example.com'),
      (await admin(getOrganisationLoginUrl, { params: { id: 1 } })).url,
    ])
      expect(new URL(url).searchParams.get('tenant')).toBe('a&b');
    await save({ enabled: false, certificate: undefined });
    expect(await refusalOf(loginUrl(person.username))).toBe('404 NO_SSO');
    expect((await admin(saml.deleteSaml)).samlConfig).toBeNull();
  });

  test('refuses a bad address or certificate, and anyone who could gain by it', async () => {
    for (const ssoLoginUrl of ['javascript:alert(1)', 'http://idp.example', 'https%3A%ZZ'])
      expect(await refusalOf(save({ ssoLoginUrl }))).toBe('400 INVALID_LOGIN_URL');
    for (const certificate of ['', 'not one', undefined])
      expect(await refusalOf(save({ certificate }))).toBe('400 INVALID_CERTIFICATE');
    // The first is not the operator, and the second lacks live response.
    expect(await refusalOf(save({}, await server.withRole('BETA_SUPER_ADMIN')))).toBe(
      '403 ROLE_NOT_PERMITTED',
    );
    expect(
      await refusalOf(
        (await server.withRole('ALL')).call(setTwoFactor, { body: { mode: 'NONE' } }),
      ),
    ).toBe('403 ROLE_NOT_PERMITTED');
  });
});

describe('an assertion', () => {
  beforeAll(() => save());

  test('that is signed signs the user in, once', async () => {
    const answer = provider.answer(await loginUrl(person.username), person.username.toUpperCase());
    expect(await post(answer)).toMatchObject({
      loginName: person.username,
      authType: 'SAML',
      orgSamlEnabled: true,
    });
    expect(await post(answer)).toBe('UNKNOWN_REQUEST');
    expect(await latestFailure()).toMatch(/already been answered/);
    const RelayState = new URL(await loginUrl(person.username)).searchParams.get('RelayState');
    expect(await post({ fields: { ...answer.fields, RelayState } })).toBe('INVALID_ASSERTION');
  });

  const asAdmin = (xml) => xml.replace(/(?<=<NameID>)[^<]+/, 'admin@example.com');
  const withForgedTwin = (xml) =>
    xml.replace(
      /<Assertion.*<\/Assertion>/s,
      (real) =>
        asAdmin(real.replace(/<Signature.*<\/Signature>/s, '').replace('ID="_', 'ID="_x')) + real,
    );

  test.each([
    ['unsigned', { isUnsigned: true }, /signature/i],
    ['changed after signing', { tamper: asAdmin }, /signature/i],
    ['beside a forged one', { tamper: withForgedTwin }, /multiple assertions/],
    ['expired', { issuedAt: Date.now() - 7 * MINUTE }, /No valid subject confirmation|expired/],
    ['for another audience', { audience: 'http://127.0.0.1/saml/OTHER' }, /audience mismatch/],
    ['from another issuer', { issuer: 'https://other.example' }, /another issuer/],
    ['not XML', { tamper: () => '<<' }, /single sign-on: ./],
  ])('that is %s is refused, and the log says why', async (_, flaws, reason) => {
    expect(
      await post(provider.answer(await loginUrl(person.username), person.username, flaws)),
    ).toBe('INVALID_ASSERTION');
    expect(await latestFailure()).toMatch(reason);
  });

  test('needs a listed key, which may be one of two', async () => {
    const next = new TestIdentityProvider();
    const signedByNext = async () =>
      post(next.answer(await loginUrl(person.username), person.username));
    expect(await signedByNext()).toBe('INVALID_ASSERTION');
    await save({ certificate: provider.certificate + next.certificate });
    expect((await signedByNext()).loginName).toBe(person.username);
  });

  test("cannot name another organisation's user, or answer a request that has expired", async () => {
    expect(
      await post(
        provider.answer(await loginUrl(person.username), server.account('outsider').username),
      ),
    ).toBe('UNKNOWN_USER');
    const answer = provider.answer(await loginUrl(person.username), person.username);
    server.clock.advance(10 * MINUTE);
    expect(await post(answer)).toBe('UNKNOWN_REQUEST');
  });
});

test('a migration is prepared, started, reverted, proven and finalized, in that order only', async () => {
  await admin(saml.deleteSaml);
  const move = (status) => refusalOf(admin(migration.setMigrationStatus, { body: { status } }));
  const giveMetadata = (metadata) =>
    refusalOf(admin(migration.saveIdpMetadata, { body: { metadata } }));
  expect([await move('CONFIRMED'), await move('COMPLETED')]).toEqual([
    '409 NOT_STARTED',
    '409 DOMAIN_NOT_VERIFIED',
  ]);
  expect((await admin(migration.listDnsRecords)).results).toMatchObject([
    { type: 'TXT', name: '_parapet.example.com' },
  ]);
  await admin(migration.verifyDomains);
  expect((await admin(migration.listDomains)).results).toMatchObject([
    { name: 'example.com', verified: true },
  ]);
  expect(await move('COMPLETED')).toBe('409 NO_METADATA');
  for (const bad of [
    '',
    '<html>',
    provider.metadata.replace('signing', 'encryption'),
    provider.metadata.repeat(2),
    provider.metadata.replace('Redirect', 'Other'),
  ])
    expect(await giveMetadata(bad)).toBe('400 INVALID_METADATA');
  expect(await giveMetadata(provider.metadata)).toBe('not refused');
  expect(await move('COMPLETED')).toBe('409 NO_RECOVERY_USER');
  const { login_id, login_name: username, password } = await admin(migration.createRecoveryUser);

  expect(await move('COMPLETED')).toBe('not refused');
  expect(await byPassword(person)).toBe('401 SSO_REQUIRED');
  expect(await refusalOf(admin(saml.deleteSaml))).toBe('409 SSO_REQUIRED');
  expect(await refusalOf(admin(deleteUser, { params: { login_id } }))).toBe('409 RECOVERY_USER');
  expect([await move('CONFIRMED'), await move('REVERTED')]).toEqual([
    '409 NOT_PROVEN',
    'not refused',
  ]);
  expect(await byPassword(person)).toBe('not refused');
  expect((await admin(getSecuritySettings)).data.configs).toMatchObject({
    migrated: false,
    SAML_CONFIG: null,
  });

  await move('COMPLETED');
  expect(
    (await post(provider.answer(await loginUrl(person.username), person.username))).authType,
  ).toBe('SAML');
  expect([await move('CONFIRMED'), await move('REVERTED')]).toEqual([
    'not refused',
    '409 NOT_STARTED',
  ]);
  expect(
    server.backend.world.store.records.get(users, person.params.login_id).passwordHash,
  ).toBeUndefined();
  expect([await byPassword({ username, password }), await byPassword(server.account())]).toEqual([
    'not refused',
    'not refused',
  ]);
  const body = {
    email: 'later@example.com',
    first_name: 'A',
    last_name: 'B',
    role_urn: 'psc:role::ALL',
    add_without_invite: true,
  };
  expect((await admin(createUser, { body })).password).toBeNull();
});
