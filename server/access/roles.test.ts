import { expect, test } from 'vitest';
import { updateGrant } from '../../api/access/grants';
import * as api from '../../api/access/roles';
import { searchAlerts } from '../../api/alerts/alerts';
import { createConnector } from '../../api/connectors/api-keys';
import { listUsers } from '../../api/access/users';
import { endEmulation, startEmulation } from '../../api/session/account';
import { getPermissions } from '../../api/session/rights';
import { sharedBackend } from '../app/test-backend';
import { addPerson, refusalOf } from './test-people';

const server = sharedBackend({ sample: { devices: 0, processes: 0 } });

const { ownRoleRoutes: own, globalRoleRoutes: shared } = api;
const admin = (route, request = {}) => server.as().call(route, request);
const entry = (child_urn, ...actions) => ({ child_urn, actions });
const held = async ({ api: client, params }) =>
  (await client.call(getPermissions, { params, query: {} })).permissions;

test('a role is its permissions and its sub-roles, and a change holds on the next request', async () => {
  const inner = await admin(own.createSubrole, {
    body: { name: 'Inner', permissions: [entry('org.alerts', 'read')] },
  });
  const outer = await admin(own.createSubrole, { body: { name: 'Outer', subroles: [inner.urn] } });
  const role = await admin(own.create, {
    org: `psc:org:${server.account().org_key}`,
    body: { name: 'Night desk' },
  });
  expect(role).toMatchObject({
    urn: `psc:role:${server.account().org_key}:NIGHT_DESK`,
    type: 'CUSTOMER',
  });
  const person = await addPerson(server, { role_urn: role.urn });
  expect(await held(person)).toEqual(['org.info:READ']);

  const params = { urn: role.urn };
  await admin(own.addSubroles, { params, body: [outer.urn] });
  await admin(own.addPermissions, { params, body: [entry('org.policies', 'READ')] });
  await admin(own.addPermissions, {
    params,
    body: [entry('psc:permission::org.policies', 'UPDATE')],
  });
  expect(await held(person)).toEqual([
    'org.alerts:READ',
    'org.info:READ',
    'org.policies:READ',
    'org.policies:UPDATE',
  ]);
  expect((await admin(own.listPermissions, { params })).results).toMatchObject([
    { actions: ['READ', 'UPDATE'], deny: false },
  ]);
  expect((await admin(own.listSubroles, { params })).results).toMatchObject([{ name: 'Outer' }]);

  await admin(own.setPermissions, { params, body: [] });
  await admin(own.update, { params: { urn: inner.urn }, body: { disabled: true } });
  expect(await refusalOf(person.api.call(searchAlerts, { body: {} }))).toBe('403 FORBIDDEN');
  const offered = async (query) =>
    (await admin(api.listAllSubroles, { query })).results.map(({ name }) => name);
  expect(await offered({})).not.toContain('Inner');
  expect(await offered({ include_disabled: true })).toContain('Inner');
  expect(
    await refusalOf(admin(own.setSubroles, { params: { urn: inner.urn }, body: [outer.urn] })),
  ).toBe('400 CIRCULAR_ROLE');

  const remove = ({ urn }) => refusalOf(admin(own.remove, { params: { urn } }));
  expect([await remove(role), await remove(outer)]).toEqual(['409 ROLE_IN_USE', '409 ROLE_IN_USE']);
  await admin(updateGrant, { params: { principal: person.principal }, body: { roles: [] } });
  expect([await remove(role), await remove(outer), await remove(role)]).toEqual([
    'not refused',
    'not refused',
    '404 NOT_FOUND',
  ]);
});

test("an override replaces what sub-roles give, and a denial beats the holder's other roles", async () => {
  const subrole = await admin(own.createSubrole, {
    body: { name: 'Policies', permissions: [entry('org.policies', 'READ', 'DELETE')] },
  });
  const denial = { ...entry('org.alerts', 'READ'), deny: true };
  const { urn } = await admin(own.create, {
    body: { name: 'Narrow', subroles: [subrole.urn], permissions: [denial] },
  });
  const params = { urn, child_urn: 'org.policies' };
  const resolved = () => admin(api.getResolvedPermissions, { params });
  expect(await admin(api.createOverride, { params, body: { actions: ['UPDATE'] } })).toMatchObject({
    urn,
    version: 1,
  });
  expect(await resolved()).toEqual({
    permissions: ['org.info:READ', 'org.policies:UPDATE'],
    denied: ['org.alerts:READ'],
  });
  expect(await refusalOf(admin(api.createOverride, { params, body: { actions: [] } }))).toBe(
    '409 OVERRIDE_EXISTS',
  );
  await admin(api.updateOverride, { params, body: { actions: [], version: 1 } });
  expect(
    await refusalOf(admin(api.updateOverride, { params, body: { actions: ['READ'], version: 1 } })),
  ).toBe('409 VERSION_CONFLICT');
  expect(await admin(api.getOverride, { params })).toMatchObject({ actions: [], version: 2 });

  const person = await addPerson(server, 'BETA_VIEW_ALL');
  await admin(updateGrant, {
    params: { principal: person.principal },
    body: { roles: ['psc:role::BETA_VIEW_ALL', urn] },
  });
  expect(await held(person)).toContain('org.policies:READ');
  expect(await held(person)).not.toContain('org.alerts:READ');
});

