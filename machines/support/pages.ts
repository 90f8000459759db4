import { untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';

export const ORGANISATIONS_PATH = '/support/organisations';
export const PROVIDERS_PATH = '/support/providers';

export const ORGANISATION_TABS = ['overview', 'entitlements', 'configuration', 'engine'] as const;
export type OrganisationTab = (typeof ORGANISATION_TABS)[number];

export function organisationLink(key: string, tab: OrganisationTab = 'overview'): string {
  return `${ORGANISATIONS_PATH}/${encodeURIComponent(key)}/${tab}`;
}

export const customersPage: SearchPage = {
  path: ORGANISATIONS_PATH,
  pageSizeKey: 'supportOrgsMaxRows',
  defaults: { ...untimedDefinition('name'), maxRows: 20 },
  scope: { kind: ['CUSTOMER'] },
  sortFields: [
    'name',
    'org_id',
    'org_key',
    'domain',
    'mode',
    'status',
    'devices',
    'customers',
    'create_time',
  ],
  facets: ['mode', 'status', 'entitlements', 'provider'],
};

export const providersPage: SearchPage = {
  ...customersPage,
  path: PROVIDERS_PATH,
  pageSizeKey: 'msspMaxRows',
  defaults: untimedDefinition('name'),
  scope: { kind: ['PROVIDER'] },
  facets: ['mode', 'status', 'entitlements'],
};
