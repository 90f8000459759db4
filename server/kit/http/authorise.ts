import { findMissingRight, type Access, type Requirement } from '../../../api/kit/access';
import { ApiError } from '../../../api/kit/errors';
import type { Caller, Gatekeeper } from './gatekeeper';

export function notYourOrganisation(): ApiError {
  return new ApiError(403, 'FORBIDDEN', 'You have no access to this organisation.');
}

/**
 * Refuses a caller who may not use a route, before anything is looked up or parsed.
 * Returns the organisation that the request acts in, if it has one.
 */
export function authorise(
  gatekeeper: Gatekeeper,
  access: Access,
  caller: Caller | undefined,
  namedOrg: string | undefined,
): string | undefined {
  if (access.scope === 'public') return caller?.orgKey;
  if (!caller) throw new ApiError(401, 'UNAUTHENTICATED', 'Sign in, or send a valid API key.');

  const named = namedOrg === undefined ? caller.orgKey : gatekeeper.findOrgKey(namedOrg);
  if (access.scope === 'user') {
    if (named !== caller.orgKey) throw notYourOrganisation();
    return caller.orgKey;
  }

  // Staff hold their rights at home, whichever organisation they then act on.
  const judgedIn = access.scope === 'org' ? named : caller.orgKey;
  const rights = judgedIn === undefined ? undefined : gatekeeper.rightsIn(caller, judgedIn);
  if (!rights || rights.permissions.length === 0) throw notYourOrganisation();
  const missing = findMissingRight(access, rights);
  if (missing) throw refusal(missing, access);

  const isDelegated = gatekeeper.customersOf(caller).some(({ key }) => key === named);
  if (access.scope === 'delegated' && namedOrg && !isDelegated) throw notYourOrganisation();
  return named ?? caller.orgKey;
}

/** A route of the `user` scope that names an account serves only its owner's session. */
export function checkOwnAccount(caller: Caller | undefined, loginId: string | undefined): void {
  const isOwn = caller?.kind === 'user' && String(caller.loginId) === loginId;
  if (loginId !== undefined && !isOwn)
    throw new ApiError(403, 'FORBIDDEN', 'You can only do this for your own account.');
}

function refusal(missing: keyof Requirement, requirement: Requirement): ApiError {
  const name = requirement[missing] ?? '';
  switch (missing) {
    case 'permission':
      return new ApiError(403, 'FORBIDDEN', `This needs the permission ${name}.`);
    case 'entitlement':
      return new ApiError(403, 'NOT_ENTITLED', `The organisation is not entitled to ${name}.`);
    case 'flag':
      return new ApiError(403, 'FEATURE_DISABLED', `The feature ${name} is turned off.`);
  }
}
