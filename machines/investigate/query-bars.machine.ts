import { suggestEventTerms } from '../../api/investigate/events';
import type { ResultType } from '../../api/investigate/result-types';
import { createQueryBar, type QueryBarMachine } from '../kit/query-bar.machine';
import { SEARCH_ROUTES } from './search-calls';

function queryBarFor(type: ResultType, id: string): QueryBarMachine {
  return createQueryBar({
    id,
    description: `Investigate's query bar for ${type.replace('_', ' ')}, which completes fields and stored values.`,
    suggest: ({ api }, query, signal) => api.call(SEARCH_ROUTES[type].suggest, { query, signal }),
  });
}

export const processQueryMachine = queryBarFor('processes', 'process-query');
export const observationQueryMachine = queryBarFor('observations', 'observation-query');
export const authEventQueryMachine = queryBarFor('auth_events', 'auth-event-query');
export const binaryQueryMachine = queryBarFor('binaries', 'binary-query');
export const watchlistHitQueryMachine = queryBarFor('watchlist_hits', 'watchlist-hit-query');

export const QUERY_BARS: Record<ResultType, QueryBarMachine> = {
  processes: processQueryMachine,
  observations: observationQueryMachine,
  auth_events: authEventQueryMachine,
  binaries: binaryQueryMachine,
  watchlist_hits: watchlistHitQueryMachine,
};

export const eventQueryMachine = createQueryBar({
  id: 'event-query',
  description: "The query bar over one process's events.",
  suggest: ({ api }, query, signal) => api.call(suggestEventTerms, { query, signal }),
});
