import { badRequest, notFound } from '../../api/kit/errors';
import type { Report } from '../../api/watchlists/reports';
import { orgCollection, type Reader } from '../kit/store/collection';
import { allFeeds, findFeed, reportsOfFeed, type Feed } from './feeds';

/** The organisation's own reports. A feed holds its own. */
export const reports = orgCollection<Report>({ name: 'reports', idOf: ({ id }) => id });

export interface FoundReport {
  report: Report;
  feed?: Feed;
}

/** By the id that a report has in watchlists and alerts. */
export function findReport(records: Reader, id: string): FoundReport | undefined {
  const own = records.get(reports, id);
  if (own) return { report: own };
  const feed = findFeed(records, id.split('-')[0] ?? '');
  const report = feed && reportsOfFeed(feed).get(id);
  return report && { report, feed };
}

/** Clients also name a feed's report by its id inside the feed, and one adds a stray bracket. */
export function findReportLeniently(records: Reader, written: string): FoundReport | undefined {
  const id = written.replace(/\)$/, '');
  const found = findReport(records, written) ?? findReport(records, id);
  if (found) return found;
  const holders = allFeeds(records).flatMap(
    ({ info }) => findReport(records, `${info.id}-${id}`) ?? [],
  );
  if (holders.length <= 1) return holders[0];
  throw badRequest(
    'AMBIGUOUS_REPORT',
    `Several feeds have a report ${id}. Write it as FEED_ID-${id}.`,
  );
}

export function requireReport(records: Reader, id: string): FoundReport {
  const found = findReportLeniently(records, id);
  if (!found) throw notFound(`Report ${id}`);
  return found;
}

export function requireOwnReport(records: Reader, id: string): Report {
  const { report, feed } = requireReport(records, id);
  if (!feed) return report;
  throw badRequest(
    'FEED_REPORT',
    `This report belongs to the feed “${feed.info.name}”, and changes only with it.`,
  );
}

export function requireIndicator({ iocs_v2 }: Report, id: string): void {
  if (!iocs_v2.some((ioc) => ioc.id === id)) throw notFound(`IOC ${id}`);
}
