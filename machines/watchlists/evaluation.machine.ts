import { evaluateWatchlist } from '../../api/watchlists/hits';
import { createBulkAction } from '../kit/bulk-action.machine';
import { createForm } from '../kit/form.machine';
import type { ReportIds } from './report-search.machine';
import { evaluationPollMachine } from './save-watchlist.machine';

export interface EvaluationValues {
  watchlistId: string;
  /** How many reports will run. */
  count: number;
  /** All of the watchlist's by default. */
  findIds?: ReportIds;
}

export const evaluationFormMachine = createForm<EvaluationValues, number>({
  id: 'historic-evaluation-form',
  description: 'Confirms a run of reports over stored processes, and starts its job.',
  validate: ({ count }) => ({ count: count > 0 ? undefined : { kind: 'required' } }),
  async submit({ api }, { watchlistId, findIds }) {
    const body = { watchlist_id: watchlistId, report_ids: findIds && (await findIds(api)) };
    return (await api.call(evaluateWatchlist, { body })).job_id;
  },
});

export const evaluationMachine = createBulkAction<EvaluationValues>({
  id: 'historic-evaluation',
  description:
    'Runs a watchlist, or some of its reports, over stored processes, and says what it found.',
  form: evaluationFormMachine,
  poll: evaluationPollMachine,
  blank: { watchlistId: '', count: 0 },
  topic: 'watchlists',
});
