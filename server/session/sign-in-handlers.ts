import { deleteCookie } from 'hono/cookie';
import { ApiError } from '../../api/kit/errors';
import {
  checkSession,
  listPersonas,
  proveSecondFactor,
  signIn,
  signInAsPersona,
  signOut,
} from '../../api/session/sessions';
import { findOrganisationByDomain, organisations } from '../access/organisations';
import { verifyPassword } from '../access/passwords';
import { isSampleAccount, mayUsePassword } from '../access/security';
import { domainOf, findUserByEmail, users, type User } from '../access/users';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import { isLoopback } from '../kit/http/origin-guard';
import { SESSION_COOKIE } from '../kit/http/pipeline';
import type { Store } from '../kit/store/store';
import { admit, auditFailure } from './admission';
import { SecondFactor } from './second-factor';
import { describeSession, extendSession, sessions } from './sessions';
import { SignInThrottle } from './throttle';

const PROXY_HEADERS = ['Forwarded', 'Via', 'X-Forwarded-For', 'X-Forwarded-Host', 'X-Real-IP'];

export interface SignInOptions {
  /** Extending a session is bookkeeping, not an audited change, so it writes directly. */
  store: Store;
  listensOnLoopback: boolean;
}

type PublicRequest = RequestFor<typeof listPersonas>;

export function signInHandlers({ store, listensOnLoopback }: SignInOptions): Handler[] {
  const throttle = new SignInThrottle();
  const secondFactor = new SecondFactor();

  /** Sample accounts need no password, but only for someone sitting at this machine. */
  function offeredUsers({ records, http }: PublicRequest): User[] {
    const isDirect =
      listensOnLoopback &&
      isLoopback(new URL(http.req.url).hostname) &&
      PROXY_HEADERS.every((name) => http.req.header(name) === undefined);
    return isDirect ? records.all(users).filter((user) => isSampleAccount(records, user)) : [];
  }

  return [
    handle(signIn, async (request) => {
      const { body, records, address, now } = request;
      const attempt = { address, username: body.username.trim().toLowerCase(), time: now };
      throttle.admit(attempt);
      const user = findUserByEmail(records, body.username);
      const isRight = await verifyPassword(body.password, user?.passwordHash);
      if (!user || !isRight) {
        // An unknown address goes in the log of the organisation whose domain it is in.
        const { username: email } = attempt;
        const orgKey = user?.orgKey ?? findOrganisationByDomain(records, domainOf(email))?.key;
        if (orgKey)
          await auditFailure(request, { email, orgKey }, user ? 'wrong password' : 'unknown user');
        throw new ApiError(401, 'BAD_CREDENTIALS', 'The email address or the password is wrong.');
      }
      throttle.forgive(attempt);
      if (!mayUsePassword(records, user)) {
        await auditFailure(request, user, 'passwords are turned off');
        throw new ApiError(401, 'SSO_REQUIRED', 'Your organisation signs in by single sign-on.');
      }
      const challenge = secondFactor.challenge(records, user, now);
      const message = 'A second factor is needed.';
      return challenge ? { success: false as const, message, challenge } : admit(request, user);
    }),

    handle(proveSecondFactor, (request) => secondFactor.prove(request)),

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
