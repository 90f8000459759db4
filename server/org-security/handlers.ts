import { SUPER_ADMIN } from '../../api/access/role-rules';
import { ROLE_NOT_PERMITTED } from '../../api/access/roles';
import { ApiError, badRequest } from '../../api/kit/errors';
import * as migrationApi from '../../api/org-security/migration';
import * as samlApi from '../../api/org-security/saml';
import { getSecuritySettings, setTwoFactor } from '../../api/org-security/settings';
import type { ResponseOf } from '../../api/kit/route';
import { authorityIn } from '../access/authority';
import { grants } from '../access/grants';
import { requireOrganisation } from '../access/organisations';
import { hashPassword } from '../access/passwords';
import {
  isMigrated,
  securityOf,
  securitySettings,
  type Saml,
  type Security,
} from '../access/security';
import { checkEmailIsFree } from '../access/user-changes';
import type { AccountOptions } from '../access/user-handlers';
import { userPrincipal, users, withNewCredentials, type User } from '../access/users';
import type { Area } from '../kit/area';
import { handle, type RequestFor } from '../kit/http/handler';
import { randomText } from '../kit/random';
import type { OwnedWriter } from '../kit/store/owned';
import { serviceProviderOf } from '../session/saml';
import {
  describeCertificate,
  readCertificates,
  readLoginUrl,
  readMetadata,
} from './identity-provider';
import {
  checkNotMigrated,
  domainsOf,
  moveMigration,
  presentMigration,
  recoveryUserOf,
} from './migration';

type ReadRequest = RequestFor<typeof samlApi.getSaml>;
type ChangeRequest = RequestFor<typeof samlApi.deleteSaml>;

