import { ApiError } from '../../api/kit/errors';
import { organisations } from '../access/organisations';
import { notYourOrganisation } from '../kit/http/authorise';
import type { OrgProfile } from '../kit/http/gatekeeper';
import type { Customer } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';

export type Customers = ReadonlyMap<string, Customer>;

/** A delegated organisation is in the queue only while it is entitled too. */
export function isManaged({ entitlements }: Pick<OrgProfile, 'entitlements'>): boolean {
  return entitlements.includes('managed-detection');
}

export function managedAmong(customers: Customers): Customer[] {
  return [...customers.values()].filter(isManaged);
}

export function requireManaged(customers: Customers, orgKey: string): Customer {
  const customer = customers.get(orgKey);
  if (!customer) throw notYourOrganisation();
  if (isManaged(customer)) return customer;
  throw new ApiError(403, 'NOT_ENTITLED', `${customer.name} is not entitled to managed-detection.`);
}

/** For work that outlives its request: who manages the organisation now. */
export function providersOf(platform: Reader<'platform'>, orgKey: string): string[] {
  const customer = platform.get(organisations, orgKey);
  if (!customer || !isManaged(customer)) return [];
  return customer.providerKeys.filter((key) => {
    const provider = platform.get(organisations, key);
    return provider !== undefined && isManaged(provider);
  });
}
