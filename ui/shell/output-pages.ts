import {
  Alert20Regular,
  CloudArrowUp20Regular,
  DocumentData20Regular,
  Key20Regular,
} from '@fluentui/react-icons';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles, innerPages: inner } = shellMessages;

export const OUTPUT_PAGES: PageEntry[] = [
  {
    path: '/settings/connectors/api-keys',
    title: titles.connectors,
    group: 'settings',
    Icon: Key20Regular,
    alsoCovers: ['/settings/connectors'],
    requires: { permission: 'org.connectors:READ' },
    View: lazyPage(() => import('../connectors/api-keys-page')),
  },
  {
    path: '/settings/connectors/sensor-gateways',
    title: inner.gateways,
    within: titles.connectors,
    requires: { permission: 'appliances.registration:READ' },
    View: lazyPage(() => import('../connectors/gateways-page')),
  },
  {
    path: '/settings/forwarder',
    title: titles.forwarder,
    group: 'settings',
    Icon: CloudArrowUp20Regular,
    requires: { permission: 'event-forwarder.settings:READ' },
    View: lazyPage(() => import('../forwarder/forwarders-page')),
  },
  {
    path: '/settings/notifications',
    title: titles.notifications,
    group: 'settings',
    Icon: Alert20Regular,
    requires: { permission: 'org.notifications:READ' },
    View: lazyPage(() => import('../notifications/rules-page')),
  },
  {
    path: '/settings/notifications/history',
    requires: { permission: 'org.notifications:READ' },
    View: lazyPage(() => import('../notifications/history-page')),
  },
  {
    path: '/settings/reports',
    title: titles.reports,
    group: 'settings',
    Icon: DocumentData20Regular,
    requires: { permission: 'org.reports:READ' },
    View: lazyPage(() => import('../reports/reports-page')),
  },
];
