import { describe, expect, test } from 'vitest';
import * as grants from '../../api/access/grants';
import {
  describeOrganisation,
  listOwnOrganisations,
  translateOrganisations,
} from '../../api/access/organisations';
import { listOutbox } from '../../api/access/outbox';
import * as api from '../../api/access/users';
import { searchAlerts } from '../../api/alerts/alerts';
import { searchAuditLog } from '../../api/audit/logs';
import { createConnector, regenerateKey } from '../../api/connectors/api-keys';
import { DAY, toIso } from '../../api/kit/time-range';
import { searchCustomers } from '../../api/mdr/customers';
import { setTwoFactor } from '../../api/org-security/settings';
import { listDelegations } from '../../api/session/delegations';
import { resetPassword } from '../../api/session/passwords';
import { proveSecondFactor, signIn } from '../../api/session/sessions';
import { sharedBackend } from '../app/test-backend';
import { grants as storedGrants } from './grants';
import { organisations } from './organisations';
import { addPerson, refusalOf } from './test-people';

const server = sharedBackend({ sample: { devices: 0, processes: 0 } });

const VIEWER = 'psc:role::BETA_VIEW_ALL';
const SUPER = 'psc:role::BETA_SUPER_ADMIN';
const names = { first_name: 'Test', last_name: 'Person' };
const admin = (route, request = {}) => server.as().call(route, request);
const home = () => grants.orgUrn(server.account().org_key);
const search = (client, org) =>
  refusalOf(client.call(searchAlerts, { body: {}, ...(org && { org }) }));
const listed = async (email) =>
  (await admin(api.listUsers)).users.find((user) => user.email === email);

async function latestToken(to) {
  const mail = (await admin(listOutbox)).results.find((one) => one.to === to);
  return /\/invitation\/(\w+)/.exec(mail.text)[1];
}

