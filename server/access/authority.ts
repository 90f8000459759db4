import { isStaffPermission } from '../../api/access/role-rules';
import { ROLE_NOT_PERMITTED } from '../../api/access/roles';
import { ApiError } from '../../api/kit/errors';
import type { Caller } from '../kit/http/gatekeeper';
import { remembered } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { childrenOf, grantedIn } from './grants';
import { isOperator } from './operators';
import { organisations } from './organisations';
import { profilesCovering, type Access } from './profiles';
import { RoleBook } from './role-book';

/** Stands for a child that an organisation has yet to gain. No real key looks like this. */
export const ANY_CHILD = '*';

type Held = Access & { principal?: string };

/**
 * Nobody grants more than they hold, and nobody changes someone who holds more. The caller's rights
 * are those already stored, so a change can never vouch for itself.
 */
export class Authority {
  readonly roles: RoleBook;
  private readonly held = new Map<string, Set<string>>();

  constructor(
    readonly platform: Reader<'platform'>,
    readonly caller: Caller,
    readonly orgKey: string,
  ) {
    this.roles = new RoleBook(platform, orgKey);
  }

  holdsAll(permissions: readonly string[], place = this.orgKey): boolean {
    const held = remembered(this.held, place, () => {
      const granted = grantedIn(this.platform, this.caller, place);
      const isAtHome = this.caller.orgKey === this.orgKey;
      return new Set(granted.filter((permission) => isAtHome || !isStaffPermission(permission)));
    });
    return permissions.every((permission) => held.has(permission));
  }

  /** A disabled or expired profile counts, since one edit would bring it back. */
  covers(access: Held | undefined, roles = this.roles): boolean {
    if (!access) return true;
    // The operator's powers are in no grant.
    const { platform, caller } = this;
    if (
      access.principal &&
      isOperator(platform, access.principal) &&
      !isOperator(platform, caller.principal)
    )
      return false;
    return this.places().every((place) =>
      [access, ...profilesCovering(access, place)].every((source) =>
        this.holdsAll(roles.permissionsOf(source.roles), place),
      ),
    );
  }

  mayGive(...roles: string[]): boolean {
    return this.covers({ orgKey: this.orgKey, roles });
  }

  /** `subject` starts the refusal's sentence. */
  require(access: Held | undefined, subject: string, roles = this.roles): void {
    if (!this.covers(access, roles)) throw beyondOwnRights(subject);
  }

  private places(): string[] {
    const { platform, orgKey } = this;
    if (platform.get(organisations, orgKey)?.kind === 'CUSTOMER') return [orgKey];
    return [orgKey, ANY_CHILD, ...childrenOf(platform, orgKey).map(({ key }) => key)];
  }
}

export function beyondOwnRights(subject: string): ApiError {
  return new ApiError(403, ROLE_NOT_PERMITTED, `${subject} has permissions that you do not hold.`);
}

export type AuthorityOf = (request: { caller: Caller; orgKey: string }) => Authority;

export function authorityIn(platform: Reader<'platform'>): AuthorityOf {
  return ({ caller, orgKey }) => new Authority(platform, caller, orgKey);
}
