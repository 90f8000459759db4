import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { processCatalogue } from '../../api/query/telemetry-fields';
import {
  createWatchlist,
  deleteWatchlist,
  downloadReports,
  getAlerting,
  getTagging,
  getWatchlist,
  listWatchlists,
  removeReports,
  startAlerting,
  startTagging,
  stopAlerting,
  stopTagging,
  updateWatchlist,
  watchQuery,
  type Watchlist,
  type WatchlistChange,
} from '../../api/watchlists/watchlists';
import { handle, type AuditNote, type Handler, type RequestFor } from '../kit/http/handler';
import { queryCondition } from '../kit/search/query';
import type { Reader } from '../kit/store/collection';
import { queueEvaluation } from './evaluation';
import { newId, toReport } from './report-drafts';
import {
  addWatchlist,
  changeWatchlist,
  presentWatchlist,
  reportsOfWatchlist,
  requireWatchlist,
  storeReports,
  takeOutReports,
  watchlists,
} from './watchlists';

const named = ({ name }: { name: string }): AuditNote => ({ detail: name });

function change(
  { params, now, commit }: RequestFor<typeof stopTagging>,
  changed: WatchlistChange,
): Promise<Watchlist> {
  return commit((records) => {
    const current = requireWatchlist(records, params.watchlist_id);
    if (changed.report_ids?.length === 0 && current.report_ids?.length) {
      const message = 'report_ids cannot be emptied. Delete the reports, or the watchlist.';
      throw badRequest('INVALID_REQUEST', message, { field: 'report_ids' });
    }
    return presentWatchlist(records, changeWatchlist(records, current, changed, now));
  }, named);
}

export const watchlistHandlers: Handler[] = [
  handle(listWatchlists, ({ records }) => ({
    results: records.all(watchlists).map((watchlist) => presentWatchlist(records, watchlist)),
  })),

  handle(getWatchlist, ({ records, params }) =>
    presentWatchlist(records, requireWatchlist(records, params.watchlist_id)),
  ),

  handle(createWatchlist, ({ body, now, commit }) =>
    commit((records) => presentWatchlist(records, addWatchlist(records, body, now)), named),
  ),

  handle(updateWatchlist, (request) => change(request, request.body)),

  handle(deleteWatchlist, async ({ params, commit }) => {
    await commit((records) => {
      const watchlist = requireWatchlist(records, params.watchlist_id);
      records.remove(watchlists, watchlist.id);
      return watchlist;
    }, named);
  }),

  handle(getTagging, ({ records, params }) => ({
    tag: requireWatchlist(records, params.watchlist_id).tags_enabled,
  })),
  handle(startTagging, async (request) => ({
    tag: (await change(request, { tags_enabled: true })).tags_enabled,
  })),
  handle(stopTagging, async (request) => {
    await change(request, { tags_enabled: false });
  }),

  handle(getAlerting, ({ records, params }) => ({
    alert: requireWatchlist(records, params.watchlist_id).alerts_enabled,
  })),
  handle(startAlerting, async (request) => ({
    alert: (await change(request, { alerts_enabled: true })).alerts_enabled,
  })),
  handle(stopAlerting, async (request) => {
    await change(request, { alerts_enabled: false });
  }),

  handle(removeReports, ({ params, body, now, commit }) =>
    commit(
      (records) =>
        presentWatchlist(
          records,
          takeOutReports(records, params.watchlist_id, body.report_ids, now),
        ),
      ({ name }) => ({ detail: `${body.report_ids.length} from ${name}` }),
    ),
  ),

  handle(downloadReports, ({ records, params, query: { report_id } }) => {
    const watchlist = requireWatchlist(records, params.watchlist_id);
    const all = reportsOfWatchlist(records, watchlist);
    const reports = report_id === undefined ? all : all.filter(({ id }) => id === report_id);
    if (report_id !== undefined && reports.length === 0) throw notFound(`Report ${report_id}`);
    const title = (report_id === undefined ? undefined : reports[0]?.title) ?? watchlist.name;
    const name =
      title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 80) ?? 'reports';
    return new File([JSON.stringify({ reports }, null, 2)], `${name}.json`, {
      type: 'application/json',
    });
  }),

  handle(watchQuery, (request) => {
    const { body, now, commit } = request;
    const { name, description, query, severity, evaluate_stored = true } = body;
    queryCondition(query, processCatalogue);
    const report = toReport(
      { title: name, description, severity, iocs_v2: [{ match_type: 'query', query }] },
      newId(),
      now,
    );
    return commit(
      (records) => {
        refuseTakenName(records, name);
        const { id } = addWatchlist(records, { name, description, alerts_enabled: true }, now);
        storeReports(records, id, [report], now);
        const reportIds = evaluate_stored ? [report.id] : [];
        const job_id = queueEvaluation(records, { watchlistId: id, reportIds }, request);
        return { watchlist_id: id, report_id: report.id, job_id };
      },
      () => named(body),
    );
  }),
];

function refuseTakenName(records: Reader, name: string): void {
  if (records.all(watchlists).some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    const message = `There is already a watchlist named “${name}”.`;
    throw new ApiError(409, 'DUPLICATE_NAME', message, { field: 'name' });
  }
}
