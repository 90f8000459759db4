import { getAttackCoverage } from '../../api/watchlists/coverage';
import { getFeedInfo, listFeedReports, listFeeds, type FeedInfo } from '../../api/watchlists/feeds';
import { countWatchlistHits } from '../../api/watchlists/hits';
import { findIgnores } from '../../api/watchlists/tuning';
import {
  createWatchlist,
  deleteWatchlist,
  downloadReports,
  getWatchlist,
  listWatchlists,
  MAX_DESCRIPTION_LENGTH,
  MAX_WATCHLIST_NAME_LENGTH,
  startAlerting,
  stopAlerting,
  updateWatchlist,
  type Watchlist,
} from '../../api/watchlists/watchlists';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

export const watchlistListMachine = createResource({
  id: 'watchlists',
  description: 'Every watchlist of the organisation.',
  topic: 'watchlists',
  load: ({ api }, _params: undefined, signal) => api.call(listWatchlists, { signal }),
});

export const hitCountsMachine = createResource({
  id: 'watchlist-hit-counts',
  description: "Each watchlist's hits in the last three days. The list does not wait for them.",
  topic: 'watchlists',
  load: ({ api }, _params: undefined, signal) => api.call(countWatchlistHits, { signal }),
});

export const watchlistDetailsMachine = createResource({
  id: 'watchlist-details',
  description: 'The watchlist whose page is open.',
  topic: 'watchlists',
  load: ({ api }, params: { watchlist_id: string }, signal) =>
    api.call(getWatchlist, { params, signal }),
});

export const feedListMachine = createResource({
  id: 'feeds',
  description: 'The public feeds, and the private ones of the organisation.',
  topic: 'watchlists',
  load: ({ api }, _params: undefined, signal) =>
    api.call(listFeeds, { query: { include_public: true }, signal }),
});

export const feedDetailsMachine = createResource({
  id: 'feed-details',
  description: 'The feed whose page is open.',
  topic: 'watchlists',
  load: ({ api }, params: { feed_id: string }, signal) => api.call(getFeedInfo, { params, signal }),
});

const PREVIEWED_REPORTS = 5;

export const feedPreviewMachine = createResource({
  id: 'feed-preview',
  description: 'The first reports of a feed, shown before subscribing to it.',
  load: ({ api }, feed_id: string, signal) =>
    api.call(listFeedReports, {
      params: { feed_id },
      query: { start: 0, rows: PREVIEWED_REPORTS },
      signal,
    }),
});

export const previewIgnoresMachine = createResource({
  id: 'feed-preview-ignores',
  description: 'Which of those reports are ignored, and so would not run.',
  load: ({ api }, report_ids: string[], signal) =>
    api.call(findIgnores, { body: { report_ids }, signal }),
});

export const coverageMachine = createResource({
  id: 'attack-coverage',
  description: 'The ATT&CK techniques that reports cover, and those that have raised alerts.',
  topic: 'watchlists',
  load: ({ api }, _params: undefined, signal) => api.call(getAttackCoverage, { signal }),
});

export interface WatchlistDetails {
  /** Absent for a new watchlist, which `feedId` makes a subscription. */
  id?: string;
  feedId?: string;
  name: string;
  description: string;
  alerts_enabled?: boolean;
}

export function newWatchlist(feed?: FeedInfo): WatchlistDetails {
  if (!feed) return { name: '', description: '', alerts_enabled: true };
  return {
    feedId: feed.id,
    name: feed.name,
    description: feed.summary,
    alerts_enabled: feed.alertable || undefined,
  };
}

export const watchlistDetailsFormMachine = createForm<WatchlistDetails, Watchlist>({
  id: 'watchlist-details-form',
  description: 'Creates a watchlist, subscribes to a feed, or renames either.',
  validate: ({ name, description }) => ({
    name: checkText(name, MAX_WATCHLIST_NAME_LENGTH, true),
    description: checkText(description, MAX_DESCRIPTION_LENGTH),
  }),
  topics: () => ['watchlists'],
  submit({ api }, { id, feedId, ...body }) {
    const classifier =
      feedId === undefined ? undefined : { key: 'feed_id' as const, value: feedId };
    return id === undefined
      ? api.call(createWatchlist, { body: { ...body, classifier } })
      : api.call(updateWatchlist, { params: { watchlist_id: id }, body });
  },
});

export function subscriptionTo(
  feedId: string,
  watchlists: readonly Watchlist[],
): Watchlist | undefined {
  return watchlists.find(({ classifier }) => classifier?.value === feedId);
}

export function deletingWatchlist(watchlist_id: string): Change {
  return { topics: [], perform: (api) => api.call(deleteWatchlist, { params: { watchlist_id } }) };
}

export function settingAlerts(watchlist_id: string, isOn: boolean): Change {
  return {
    topics: ['watchlists'],
    perform: (api) => api.call(isOn ? startAlerting : stopAlerting, { params: { watchlist_id } }),
  };
}

export function settingClassification(watchlist_id: string, isOn: boolean): Change {
  const request = { params: { watchlist_id }, body: { alert_classification_enabled: isOn } };
  return { topics: ['watchlists'], perform: (api) => api.call(updateWatchlist, request) };
}

export function downloading(watchlist_id: string, report_id?: string): Change {
  const request = { params: { watchlist_id }, query: { report_id } };
  return {
    topics: [],
    perform: async (api, saveFile) => saveFile(await api.call(downloadReports, request)),
  };
}
