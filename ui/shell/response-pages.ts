import { DatabaseSearch20Regular, WindowConsole20Regular } from '@fluentui/react-icons';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles, innerPages: inner } = shellMessages;

const RunRedirect = lazyPage(() => import('../live-query/run-redirect'));

const readsQueries = { permission: 'livequery.manage:READ' } as const;

export const RESPONSE_PAGES: PageEntry[] = [
  {
    path: '/livequery/history',
    title: titles.liveQuery,
    group: 'respond',
    Icon: DatabaseSearch20Regular,
    alsoCovers: ['/live-query-details'],
    requires: readsQueries,
    View: lazyPage(() => import('../live-query/history-page')),
  },
  {
    path: '/livequery/history/scheduled',
    title: inner.scheduled,
    within: titles.liveQuery,
    requires: readsQueries,
    View: lazyPage(() => import('../live-query/scheduled-page')),
  },
  {
    path: '/live-query-details/:id/:tab?',
    requires: readsQueries,
    View: lazyPage(() => import('../live-query/run-page')),
  },
  { path: '/live-query-details', isPrefix: true, requires: readsQueries, View: RunRedirect },
  { path: '/livequery/runs', isPrefix: true, requires: readsQueries, View: RunRedirect },
  {
    path: '/live-response',
    title: titles.liveResponse,
    group: 'respond',
    Icon: WindowConsole20Regular,
    requires: { permission: 'org.liveresponse.session:READ' },
    View: lazyPage(() => import('../live-response/live-response-page')),
  },
  {
    path: '/live-response/:id',
    requires: { permission: 'org.liveresponse.session:CREATE' },
    View: lazyPage(() => import('../live-response/session-page')),
  },
];
