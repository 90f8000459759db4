// Every route and alias, as nobody, as each built-in role, and as another organisation.
import { beforeAll, expect, test } from 'vitest';
import { pathsOf } from '../../api/kit/route';
import { routesByArea } from '../../api/routes';
import { signOut } from '../../api/session/sessions';
import { sharedBackend } from '../app/test-backend';
import { startSession } from '../session/sessions';
import { grants } from './grants';
import { BUILT_IN_ROLES, roleUrn } from './roles';
import { readers, ROLES, WHO_MAY } from './test-who-may';
import { userPrincipal, users } from './users';

const server = sharedBackend({ sample: { devices: 0, processes: 0 }, hasLab: true });

const HOMES = { PROVIDER_OPERATOR: 'mdr', SUPPORT_STAFF: 'support' };
const callers = [{ name: 'anonymous' }];

beforeAll(async () => {
  const planned = ROLES.map((role) => ({ name: role, role, persona: HOMES[role] ?? 'admin' }));
  planned.push({ name: 'another organisation', role: 'BETA_SUPER_ADMIN', persona: 'outsider' });
  await server.backend.world.store.transact((records) => {
    for (const { name, role, persona } of planned) {
      const orgKey = server.account(persona).org_key;
      const user = records.put(users, { loginId: records.nextId(users), orgKey, email: name });
      records.put(grants, { principal: userPrincipal(user), orgKey, roles: [roleUrn(role)] });
      const { token } = startSession(records, user, 'PASSWORD', server.clock.now());
      callers.push({ name, role, ...user, token, isOutsider: persona === 'outsider' });
    }
  });
  // Rights are judged first, so an allowed change gets as far as this, and changes nothing.
  server.isReadOnly = true;
});

function audienceOf(area, route) {
  const { read = readers, change, except = {} } = WHO_MAY[area];
  const name = `${route.method} ${route.path}`;
  const [, audience] =
    Object.entries(except).find(([pattern]) => new RegExp(pattern).test(name)) ?? [];
  return audience ?? (route.change && !/export|download/.test(route.path) ? change : read);
}

function expectedFor({ role, isOutsider }, audience, path) {
  if (audience === 'anyone') return 'allowed';
  if (!role) return 'unauthenticated';
  if (isOutsider && path.includes('{org}')) return 'forbidden';
  return audience === 'own account' || audience.includes(role) ? 'allowed' : 'forbidden';
}

async function outcomeFor(caller, audience, route, path) {
  // Staff work in the main organisation, but their own account is at home.
  const isAtHome = audience === 'own account' && caller.role && !caller.isOutsider;
  const filled = path
    .replace('{org_key}', server.account().org_key)
    .replace('{org}', isAtHome ? caller.orgKey : '{org}')
    .replace(/(?<!\/v6\/.*)\{login_id\}/, caller.loginId ?? '1')
    .replace(/\{(?!org\})\w+\}/g, '987654');
  const hasCookie = caller.token && route !== signOut;
  const response = await server.send(route.method, filled, {
    headers: hasCookie ? { Cookie: `parapet_session=${caller.token}` } : {},
    body: route.method === 'GET' ? undefined : '{"broken',
  });
  const { status } = response;
  if (status >= 500) return `status ${status}`;
  if (status === 401) return 'unauthenticated';
  return status === 403 && (await response.json()).error_code === 'FORBIDDEN'
    ? 'forbidden'
    : 'allowed';
}

test('the table knows exactly the built-in roles and the areas', () => {
  expect(ROLES.map(roleUrn).toSorted()).toEqual([...BUILT_IN_ROLES.keys()].toSorted());
  expect(Object.keys(WHO_MAY).toSorted()).toEqual(Object.keys(routesByArea).toSorted());
});

test.each(Object.entries(routesByArea))(
  '%s is open to those whom the table names',
  async (area, routes) => {
    const disagreements = [];
    for (const route of routes) {
      const audience = audienceOf(area, route);
      for (const path of pathsOf(route)) {
        const wrong = [];
        for (const caller of callers) {
          const outcome = await outcomeFor(caller, audience, route, path);
          if (outcome !== expectedFor(caller, audience, path))
            wrong.push(`${caller.name} ${outcome}`);
        }
        if (wrong.length > 0) disagreements.push(`${route.method} ${path}: ${wrong.join(', ')}`);
      }
    }
    expect(disagreements).toEqual([]);
  },
);
