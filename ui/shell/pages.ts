import {
  ArrowUpload20Regular,
  Board20Regular,
  Eye20Regular,
  Flowchart20Regular,
  QuestionCircle20Regular,
  Search20Regular,
  Warning20Regular,
} from '@fluentui/react-icons';
import { SUPPORT_PATH } from '../kit/failures';
import { ACCESS_PAGES } from './access-pages';
import { ENFORCE_PAGES } from './enforce-pages';
import { FLEET_PAGES } from './fleet-pages';
import { LAB_PAGES } from './lab-pages';
import { MDR_PAGES } from './mdr-pages';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import { OUTPUT_PAGES } from './output-pages';
import type { ListedPage, PageEntry } from './page-entry';
import { POSTURE_PAGES } from './posture-pages';
import { RESPONSE_PAGES } from './response-pages';
import { SUPPORT_PAGES } from './support-pages';
import { THREAT_TRACER_PAGES } from './threat-tracer-pages';

export const VISUALISER_PATH = '/machines';

const { pages: titles, innerPages: inner } = shellMessages;

/** It stands outside the console, so it is listed here but served elsewhere. */
export const VISUALISER: ListedPage = {
  path: VISUALISER_PATH,
  title: titles.machines,
  group: 'learn',
  Icon: Flowchart20Regular,
  requires: {},
};

/**
 * Every page, in the order of the navigation. The first that matches an address serves it, and each
 * is fetched when it is first opened.
 */
export const PAGES: PageEntry[] = [
  {
    path: '/',
    title: titles.dashboard,
    group: 'monitor',
    Icon: Board20Regular,
    requires: { permission: 'org.alerts:READ' },
    View: lazyPage(() => import('../dashboard/dashboard-page')),
  },
  {
    path: '/alerts',
    title: titles.alerts,
    group: 'monitor',
    Icon: Warning20Regular,
    alsoCovers: ['/triage'],
    requires: { permission: 'org.alerts:READ' },
    View: lazyPage(() => import('../alerts/alerts-page')),
  },
  {
    path: '/alerts/autoclose',
    title: inner.autoclose,
    within: titles.alerts,
    requires: { permission: 'org.alerts:READ' },
    View: lazyPage(() => import('../alerts/autoclose-page')),
  },
  {
    path: '/enforce/watchlists',
    title: titles.watchlists,
    group: 'enforce',
    Icon: Eye20Regular,
    requires: { permission: 'org.watchlists:READ', entitlement: 'threat-hunter' },
    View: lazyPage(() => import('../watchlists/watchlists-page')),
  },
  {
    path: '/enforce/watchlists/feeds',
    title: inner.feeds,
    within: titles.watchlists,
    requires: { permission: 'org.feeds:READ', entitlement: 'threat-hunter' },
    View: lazyPage(() => import('../watchlists/feeds-page')),
  },
  {
    path: '/enforce/watchlists/feeds/:id',
    requires: { permission: 'org.feeds:READ', entitlement: 'threat-hunter' },
    View: lazyPage(() => import('../watchlists/feed-page')),
  },
  {
    path: '/enforce/watchlists/reports',
    requires: { permission: 'org.feeds:READ', entitlement: 'threat-hunter' },
    View: lazyPage(() => import('../watchlists/feed-reports-page')),
  },
  {
    path: '/enforce/watchlists/attack',
    title: inner.attack,
    within: titles.watchlists,
    requires: { permission: 'org.watchlists:READ', entitlement: 'threat-hunter' },
    View: lazyPage(() => import('../watchlists/attack-page')),
  },
  {
    path: '/enforce/watchlists/:id',
    requires: { permission: 'org.watchlists:READ', entitlement: 'threat-hunter' },
    View: lazyPage(() => import('../watchlists/watchlist-page')),
  },
  {
    path: '/investigate',
    title: titles.investigate,
    group: 'hunt',
    Icon: Search20Regular,
    alsoCovers: ['/analyze', '/binary'],
    requires: { permission: 'org.search.events:READ', entitlement: 'threat-hunter' },
    View: lazyPage(() => import('../investigate/investigate-page')),
  },
  {
    path: '/analyze',
    requires: { permission: 'org.search.events:READ', entitlement: 'threat-hunter' },
    View: lazyPage(() => import('../investigate/analysis/analyze-page')),
  },
  {
    path: '/triage',
    requires: { permission: 'org.alerts:READ' },
    View: lazyPage(() => import('../investigate/analysis/triage-page')),
  },
  {
    path: '/binary/:hash',
    requires: { permission: 'device:READ' },
    View: lazyPage(() => import('../binaries/binary-page')),
  },
  {
    path: '/imports',
    title: titles.imports,
    group: 'hunt',
    Icon: ArrowUpload20Regular,
    requires: { permission: 'org.imports:READ', flag: 'recording-import' },
    View: lazyPage(() => import('../imports/import-page')),
  },
  {
    path: '/imports/records',
    requires: { permission: 'org.search.events:READ' },
    View: lazyPage(() => import('../imports/source-records-page')),
  },
  {
    path: '/imports/:id',
    requires: { permission: 'org.imports:READ', flag: 'recording-import' },
    View: lazyPage(() => import('../imports/import-details-page')),
  },
  ...THREAT_TRACER_PAGES,
  ...ENFORCE_PAGES,
  ...MDR_PAGES,
  ...RESPONSE_PAGES,
  ...FLEET_PAGES,
  ...ACCESS_PAGES,
  ...POSTURE_PAGES,
  ...OUTPUT_PAGES,
  ...SUPPORT_PAGES,
  ...LAB_PAGES,
  {
    path: SUPPORT_PATH,
    title: titles.help,
    group: 'learn',
    Icon: QuestionCircle20Regular,
    requires: {},
    View: lazyPage(() => import('./help-page')),
  },
];
