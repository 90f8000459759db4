import type { Report, Watchlist } from '../../api/watchlists/watchlists';
import { orgCollection, type Writer } from '../kit/store/collection';

export const watchlists = orgCollection<Watchlist>({ name: 'watchlists', idOf: ({ id }) => id });
export const reports = orgCollection<Report>({ name: 'reports', idOf: ({ id }) => id });

export const ID_LENGTH = 22;

export interface QueryReport extends Pick<Report, 'title' | 'description' | 'severity' | 'tags'> {
  query: string;
}

export interface WatchlistDraft extends Pick<Watchlist, 'name' | 'description'> {
  reports: QueryReport[];
}

/** Stores an alerting watchlist and its reports, each with one query. */
export function createWatchlist(
  records: Writer,
  draft: WatchlistDraft,
  now: number,
  newId: () => string,
): Watchlist {
  const timestamp = Math.floor(now / 1000);
  const stored = draft.reports.map(({ query, ...details }) =>
    records.put(reports, {
      ...details,
      id: newId(),
      timestamp,
      link: null,
      iocs: null,
      iocs_v2: [{ id: newId(), match_type: 'query', values: [query], field: null, link: null }],
      visibility: null,
    }),
  );
  return records.put(watchlists, {
    id: newId(),
    name: draft.name,
    description: draft.description,
    tags_enabled: true,
    alerts_enabled: true,
    create_timestamp: timestamp,
    last_update_timestamp: timestamp,
    report_ids: stored.map(({ id }) => id),
    classifier: null,
  });
}