describe('users', () => {
  test('an invitation works once, for seven days, and a new one replaces it', async () => {
    const email = 'invited@example.com';
    const body = {
      ...names,
      org_id: 0,
      role: 'DEPRECATED',
      email: ' Invited@Example.com',
      role_urn: VIEWER,
    };
    const { login_id, ...answer } = await admin(api.createUser, { body });
    expect(answer).toMatchObject({
      registration_status: 'SUCCESS',
      password: null,
      invitation: 'OUTBOX',
    });
    expect(await listed(email)).toMatchObject({
      status: 'INVITED',
      role: 'DEPRECATED',
      auth_method: 'PASSWORD',
      role_urn: VIEWER,
    });
    const accept = (token) =>
      refusalOf(
        server.browser().call(resetPassword, { body: { token, password: 'four unrelated words' } }),
      );

    const first = await latestToken(email);
    server.clock.advance(7 * DAY);
    expect(await accept(first)).toBe('400 INVALID_LINK');
    expect((await listed(email)).status).toBe('INVITATION_EXPIRED');
    await admin(api.resendInvitation, { params: { login_id } });
    const second = await latestToken(email);
    expect(new Set(await Promise.all([accept(second), accept(second)]))).toEqual(
      new Set(['400 INVALID_LINK', 'not refused']),
    );
    await server
      .browser()
      .call(signIn, { body: { username: email, password: 'four unrelated words' } });
    expect(await listed(email)).toMatchObject({
      status: 'ACTIVE',
      last_sign_in_time: toIso(server.clock.now()),
    });
    expect(await refusalOf(admin(api.resendInvitation, { params: { login_id } }))).toBe(
      '409 NOT_INVITED',
    );
  });

  test('an address that is in use anywhere is a 409, and a refused user is not stored', async () => {
    const add = (more) =>
      refusalOf(admin(api.createUser, { body: { ...names, email: 'x@example.com', ...more } }));
    expect(await add({ email: server.account('outsider').username, role_urn: VIEWER })).toBe(
      '409 EMAIL_IN_USE',
    );
    expect(await add({ role_urn: 'psc:role::NONE' })).toBe('400 UNKNOWN_ROLE');
    expect(await add({ role_urn: 'psc:role::SUPPORT_STAFF' })).toBe('403 ROLE_NOT_PERMITTED');
    expect(await add({})).toBe('400 INVALID_REQUEST');
    expect(await add({ email: 'a@example.com\r\nBcc: b@example.com', role_urn: VIEWER })).toBe(
      '400 INVALID_REQUEST',
    );
    expect(await listed('x@example.com')).toBeUndefined();
  });

  test('a super administrator gets the one role and no profiles', async () => {
    const { username } = await addPerson(server, {
      role_urn: SUPER,
      profiles: [{ orgs: { allow: [home()] }, roles: [VIEWER] }],
    });
    expect((await listed(username)).grant).toMatchObject({ roles: [SUPER], profiles: [] });
  });

  test('the whole record can be sent back, and a new address ends the sessions', async () => {
    const { username, params, api: own } = await addPerson(server, 'BETA_VIEW_ALL');
    const record = { ...(await listed(username)), phone: '555 0100', role_urn: SUPER };
    expect(await admin(api.updateUser, { params, body: record })).toMatchObject({
      phone: '555 0100',
      contact_version: 2,
      role_urn: VIEWER,
    });
    expect(await search(own)).toBe('not refused');
    await admin(api.updateUser, { params, body: { email: 'moved@example.com' } });
    expect(await search(own)).toBe('401 UNAUTHENTICATED');
  });

  test('the SDK deletes the grant and then the user, and each step holds at once', async () => {
    const { principal, params, api: own, username } = await addPerson(server, 'BETA_VIEW_ALL');
    const fetchIt = () => admin(grants.fetchGrants, { body: [{ principal, org_ref: home() }] });
    expect((await fetchIt()).results).toMatchObject([
      { principal, principal_name: username, expires: 0, profiles: [] },
    ]);
    expect((await admin(grants.deleteGrant, { params: { principal } })).roles).toEqual([VIEWER]);
    expect((await fetchIt()).results).toEqual([]);
    expect(await search(own)).toBe('403 FORBIDDEN');
    await admin(api.deleteUser, { params });
    expect(await search(own)).toBe('401 UNAUTHENTICATED');
    const { results } = await admin(searchAuditLog, {
      body: { query: `description:"${username}"` },
    });
    expect(results.map(({ description }) => description.split(/:| person/)[0])).toEqual([
      'Deleted user',
      'Deleted grant',
      'Added user',
    ]);
  });

  test("another organisation's users and grants are out of reach", async () => {
    const { principal, params } = await addPerson(server, 'BETA_VIEW_ALL');
    const outsider = server.as('outsider');
    expect((await outsider.call(grants.fetchGrants, { body: [{ principal }] })).results).toEqual(
      [],
    );
    expect(await refusalOf(outsider.call(api.deleteUser, { params }))).toBe('404 NOT_FOUND');
    expect(
      await refusalOf(
        outsider.call(grants.updateGrant, { params: { principal }, body: { roles: [SUPER] } }),
      ),
    ).toBe('404 NOT_FOUND');
    expect(
      await refusalOf(outsider.call(grants.createGrant, { body: { principal, roles: [SUPER] } })),
    ).toBe('404 NOT_FOUND');
  });

  test('a client finds its organisation, and no other', async () => {
    const { org_key: orgKey } = server.account();
    expect((await admin(listOwnOrganisations)).organizations).toMatchObject([{ id: 1, orgKey }]);
    expect((await admin(describeOrganisation, { org: '1' })).organization.orgKey).toBe(orgKey);
    const query = { orgKeys: `${orgKey},${server.account('outsider').org_key}` };
    expect((await admin(translateOrganisations, { query })).organizations).toMatchObject([
      { orgKey },
    ]);
  });
});

