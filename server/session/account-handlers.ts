import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { offsetReader } from '../../api/kit/time-zone';
import * as api from '../../api/session/account';
import { rightsIn } from '../access/grants';
import { RoleBook } from '../access/role-book';
import { users, type User } from '../access/users';
import { handle, type Handler } from '../kit/http/handler';
import { describeSession, ownSession, ownUser, sessions } from './sessions';

export const accountHandlers: Handler[] = [
  handle(api.getLocale, ({ records, caller, http }) => {
    const saved = preferencesOf(ownUser(records, caller));
    return {
      ...saved,
      locale: saved.locale ?? toLocale(http.req.header('Preferred-Locale') ?? '') ?? null,
    };
  }),

  handle(api.saveLocale, ({ caller, body, commit }) =>
    commit((records) => {
      const user = ownUser(records, caller);
      const { locale = user.locale, timeZone = user.timeZone } = body;
      if (locale && !toLocale(locale))
        throw badRequest('INVALID_LOCALE', `${locale} is not a locale, such as en-GB.`, {
          field: 'locale',
        });
      if (timeZone) offsetReader(timeZone);
      return preferencesOf(
        records.put(users, {
          ...user,
          locale: toLocale(locale ?? ''),
          timeZone: timeZone || undefined,
        }),
      );
    }),
  ),

  handle(api.startEmulation, ({ caller, body: { role_urn: urn }, now, commit }) =>
    commit(
      (records) => {
        const session = ownSession(records, caller);
        const orgKey = describeSession(records, session, now).currentOrgKey;
        const { permissions } = rightsIn(records, { ...caller, emulatedRole: undefined }, orgKey);
        if (!permissions.includes('org.roles:READ'))
          throw new ApiError(403, 'FORBIDDEN', 'This needs the permission org.roles:READ.');
        if (new RoleBook(records, orgKey).find(urn)?.isSubrole !== false)
          throw notFound(`Role ${urn}`);
        return describeSession(
          records,
          records.put(sessions, { ...session, emulatedRole: { urn, orgKey } }),
          now,
        );
      },
      ({ emulatedRole }) => ({ detail: emulatedRole?.name }),
    ),
  ),

  handle(api.endEmulation, ({ caller, now, commit }) =>
    commit((records) => {
      const session = records.put(sessions, {
        ...ownSession(records, caller),
        emulatedRole: undefined,
      });
      return describeSession(records, session, now);
    }),
  ),
];

function preferencesOf({ locale, timeZone }: User): {
  success: true;
  locale: string | null;
  timeZone: string | null;
} {
  return { success: true, locale: locale ?? null, timeZone: timeZone ?? null };
}

/** In its usual spelling, if dates and numbers can be written in it. */
function toLocale(tag: string): string | undefined {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(tag.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}
