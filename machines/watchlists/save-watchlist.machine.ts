import { isFinished, type Job } from '../../api/jobs/jobs';
import { MAX_QUERY_LENGTH } from '../../api/query/limits';
import {
  MAX_DESCRIPTION_LENGTH,
  MAX_WATCHLIST_NAME_LENGTH,
  watchQuery,
} from '../../api/watchlists/watchlists';
import { createBulkAction } from '../kit/bulk-action.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createPoll } from '../kit/poll.machine';

export interface WatchlistValues {
  name: string;
  description: string;
  query: string;
  severity: number;
  evaluate_stored: boolean;
}

export function watchlistFor(query: string): WatchlistValues {
  return { name: '', description: '', query, severity: 5, evaluate_stored: true };
}

export const watchlistFormMachine = createForm<WatchlistValues, number>({
  id: 'watchlist-form',
  description: 'Names a query and gives it a severity, then saves it and starts its evaluation.',
  validate: ({ name, description, query }) => ({
    name: checkText(name, MAX_WATCHLIST_NAME_LENGTH, true),
    description: checkText(description, MAX_DESCRIPTION_LENGTH),
    query: checkText(query, MAX_QUERY_LENGTH, true),
  }),
  submit: async ({ api }, body) => (await api.call(watchQuery, { body })).job_id,
});

export const evaluationPollMachine = createPoll<Job>({
  id: 'watchlist-evaluation-poll',
  description: "Follows a watchlist's run over stored processes.",
  schedule: { firstDelayMs: 250, growth: 1.5, maxTries: 12 },
  isDone: isFinished,
});

export const saveWatchlistMachine = createBulkAction<WatchlistValues>({
  id: 'save-watchlist',
  description: 'Saves a query as a watchlist, and reports the alerts that it raises.',
  form: watchlistFormMachine,
  poll: evaluationPollMachine,
  blank: watchlistFor(''),
  topic: 'alerts',
});
