import type { Persona } from '../../api/session/sessions';
import { randomText, UPPER_ALPHANUMERIC } from '../kit/random';
import type { Store } from '../kit/store/store';
import { COMMAND_LINE_KEY_ID, issueApiKey, keyPrincipal } from './api-keys';
import { grants } from './grants';
import { appointOperators } from './operators';
import { hashPassword } from './passwords';
import { roleUrn, type RoleId } from './roles';
import { userPrincipal, users, type User } from './users';

export interface AccountRequest extends Omit<User, 'loginId' | 'passwordHash'> {
  persona: Persona;
  role: RoleId;
  /** Present for the account of whoever runs the server, who may choose its token. */
  operator?: { token: string | undefined };
}

/** One entry of `credentials.json`. */
export interface Account {
  persona: Persona;
  username: string;
  password: string;
  org_key: string;
  api_token: string;
}

/** Creates a user with a random password, and an API key with the same rights. */
export async function createAccount(
  store: Store,
  { role, operator, ...details }: AccountRequest,
  now: number,
): Promise<Account> {
  const { persona, orgKey, email } = details;
  const password = randomText(20);
  const passwordHash = await hashPassword(password);
  const api_token = await store.transact((records) => {
    const user = records.put(users, { ...details, loginId: records.nextId(users), passwordHash });
    records.put(grants, { principal: userPrincipal(user), orgKey, roles: [roleUrn(role)] });
    const [secret, id = randomText(10, UPPER_ALPHANUMERIC)] = operator?.token?.split('/') ?? [];
    if (operator) {
      const keys = [id, COMMAND_LINE_KEY_ID].map((keyId) => keyPrincipal({ orgKey, id: keyId }));
      appointOperators(records, [userPrincipal(user), ...keys]);
    }
    return issueApiKey(records, { id, secret, orgKey, name: `Key of ${email}`, role, now });
  });
  return { persona, username: email, password, org_key: orgKey, api_token };
}