export function orgSecurityArea({ platform, consoleUrlOf }: AccountOptions): Area {
  const migrationOf = ({ owned, orgKey, http }: ReadRequest): migrationApi.Migration =>
    presentMigration(
      owned,
      securityOf(platform, orgKey),
      serviceProviderOf(consoleUrlOf(http), orgKey),
    );

  const samlOf = ({ orgKey, http }: ReadRequest): samlApi.SamlSettings => ({
    success: true,
    samlConfig: presentSaml(securityOf(platform, orgKey).saml),
    serviceProvider: serviceProviderOf(consoleUrlOf(http), orgKey),
  });

  function settingsOf(request: ReadRequest): ResponseOf<typeof getSecuritySettings> {
    const security = securityOf(platform, request.orgKey);
    const { dns, domains, idpMetadata, recoveryUser } = migrationOf(request);
    const configs = {
      TWO_FACTOR_AUTHENTICATION_TYPE: security.twoFactorMode,
      DUO_AUTHENTICATION_ACCOUNT: security.pushAccount ?? null,
      SAML_CONFIG: presentSaml(security.saml),
      migrated: isMigrated(security),
      dns,
      domains,
      idpMetadata,
      recoveryUser,
    };
    return { success: true, data: { configs } };
  }

  function change(
    request: ChangeRequest,
    work: (security: Security, owned: OwnedWriter) => Security,
    describe: (saved: Security) => string | undefined = () => undefined,
  ): Promise<Security> {
    return request.commit(
      (_, owned) => {
        if (!authorityIn(platform)(request).mayGive(SUPER_ADMIN)) {
          const message = 'Only someone who holds every permission can change how people sign in.';
          throw new ApiError(403, ROLE_NOT_PERMITTED, message);
        }
        return owned.put(securitySettings, work(securityOf(platform, request.orgKey), owned));
      },
      (saved) => ({ detail: describe(saved) }),
    );
  }

  /** Whoever chooses the identity provider can have it vouch for anyone. */
  function checkMayChooseProvider(request: ReadRequest): void {
    const authority = authorityIn(platform)(request);
    for (const user of request.owned.all(users)) {
      const subject = `An identity provider could sign in as ${user.email}, who`;
      authority.require(request.owned.get(grants, userPrincipal(user)), subject);
    }
  }

  function newRecoveryUser(owned: OwnedWriter, orgKey: string): User {
    const email =
      `recovery-${orgKey}@${requireOrganisation(platform, orgKey).domain}`.toLowerCase();
    checkEmailIsFree(platform, email);
    const names = { firstName: 'Recovery', lastName: 'User' };
    return {
      ...names,
      loginId: owned.nextId(users),
      orgKey,
      email,
      acceptedLicenceVersion: null,
      isRecoveryUser: true,
    };
  }

  const handlers = [
    handle(getSecuritySettings, settingsOf),

    handle(setTwoFactor, async (request) => {
      const { mode, duoAuthenticationConfig: given } = request.body;
      const twoFactorMode = mode === 'PUSH_UNIVERSAL' ? 'PUSH' : mode;
      await change(
        request,
        (security) => {
          const pushAccount =
            twoFactorMode === 'PUSH' ? (given ?? security.pushAccount) : undefined;
          if (twoFactorMode === 'PUSH' && !pushAccount)
            throw badRequest('INVALID_REQUEST', "Give the push provider's account.", {
              field: 'duoAuthenticationConfig',
            });
          return { ...security, twoFactorMode, pushAccount };
        },
        () => twoFactorMode,
      );
      return settingsOf(request);
    }),

    handle(samlApi.getSaml, samlOf),

    handle(samlApi.listCertificates, (request) => ({
      success: true as const,
      certificates: samlOf(request).samlConfig?.certificates ?? [],
    })),

    handle(samlApi.saveSaml, async (request) => {
      const {
        enabled = true,
        provider = 'OTHER',
        issuer,
        ssoLoginUrl,
        certificate,
      } = request.body.samlConfig;
      checkMayChooseProvider(request);
      const loginUrl = readLoginUrl(samlApi.decodeLoginUrl(ssoLoginUrl), 'ssoLoginUrl');
      await change(
        request,
        (security) => {
          const kept = certificate === undefined ? security.saml?.certificates : undefined;
          const certificates = kept ?? readCertificates(certificate ?? '', 'certificate');
          return withSaml(security, { enabled, provider, issuer, loginUrl, certificates });
        },
        () => `${issuer}, ${enabled ? 'enabled' : 'disabled'}`,
      );
      return samlOf(request);
    }),

    handle(samlApi.deleteSaml, async (request) => {
      await change(request, (security) => withSaml(security, undefined));
      return samlOf(request);
    }),

    handle(migrationApi.getMigration, migrationOf),
    handle(migrationApi.listDomains, (request) => ({ results: migrationOf(request).domains })),
    handle(migrationApi.listDnsRecords, (request) => ({ results: migrationOf(request).dns })),

    handle(migrationApi.verifyDomains, async (request) => {
      await change(
        request,
        (security, owned) => ({
          ...security,
          verifiedDomains: domainsOf(owned, security).map(({ name }) => name),
        }),
        ({ verifiedDomains }) => verifiedDomains.join(', '),
      );
      return migrationOf(request);
    }),

    handle(migrationApi.saveIdpMetadata, async (request) => {
      checkMayChooseProvider(request);
      const nextProvider = readMetadata(request.body.metadata);
      await change(
        request,
        (security) => {
          checkNotMigrated(security);
          return { ...security, nextProvider };
        },
        () => nextProvider.issuer,
      );
      return migrationOf(request);
    }),

    handle(migrationApi.createRecoveryUser, async (request) => {
      const { orgKey } = request;
      const password = randomText(24);
      const passwordHash = await hashPassword(password);
      await change(request, (security, owned) => {
        const before = recoveryUserOf(owned) ?? newRecoveryUser(owned, orgKey);
        const user = owned.put(
          users,
          withNewCredentials(before, { passwordHash, authenticator: undefined }),
        );
        owned.put(grants, { principal: userPrincipal(user), orgKey, roles: [SUPER_ADMIN] });
        return security;
      });
      const migration = migrationOf(request);
      if (!migration.recoveryUser)
        throw new ApiError(409, 'NO_RECOVERY_USER', 'Someone has just deleted it.');
      return { ...migration.recoveryUser, password, migration };
    }),

    handle(migrationApi.setMigrationStatus, async (request) => {
      const { status } = request.body;
      await change(
        request,
        (security, owned) => moveMigration(platform, owned, security, status),
        () => status,
      );
      return migrationOf(request);
    }),
  ];
  return { handlers };
}

function withSaml(security: Security, saml: Saml | undefined): Security {
  if (isMigrated(security) && !saml?.enabled)
    throw new ApiError(
      409,
      'SSO_REQUIRED',
      'Everyone signs in through the identity provider, so it cannot be turned off.',
    );
  return { ...security, saml };
}

function presentSaml(saml: Saml | undefined): samlApi.SamlConfig | null {
  if (!saml) return null;
  const { loginUrl, certificates, ...rest } = saml;
  return {
    ...rest,
    ssoLoginUrl: encodeURIComponent(loginUrl),
    certificates: certificates.map(describeCertificate),
  };
}
