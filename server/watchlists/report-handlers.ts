import { badRequest } from '../../api/kit/errors';
import {
  createReport,
  deleteReport,
  getReport,
  MAX_IOCS,
  removeIndicator,
  replaceIndicators,
  updateReport,
  type Report,
} from '../../api/watchlists/reports';
import { handle, type AuditNote, type Handler } from '../kit/http/handler';
import { pageOf } from '../kit/search/request';
import { newId, toIndicators, toReport, toSeconds } from './report-drafts';
import { reports, requireIndicator, requireOwnReport, requireReport } from './reports';
import { deleteEverywhere, storeReports } from './watchlists';

const titled = ({ title }: Report): AuditNote => ({ detail: title });

export const reportHandlers: Handler[] = [
  handle(getReport, ({ records, params, query }) => {
    const { report, feed } = requireReport(records, params.report_id);
    const paging = { start: query.iocs_start, rows: query.iocs_rows };
    const { offset, limit } = pageOf(paging, { firstRow: 0, rows: MAX_IOCS });
    return {
      ...report,
      iocs_v2: report.iocs_v2.slice(offset, offset + limit),
      iocs_total_count: report.iocs_v2.length,
      feed_id: feed?.info.id,
    };
  }),

  handle(createReport, ({ body, now, commit }) => {
    const report = toReport(body, newId(), now);
    return commit((records) => {
      if (body.watchlist_id) storeReports(records, body.watchlist_id, [report], now);
      return records.put(reports, report);
    }, titled);
  }),

  handle(updateReport, ({ params, body, now, commit }) =>
    commit((records) => {
      // A client that knows nothing of authors must not erase a rule's credit.
      const { id, author } = requireOwnReport(records, params.report_id);
      return records.put(reports, toReport({ ...body, author: body.author ?? author }, id, now));
    }, titled),
  ),

  handle(deleteReport, async ({ params, now, commit }) => {
    await commit((records) => {
      const report = requireOwnReport(records, params.report_id);
      deleteEverywhere(records, report.id, now);
      return report;
    }, titled);
  }),

  handle(replaceIndicators, ({ params, body, now, commit }) =>
    commit((records) => {
      const report = requireOwnReport(records, params.report_id);
      return records.put(reports, {
        ...report,
        iocs_v2: toIndicators(body.iocs),
        timestamp: toSeconds(now),
      });
    }, titled),
  ),

  handle(removeIndicator, async ({ params, now, commit }) => {
    await commit((records) => {
      const report = requireOwnReport(records, params.report_id);
      requireIndicator(report, params.ioc_id);
      const iocs_v2 = report.iocs_v2.filter(({ id }) => id !== params.ioc_id);
      if (iocs_v2.length === 0) {
        throw badRequest('LAST_IOC', 'A report needs at least one IOC. Remove the report instead.');
      }
      return records.put(reports, { ...report, iocs_v2, timestamp: toSeconds(now) });
    }, titled);
  }),
];
