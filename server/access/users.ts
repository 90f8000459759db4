import { principalOf } from '../../api/access/grants';
import type { Persona } from '../../api/session/sessions';
import { platformCollection, type Reader } from '../kit/store/collection';

/** Times are epoch milliseconds. */
export interface User {
  loginId: number;
  orgKey: string;
  /** In lower case. It is the name the user signs in with. */
  email: string;
  firstName: string;
  lastName: string;
  phone?: string;
  /** Absent until an invitation is accepted, and where there is only single sign-on. */
  passwordHash?: string;
  /** The one invitation or reset link that still works. */
  link?: { tokenHash: string; expiresAt: number };
  /** `lastStep` is the time step of the last code used, so that none is used twice. */
  authenticator?: { secret: string; lastStep: number };
  /** Raising it ends the user's sessions. */
  credentialsVersion?: number;
  contactVersion?: number;
  acceptedLicenceVersion: string | null;
  locale?: string;
  timeZone?: string;
  /** Absent unless an administrator added the user. */
  addedAt?: number;
  lastSignInAt?: number;
  /** The one who keeps a password when everyone else moves to an identity provider. */
  isRecoveryUser?: true;
  /** Set on the accounts that a first start creates. */
  persona?: Persona;
}

export const users = platformCollection<User>({ name: 'users', idOf: ({ loginId }) => loginId });

export function userPrincipal({ orgKey, loginId }: User): string {
  return principalOf('user', orgKey, loginId);
}

export function findUserByEmail(records: Reader<'platform'>, email: string): User | undefined {
  const wanted = email.trim().toLowerCase();
  return records.all(users).find((user) => user.email === wanted);
}

export function domainOf(email: string): string {
  return email.slice(email.lastIndexOf('@') + 1);
}

/** Invited, and not yet arrived. */
export function isPending({ passwordHash, lastSignInAt }: User): boolean {
  return passwordHash === undefined && lastSignInAt === undefined;
}

export function credentialsVersionOf({
  credentialsVersion = 1,
}: Pick<User, 'credentialsVersion'>): number {
  return credentialsVersion;
}

/** Also ends the user's sessions, unfinished sign-ins and mailed link. */
export function withNewCredentials(user: User, change: Partial<User>): User {
  return {
    ...user,
    link: undefined,
    ...change,
    credentialsVersion: credentialsVersionOf(user) + 1,
  };
}
