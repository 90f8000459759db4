import { ApiError } from '../../api/kit/errors';
import { DAY, HOUR, MINUTE } from '../../api/kit/time-range';
import type { Session } from '../../api/session/sessions';
import { admissionTo, isAdmitted, otherOrganisationsOf, type Visitor } from '../access/grants';
import { organisations, type Organisation } from '../access/organisations';
import { RoleBook } from '../access/role-book';
import { securityOf } from '../access/security';
import { credentialsVersionOf, userPrincipal, users, type User } from '../access/users';
import { sha256 } from '../kit/hashing';
import type { Caller } from '../kit/http/gatekeeper';
import { randomText } from '../kit/random';
import { platformCollection, type Reader, type Writer } from '../kit/store/collection';

export const SESSION_LENGTH_MS = 30 * MINUTE;
export const LONGEST_SESSION_MS = 12 * HOUR;
/** The console checks at the moment of expiry, and a background tab's timers run late. */
export const EXPIRY_GRACE_MS = 2 * MINUTE;
const NEW_USER_MS = 14 * DAY;

export interface StoredSession {
  /** A hash of the cookie's token, so that the folder's contents sign nobody in. */
  id: string;
  loginId: number;
  /** The organisation that it last switched to. */
  currentOrgKey?: string;
  authType: Session['authType'];
  /** The user's at sign-in. The session ends when theirs moves on. */
  credentialsVersion?: number;
  emulatedRole?: Caller['emulatedRole'];
  startedAt: number;
  expiresAt: number;
}

export const sessions = platformCollection<StoredSession>({
  name: 'sessions',
  idOf: ({ id }) => id,
});

export function startSession(
  records: Writer<'platform'>,
  { loginId, credentialsVersion }: User,
  authType: Session['authType'],
  now: number,
): { token: string; session: StoredSession } {
  for (const old of records.all(sessions)) {
    if (!isAlive(old, now)) records.remove(sessions, old.id);
  }
  const token = randomText(43);
  const session = {
    id: sha256(token),
    loginId,
    authType,
    credentialsVersion,
    startedAt: now,
    expiresAt: now + SESSION_LENGTH_MS,
  };
  return { token, session: records.put(sessions, session) };
}

export function extendSession(records: Writer<'platform'>, id: string, now: number): StoredSession {
  const session = records.get(sessions, id);
  if (!session) throw sessionEnded();
  const expiresAt = Math.min(now + SESSION_LENGTH_MS, session.startedAt + LONGEST_SESSION_MS);
  return records.put(sessions, { ...session, expiresAt });
}

export function moveSession(
  records: Writer<'platform'>,
  id: string,
  currentOrgKey: string,
  now: number,
): StoredSession {
  return records.put(sessions, {
    ...extendSession(records, id, now),
    currentOrgKey,
    emulatedRole: undefined,
  });
}

/** The session as it stands once the lab has moved the clock. */
export function shifted(session: StoredSession, byMs: number): StoredSession {
  return { ...session, startedAt: session.startedAt + byMs, expiresAt: session.expiresAt + byMs };
}

export function identifySession(
  records: Reader<'platform'>,
  token: string,
  now: number,
): Caller | undefined {
  const session = records.get(sessions, sha256(token));
  const user = session && isAlive(session, now) ? records.get(users, session.loginId) : undefined;
  if (!session || !user || credentialsVersionOf(session) !== credentialsVersionOf(user))
    return undefined;
  const { email: name, orgKey, loginId } = user;
  return {
    kind: 'user',
    principal: userPrincipal(user),
    name,
    orgKey,
    loginId,
    identifiedAt: now,
    emulatedRole: session.emulatedRole,
    sessionId: session.id,
    currentOrgKey: enteredOrganisation(records, session, user, now)?.key ?? orgKey,
  };
}

export function ownSession(records: Reader<'platform'>, caller: Caller): StoredSession {
  const session = caller.kind === 'user' ? records.get(sessions, caller.sessionId) : undefined;
  if (!session) throw sessionEnded();
  return session;
}

export function ownUser(records: Reader<'platform'>, caller: Caller): User {
  const user = records.get(users, ownSession(records, caller).loginId);
  if (!user) throw sessionEnded();
  return user;
}

export function describeSession(
  records: Reader<'platform'>,
  session: StoredSession,
  now: number,
): Session {
  const user = records.get(users, session.loginId);
  const organisation = user && records.get(organisations, user.orgKey);
  if (!user || !organisation) throw sessionEnded();
  const current = enteredOrganisation(records, session, user, now) ?? organisation;
  const { emulatedRole: emulated } = session;
  return {
    success: true,
    message: 'Success',
    authType: session.authType,
    firstName: user.firstName,
    lastName: user.lastName,
    loginId: user.loginId,
    loginName: user.email,
    loginOrgId: organisation.id,
    loginOrgKey: organisation.key,
    loginOrgName: organisation.name,
    currentOrgId: current.id,
    currentOrgKey: current.key,
    currentOrgName: current.name,
    currentOrgSimulated: current.isSample,
    canSwitchOrg: otherOrganisationsOf(records, asVisitor(user, now)).length > 0,
    orgSamlEnabled: securityOf(records, user.orgKey).saml?.enabled === true,
    emulatedRole: emulated
      ? {
          urn: emulated.urn,
          name: new RoleBook(records, emulated.orgKey).find(emulated.urn)?.name ?? emulated.urn,
        }
      : null,
    locale: user.locale ?? null,
    timeZone: user.timeZone ?? null,
    isNewUser: user.addedAt !== undefined && now < user.addedAt + NEW_USER_MS,
    redirectUrl: '/',
    sessionExpiresAt: session.expiresAt,
    serverTime: now,
  };
}

/** Judged at each request, so that a session is back at home once its delegation ends. */
function enteredOrganisation(
  records: Reader<'platform'>,
  { currentOrgKey }: StoredSession,
  user: User,
  now: number,
): Organisation | undefined {
  const entered =
    currentOrgKey === undefined ? undefined : records.get(organisations, currentOrgKey);
  return entered && isAdmitted(admissionTo(records, asVisitor(user, now), entered))
    ? entered
    : undefined;
}

function asVisitor(user: User, identifiedAt: number): Visitor {
  return { principal: userPrincipal(user), orgKey: user.orgKey, identifiedAt };
}

function isAlive({ startedAt, expiresAt }: StoredSession, now: number): boolean {
  return now < expiresAt + EXPIRY_GRACE_MS && now < startedAt + LONGEST_SESSION_MS;
}

function sessionEnded(): ApiError {
  return new ApiError(401, 'UNAUTHENTICATED', 'The session has ended.');
}