describe('nobody gains a right', () => {
  test('by granting it, or by taking over somebody who holds it', async () => {
    const { api: own, principal } = await addPerson(server, 'BETA_SYSTEM_ADMIN');
    const [weaker, stronger] = [
      await addPerson(server, 'VIEW_ONLY'),
      await addPerson(server, 'BETA_LEVEL_3_ANALYST'),
    ];
    const give = (to, body) =>
      refusalOf(own.call(grants.updateGrant, { params: { principal: to }, body }));
    const dormant = { orgs: { allow: [home()] }, roles: [SUPER], conditions: { disabled: true } };
    expect(await give(weaker.principal, { roles: [VIEWER] })).toBe('not refused');
    expect(await give(weaker.principal, { roles: [SUPER] })).toBe('403 ROLE_NOT_PERMITTED');
    expect(await give(weaker.principal, { profiles: [dormant] })).toBe('403 ROLE_NOT_PERMITTED');
    expect(await give(stronger.principal, { roles: [VIEWER] })).toBe('403 ROLE_NOT_PERMITTED');
    expect(await give(principal, { expires: 0 })).toBe('409 OWN_ACCESS');
    for (const route of [api.updateUser, api.resetAuthenticator, api.deleteUser]) {
      const call = own.call(route, {
        params: stronger.params,
        body: { email: 'mine@example.com' },
      });
      expect(await refusalOf(call)).toBe('403 ROLE_NOT_PERMITTED');
    }
  });

  test('through a key whose rights are in a profile', async () => {
    const { connectorId } = await admin(createConnector, {
      body: { name: 'Profiled', connectorRole: VIEWER },
    });
    const body = { roles: [], profiles: [{ orgs: { allow: [home()] }, roles: [SUPER] }] };
    await admin(grants.updateGrant, {
      params: { principal: `psc:cnn:${server.account().org_key}:${connectorId}` },
      body,
    });
    const weaker = await server.withRole('BETA_SYSTEM_ADMIN');
    expect(
      await refusalOf(weaker.call(regenerateKey, { params: { connector_id: connectorId } })),
    ).toBe('403 ROLE_NOT_PERMITTED');
  });

  test("through the operator's account, key or outbox", async () => {
    const other = await server.withRole('BETA_SUPER_ADMIN');
    const connector_id = server.account().api_token.split('/')[1];
    expect(await refusalOf(other.call(regenerateKey, { params: { connector_id } }))).toBe(
      '403 ROLE_NOT_PERMITTED',
    );
    expect(
      await refusalOf(
        other.call(api.updateUser, {
          params: { login_id: 1 },
          body: { email: 'mine@example.com' },
        }),
      ),
    ).toBe('403 ROLE_NOT_PERMITTED');
    expect(await refusalOf(other.call(listOutbox, {}))).toBe('403 FORBIDDEN');
  });
});

test('the last administrator cannot be deleted, demoted or given an end', async () => {
  const own = server.as('outsider');
  const { org_key: org } = server.account('outsider');
  const [{ login_id, grant }] = (await own.call(api.listUsers, {})).users;
  const params = { login_id, principal: grant.principal };
  // Somebody who has not accepted an invitation is no replacement.
  await own.call(api.createUser, {
    body: { ...names, email: 'pending@example.org', role_urn: SUPER },
  });
  for (const [route, body] of [
    [api.deleteUser],
    [grants.deleteGrant],
    [grants.updateGrant, { roles: [VIEWER] }],
    [grants.updateGrant, { expires: '2099-01-01' }],
  ])
    expect(await refusalOf(own.call(route, { params, body }))).toBe('409 LAST_ADMINISTRATOR');
  await addPerson(server, 'BETA_SUPER_ADMIN', { by: own, org });
  expect((await own.call(grants.updateGrant, { params, body: { roles: [VIEWER] } })).version).toBe(
    2,
  );
});

