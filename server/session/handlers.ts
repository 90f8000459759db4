import { FEATURE_FLAG_DEFAULTS } from '../../api/kit/access';
import { badRequest } from '../../api/kit/errors';
import { checkHealth } from '../../api/session/health';
import { acceptLicence, getLicenceAcceptance, listLicences } from '../../api/session/licence';
import { getPermissions, listFeatureFlags } from '../../api/session/rights';
import { rightsIn } from '../access/grants';
import type { AccountOptions } from '../access/user-handlers';
import { users } from '../access/users';
import type { Area } from '../kit/area';
import { sha256 } from '../kit/hashing';
import { handle } from '../kit/http/handler';
import { accountHandlers } from './account-handlers';
import { delegationHandlers } from './delegation-handlers';
import { feedbackHandlers } from './feedback-handlers';
import { CURRENT_LICENCE, describeAcceptance } from './licence';
import { passwordHandlers } from './password-handlers';
import { ownUser } from './sessions';
import { signInHandlers, type SignInOptions } from './sign-in-handlers';
import { singleSignOnHandlers } from './single-sign-on-handlers';

interface SessionOptions extends SignInOptions, AccountOptions {
  isReadOnly: () => boolean;
  report: (error: unknown) => void;
}

export function sessionArea(options: SessionOptions): Area {
  return {
    handlers: [
      ...signInHandlers(options),
      ...singleSignOnHandlers(options.consoleUrlOf),
      ...passwordHandlers(options),
      ...feedbackHandlers(options, options.report),
      ...accountHandlers,
      ...delegationHandlers,

      handle(checkHealth, () => ({ success: true, readOnly: options.isReadOnly() }) as const),

      handle(listLicences, () => ({ success: true as const, eulas: [CURRENT_LICENCE] })),

      handle(getLicenceAcceptance, ({ records, caller }) =>
        describeAcceptance(ownUser(records, caller)),
      ),

      handle(acceptLicence, ({ caller, body, commit }) =>
        commit((records) => {
          const user = ownUser(records, caller);
          if (body.version !== CURRENT_LICENCE.version) {
            const message = `The current licence agreement is version ${CURRENT_LICENCE.version}.`;
            throw badRequest('OUTDATED_LICENCE', message, { field: 'version' });
          }
          const accepted = records.put(users, { ...user, acceptedLicenceVersion: body.version });
          return describeAcceptance(accepted);
        }),
      ),

      handle(getPermissions, ({ records, caller, query, http }) => {
        const { orgKey } = ownUser(records, caller);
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
