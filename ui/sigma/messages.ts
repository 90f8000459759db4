import { formatCount, formatNumber } from '../kit/format';

export const sigmaMessages = {
  button: 'Import Sigma rules…',
  title: 'Import Sigma rules',
  drop: 'Drop rules here',
  formats:
    'YAML files, a folder or a zip. Each rule becomes a report, or is refused with its reason. None is loosened to make it fit.',
  watchlist: 'Watchlist',
  watchlistHint: 'It is created if none has this name. A rule that it already holds is replaced.',
  evaluate: 'Run the rules on stored processes now',
  converting: 'Converting the rules',
  converted: (count: number, refused: number) =>
    `${formatCount(count, 'rule')} converted${refused > 0 ? `, and ${formatNumber(refused)} refused` : ''}.`,
  evaluating: 'Running the rules on stored processes',
  evaluated: (hits: number, alerts: number) =>
    `Stored processes gave ${formatCount(hits, 'hit')} and ${formatCount(alerts, 'new alert')}.`,
  notEvaluated: (cause: string) =>
    `The rules are stored, but could not be run on stored processes. ${cause}`,
  openWatchlist: 'Open the watchlist',
  viewAlerts: 'View alerts',
  refused: 'Refused rules',
  rule: 'Rule',
  reason: 'Reason',
  place: (file: string, line: number) => `${file}, line ${formatNumber(line)}`,
};
