import type { Persona } from '../../api/session/sessions';
import { platformCollection, type Reader } from '../kit/store/collection';

export interface User {
  loginId: number;
  orgKey: string;
  /** In lower case. It is the name the user signs in with. */
  email: string;
  firstName: string;
  lastName: string;
  passwordHash: string;
  acceptedLicenceVersion: string | null;
  /** Set on the accounts that a first start creates. */
  persona?: Persona;
}

export const users = platformCollection<User>({ name: 'users', idOf: ({ loginId }) => loginId });

export function userPrincipal({ orgKey, loginId }: User): string {
  return `psc:user:${orgKey}:${loginId}`;
}

export function findUserByEmail(records: Reader<'platform'>, email: string): User | undefined {
  const wanted = email.trim().toLowerCase();
  return records.all(users).find((user) => user.email === wanted);
}
