import {
  History20Regular,
  People20Regular,
  PersonKey20Regular,
  ShieldKeyhole20Regular,
} from '@fluentui/react-icons';
import { ACCOUNT_PATH, GUIDE_PATH } from '../session/menu-messages';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles, innerPages: inner } = shellMessages;

export const ACCESS_PAGES: PageEntry[] = [
  {
    path: '/settings/users',
    title: titles.users,
    group: 'settings',
    Icon: People20Regular,
    requires: { permission: 'org.users:READ' },
    View: lazyPage(() => import('../access/users-page')),
  },
  {
    path: '/settings/users/access',
    requires: { permission: 'org.users:READ' },
    View: lazyPage(() => import('../access/grants-page')),
  },
  {
    path: '/settings/users/access/:principal',
    requires: { permission: 'org.users:READ' },
    View: lazyPage(() => import('../access/grant-page')),
  },
  {
    path: '/settings/users/outbox',
    requires: { permission: 'staff.server:EXECUTE' },
    View: lazyPage(() => import('../access/outbox-page')),
  },
  {
    path: '/settings/roles',
    title: titles.roles,
    group: 'settings',
    Icon: PersonKey20Regular,
    requires: { permission: 'org.roles:READ' },
    View: lazyPage(() => import('../access/roles-page')),
  },
  {
    path: '/settings/security',
    title: titles.security,
    group: 'settings',
    Icon: ShieldKeyhole20Regular,
    requires: { permission: 'org.security:READ' },
    View: lazyPage(() => import('../org-security/security-page')),
  },
  {
    path: '/settings/security/migration',
    requires: { permission: 'org.security:READ' },
    View: lazyPage(() => import('../org-security/migration-page')),
  },
  {
    path: '/settings/auditlog',
    title: titles.auditLog,
    group: 'settings',
    Icon: History20Regular,
    requires: { permission: 'org.audits:READ' },
    View: lazyPage(() => import('../audit/audit-page')),
  },
  {
    path: ACCOUNT_PATH,
    title: inner.account,
    within: shellMessages.groups.settings,
    requires: {},
    View: lazyPage(() => import('../session/account-page')),
  },
  { path: GUIDE_PATH, requires: {}, View: lazyPage(() => import('../session/guide-page')) },
];
