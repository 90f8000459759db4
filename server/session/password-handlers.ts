import { ApiError, badRequest } from '../../api/kit/errors';
import * as api from '../../api/session/passwords';
import { newLink, RESET_LIFE_MS, resetMail } from '../access/account-mail';
import { hashPassword, verifyPassword } from '../access/passwords';
import { mayUsePassword } from '../access/security';
import type { AccountOptions } from '../access/user-handlers';
import { findUserByEmail, users, withNewCredentials, type User } from '../access/users';
import { sha256 } from '../kit/hashing';
import { handle, type Handler } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { asActor, auditFailure, requireUnchanged } from './admission';
import { ownSession, ownUser, sessions } from './sessions';
import { SignInThrottle } from './throttle';

const DONE = { success: true } as const;

export function passwordHandlers({ deliver, consoleUrlOf }: AccountOptions): Handler[] {
  const guesses = new SignInThrottle();
  const resets = new SignInThrottle('requests for a link');

  return [
    handle(api.changePassword, async (request) => {
      const { records, caller, body, address, now, commit } = request;
      const user = ownUser(records, caller);
      if (!mayUsePassword(records, user))
        throw new ApiError(409, 'SSO_REQUIRED', 'Your identity provider keeps your password.');
      checkPassword(body.password, user);
      const attempt = { address, username: user.email, time: now };
      guesses.admit(attempt);
      if (!(await verifyPassword(body.oldPassword, user.passwordHash))) {
        await auditFailure(request, user, 'wrong password', 'Failed to change their password');
        throw badRequest('WRONG_PASSWORD', 'This is not your current password.', {
          field: 'oldPassword',
        });
      }
      guesses.forgive(attempt);
      const passwordHash = await hashPassword(body.password);
      await commit((writer) => {
        const changed = writer.put(
          users,
          withNewCredentials(requireUnchanged(writer, user), { passwordHash }),
        );
        writer.put(sessions, {
          ...ownSession(writer, caller),
          credentialsVersion: changed.credentialsVersion,
        });
      });
      return DONE;
    }),

    handle(api.forgotPassword, async ({ records, body: { email }, address, now, http, commit }) => {
      resets.admit({ address, username: email, time: now });
      const user = findUserByEmail(records, email);
      // The recovery user's address is made up, and someone might come to own it.
      if (!user || user.isRecoveryUser || !mayUsePassword(records, user)) return DONE;
      const link = newLink(now + RESET_LIFE_MS);
      await commit(
        (writer) => writer.put(users, { ...requireUnchanged(writer, user), link: link.stored }),
        () => ({ actor: asActor(user) }),
      );
      // Not awaited: a mail server's delay would show which addresses have an account.
      void deliver(resetMail(email, consoleUrlOf(http), link));
      return DONE;
    }),

    handle(api.resetPassword, async ({ records, body: { token, password }, now, commit }) => {
      checkPassword(password, holderOfLink(records, token, now));
      const passwordHash = await hashPassword(password);
      const user = await commit(
        (writer) =>
          writer.put(users, withNewCredentials(holderOfLink(writer, token, now), { passwordHash })),
        (changed) => ({ actor: asActor(changed) }),
      );
      return { ...DONE, username: user.email };
    }),
  ];
}

function holderOfLink(records: Reader<'platform'>, token: string, now: number): User {
  const tokenHash = sha256(token);
  const user = records
    .all(users)
    .find(({ link }) => link?.tokenHash === tokenHash && now < link.expiresAt);
  if (user && mayUsePassword(records, user)) return user;
  throw badRequest('INVALID_LINK', 'This link has expired or has been used. Ask for a new one.');
}

function checkPassword(password: string, { email }: User): void {
  if (password.toLowerCase() === email || new Set(password).size < 5)
    throw badRequest('WEAK_PASSWORD', 'This password is too easy to guess.', { field: 'password' });
}
