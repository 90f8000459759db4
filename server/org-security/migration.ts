import { ApiError } from '../../api/kit/errors';
import type { Migration, MigrationStatus } from '../../api/org-security/migration';
import type { ServiceProvider } from '../../api/org-security/saml';
import { isMigrated, mayUsePassword, type Security } from '../access/security';
import { domainOf, users, type User } from '../access/users';
import { sha256 } from '../kit/hashing';
import { groupBy } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import type { OwnedReader, OwnedWriter } from '../kit/store/owned';
import { describeCertificate } from './identity-provider';

export function recoveryUserOf(owned: OwnedReader): User | undefined {
  return owned.all(users).find(({ isRecoveryUser }) => isRecoveryUser);
}

export function domainsOf(owned: OwnedReader, { verifiedDomains }: Security): Migration['domains'] {
  const moving = owned.all(users).filter(({ isRecoveryUser }) => !isRecoveryUser);
  return Array.from(
    groupBy(moving, ({ email }) => domainOf(email)),
    ([name, members]) => ({
      name,
      num_users: members.length,
      verified: verifiedDomains.includes(name),
    }),
  ).toSorted((one, other) => one.name.localeCompare(other.name));
}

export function presentMigration(
  owned: OwnedReader,
  security: Security,
  serviceProvider: ServiceProvider,
): Migration {
  const { orgKey, migration, nextProvider: provider } = security;
  const domains = domainsOf(owned, security);
  const recovery = recoveryUserOf(owned);
  return {
    status: migration?.status ?? null,
    domains,
    dns: domains.map(({ name }) => ({
      domain: name,
      type: 'TXT',
      name: `_parapet.${name}`,
      value: `parapet-verification=${sha256(orgKey, name).slice(0, 32)}`,
    })),
    idpMetadata: provider
      ? { ...provider, certificates: provider.certificates.map(describeCertificate) }
      : null,
    recoveryUser: recovery ? { login_id: recovery.loginId, login_name: recovery.email } : null,
    serviceProvider,
  };
}

export function checkNotMigrated(security: Security): void {
  if (isMigrated(security))
    throw conflict('ALREADY_MIGRATED', 'The migration has already been started.');
}

/** Returns the settings as they are to be stored. */
export function moveMigration(
  platform: Reader<'platform'>,
  owned: OwnedWriter,
  security: Security,
  status: MigrationStatus,
): Security {
  if (status === 'COMPLETED') return start(owned, security);
  const { migration } = security;
  if (migration?.status !== 'COMPLETED')
    throw conflict(
      'NOT_STARTED',
      'Only a migration that is started, and not finalized, can be finalized or reverted.',
    );
  if (status === 'REVERTED')
    return { ...security, saml: migration.samlBefore, migration: { status } };
  if (!migration.isProven)
    throw conflict(
      'NOT_PROVEN',
      'Nobody has signed in through the identity provider yet. Try that first.',
    );
  for (const user of owned.all(users)) {
    if (!mayUsePassword(platform, user))
      owned.put(users, {
        ...user,
        passwordHash: undefined,
        link: undefined,
        authenticator: undefined,
      });
  }
  return { ...security, migration: { status } };
}

function start(owned: OwnedReader, security: Security): Security {
  checkNotMigrated(security);
  const unverified = domainsOf(owned, security).find(({ verified }) => !verified);
  if (unverified)
    throw conflict('DOMAIN_NOT_VERIFIED', `The domain ${unverified.name} is not verified.`);
  if (!security.nextProvider)
    throw conflict('NO_METADATA', "Give the identity provider's metadata first.");
  if (!recoveryUserOf(owned)) throw conflict('NO_RECOVERY_USER', 'Create the recovery user first.');
  return {
    ...security,
    saml: { ...security.nextProvider, enabled: true, provider: 'OTHER' },
    migration: { status: 'COMPLETED', samlBefore: security.saml },
  };
}

function conflict(code: string, message: string): ApiError {
  return new ApiError(409, code, message);
}
