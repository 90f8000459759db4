import { ApiError } from '../../api/kit/errors';
import type { Reader } from '../kit/store/collection';
import { ownedReader, type OwnedReader } from '../kit/store/owned';
import { grants } from './grants';
import { rolesIn } from './profiles';
import { RoleBook } from './role-book';
import { roleUrn } from './roles';
import { isPending, userPrincipal, users } from './users';

/**
 * Call it last in a transaction. `staged` sees that transaction's changes, and `members` is for an
 * organisation other than the one that they were made in.
 */
export function checkAdministratorRemains(
  platform: Reader<'platform'>,
  orgKey: string,
  staged: OwnedReader,
  members = staged,
): void {
  const had = hasAdministrator(ownedReader(platform, orgKey), new RoleBook(platform, orgKey));
  if (had && !hasAdministrator(members, new RoleBook(platform, orgKey, staged))) {
    const message =
      'This would leave no administrator with full, lasting access. Appoint another first.';
    throw new ApiError(409, 'LAST_ADMINISTRATOR', message);
  }
}

function hasAdministrator(members: OwnedReader, roles: RoleBook): boolean {
  const needed = roles.permissionsOf([roleUrn('ALL')]);
  return members.all(users).some((user) => {
    const grant = members.get(grants, userPrincipal(user));
    if (!grant || isPending(user) || user.isRecoveryUser) return false;
    // At the end of time, only what never expires is left.
    const lasting = roles.permissionsOf(rolesIn(grant, user.orgKey, Infinity));
    return needed.every((permission) => lasting.includes(permission));
  });
}
