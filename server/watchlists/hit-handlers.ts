import { notFound } from '../../api/kit/errors';
import { getAttackCoverage } from '../../api/watchlists/coverage';
import {
  countWatchlistHits,
  evaluateWatchlist,
  getReportHits,
  HITS_WINDOW,
  MAX_HITS_LISTED,
  startReportHits,
} from '../../api/watchlists/hits';
import { handle, type Handler } from '../kit/http/handler';
import { attackCoverage } from './coverage';
import { queueEvaluation } from './evaluation';
import { countHits, hitsOfProcess } from './hits';
import { requireReport } from './reports';
import { requireWatchlist, watchlists } from './watchlists';

/** A process's hits are one row's tags: a single segment. So the job is only a name for the process. */
const HITS_JOB_PREFIX = 'hits-';

export const hitHandlers: Handler[] = [
  handle(evaluateWatchlist, (request) => {
    const { watchlist_id: watchlistId, report_id, report_ids } = request.body;
    return request
      .commit(
        (records) => {
          const { name } = requireWatchlist(records, watchlistId);
          const reportIds = report_id ? [requireReport(records, report_id).report.id] : report_ids;
          return { name, job_id: queueEvaluation(records, { watchlistId, reportIds }, request) };
        },
        ({ name }) => ({ detail: name }),
      )
      .then(({ job_id }) => ({ job_id }));
  }),

  handle(countWatchlistHits, async (request) => {
    const hits = await countHits(request, HITS_WINDOW, (tag) => tag.watchlist_id);
    return {
      results: request.records
        .all(watchlists)
        .map(({ id }) => ({ watchlist_id: id, hits: hits.get(id) ?? 0 })),
    };
  }),

  handle(startReportHits, ({ body }) => ({
    job_id: HITS_JOB_PREFIX + Buffer.from(body.process_guid).toString('base64url'),
  })),

  handle(getReportHits, async (request) => {
    const { job_id } = request.params;
    if (!job_id.startsWith(HITS_JOB_PREFIX)) throw notFound(`Job ${job_id}`);
    const guid = Buffer.from(job_id.slice(HITS_JOB_PREFIX.length), 'base64url').toString();
    const hits = await hitsOfProcess(request, guid);
    return {
      results: hits.slice(0, MAX_HITS_LISTED),
      num_found: hits.length,
      processed_segments: 1,
      total_segments: 1,
    };
  }),

  handle(getAttackCoverage, ({ records }) => ({ results: attackCoverage(records) })),
];
