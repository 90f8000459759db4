import { ApiError, notFound } from '../../api/kit/errors';
import { processCatalogue } from '../../api/query/telemetry-fields';
import {
  getReport,
  getWatchlist,
  listWatchlists,
  watchQuery,
} from '../../api/watchlists/watchlists';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { enqueueJob } from '../kit/jobs/job';
import { randomText } from '../kit/random';
import { queryCondition } from '../kit/search/query';
import type { Reader } from '../kit/store/collection';
import { alertOnArrival, evaluationJob } from './evaluation';
import { createWatchlist, ID_LENGTH, reports, watchlists } from './watchlists';

export const watchlistsArea: Area = {
  jobs: [evaluationJob],
  listeners: [alertOnArrival],
  handlers: [
    handle(listWatchlists, ({ records }) => ({ results: [...records.all(watchlists)] })),

    handle(getWatchlist, ({ records, params }) => {
      const watchlist = records.get(watchlists, params.watchlist_id);
      if (!watchlist) throw notFound(`Watchlist ${params.watchlist_id}`);
      return watchlist;
    }),

    handle(getReport, ({ records, params }) => {
      const report = records.get(reports, params.report_id);
      if (!report) throw notFound(`Report ${params.report_id}`);
      return report;
    }),

    handle(watchQuery, ({ body, caller, orgKey, now, commit }) => {
      const { name, description = '', query, severity, evaluate_stored = true } = body;
      queryCondition(query, processCatalogue);
      const report = { title: name, description, query, severity, tags: [] };

      return commit(
        (records) => {
          refuseTakenName(records, name);
          const draft = { name, description, reports: [report] };
          const { id, report_ids } = createWatchlist(records, draft, now, () =>
            randomText(ID_LENGTH),
          );
          const job_id = enqueueJob(records, evaluationJob, {
            input: { watchlistId: id, evaluateStored: evaluate_stored },
            parameters: { watchlist_id: id },
            total: 1,
            caller,
            orgKey,
            now,
          });
          return { watchlist_id: id, report_id: report_ids.join(), job_id };
        },
        () => ({ detail: name }),
      );
    }),
  ],
};

function refuseTakenName(records: Reader, name: string): void {
  if (records.all(watchlists).some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    const message = `There is already a watchlist named “${name}”.`;
    throw new ApiError(409, 'DUPLICATE_NAME', message, { field: 'name' });
  }
}
