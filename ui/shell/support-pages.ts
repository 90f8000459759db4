import { BuildingMultiple20Regular, Certificate20Regular } from '@fluentui/react-icons';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles } = shellMessages;

const OrganisationsPage = lazyPage(() => import('../support/organisations-page'));

const seesCustomers = { permission: 'staff.customers:READ' } as const;
const isSupport = { permission: 'staff.organisations:READ' } as const;

export const SUPPORT_PAGES: PageEntry[] = [
  {
    path: '/settings/entitlements',
    title: titles.entitlements,
    group: 'settings',
    Icon: Certificate20Regular,
    requires: { permission: 'org.info:READ' },
    View: lazyPage(() => import('../entitlements/entitlements-page')),
  },
  {
    path: '/support/organisations',
    title: titles.organisations,
    group: 'support',
    Icon: BuildingMultiple20Regular,
    alsoCovers: ['/support'],
    requires: seesCustomers,
    View: OrganisationsPage,
  },
  { path: '/support/providers', requires: isSupport, View: OrganisationsPage },
  {
    path: '/support/requests',
    requires: isSupport,
    View: lazyPage(() => import('../support/requests-page')),
  },
  {
    path: '/support/organisations/:key/:tab?',
    requires: seesCustomers,
    View: lazyPage(() => import('../support/organisation-page')),
  },
];
