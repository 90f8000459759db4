import { expect, test } from 'vitest';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import { searchDevices } from '../../api/inventory/devices';
import { listCertOverrides, setCertOverride } from '../../api/reputation/scoped-overrides';
import { listDelegations, switchOrganisation } from '../../api/session/delegations';
import { getPermissions } from '../../api/session/rights';
import { checkSession, signIn } from '../../api/session/sessions';
import { securityOf, securitySettings } from '../access/security';
import { organisations } from '../access/organisations';
import { sharedBackend } from '../app/test-backend';
import { auditEntries } from '../audit/audit-log';

const server = sharedBackend({ sample: { devices: 0, processes: 0 } });

const keyOf = (persona) => server.account(persona).org_key;
const named = (name) =>
  server.backend.world.store.records.all(organisations).find((org) => org.name === name);
const lastEntryIn = (orgKey) =>
  server.backend.world.store.records.org(orgKey).all(auditEntries).at(-1);
const enter = (api, body) => api.call(switchOrganisation, { query: { masquerade: true }, body });
const readIn = (api, org) => api.call(searchDevices, { org, body: {} });

async function signedIn(persona) {
  const api = server.browser();
  const { username, password } = server.account(persona);
  return { api, session: await api.call(signIn, { body: { username, password } }) };
}

async function whileChanged(orgKey, change, work) {
  const { store } = server.backend.world;
  const original = store.records.get(organisations, orgKey);
  await store.transact((records) => records.put(organisations, { ...original, ...change }));
  await work();
  await store.transact((records) => records.put(organisations, original));
}

test('the switcher lists a provider’s customers, searched and paged', async () => {
  const list = async (persona, query = {}) => {
    const { numHits, entries } = await server.as(persona).call(listDelegations, { query });
    return [numHits, ...entries.map(({ name }) => name)];
  };
  expect(await list('mdr')).toEqual([3, 'Example Clinic', 'Example Freight', 'Example Works']);
  expect(await list('mdr', { fromRow: 2, maxRows: 1 })).toEqual([3, 'Example Freight']);
  for (const q of [' WORKS', keyOf('admin')])
    expect(await list('mdr', { q })).toEqual([1, 'Example Works']);
  expect(await list('outsider')).toEqual([0]);
  expect(await list('support')).toContain('Unrelated Books');
});

test('a provider’s user enters a customer and returns, and each log tells its own part', async () => {
  const { api, session } = await signedIn('mdr');
  const clinic = named('Example Clinic');
  expect(session.canSwitchOrg).toBe(true);

  await enter(api, { org_id: 1 });
  expect(await api.call(checkSession, {})).toMatchObject({
    loginOrgKey: keyOf('mdr'),
    currentOrgName: 'Example Works',
  });
  const { permissions } = await api.call(getPermissions, {
    org: keyOf('mdr'),
    params: { login_id: session.loginId },
    query: { targetOrgKey: keyOf('admin') },
  });
  expect(permissions).toContain('org.alerts:READ');
  expect(permissions.filter((name) => name.startsWith('staff.'))).toEqual([]);

  await enter(api, { org_key: clinic.key });
  expect([keyOf('admin'), clinic.key, keyOf('mdr')].map(lastEntryIn)).toMatchObject(
    [
      'left, as a user of Example Security Services',
      'entered, as a user of Example Security Services',
      'to Example Clinic',
    ].map((detail) => ({
      actor: session.loginName,
      description: `Switched organisation: ${detail}`,
    })),
  );
  expect((await enter(api, { org_id: session.loginOrgId })).currentOrgKey).toBe(keyOf('mdr'));
});

test('a route without an organisation in its path acts in the one that the client names', async () => {
  const api = server.as('mdr');
  const publishersIn = async (org) =>
    (await api.call(listCertOverrides, { org })).entries.map(({ signedBy }) => signedBy);
  const body = { signedBy: 'Example Tools', reputation: 'COMPANY_BLACK_LIST' };

  await api.call(setCertOverride, { org: keyOf('admin'), body });
  expect(await publishersIn(keyOf('admin'))).toContain('Example Tools');
  expect(lastEntryIn(keyOf('admin')).description).toContain('Set a certificate override');
  for (const home of [keyOf('mdr'), undefined])
    expect(await publishersIn(home)).not.toContain('Example Tools');
  for (const closed of [keyOf('outsider'), 'NO-SUCH-ORG'])
    await expect(publishersIn(closed)).rejects.toMatchObject({ status: 403, code: 'FORBIDDEN' });
});

test('nobody enters an organisation that is not delegated to theirs', async () => {
  for (const [persona, org_key] of [
    ['mdr', keyOf('outsider')],
    ['mdr', 'NO-SUCH-ORG'],
    ['admin', keyOf('mdr')],
  ]) {
    const { api } = await signedIn(persona);
    await expect(enter(api, { org_key })).rejects.toMatchObject({ status: 403, code: 'FORBIDDEN' });
    await expect(enter(api, {})).rejects.toMatchObject({ status: 400 });
  }
});

async function withoutTwoFactor(orgKey, work) {
  const { store } = server.backend.world;
  const original = securityOf(store.records, orgKey);
  await store.transact((records) =>
    records.put(securitySettings, { ...original, twoFactorMode: 'NONE' }),
  );
  await work();
  await store.transact((records) => records.put(securitySettings, original));
}

test('without two-factor in the parent, its users have no way into a customer', async () => {
  const { api } = await signedIn('mdr');
  await withoutTwoFactor(keyOf('mdr'), async () => {
    await expect(enter(api, { org_id: 1 })).rejects.toMatchObject({ code: 'PARENT_2FA_DISABLED' });
    await expect(readIn(api, keyOf('admin'))).rejects.toMatchObject({ status: 403 });
  });
});

test('a session whose delegation ends is back in its own organisation', async () => {
  const { api } = await signedIn('mdr');
  await enter(api, { org_id: 1 });
  await whileChanged(keyOf('admin'), { providerKeys: [] }, async () => {
    expect((await api.call(checkSession, {})).currentOrgKey).toBe(keyOf('mdr'));
  });
});

test('support staff enter any organisation, by key or by number, and only read there', async () => {
  const { api } = await signedIn('support');
  const { id, key, name } = named('Unrelated Books');
  for (const body of [{ org_key: key }, { org_id: id }])
    expect((await enter(api, body)).currentOrgName).toBe(name);
  expect((await readIn(api, key)).results).toEqual([]);
  await expect(api.call(changeAlertWorkflow, { org: key, body: {} })).rejects.toMatchObject({
    status: 403,
  });
});
