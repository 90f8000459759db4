import type { ActorRefFrom } from 'xstate';
import { linkTo } from '../../machines/kit/search-page';
import { saveWatchlistMachine } from '../../machines/watchlists/save-watchlist.machine';
import { useFlow, useServices } from '../kit/use-flow';
import { watchlistMessages as words } from './messages';

export function useSaveWatchlist(): ActorRefFrom<typeof saveWatchlistMachine> {
  const { location } = useServices();
  return useFlow(saveWatchlistMachine, {
    describe({ ending, answer }, { name }) {
      if (ending === 'timedOut') return { message: words.stillEvaluating, isError: false };
      const result = answer?.result;
      if (!result || !('hits' in result)) return { message: words.notEvaluated, isError: true };

      const alerts = linkTo('/alerts', { criteria: { watchlists_name: [name.trim()] } });
      const view = { text: words.viewAlerts, handler: () => location.push(alerts) };
      return {
        message: words.saved(result),
        isError: false,
        actions: result.alerts > 0 ? [view] : [],
      };
    },
  });
}
