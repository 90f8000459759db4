import { badRequest, notFound } from '../../api/kit/errors';
import {
  createFeed,
  deleteFeed,
  deleteFeedReport,
  getFeed,
  getFeedInfo,
  listFeedReports,
  listFeeds,
  publishFeed,
  putFeedReport,
  replaceFeedReports,
  translateQuery,
  updateFeedInfo,
} from '../../api/watchlists/feeds';
import type { RejectedReport, Report, ReportDraft } from '../../api/watchlists/reports';
import { MAX_REPORTS } from '../../api/watchlists/watchlists';
import { organisations } from '../access/organisations';
import { sha256 } from '../kit/hashing';
import { handle, type AuditNote, type Handler } from '../kit/http/handler';
import { pageOf } from '../kit/search/request';
import {
  allFeeds,
  feeds,
  presentFeed,
  requireFeed,
  requirePrivateFeed,
  toFeedInfo,
  type Feed,
} from './feeds';
import { ID_LENGTH, newId, toReport, toReports } from './report-drafts';
import { translateLegacyQuery } from './translate';

const named = ({ info }: Feed): AuditNote => ({ detail: info.name });

/** A batch in which nothing is valid is refused whole, so that it cannot empty a feed. */
function readBatch(
  drafts: readonly ReportDraft[],
  now: number,
): { valid: Report[]; rejected: RejectedReport[] } {
  const batch = toReports(drafts, now);
  const [first] = batch.rejected;
  if (!first || batch.valid.length > 0) return batch;
  throw badRequest(
    'INVALID_REPORT',
    `Report ${first.index + 1}, “${first.title}”. ${first.reason}`,
    {
      field: `reports[${first.index}]`,
    },
  );
}

export const feedHandlers: Handler[] = [
  handle(listFeeds, ({ records, query }) => ({
    results: allFeeds(records)
      .filter(({ info }) => query.include_public === true || info.access === 'private')
      .map(presentFeed),
  })),

  handle(getFeed, ({ records, params }) => {
    const feed = requireFeed(records, params.feed_id);
    return { feedinfo: presentFeed(feed), reports: feed.reports };
  }),

  handle(getFeedInfo, ({ records, params }) => presentFeed(requireFeed(records, params.feed_id))),

  handle(listFeedReports, ({ records, params, query }) => {
    const { reports } = requireFeed(records, params.feed_id);
    const { offset, limit } = pageOf(query, { firstRow: 0, rows: MAX_REPORTS });
    return { results: reports.slice(offset, offset + limit), num_found: reports.length };
  }),

  handle(createFeed, async ({ body, orgKey, now, commit }) => {
    const { valid, rejected } = readBatch(body.reports ?? [], now);
    const info = toFeedInfo(body.feedinfo, { id: newId(), owner: orgKey, access: 'private' });
    const feed = await commit((records) => records.put(feeds, { info, reports: valid }), named);
    return { ...presentFeed(feed), ...(rejected.length > 0 && { rejected }) };
  }),

  handle(publishFeed, async ({ body, caller, now, commit }) => {
    const { valid, rejected } = readBatch(body.reports ?? [], now);
    const id = sha256('public feed', body.feedinfo.name).slice(0, ID_LENGTH);
    const feed = {
      info: toFeedInfo(body.feedinfo, { id, owner: caller.orgKey, access: 'public' }),
      reports: valid,
    };
    await commit(
      (records) => {
        for (const { key } of records.all(organisations)) records.org(key).put(feeds, feed);
      },
      () => named(feed),
    );
    return { ...presentFeed(feed), ...(rejected.length > 0 && { rejected }) };
  }),

  handle(updateFeedInfo, async ({ params, body, commit }) =>
    presentFeed(
      await commit((records) => {
        const { info, reports } = requirePrivateFeed(records, params.feed_id);
        return records.put(feeds, { info: toFeedInfo(body, info), reports });
      }, named),
    ),
  ),

  handle(deleteFeed, async ({ params, commit }) => {
    await commit((records) => {
      const feed = requirePrivateFeed(records, params.feed_id);
      records.remove(feeds, feed.info.id);
      return feed;
    }, named);
  }),

  handle(replaceFeedReports, async ({ params, body, now, commit }) => {
    const { valid, rejected } = readBatch(body.reports, now);
    const unreplaced = new Set(rejected.map(({ index }) => body.reports[index]?.id));
    for (const { id } of valid) unreplaced.delete(id);
    await commit((records) => {
      const { info, reports } = requirePrivateFeed(records, params.feed_id);
      return records.put(feeds, {
        info,
        reports: [...valid, ...reports.filter(({ id }) => unreplaced.has(id))],
      });
    }, named);
    return { success: rejected.length === 0, rejected };
  }),

  handle(putFeedReport, async ({ params, body, now, commit }) => {
    const report = toReport(body, params.report_id, now);
    await commit((records) => {
      const { info, reports } = requirePrivateFeed(records, params.feed_id);
      const byId = new Map([...reports, report].map((each) => [each.id, each]));
      if (byId.size > MAX_REPORTS)
        throw badRequest('TOO_MANY_REPORTS', `A feed holds at most ${MAX_REPORTS} reports.`);
      return records.put(feeds, { info, reports: [...byId.values()] });
    }, named);
    return report;
  }),

  handle(deleteFeedReport, async ({ params, commit }) => {
    await commit((records) => {
      const { info, reports } = requirePrivateFeed(records, params.feed_id);
      const kept = reports.filter(({ id }) => id !== params.report_id);
      if (kept.length === reports.length) throw notFound(`Report ${params.report_id}`);
      return records.put(feeds, { info, reports: kept });
    }, named);
  }),

  handle(translateQuery, ({ body }) => ({ query: translateLegacyQuery(body.query) })),
];
