import type { Client } from '../../api/kit/client';
import { MAX_REACHABLE_ROWS, type Facet } from '../../api/kit/search';
import {
  exportFeedReports,
  facetWatchlistReports,
  FEED_REPORT_FACETS,
  searchFeedReports,
  searchWatchlistReports,
  type FeedReport,
  type WatchlistReport,
} from '../../api/watchlists/report-search';
import type { ExportRequest } from '../kit/export.machine';
import { countFacets } from '../kit/facet-requests';
import {
  toFilters,
  toSearchBody,
  toSearchBodyFromZero,
  type SearchDefinition,
} from '../kit/search-definition';
import { inScope } from '../kit/search-page';
import { createSearch, type ResultPage, type SearchContext } from '../kit/search.machine';
import { isSelected } from '../kit/selection';
import { feedReportsPage, watchlistPage } from './pages';

const WATCHLIST_REPORT_FACETS = ['severity', 'tags', 'author'];

export interface ReportPage<Row> extends ResultPage {
  results: Row[];
}

type ReportList = Pick<SearchContext<unknown>, 'searchPage' | 'definition' | 'selection'>;

/** The page's scope names the watchlist, which these routes take in their path. */
function ofWatchlist({ criteria: { watchlist_id, ...criteria }, ...rest }: SearchDefinition): {
  params: { watchlist_id: string };
  definition: SearchDefinition;
} {
  return { params: { watchlist_id: watchlist_id?.[0] ?? '' }, definition: { ...rest, criteria } };
}

function findWatchlistReports(
  api: Client,
  scoped: SearchDefinition,
  signal?: AbortSignal,
): Promise<ReportPage<WatchlistReport>> {
  const { params, definition } = ofWatchlist(scoped);
  return api.call(searchWatchlistReports, { params, body: toSearchBody(definition), signal });
}

async function findFeedReports(
  api: Client,
  definition: SearchDefinition,
  signal?: AbortSignal,
): Promise<ReportPage<FeedReport>> {
  const body = { ...toSearchBodyFromZero(definition), iocs: false };
  const { total, hits } = (await api.call(searchFeedReports, { body, signal })).hits;
  return {
    results: hits.map(({ _source }) => _source),
    num_found: total,
    num_available: Math.min(total, MAX_REACHABLE_ROWS),
  };
}

export const watchlistReportsMachine = createSearch<ReportPage<WatchlistReport>>({
  id: 'watchlist-reports',
  description: "A watchlist's reports, with each one's hits in the last three days.",
  page: watchlistPage('watchlist-1'),
  topic: 'watchlists',
  loadRows: ({ api }, definition, signal) => findWatchlistReports(api, definition, signal),
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, WATCHLIST_REPORT_FACETS, async (scoped, fields) => {
      const { params, definition } = ofWatchlist(scoped);
      const body = { ...toFilters(definition), terms: { fields, rows: 50 } };
      return (await api.call(facetWatchlistReports, { params, body, signal })).results;
    }),
});

export const feedReportsMachine = createSearch<ReportPage<FeedReport>>({
  id: 'feed-report-search',
  description: 'The reports of every feed, or of one, with five facets.',
  page: feedReportsPage,
  topic: 'watchlists',
  loadRows: ({ api }, definition, signal) => findFeedReports(api, definition, signal),
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(
      wholeDefinition,
      FEED_REPORT_FACETS,
      async (definition, fields): Promise<Facet[]> => {
        const body = { ...toFilters(definition), rows: 0, 'facet.field': fields.join() };
        const { facets } = await api.call(searchFeedReports, { body, signal });
        return Object.entries(facets).map(([field, values]) => ({ field, values }));
      },
    ),
});

export function feedReportExport(
  { searchPage, definition }: Omit<ReportList, 'selection'>,
  total: number,
): ExportRequest {
  const body = toSearchBody(inScope(searchPage, definition));
  return { total, start: async (api) => (await api.call(exportFeedReports, { body })).job_id };
}

/** Finds the ids of some reports when they are needed. */
export type ReportIds = (api: Client) => Promise<string[]>;

export function namedReports(ids: string[]): ReportIds {
  return () => Promise.resolve(ids);
}

/** "All" is asked of the server, since it reaches past the page on screen. */
export function selectedReports({ searchPage, definition, selection }: ReportList): ReportIds {
  if (selection.mode === 'only') return namedReports(selection.ids);
  const everyPage = { ...inScope(searchPage, definition), fromRow: 1, maxRows: MAX_REACHABLE_ROWS };
  const find = searchPage.scope?.watchlist_id ? findWatchlistReports : findFeedReports;
  return async (api) =>
    (await find(api, everyPage)).results
      .map(({ id }) => id)
      .filter((id) => isSelected(selection, id));
}
