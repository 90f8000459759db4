import * as api from '../../api/access/users';
import { ApiError } from '../../api/kit/errors';
import { handle, type Handler, type RequestBasics } from '../kit/http/handler';
import { randomText } from '../kit/random';
import type { Reader } from '../kit/store/collection';
import {
  INVITATION_LIFE_MS,
  invitationMail,
  newLink,
  type ConsoleUrlOf,
  type Deliver,
  type Link,
} from './account-mail';
import { authorityIn } from './authority';
import { removeGrant, saveGrant } from './grant-changes';
import { describeGrant } from './grant-words';
import { requireOrganisation } from './organisations';
import { hashPassword } from './passwords';
import { isMigrated, securityOf } from './security';
import {
  checkEmailIsFree,
  firstAccess,
  presentUser,
  requireManageable,
  withContact,
} from './user-changes';
import { isPending, userPrincipal, users, withNewCredentials } from './users';

export interface AccountOptions {
  /** For reading only: addresses are unique, and roles global, across organisations. */
  platform: Reader<'platform'>;
  deliver: Deliver;
  consoleUrlOf: ConsoleUrlOf;
}

type OrgRequest = RequestBasics & { orgKey: string };

const DONE = { success: true, message: 'Success' } as const;

export function userHandlers({ platform, deliver, consoleUrlOf }: AccountOptions): Handler[] {
  const authorityOf = authorityIn(platform);
  const hasPasswords = (orgKey: string): boolean => !isMigrated(securityOf(platform, orgKey));

  const invitationLink = ({ orgKey, now }: OrgRequest): Link | undefined =>
    hasPasswords(orgKey) ? newLink(now + INVITATION_LIFE_MS) : undefined;

  function invite({ orgKey, http }: OrgRequest, email: string, link?: Link): Promise<api.Delivery> {
    const { name } = requireOrganisation(platform, orgKey);
    return deliver(invitationMail(email, name, consoleUrlOf(http), link));
  }

  return [
    handle(api.listUsers, (request) => {
      const authority = authorityOf(request);
      return {
        ...DONE,
        users: request.owned.all(users).map((user) => presentUser(authority, user)),
      };
    }),

    handle(api.createUser, async (request) => {
      const { body, orgKey, now, commit } = request;
      const { email, add_without_invite: isUninvited } = body;
      const access = firstAccess(body.role_urn, body.profiles);
      const password = isUninvited && hasPasswords(orgKey) ? randomText(20) : null;
      const passwordHash = password === null ? undefined : await hashPassword(password);
      const link = isUninvited ? undefined : invitationLink(request);
      const { login_id } = await commit(
        (_, owned) => {
          checkEmailIsFree(platform, email);
          const user = owned.put(users, {
            loginId: owned.nextId(users),
            orgKey,
            email,
            firstName: body.first_name,
            lastName: body.last_name,
            phone: body.phone,
            passwordHash,
            link: link?.stored,
            acceptedLicenceVersion: null,
            addedAt: now,
          });
          const grant = saveGrant(authorityOf(request), owned, userPrincipal(user), access);
          return { login_id: user.loginId, grant };
        },
        ({ grant }) => ({
          wording: `Added user ${email} as ${describeGrant(authorityOf(request), grant)}`,
        }),
      );
      const invitation = isUninvited ? null : await invite(request, email, link);
      return { ...DONE, registration_status: 'SUCCESS' as const, login_id, password, invitation };
    }),

    handle(api.updateUser, async ({ params, body, ...request }) => {
      const { user } = await request.commit(
        (_, owned) => {
          const authority = authorityOf(request);
          const before = requireManageable(authority, owned, params.login_id);
          return {
            before,
            user: owned.put(users, withContact(authority, before, body)),
            grant: body.access && saveGrant(authority, owned, userPrincipal(before), body.access),
          };
        },
        ({ before, user: after, grant }) => {
          const who =
            before.email === after.email ? after.email : `${before.email}, now ${after.email}`;
          return grant
            ? {
                wording: `Updated grant: ${who} now holds ${describeGrant(authorityOf(request), grant)}`,
              }
            : { detail: who };
        },
      );
      return presentUser(authorityOf(request), user);
    }),

    handle(api.deleteUser, async ({ params, ...request }) => {
      await request.commit((_, owned) => {
        const authority = authorityOf(request);
        const user = requireManageable(authority, owned, params.login_id);
        if (user.isRecoveryUser && !hasPasswords(request.orgKey)) {
          const message = 'The recovery user is the only way in if the identity provider fails.';
          throw new ApiError(409, 'RECOVERY_USER', message);
        }
        removeGrant(authority, owned, userPrincipal(user));
        owned.remove(users, user.loginId);
        return user;
      }, byEmail);
      return DONE;
    }),

    handle(api.resetAuthenticator, async ({ params, ...request }) => {
      await request.commit((_, owned) => {
        const user = requireManageable(authorityOf(request), owned, params.login_id);
        return owned.put(
          users,
          withNewCredentials(user, { authenticator: undefined, link: user.link }),
        );
      }, byEmail);
      return DONE;
    }),

    handle(api.resendInvitation, async ({ params, ...request }) => {
      const link = invitationLink(request);
      const { email } = await request.commit((_, owned) => {
        const user = requireManageable(authorityOf(request), owned, params.login_id);
        if (!isPending(user))
          throw new ApiError(
            409,
            'NOT_INVITED',
            `${user.email} has already accepted the invitation.`,
          );
        return owned.put(users, { ...user, link: link?.stored });
      }, byEmail);
      return { invitation: await invite(request, email, link) };
    }),
  ];
}

function byEmail({ email }: { email: string }): { detail: string } {
  return { detail: email };
}
