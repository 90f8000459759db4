import { FEATURE_FLAG_DEFAULTS, type Entitlement, type FeatureFlag } from '../../api/kit/access';
import { notFound } from '../../api/kit/errors';
import { platformCollection, type Reader } from '../kit/store/collection';

export type FlagValues = Partial<Record<FeatureFlag, boolean>>;

export interface Organisation {
  id: number;
  key: string;
  name: string;
  domain: string;
  kind: 'CUSTOMER' | 'PROVIDER' | 'SUPPORT';
  mode: 'TRIAL' | 'PAID';
  hasTrialEnded?: boolean;
  paidStartTime?: string;
  /** Whether it was filled with generated data. */
  isSample: boolean;
  /** Those that hold today. The entitlements area keeps them up to date. */
  entitlements: Entitlement[];
  /** Its own values. It inherits the rest. */
  flags: FlagValues;
  /** The providers that this organisation is delegated to. */
  providerKeys: string[];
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

export function findOrganisationByDomain(
  records: Reader<'platform'>,
  domain: string,
): Organisation | undefined {
  return records.all(organisations).find((organisation) => organisation.domain === domain);
}

export function requireOrganisation(records: Reader<'platform'>, keyOrId: string): Organisation {
  const organisation = findOrganisation(records, keyOrId);
  if (!organisation) throw notFound(`Organisation ${keyOrId}`);
  return organisation;
}

export const globalFlags = platformCollection<FlagValues>({
  name: 'global-flags',
  idOf: () => 'flags',
});

export function inheritedFlags(records: Reader<'platform'>): Record<FeatureFlag, boolean> {
  return { ...FEATURE_FLAG_DEFAULTS, ...records.get(globalFlags, 'flags') };
}

export function enabledFlags(records: Reader<'platform'>, organisation: Organisation): string[] {
  const flags = Object.entries({ ...inheritedFlags(records), ...organisation.flags });
  return flags.flatMap(([name, enabled]) => (enabled ? [name] : []));
}
