import { getAttackCoverage } from '../../api/watchlists/coverage';
import { getFeedInfo, listFeedReports, listFeeds } from '../../api/watchlists/feeds';
import { countWatchlistHits, evaluateWatchlist } from '../../api/watchlists/hits';
import { findIgnores } from '../../api/watchlists/tuning';
import { createWatchlist, getWatchlist, listWatchlists } from '../../api/watchlists/watchlists';
import {
  evaluationFormMachine,
  evaluationMachine,
  type EvaluationValues,
} from '../../machines/watchlists/evaluation.machine';
import {
  coverageMachine,
  feedDetailsMachine,
  feedListMachine,
  feedPreviewMachine,
  hitCountsMachine,
  previewIgnoresMachine,
  watchlistDetailsFormMachine,
  watchlistDetailsMachine,
  watchlistListMachine,
  type WatchlistDetails,
} from '../../machines/watchlists/watchlists.machine';
import { bulkActionModel } from '../kit/charts/bulk-action';
import { formModel, type Submission } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';

const reloadsOn = 'watchlists';

const evaluating: Submission<EvaluationValues> = {
  route: evaluateWatchlist,
  bodyFor: () => ({ watchlist_id: 'watchlist-1', report_ids: undefined }),
  answerFor: (job_id) => ({ job_id }),
};

export const models = [
  resourceModel(watchlistListMachine, { route: listWatchlists, reloadsOn }),
  resourceModel(hitCountsMachine, { route: countWatchlistHits, reloadsOn }),
  resourceModel(watchlistDetailsMachine, {
    route: getWatchlist,
    sends: { params: { watchlist_id: 'watchlist-1' } },
    reloadsOn,
  }),
  resourceModel(feedListMachine, {
    route: listFeeds,
    sends: { query: { include_public: true } },
    reloadsOn,
  }),
  resourceModel(feedDetailsMachine, {
    route: getFeedInfo,
    sends: { params: { feed_id: 'feed-1' } },
    reloadsOn,
  }),
  resourceModel(feedPreviewMachine, {
    route: listFeedReports,
    sends: { params: { feed_id: 'feed-1' }, query: { start: 0, rows: 5 } },
    reloadsOn: 'everything',
  }),
  resourceModel(previewIgnoresMachine, {
    route: findIgnores,
    sends: { body: { report_ids: ['feed-1-report-1'] } },
    reloadsOn: 'everything',
  }),
  resourceModel(coverageMachine, { route: getAttackCoverage, reloadsOn }),
  formModel<WatchlistDetails>(watchlistDetailsFormMachine, {
    route: createWatchlist,
    changes: ['watchlists'],
    bodyFor: ({ name }) => ({ name, classifier: { key: 'feed_id', value: 'feed-1' } }),
    problemsOf: ({ name }) => (name === ' ' ? { name: { kind: 'required' } } : undefined),
  }),
  bulkActionModel(evaluationMachine, { ...evaluating, changes: 'watchlists' }),
  formModel(evaluationFormMachine, {
    ...evaluating,
    problemsOf: ({ count }) => (count === 0 ? { count: { kind: 'required' } } : undefined),
  }),
];
