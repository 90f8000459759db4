import { untimedDefinition } from '../kit/search-definition';
import { linkTo, type SearchPage } from '../kit/search-page';

export const WATCHLISTS_PATH = '/enforce/watchlists';
export const FEEDS_PATH = `${WATCHLISTS_PATH}/feeds`;
export const ATTACK_PATH = `${WATCHLISTS_PATH}/attack`;

const reportList = {
  defaults: untimedDefinition('severity', 'DESC'),
  pageSizeKey: 'reportsMaxRows',
  sortFields: [
    'severity',
    'title',
    'timestamp',
    'iocs_count',
    'ignored',
    'feed_name',
    'author',
    'hits',
  ],
};

export const feedReportsPage: SearchPage = { ...reportList, path: `${WATCHLISTS_PATH}/reports` };

export function feedPage(id: string): SearchPage {
  return {
    ...reportList,
    path: `${FEEDS_PATH}/${encodeURIComponent(id)}`,
    scope: { feed_id: [id] },
  };
}

export function watchlistPage(id: string): SearchPage {
  return {
    ...reportList,
    path: `${WATCHLISTS_PATH}/${encodeURIComponent(id)}`,
    scope: { watchlist_id: [id] },
  };
}

/** Opens a report in a watchlist, or among the reports of all feeds. */
export function reportLink(reportId: string, watchlistId?: string): string {
  const { path } = watchlistId === undefined ? feedReportsPage : watchlistPage(watchlistId);
  return linkTo(path, { fromRow: 1 }, reportId);
}
