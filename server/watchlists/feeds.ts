import { ApiError, notFound } from '../../api/kit/errors';
import { idOutsideFeed, type FeedInfo, type FeedInfoDraft } from '../../api/watchlists/feeds';
import type { Report } from '../../api/watchlists/reports';
import { orgCollection, type Reader } from '../kit/store/collection';
import { STARTER_FEEDS } from './starter/feeds';

export interface Feed {
  info: Omit<FeedInfo, 'reports_count'>;
  /** Under the ids that they have inside the feed. */
  reports: Report[];
}

/** Private feeds, and public ones that staff have delivered. The starter feeds are not stored. */
export const feeds = orgCollection<Feed>({
  name: 'feeds',
  idOf: ({ info }) => info.id,
  partitionOf: ({ info }) => info.id.toLowerCase(),
});

export function allFeeds(records: Reader): Feed[] {
  return [...STARTER_FEEDS, ...records.all(feeds)];
}

export function findFeed(records: Reader, id: string): Feed | undefined {
  return STARTER_FEEDS.find(({ info }) => info.id === id) ?? records.get(feeds, id);
}

export function requireFeed(records: Reader, id: string): Feed {
  const feed = findFeed(records, id);
  if (!feed) throw notFound(`Feed ${id}`);
  return feed;
}

export function requirePrivateFeed(records: Reader, id: string): Feed {
  const feed = requireFeed(records, id);
  if (feed.info.access === 'private') return feed;
  throw new ApiError(
    403,
    'PUBLIC_FEED',
    'A public feed cannot be changed. Its reports can be ignored.',
  );
}

const outsideReports = new WeakMap<Feed, Map<string, Report>>();

/** A feed's reports under the ids that they have outside it, `FEED_ID-REPORT_ID`. */
export function reportsOfFeed(feed: Feed): ReadonlyMap<string, Report> {
  const known = outsideReports.get(feed);
  if (known) return known;
  const renamed = feed.reports.map((report) => ({
    ...report,
    id: idOutsideFeed(feed.info.id, report.id),
  }));
  const byId = new Map(renamed.map((report) => [report.id, report]));
  outsideReports.set(feed, byId);
  return byId;
}

export function toFeedInfo(
  { source_label, alertable = true, ...details }: FeedInfoDraft,
  identity: Pick<FeedInfo, 'id' | 'owner' | 'access'>,
): Feed['info'] {
  const { id, owner, access } = identity;
  return { id, owner, access, ...details, source_label: source_label || null, alertable };
}

export function presentFeed({ info, reports }: Feed): FeedInfo {
  return { ...info, reports_count: reports.length };
}
