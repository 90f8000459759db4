import {
  AlertOff20Regular,
  BuildingMultiple20Regular,
  MailInbox20Regular,
  Target20Regular,
} from '@fluentui/react-icons';
import { readsManaged } from '../../api/mdr/access';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles } = shellMessages;

const managed = { group: 'managed', requires: readsManaged } as const;

export const MDR_PAGES: PageEntry[] = [
  {
    ...managed,
    path: '/mdr/alert-queue',
    title: titles.alertQueue,
    Icon: MailInbox20Regular,
    View: lazyPage(() => import('../mdr/queue-page')),
  },
  {
    ...managed,
    path: '/mdr/threat-hunting-manager',
    title: titles.threatHunts,
    Icon: Target20Regular,
    View: lazyPage(() => import('../mdr/hunts-page')),
  },
  {
    ...managed,
    path: '/mdr/suppressions',
    title: titles.suppressions,
    Icon: AlertOff20Regular,
    View: lazyPage(() => import('../mdr/rules-page')),
  },
  {
    ...managed,
    path: '/mdr/orgs',
    title: titles.customers,
    Icon: BuildingMultiple20Regular,
    View: lazyPage(() => import('../mdr/customers-page')),
  },
];
