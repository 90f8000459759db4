import { TOTP } from 'otpauth';
import { createUser } from '../../api/access/users';
import type { Client, RequestOf } from '../../api/kit/client';
import { signIn } from '../../api/session/sessions';
import type { TestBackend } from '../app/test-backend';

export interface Person {
  username: string;
  password: string;
  principal: string;
  params: { login_id: number };
  /** Signed in, unless a second factor was asked for. */
  api: Client;
}

type Access = Pick<RequestOf<typeof createUser>['body'], 'role_urn' | 'profiles'>;

let added = 0;

/** A new user with a generated password. `access` may be a built-in role's id. */
export async function addPerson(
  server: TestBackend,
  access: string | Access,
  { by = server.as(), org = server.account().org_key } = {},
): Promise<Person> {
  const username = `person${++added}@example.com`;
  const given = typeof access === 'string' ? { role_urn: `psc:role::${access}` } : access;
  const body = {
    email: username,
    first_name: 'Test',
    last_name: 'Person',
    add_without_invite: true,
    ...given,
  };
  const { login_id, password } = await by.call(createUser, { org, body });
  const api = server.browser();
  await api.call(signIn, { body: { username, password: password ?? '' } });
  return {
    username,
    password: password ?? '',
    principal: `psc:user:${org}:${login_id}`,
    params: { login_id },
    api,
  };
}

/** What an authenticator app shows now, or so many steps from now. */
export function codeOf(secret: string, steps = 0): string {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
}

/** The error code of a call that must be refused. */
export function refusalOf(call: Promise<unknown>): Promise<unknown> {
  return call.then(
    () => 'not refused',
    ({ status, code }: { status: number; code: string }) => `${status} ${code}`,
  );
}
