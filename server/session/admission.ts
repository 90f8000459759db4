// The two ends of any sign-in, whichever way the user proved who they are.
import { setCookie } from 'hono/cookie';
import { ApiError } from '../../api/kit/errors';
import type { Session, signInAsPersona } from '../../api/session/sessions';
import { credentialsVersionOf, users, type User } from '../access/users';
import type { RequestFor } from '../kit/http/handler';
import { SESSION_COOKIE } from '../kit/http/pipeline';
import type { PlatformWriter } from '../kit/store/collection';
import { describeSession, startSession } from './sessions';

export type SignInRequest = Omit<RequestFor<typeof signInAsPersona>, 'body'>;

interface Admission {
  authType?: Session['authType'];
  /** Where the user's browser finds the console, if the request does not show it. */
  consoleUrl?: string;
  /** For the audit log. */
  detail?: string;
  /** Runs in the session's transaction, and returns the user as they are to be stored. */
  alsoStore?: (user: User, records: PlatformWriter) => User;
}

export async function admit(
  { commit, records, http, now }: SignInRequest,
  checked: User,
  { authType = 'PASSWORD', consoleUrl, detail, alsoStore = (user) => user }: Admission = {},
): Promise<Session> {
  const { token, session } = await commit(
    (writer) => {
      const user = requireUnchanged(writer, checked);
      writer.put(users, { ...alsoStore(user, writer), lastSignInAt: now });
      return startSession(writer, user, authType, now);
    },
    () => ({ actor: asActor(checked), detail }),
  );
  // Lax, not Strict: a link to an alert in a mail must open signed in. Changes check the origin.
  setCookie(http, SESSION_COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'Lax',
    secure: (consoleUrl ?? http.req.header('Origin') ?? http.req.url).startsWith('https:'),
  });
  return describeSession(records, session, now);
}

/** Checking a password takes time, in which the user may have been deleted or given another. */
export function requireUnchanged(records: PlatformWriter, checked: User): User {
  const user = records.get(users, checked.loginId);
  if (user && credentialsVersionOf(user) === credentialsVersionOf(checked)) return user;
  throw new ApiError(401, 'SIGN_IN_EXPIRED', 'This account has just been changed. Sign in again.');
}

/** Writes a flagged entry, and nothing else. */
export function auditFailure(
  { commit }: Pick<SignInRequest, 'commit'>,
  who: Pick<User, 'email' | 'orgKey'>,
  detail: string,
  failure = 'Failed to sign in',
): Promise<void> {
  return commit(
    () => undefined,
    () => ({ failure, detail, actor: asActor(who) }),
  );
}

export function asActor({ email, orgKey }: Pick<User, 'email' | 'orgKey'>): {
  name: string;
  orgKey: string;
} {
  return { name: email, orgKey };
}
