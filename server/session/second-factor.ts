import { ApiError, badRequest } from '../../api/kit/errors';
import { MINUTE } from '../../api/kit/time-range';
import type { Challenge, proveSecondFactor, Session } from '../../api/session/sessions';
import { isSampleAccount, securityOf } from '../access/security';
import { users, type User } from '../access/users';
import type { RequestFor } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { admit, auditFailure } from './admission';
import { enrolmentUri, newSecret, stepOfCode } from './authenticator';
import { SignInThrottle } from './throttle';
import { Tickets } from './tickets';

export const CHALLENGE_LIFE_MS = 10 * MINUTE;

type ProofRequest = RequestFor<typeof proveSecondFactor>;

interface Pending {
  /** As they were when their password was checked. */
  user: User;
  /** Absent for a push. While a user enrols, it is stored nowhere else. */
  secret?: string;
}

/** The sign-ins that have passed their password, and wait for a code or a push. */
export class SecondFactor {
  private readonly pending = new Tickets<Pending>(CHALLENGE_LIFE_MS);
  private readonly throttle = new SignInThrottle();

  /** Undefined if the password is enough. */
  challenge(records: Reader<'platform'>, user: User, now: number): Challenge | undefined {
    const { twoFactorMode, pushAccount } = securityOf(records, user.orgKey);
    if (twoFactorMode === 'NONE' || isSampleAccount(records, user)) return undefined;
    if (twoFactorMode === 'PUSH')
      return {
        kind: 'PUSH',
        id: this.pending.issue({ user }, now),
        host: pushAccount?.apiHostName ?? '',
      };
    const secret = user.authenticator?.secret ?? newSecret();
    const id = this.pending.issue({ user, secret }, now);
    return user.authenticator
      ? { kind: 'CODE', id }
      : { kind: 'ENROL', id, secret, uri: enrolmentUri(secret, user.email) };
  }

  async prove(request: ProofRequest): Promise<Session> {
    const { body, records, now } = request;
    const { user, secret } = this.pending.find(body.challenge, now) ?? {};
    if (!user) throw expired();
    const mode = secret === undefined ? 'PUSH' : 'AUTHENTICATOR_APP';
    if (securityOf(records, user.orgKey).twoFactorMode !== mode) throw expired();
    return secret === undefined
      ? this.answerPush(request, user)
      : this.checkCode(request, user, secret);
  }

  private async answerPush(request: ProofRequest, user: User): Promise<Session> {
    this.pending.spend(request.body.challenge);
    if (request.body.approved) return admit(request, user, { detail: 'with a simulated push' });
    await auditFailure(request, user, 'the push was denied');
    throw new ApiError(401, 'PUSH_DENIED', 'The sign-in was denied.');
  }

  private async checkCode(request: ProofRequest, user: User, secret: string): Promise<Session> {
    const { body, records, now } = request;
    // By account alone: whoever gets this far has the password, and could change address.
    const attempt = { address: user.email, username: user.email, time: now };
    this.throttle.admit(attempt);
    const step = stepOfCode(secret, body.code ?? '');
    if (step === undefined || !isUnused(records.get(users, user.loginId), step)) {
      await auditFailure(
        request,
        user,
        step === undefined ? 'wrong code' : 'a code was used again',
      );
      throw wrongCode();
    }
    const session = await admit(request, user, {
      detail: user.authenticator ? 'with a code' : 'and enrolled an authenticator',
      alsoStore: (current) => {
        if (!isUnused(current, step)) throw wrongCode();
        const isOvertaken = (current.authenticator?.secret ?? secret) !== secret;
        if (isOvertaken || !this.pending.spend(body.challenge)) throw expired();
        return { ...current, authenticator: { secret, lastStep: step } };
      },
    });
    this.throttle.forgive(attempt);
    return session;
  }
}

function isUnused(user: User | undefined, step: number): boolean {
  return step > (user?.authenticator?.lastStep ?? 0);
}

function wrongCode(): ApiError {
  return badRequest('WRONG_CODE', 'This code is wrong, or has been used. Try the next one.', {
    field: 'code',
  });
}

function expired(): ApiError {
  return new ApiError(401, 'SIGN_IN_EXPIRED', 'This sign-in took too long. Start again.');
}