describe('profiles', () => {
  test('end when they expire or are disabled, and are edited one by one', async () => {
    const expiration = toIso(server.clock.now() + 60_000).replace(/-|\.000Z/g, '');
    const profile = { orgs: { allow: [home()] }, roles: [VIEWER] };
    const { api: own, principal } = await addPerson(server, {
      profiles: [{ ...profile, conditions: { expiration } }],
    });
    server.clock.advance(59_999);
    expect(await search(own)).toBe('not refused');
    server.clock.advance(1);
    expect(await search(own)).toBe('403 FORBIDDEN');

    const added = await admin(grants.createProfile, { params: { principal }, body: profile });
    expect(added.conditions).toEqual({ expiration: 0, disabled: false });
    expect(await search(own)).toBe('not refused');
    const params = { principal, profile_uuid: added.profile_uuid };
    await admin(grants.updateProfile, {
      params,
      body: { ...added, conditions: { disabled: true } },
    });
    expect(await search(own)).toBe('403 FORBIDDEN');
    expect((await admin(grants.deleteProfile, { params })).profile_uuid).toBe(added.profile_uuid);
    expect((await admin(grants.getGrant, { params })).profiles).toMatchObject([
      { conditions: { expiration } },
    ]);
    const { results } = await admin(searchAuditLog, { body: { query: 'description:disabled' } });
    expect(results[0].description).toMatch(
      new RegExp(`now holds (View [Aa]ll in .+) until ${expiration}; \\1 \\(disabled\\)$`),
    );
  });

  test('refuse a stranger, a restriction that would be ignored, and their flag being off', async () => {
    const { principal } = await addPerson(server, 'BETA_VIEW_ALL');
    const profile = { orgs: { allow: [home()] }, roles: [VIEWER] };
    const save = (more) =>
      refusalOf(
        admin(grants.updateGrant, {
          params: { principal },
          body: { profiles: [{ ...profile, ...more }] },
        }),
      );
    expect(
      await save({ orgs: { allow: [grants.orgUrn(server.account('outsider').org_key)] } }),
    ).toBe('400 UNKNOWN_ORGANISATION');
    expect(await save({ conditions: { cidr: ['192.0.2.0/24'] } })).toBe('400 INVALID_REQUEST');
    const { store } = server.backend.world;
    const original = store.records.get(organisations, server.account().org_key);
    await store.transact((records) =>
      records.put(organisations, { ...original, flags: { 'access-profiles': false } }),
    );
    expect(await save({})).toBe('403 FEATURE_DISABLED');
    await store.transact((records) => records.put(organisations, original));
  });

  test("confine a provider's people to some customers, in the queue too", async () => {
    const { org_key: org, api_token } = server.account('mdr');
    const [own, works] = [grants.orgUrn(org), server.account().org_key];
    const manager = server.as('mdr');
    const roles = ['psc:role::PROVIDER_OPERATOR'];
    const setManager = (access) =>
      server.backend.world.store.transact((records) =>
        records.put(storedGrants, {
          principal: `psc:cnn:${org}:${api_token.split('/')[1]}`,
          orgKey: org,
          ...access,
        }),
      );
    await setManager({ roles: [SUPER, ...roles] });
    await manager.call(setTwoFactor, {
      body: { mode: 'PUSH', duoAuthenticationConfig: { apiHostName: 'h', integrationKey: 'k' } },
    });
    const orgs = { allow: [own, `${own}:CHILDREN`], deny: [grants.orgUrn(works)] };
    const {
      api: operator,
      username,
      password,
    } = await addPerson(server, { profiles: [{ orgs, roles }] }, { by: manager, org });
    const { challenge } = await operator.call(signIn, { body: { username, password } });
    await operator.call(proveSecondFactor, { body: { challenge: challenge.id, approved: true } });

    const others = ['Example Clinic', 'Example Freight'];
    const { entries } = await operator.call(listDelegations, { query: {} });
    expect(entries.map(({ name }) => name)).toEqual(others);
    expect(
      (await operator.call(searchCustomers, { body: {} })).results.map(({ name }) => name),
    ).toEqual(others);
    expect([await search(operator, works), await search(operator, entries[0].orgKey)]).toEqual([
      '403 FORBIDDEN',
      'not refused',
    ]);

    // A plain role would hold in every customer, which is more than this manager has.
    const atHome = { orgs: { allow: [own], deny: [] }, roles: [SUPER], conditions: {} };
    await setManager({ roles: [], profiles: [atHome] });
    expect(await refusalOf(addPerson(server, 'VIEW_ONLY', { by: manager, org }))).toBe(
      '403 ROLE_NOT_PERMITTED',
    );
    await addPerson(server, { profiles: [{ ...atHome, roles: [VIEWER] }] }, { by: manager, org });
  });
});
