import type { EvaluationSummary } from '../../api/jobs/payloads';
import { formatCount } from '../kit/format';

export const watchlistMessages = {
  save: 'Save as watchlist',
  dialog: {
    intro: 'Each process that matches raises one alert, now and whenever new telemetry arrives.',
    name: 'Name',
    query: 'Query',
    description: 'Description',
    descriptionHint: 'Optional. It is shown on each alert.',
    severity: 'Severity',
    evaluateStored: 'Also raise alerts for processes that are already stored',
    confirm: 'Save watchlist',
  },
  working: 'Looking for matches in stored processes…',
  viewAlerts: 'View alerts',
  saved: ({ alerts, hits }: EvaluationSummary): string => {
    if (alerts === 0) return 'Watchlist saved. It will raise alerts as matching processes arrive.';
    const among = hits > alerts ? ` from ${formatCount(hits, 'match', 'matches')}` : '';
    return `Watchlist saved. It raised ${formatCount(alerts, 'alert')}${among}.`;
  },
  stillEvaluating: 'The watchlist is saved, and is still being run over stored processes.',
  notEvaluated:
    'The watchlist is saved, but its run over stored processes failed or could not be followed. $SUPPORT',
  hits: {
    title: 'Watchlist hits of this process',
    none: 'None.',
    more: (count: number) => `And ${formatCount(count, 'less severe hit')}.`,
    incomplete: 'The search has not finished, so hits may be missing.',
    deletedReport: 'A deleted report',
    deletedWatchlist: 'A deleted watchlist',
  },
};