test('a bad role is refused, and a built-in one cannot change', async () => {
  const create = (body) => refusalOf(admin(own.create, { body: { name: 'Bad', ...body } }));
  expect(await create({ name: 'view all' })).toBe('409 NAME_IN_USE');
  expect(await create({ permissions: [entry('org.alerts', 'DELETE')] })).toBe(
    '400 INVALID_PERMISSION',
  );
  expect(await create({ overrides: [entry('no.such')] })).toBe('400 INVALID_PERMISSION');
  expect(await create({ subroles: ['psc:role::ALL'] })).toBe('400 UNKNOWN_ROLE');
  expect(await create({ disabled: true })).toBe('400 INVALID_REQUEST');
  // The operator holds this one, and still cannot pass it on.
  expect(await create({ permissions: [entry('staff.server', 'EXECUTE')] })).toBe(
    '403 ROLE_NOT_PERMITTED',
  );
  expect(await refusalOf(admin(own.update, { params: { urn: 'psc:role::ALL' }, body: {} }))).toBe(
    '409 BUILT_IN_ROLE',
  );
});

test('whoever edits roles can neither widen their own nor lift their own denial', async () => {
  const denial = { ...entry('org.audits', 'READ'), deny: true };
  const { urn } = await admin(own.create, {
    body: { name: 'Role editor', permissions: [entry('org.roles', 'READ', 'UPDATE', 'CREATE')] },
  });
  const limit = await admin(own.create, { body: { name: 'No audit', permissions: [denial] } });
  const person = await addPerson(server, { role_urn: urn });
  await admin(updateGrant, {
    params: { principal: person.principal },
    body: { roles: [urn, limit.urn, 'psc:role::VIEW_ONLY'] },
  });
  const tries = [
    person.api.call(own.addPermissions, { params: { urn }, body: [entry('org.users', 'UPDATE')] }),
    person.api.call(api.createOverride, {
      params: { urn, child_urn: 'org.users' },
      body: { actions: ['UPDATE'] },
    }),
    person.api.call(own.setPermissions, { params: { urn: limit.urn }, body: [] }),
  ];
  expect(await Promise.all(tries.map(refusalOf))).toEqual(Array(3).fill('403 ROLE_NOT_PERMITTED'));
  await person.api.call(own.create, {
    body: { name: 'Within reach', permissions: [entry('device', 'READ')] },
  });
});

test('a denial cannot take away the last administrator', async () => {
  const outsider = server.as('outsider');
  const { urn } = await outsider.call(own.create, { body: { name: 'Extra' } });
  const [{ grant }] = (await outsider.call(listUsers, {})).users;
  await outsider.call(updateGrant, { params: grant, body: { roles: [...grant.roles, urn] } });
  const body = [{ ...entry('org.users', 'UPDATE'), deny: true }];
  expect(await refusalOf(outsider.call(own.setPermissions, { params: { urn }, body }))).toBe(
    '409 LAST_ADMINISTRATOR',
  );
  expect(await refusalOf(admin(own.listPermissions, { params: { urn } }))).toBe('404 NOT_FOUND');
});

test('a global role serves every organisation, and only support staff change it', async () => {
  const support = server.as('support');
  const { urn, scoped } = await support.call(shared.create, {
    body: { name: 'Device reader', permissions: [entry('device', 'READ')] },
  });
  expect([urn, scoped]).toEqual(['psc:role::DEVICE_READER', 'psc']);
  expect((await admin(shared.list)).results.map(({ name }) => name)).toContain('Device reader');
  expect(
    (await admin(createConnector, { body: { name: 'Global', connectorRole: urn } })).connectorRole,
  ).toBe(urn);
  expect(await refusalOf(admin(own.update, { params: { urn }, body: { name: 'Mine' } }))).toBe(
    '404 NOT_FOUND',
  );
  expect(await refusalOf(support.call(shared.remove, { params: { urn } }))).toBe('409 ROLE_IN_USE');
  const body = [entry('staff.organisations', 'UPDATE')];
  expect(await refusalOf(support.call(shared.addPermissions, { params: { urn }, body }))).toBe(
    '400 INVALID_PERMISSION',
  );
});

test('permitted roles are those within reach, in the shape that the SDK reads', async () => {
  const { org_key } = server.account();
  const client = await server.withRole('BETA_SYSTEM_ADMIN');
  const answer = await client.call(api.listPermittedRoles, {
    params: { principal_id: 'ANY' },
    query: { type: 'USER' },
  });
  expect(Object.keys(answer)).toEqual(['results']);
  expect(Object.keys(answer.results)).toEqual([org_key, `${org_key}:CHILDREN`]);
  const builtIn = answer.results[org_key].filter(({ capabilities }) =>
    capabilities.includes('built_in'),
  );
  expect(builtIn.map(({ name }) => name)).toEqual([
    'View All',
    'Level 1 Analyst',
    'System Admin',
    'View Only (legacy)',
  ]);
});

test('emulation takes rights away on the server, never adds one, and can be reset', async () => {
  const person = await addPerson(server, 'BETA_LEVEL_1_ANALYST');
  const { api: client, params } = person;
  const before = await held(person);
  const emulate = (id) =>
    client.call(startEmulation, { params, body: { role_urn: `psc:role::${id}` } });
  await emulate('BETA_SUPER_ADMIN');
  expect(await held(person)).toEqual(before);
  expect((await emulate('SIEM')).emulatedRole.name).toBe('SIEM Collector');
  expect(await held(person)).toEqual([
    'org.audits:READ',
    'org.info:READ',
    'org.notifications.queue:READ',
  ]);
  expect(await refusalOf(client.call(searchAlerts, { body: {} }))).toBe('403 FORBIDDEN');
  expect(await refusalOf(emulate('NO_SUCH'))).toBe('404 NOT_FOUND');
  expect((await client.call(endEmulation, { params })).emulatedRole).toBeNull();
  expect(await held(person)).toEqual(before);
});
