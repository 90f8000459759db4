import { watchQuery } from '../../api/watchlists/watchlists';
import {
  evaluationPollMachine,
  saveWatchlistMachine,
  watchlistFormMachine,
  type WatchlistValues,
} from '../../machines/watchlists/save-watchlist.machine';
import { bulkActionModel } from '../kit/charts/bulk-action';
import { formModel, type Submission } from '../kit/charts/form';
import { JOB_DONE_ON, pollModel } from '../kit/charts/poll';

const saving: Submission<WatchlistValues> = {
  route: watchQuery,
  bodyFor: ({ name }) => ({
    name,
    query: 'process_name:timeout.exe',
    severity: 5,
    evaluate_stored: true,
  }),
  answerFor: (job_id) => ({ job_id }),
};

export const models = [
  bulkActionModel(saveWatchlistMachine, { ...saving, changes: 'alerts' }),
  formModel(watchlistFormMachine, {
    ...saving,
    problemsOf: ({ name }) => (name === ' ' ? { name: { kind: 'required' } } : undefined),
  }),
  pollModel(evaluationPollMachine, {
    maxTries: 12,
    waitAfter: (tries) => 250 * 1.5 ** (tries - 1),
    doneOn: JOB_DONE_ON,
  }),
];
