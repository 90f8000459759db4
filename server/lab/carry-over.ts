// A restored snapshot keeps the sessions and API keys of the moment, so that nobody is locked out by it.
import { apiKeys, keyPrincipal } from '../access/api-keys';
import { grants } from '../access/grants';
import { organisations } from '../access/organisations';
import { users } from '../access/users';
import type { Reader, Writer } from '../kit/store/collection';
import { sessions, shifted } from '../session/sessions';

type Platform = Reader<'platform'>;

/** `shiftMs` is how far the clock has moved with the snapshot. */
export function carryOver(before: Platform, restored: Writer<'platform'>, shiftMs: number): void {
  for (const { id } of restored.all(sessions)) restored.remove(sessions, id);
  for (const session of before.all(sessions)) {
    // Another line of events may have given the number to someone else.
    const [was, is] = [before, restored].map((records) => records.get(users, session.loginId));
    if (was && was.email === is?.email) restored.put(sessions, shifted(session, shiftMs));
  }

  for (const key of before.all(apiKeys)) {
    const grant = before.get(grants, keyPrincipal(key));
    if (!grant || !restored.get(organisations, key.orgKey)) continue;
    restored.put(apiKeys, key);
    if (!restored.get(grants, grant.principal)) restored.put(grants, grant);
  }
}
