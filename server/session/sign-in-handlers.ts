import { deleteCookie, setCookie } from 'hono/cookie';
import { ApiError } from '../../api/kit/errors';
import {
  checkSession,
  listPersonas,
  signIn,
  signInAsPersona,
  signOut,
  type Session,
} from '../../api/session/sessions';
import { organisations } from '../access/organisations';
import { verifyPassword } from '../access/passwords';
import { findUserByEmail, users, type User } from '../access/users';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import { isLoopback } from '../kit/http/origin-guard';
import { SESSION_COOKIE } from '../kit/http/pipeline';
import type { Store } from '../kit/store/store';
import { describeSession, extendSession, sessions, startSession } from './sessions';
import { SignInThrottle } from './throttle';

const PROXY_HEADERS = ['Forwarded', 'Via', 'X-Forwarded-For', 'X-Forwarded-Host', 'X-Real-IP'];

export interface SignInOptions {
  /** Extending a session is bookkeeping, not an audited change, so it writes directly. */
  store: Store;
  listensOnLoopback: boolean;
}

type PublicRequest = RequestFor<typeof listPersonas>;
type SignInRequest = PublicRequest & Pick<RequestFor<typeof signIn>, 'commit'>;

export function signInHandlers({ store, listensOnLoopback }: SignInOptions): Handler[] {
  const throttle = new SignInThrottle();

  /** Sample accounts need no password, but only for someone sitting at this machine. */
  function offeredUsers({ records, http }: PublicRequest): User[] {
    const isDirect =
      listensOnLoopback &&
      isLoopback(new URL(http.req.url).hostname) &&
      PROXY_HEADERS.every((name) => http.req.header(name) === undefined);
    const isOffered = (user: User): boolean =>
      user.persona !== undefined && records.get(organisations, user.orgKey)?.isSample === true;
    return isDirect ? records.all(users).filter(isOffered) : [];
  }

  return [
    handle(signIn, async (request) => {
      const { body, records, address, now, commit } = request;
      const attempt = { address, username: body.username.trim().toLowerCase(), time: now };
      throttle.admit(attempt);
      const user = findUserByEmail(records, body.username);
      const isRight = await verifyPassword(body.password, user?.passwordHash);
      if (user && isRight) {
        throttle.forgive(attempt);
        return admit(request, user);
      }
      if (user) {
        const note = { failure: 'Failed to sign in', actor: asActor(user) };
        await commit(
          () => undefined,
          () => note,
        );
      }
      throw new ApiError(401, 'BAD_CREDENTIALS', 'The email address or the password is wrong.');
    }),

    handle(listPersonas, (request) => ({
      results: offeredUsers(request).flatMap(({ persona, email, orgKey }) => {
        const org_name = request.records.get(organisations, orgKey)?.name;
        return persona && org_name ? [{ persona, username: email, org_name }] : [];
      }),
    })),

    handle(signInAsPersona, (request) => {
      const user = offeredUsers(request).find(({ persona }) => persona === request.body.persona);
      if (!user) throw new ApiError(403, 'FORBIDDEN', 'This account needs its password.');
      return admit(request, user);
    }),

    handle(checkSession, ({ caller, now }) => {
      if (caller.kind !== 'user') throw new ApiError(403, 'FORBIDDEN', 'API keys have no session.');
      return store.transact((records) =>
        describeSession(records, extendSession(records, caller.sessionId, now), now),
      );
    }),

    handle(signOut, async ({ caller, commit, http }) => {
      if (caller?.kind === 'user') {
        await commit((records) => records.remove(sessions, caller.sessionId));
      }
      deleteCookie(http, SESSION_COOKIE, { path: '/' });
    }),
  ];
}

async function admit({ commit, records, http, now }: SignInRequest, user: User): Promise<Session> {
  const { token, session } = await commit(
    (writer) => startSession(writer, user, now),
    () => ({ actor: asActor(user) }),
  );
  // Lax, not Strict: a link to an alert in a mail must open signed in. Changes check the origin.
  setCookie(http, SESSION_COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'Lax',
    secure: (http.req.header('Origin') ?? http.req.url).startsWith('https:'),
  });
  return describeSession(records, session, now);
}

function asActor({ email, orgKey }: User): { name: string; orgKey: string } {
  return { name: email, orgKey };
}
