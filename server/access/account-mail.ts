import type { Context } from 'hono';
import type { Delivery } from '../../api/access/users';
import { DAY, HOUR } from '../../api/kit/time-range';
import { INVITATION_PATH, RESET_PASSWORD_PATH } from '../../api/session/passwords';
import { sha256 } from '../kit/hashing';
import { isLoopback } from '../kit/http/origin-guard';
import type { Mail, Mailer } from '../kit/outside/mailer';
import { DEFAULT_PUBLIC_URL } from '../kit/outside/settings';
import { randomText } from '../kit/random';
import type { User } from './users';

export const INVITATION_LIFE_MS = 7 * DAY;
export const RESET_LIFE_MS = HOUR;

export interface Link {
  token: string;
  stored: NonNullable<User['link']>;
}

export function newLink(expiresAt: number): Link {
  const token = randomText(32);
  return { token, stored: { tokenHash: sha256(token), expiresAt } };
}

export type ConsoleUrlOf = (http: Context) => string;

/** A caller chooses the Host header, so only loopback is believed: a link must not lead elsewhere. */
export function consoleUrlReader(publicUrl: string | undefined): ConsoleUrlOf {
  return ({ req }) => {
    const { hostname, origin } = new URL(req.url);
    return publicUrl?.replace(/\/+$/, '') ?? (isLoopback(hostname) ? origin : DEFAULT_PUBLIC_URL);
  };
}

/** Without a link, the user signs in through the identity provider. */
export function invitationMail(to: string, organisation: string, url: string, link?: Link): Mail {
  const steps = link
    ? [
        'Choose your password here. The link works once, for 7 days.',
        `${url}${INVITATION_PATH}/${link.token}`,
      ]
    : ['Open this address, and choose single sign-on.', url];
  const text = [`You have been invited to ${organisation} in Parapet.`, ...steps].join('\n\n');
  return { to, subject: 'Your invitation to Parapet', text };
}

export function resetMail(to: string, url: string, { token }: Link): Mail {
  const text = [
    'Choose a new password here. The link works once, for an hour.',
    `${url}${RESET_PASSWORD_PATH}/${token}`,
    'If you did not ask for this, ignore it. Your password is unchanged.',
  ].join('\n\n');
  return { to, subject: 'Reset your Parapet password', text };
}

export type Deliver = (mail: Mail) => Promise<Delivery>;

/** A mail server's failure is the operator's to read, and undoes nothing. */
export function deliverer(mailer: Mailer, report: (error: unknown) => void): Deliver {
  return (mail) =>
    mailer(mail).catch((error: unknown) => {
      report(error);
      return 'FAILED';
    });
}
