import { FEATURE_FLAG_DEFAULTS } from '../../api/kit/access';
import { ApiError, badRequest } from '../../api/kit/errors';
import { checkHealth } from '../../api/session/health';
import { acceptLicence, getLicenceAcceptance, listLicences } from '../../api/session/licence';
import { getPermissions, listFeatureFlags } from '../../api/session/rights';
import { rightsIn } from '../access/grants';
import { users, type User } from '../access/users';
import type { Area } from '../kit/area';
import { sha256 } from '../kit/hashing';
import type { Caller } from '../kit/http/gatekeeper';
import { handle } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { delegationHandlers } from './delegation-handlers';
import { CURRENT_LICENCE, describeAcceptance } from './licence';
import { signInHandlers, type SignInOptions } from './sign-in-handlers';

export function sessionArea(options: SignInOptions & { isReadOnly: () => boolean }): Area {
  return {
    handlers: [
      ...signInHandlers(options),
      ...delegationHandlers,

      handle(checkHealth, () => ({ success: true, readOnly: options.isReadOnly() }) as const),

      handle(listLicences, () => ({ success: true as const, eulas: [CURRENT_LICENCE] })),

      handle(getLicenceAcceptance, ({ records, caller, params }) =>
        describeAcceptance(ownUser(records, caller, params.login_id)),
      ),

      handle(acceptLicence, ({ caller, params, body, commit }) =>
        commit((records) => {
          const user = ownUser(records, caller, params.login_id);
          if (body.version !== CURRENT_LICENCE.version) {
            const message = `The current licence agreement is version ${CURRENT_LICENCE.version}.`;
            throw badRequest('OUTDATED_LICENCE', message, { field: 'version' });
          }
          const accepted = records.put(users, { ...user, acceptedLicenceVersion: body.version });
          return describeAcceptance(accepted);
        }),
      ),

      handle(getPermissions, ({ records, caller, params, query, http }) => {
        const { orgKey } = ownUser(records, caller, params.login_id);
        const { permissions } = rightsIn(records, caller, query.targetOrgKey ?? orgKey);
        const version = `"${sha256(...permissions).slice(0, 16)}"`;
        http.header('ETag', version);
        if (http.req.header('If-None-Match') === version) return http.body(null, 304);
        return { version, permissions: [...permissions] };
      }),

      handle(listFeatureFlags, ({ rights }) => ({
        success: true as const,
        uifeatureData: Object.keys(FEATURE_FLAG_DEFAULTS).map((name) => ({
          name,
          enabled: rights.flags.includes(name),
        })),
      })),
    ],
  };
}

function ownUser(records: Reader<'platform'>, caller: Caller, loginId: string): User {
  const isOwn = caller.kind === 'user' && String(caller.loginId) === loginId;
  const user = isOwn ? records.get(users, loginId) : undefined;
  if (!user) throw new ApiError(403, 'FORBIDDEN', 'You can only do this for your own account.');
  return user;
}
