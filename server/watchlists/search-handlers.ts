import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { HITS_WINDOW } from '../../api/watchlists/hits';
import {
  exportFeedReports,
  facetWatchlistReports,
  searchFeedReports,
  searchWatchlistReports,
  type FeedReport,
  type WatchlistReport,
} from '../../api/watchlists/report-search';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { findFeed } from './feeds';
import { countHits } from './hits';
import {
  createReportSearch,
  FEED_REPORT_COLUMNS,
  feedReportRows,
  summarise,
  type FeedReportRow,
} from './report-search';
import { reportsOfWatchlist, requireWatchlist } from './watchlists';

const FEED_FACET_ROWS = 50;

type WatchlistRow = WatchlistReport & Pick<FeedReport, 'iocs'>;

const feedSearch = createReportSearch<FeedReportRow>({ firstRow: 0, defaultRows: 10 });
const watchlistSearch = createReportSearch<WatchlistRow>({ firstRow: 1, defaultRows: 50 });

async function watchlistRows(
  request: Omit<RequestFor<typeof searchWatchlistReports>, 'body'>,
): Promise<WatchlistRow[]> {
  const { records, params } = request;
  const watchlist = requireWatchlist(records, params.watchlist_id);
  const hits = await countHits(request, HITS_WINDOW, (tag) =>
    tag.watchlist_id === watchlist.id ? tag.report_id : undefined,
  );
  return reportsOfWatchlist(records, watchlist).map((report) => ({
    ...summarise(records, report),
    hits: hits.get(report.id) ?? 0,
  }));
}

export const searchHandlers: Handler[] = [
  handle(searchWatchlistReports, async (request) => {
    const page = watchlistSearch.search(await watchlistRows(request), request.body, request.now);
    return { ...page, results: page.results.map(({ iocs: _iocs, ...row }) => row) };
  }),

  handle(facetWatchlistReports, async (request) => {
    const matches = watchlistSearch.filter(await watchlistRows(request), request.body, request.now);
    return { results: watchlistSearch.facets(matches, request.body.terms) };
  }),

  handle(searchFeedReports, async (request) => {
    const { records, body, now } = request;
    const matches = feedSearch.filter(feedReportRows(records), body, now);
    const { results } = feedSearch.search(
      matches,
      { start: body.start, rows: body.rows, sort: body.sort },
      now,
    );
    const [day, week] = await Promise.all(
      (results.length > 0 ? ['-1d', '-1w'] : []).map((range) =>
        countHits(request, range, (tag) => tag.report_id),
      ),
    );
    const hits = results.map(({ iocs, ...row }) => ({
      _id: row.id,
      _source: {
        ...row,
        iocs: body.iocs === false ? undefined : iocs,
        telemetry: {
          global_hit_rate_1d: day?.get(row.id) ?? 0,
          global_hit_rate_1w: week?.get(row.id) ?? 0,
        },
      },
    }));
    const facets = feedSearch
      .facets(matches, { fields: body['facet.field'], rows: FEED_FACET_ROWS })
      .map(({ field, values }) => {
        const nameOf = (id: string): string =>
          (field === 'feed_id' ? findFeed(records, id)?.info.name : id) ?? id;
        return [field, values.map((value) => ({ ...value, name: nameOf(value.id) }))] as const;
      });
    return { hits: { total: matches.length, hits }, facets: Object.fromEntries(facets) };
  }),

  handle(exportFeedReports, async (request) => {
    const { records, body, now } = request;
    const { results, num_found } = feedSearch.search(
      feedReportRows(records),
      { ...body, start: 0, rows: MAX_EXPORT_ROWS },
      now,
    );
    const job = await storeExport(request, {
      type: 'feed_report_export',
      name: 'feed-reports',
      format: body.format,
      columns: FEED_REPORT_COLUMNS,
      rows: results,
      found: num_found,
    });
    return { job_id: job.id };
  }),
];
