import { FEATURE_FLAG_DEFAULTS, type Entitlement, type FeatureFlag } from '../../api/kit/access';
import { platformCollection, type Reader } from '../kit/store/collection';

export interface Organisation {
  id: number;
  key: string;
  name: string;
  domain: string;
  kind: 'CUSTOMER' | 'PROVIDER' | 'SUPPORT';
  /** Whether it was filled with generated data. */
  isSample: boolean;
  entitlements: Entitlement[];
  /** Only the flags that differ from their defaults. */
  flags: Partial<Record<FeatureFlag, boolean>>;
  /** The providers that this organisation is delegated to. */
  providerKeys: string[];
  /** Unless it is on, a provider's users cannot work in its customers. Absent means `NONE`. */
  twoFactorMode?: 'NONE' | 'AUTHENTICATOR_APP' | 'PUSH';
  createTime: string;
}

export const organisations = platformCollection<Organisation>({
  name: 'organisations',
  idOf: ({ key }) => key,
});

export function findOrganisation(
  records: Reader<'platform'>,
  keyOrId: string,
): Organisation | undefined {
  return (
    records.get(organisations, keyOrId) ??
    records.all(organisations).find(({ id }) => String(id) === keyOrId)
  );
}

export function enabledFlags(organisation: Organisation): string[] {
  const flags = Object.entries({ ...FEATURE_FLAG_DEFAULTS, ...organisation.flags });
  return flags.flatMap(([name, enabled]) => (enabled ? [name] : []));
}
