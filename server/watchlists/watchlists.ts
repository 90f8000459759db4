import { badRequest, notFound } from '../../api/kit/errors';
import type { RejectedReport, Report, ReportDraft } from '../../api/watchlists/reports';
import { MAX_REPORTS, type Watchlist, type WatchlistChange } from '../../api/watchlists/watchlists';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { findFeed, reportsOfFeed, requireFeed } from './feeds';
import { newId, toReports, toSeconds } from './report-drafts';
import { findReport, reports, requireReport } from './reports';
import { tunings } from './tuning';

export type StoredWatchlist = Omit<
  Watchlist,
  'reports_count' | 'watchlist_id' | 'classifier_key' | 'classifier_value'
>;

export const watchlists = orgCollection<StoredWatchlist>({
  name: 'watchlists',
  idOf: ({ id }) => id,
});

export function requireWatchlist(records: Reader, id: string): StoredWatchlist {
  const watchlist = records.get(watchlists, id);
  if (!watchlist) throw notFound(`Watchlist ${id}`);
  return watchlist;
}

export function reportsOfWatchlist(
  records: Reader,
  { report_ids, classifier }: StoredWatchlist,
): Report[] {
  if (!classifier) return (report_ids ?? []).flatMap((id) => findReport(records, id)?.report ?? []);
  const feed = findFeed(records, classifier.value);
  return feed ? [...reportsOfFeed(feed).values()] : [];
}

export function presentWatchlist(records: Reader, watchlist: StoredWatchlist): Watchlist {
  return {
    ...watchlist,
    reports_count: reportsOfWatchlist(records, watchlist).length,
    watchlist_id: watchlist.id,
    classifier_key: watchlist.classifier?.key ?? null,
    classifier_value: watchlist.classifier?.value ?? null,
  };
}

/** Unless the draft says otherwise, a new watchlist is empty, and tags without alerting. */
export function addWatchlist(
  records: Writer,
  draft: WatchlistChange & { name: string },
  now: number,
  id = newId(),
): StoredWatchlist {
  const blank: StoredWatchlist = {
    id,
    name: draft.name,
    description: '',
    tags_enabled: true,
    alerts_enabled: false,
    alert_classification_enabled: false,
    create_timestamp: toSeconds(now),
    last_update_timestamp: toSeconds(now),
    report_ids: [],
    classifier: null,
  };
  return changeWatchlist(records, blank, draft, now);
}

export function changeWatchlist(
  records: Writer,
  current: StoredWatchlist,
  change: WatchlistChange,
  now: number,
): StoredWatchlist {
  const updated: StoredWatchlist = {
    ...current,
    ...sourceOf(records, current, change),
    name: change.name ?? current.name,
    description: change.description ?? current.description,
    tags_enabled: change.tags_enabled ?? current.tags_enabled,
    alerts_enabled: change.alerts_enabled ?? current.alerts_enabled,
    alert_classification_enabled:
      change.alert_classification_enabled ?? current.alert_classification_enabled,
    last_update_timestamp: toSeconds(now),
  };
  const feed = updated.classifier ? findFeed(records, updated.classifier.value) : undefined;
  if (change.alerts_enabled && feed?.info.alertable === false) {
    throw badRequest('NOT_ALERTABLE', `The feed “${feed.info.name}” does not raise alerts.`);
  }
  return records.put(watchlists, updated);
}

/** Where the reports come from, if the change says. Clients send back what they read, so that is no change. */
function sourceOf(
  records: Reader,
  current: StoredWatchlist,
  change: WatchlistChange,
): Partial<StoredWatchlist> {
  const feedId = change.classifier?.value ?? change.classifier_value;
  const ids = change.report_ids ?? [];
  if (feedId !== undefined && ids.length > 0) {
    throw badRequest('INVALID_REQUEST', 'A watchlist has reports of its own or a feed, not both.', {
      field: 'report_ids',
    });
  }
  if (feedId !== undefined) {
    if (feedId === current.classifier?.value) return {};
    return {
      report_ids: null,
      classifier: { key: 'feed_id', value: requireFeed(records, feedId).info.id },
    };
  }
  if (ids.length === 0) return {};
  const held = new Set(current.report_ids);
  const known = ids.map((id) => (held.has(id) ? id : requireReport(records, id).report.id));
  return { report_ids: [...new Set(known)], classifier: null };
}

function requireOwnList(records: Reader, id: string): StoredWatchlist & { report_ids: string[] } {
  const { report_ids, ...watchlist } = requireWatchlist(records, id);
  if (report_ids) return { ...watchlist, report_ids };
  throw badRequest(
    'FEED_WATCHLIST',
    `“${watchlist.name}” follows a feed, which decides its reports.`,
  );
}

/** Stores reports and lists them in a watchlist. One with the id of a stored report replaces it. */
export function storeReports(
  records: Writer,
  watchlistId: string,
  added: readonly Report[],
  now: number,
): void {
  const watchlist = requireOwnList(records, watchlistId);
  const report_ids = [...new Set([...watchlist.report_ids, ...added.map(({ id }) => id)])];
  if (report_ids.length > MAX_REPORTS) {
    throw badRequest('TOO_MANY_REPORTS', `A watchlist holds at most ${MAX_REPORTS} reports.`);
  }
  for (const report of added) records.put(reports, report);
  records.put(watchlists, { ...watchlist, report_ids, last_update_timestamp: toSeconds(now) });
}

/** As `storeReports`, from drafts. An invalid draft is named, and the others are still stored. */
export function putReports(
  records: Writer,
  watchlistId: string,
  drafts: readonly ReportDraft[],
  now: number,
): { stored: Report[]; rejected: RejectedReport[] } {
  const { valid, rejected } = toReports(drafts, now);
  storeReports(records, watchlistId, valid, now);
  return { stored: valid, rejected };
}

/** A report that is then in no watchlist is deleted. */
export function takeOutReports(
  records: Writer,
  watchlistId: string,
  ids: readonly string[],
  now: number,
): StoredWatchlist {
  const watchlist = requireOwnList(records, watchlistId);
  const held = new Set(watchlist.report_ids);
  const missing = ids.find((id) => !held.has(id));
  if (missing !== undefined) throw notFound(`Report ${missing}`);
  for (const id of ids) held.delete(id);
  const updated = records.put(watchlists, {
    ...watchlist,
    report_ids: [...held],
    last_update_timestamp: toSeconds(now),
  });
  const inUse = new Set(records.all(watchlists).flatMap(({ report_ids }) => report_ids ?? []));
  for (const id of ids) {
    if (inUse.has(id) || !records.get(reports, id)) continue;
    records.remove(reports, id);
    records.remove(tunings, id);
  }
  return updated;
}

export function deleteEverywhere(records: Writer, reportId: string, now: number): void {
  for (const { id, report_ids } of records.all(watchlists)) {
    if (report_ids?.includes(reportId)) takeOutReports(records, id, [reportId], now);
  }
  records.remove(reports, reportId);
  records.remove(tunings, reportId);
}
