import type { MigrationStatus } from '../../api/org-security/migration';
import type { SamlConfig } from '../../api/org-security/saml';
import type { PushAccount, TwoFactorMode } from '../../api/org-security/settings';
import { platformCollection, type Reader } from '../kit/store/collection';
import { organisations } from './organisations';
import type { User } from './users';

export interface IdentityProvider {
  issuer: string;
  loginUrl: string;
  /** In PEM. */
  certificates: string[];
}

export type Saml = IdentityProvider & Pick<SamlConfig, 'enabled' | 'provider'>;

/** How an organisation's users sign in. */
export interface Security {
  orgKey: string;
  /** While it is `NONE`, a provider's users cannot work in its customers. */
  twoFactorMode: TwoFactorMode;
  pushAccount?: PushAccount;
  saml?: Saml;
  verifiedDomains: string[];
  /** The one that a migration moves to. */
  nextProvider?: IdentityProvider;
  migration?: {
    status: MigrationStatus;
    /** What reverting puts back. */
    samlBefore?: Saml;
    /** Whether anyone has signed in through the new provider. */
    isProven?: boolean;
  };
}

export const securitySettings = platformCollection<Security>({
  name: 'security',
  idOf: ({ orgKey }) => orgKey,
});

export function securityOf(records: Reader<'platform'>, orgKey: string): Security {
  const isProvider = records.get(organisations, orgKey)?.kind === 'PROVIDER';
  const twoFactorMode = isProvider ? 'AUTHENTICATOR_APP' : 'NONE';
  return records.get(securitySettings, orgKey) ?? { orgKey, twoFactorMode, verifiedDomains: [] };
}

export function isMigrated({ migration }: Security): boolean {
  return migration !== undefined && migration.status !== 'REVERTED';
}

/** A sample's personas are for trying things, so no sign-in setting can shut them out. */
export function isSampleAccount(records: Reader<'platform'>, { persona, orgKey }: User): boolean {
  return persona !== undefined && records.get(organisations, orgKey)?.isSample === true;
}

export function mayUsePassword(records: Reader<'platform'>, user: User): boolean {
  const isExempt = user.isRecoveryUser === true || isSampleAccount(records, user);
  return isExempt || !isMigrated(securityOf(records, user.orgKey));
}
