import type { EvaluationSummary } from '../../api/jobs/payloads';
import type { MatchType } from '../../api/watchlists/reports';
import type { Failure } from '../../machines/kit/failure';
import type { SwitchNews } from '../../machines/watchlists/watchlist-switch.machine';
import { explainFailure } from '../kit/failures';
import { formatCount, formatNumber } from '../kit/format';

const reports = (count: number): string => formatCount(count, 'report');

export const pageMessages = {
  title: 'Watchlists',
  sections: {
    label: 'Sections',
    watchlists: 'Watchlists',
    feeds: 'Feeds',
    reports: 'Feed reports',
    attack: 'ATT&CK coverage',
  },

  labels: {
    name: 'Name',
    description: 'Description',
    source: 'Source',
    reports: 'Reports',
    report: 'Report',
    hits: 'Hits, 3 days',
    enabled: 'Enabled',
    alerts: 'Raises alerts',
    classification: 'Classifies alerts',
    severity: 'Severity',
    tags: 'Tags',
    iocs: 'IOCs',
    author: 'Author',
    updated: 'Updated',
    feed: 'Feed',
    category: 'Category',
    access: 'Access',
    subscription: 'Subscription',
    title: 'Title',
    link: 'Reference',
  },

  list: {
    create: 'New watchlist',
    ownReports: 'Own reports',
    switchFor: (what: string, name: string) => `${what}: ${name}`,
    emptyTitle: 'No watchlists yet',
    emptyDetail:
      'A watchlist runs its reports on every process that arrives. Subscribe to a starter feed, or write your own.',
    browse: 'Browse feeds',
  },

  watchlist: {
    one: 'Watchlist',
    notFound: 'Watchlist not found',
    notFoundDetail: 'It may have been deleted, or it belongs to another organisation.',
    toList: 'All watchlists',
    viewAlerts: 'View alerts',
    viewFeed: 'View feed',
    edit: 'Edit',
    editTitle: 'Edit watchlist',
    subscribeTitle: (feed: string) => `Subscribe to ${feed}`,
    subscribeIntro:
      'Its reports run on processes that arrive from now on. To cover stored ones too, use “Run on history” afterwards.',
    raiseAlerts: 'Raise an alert for each hit',
    save: 'Save',
    saved: 'Watchlist saved.',
    delete: 'Delete',
    deleteTitle: (name: string) => `Delete “${name}”?`,
    deleteDetail: (count: number) =>
      `Its ${reports(count)} will stop running. The alerts that they raised stay.`,
    deleteConfirm: 'Delete watchlist',
    deleted: 'Watchlist deleted.',
    enableFirst: 'Enable the watchlist first',
    alertsOn: (name: string) => `“${name}” raises alerts.`,
    alertsOff: (name: string) => `“${name}” only tags processes.`,
    notChanged: 'The watchlist could not be changed.',
    download: 'Download',
    total: reports,
    query: { label: 'Search reports', placeholder: 'Search titles, techniques and IOCs' },
    emptyTitle: 'No reports yet',
    emptyDetail: 'A report holds the queries or indicators that a watchlist looks for.',
  },

  evaluation: {
    run: 'Run on history',
    confirm: (count: number) => `Run ${reports(count)} on history`,
    detail:
      'Every stored process is tested. Matches are tagged, and raise alerts if the watchlist does. Nothing alerts twice, and what is ignored is skipped.',
    found: ({ hits, alerts }: EvaluationSummary) =>
      `Found ${formatCount(hits, 'hit')}, and raised ${formatCount(alerts, 'new alert')}.`,
    overdue: 'The run over stored processes has not finished yet.',
    failed: 'The run over stored processes failed, or could not be followed. $SUPPORT',
  },

  report: {
    panel: 'Report details',
    notFound: 'Report not found',
    notFoundDetail: 'It has been removed from its watchlist or its feed.',
    notIgnoredCell: 'No',
    ignored: 'Ignored',
    ignore: 'Ignore',
    unignore: 'Stop ignoring',
    ignoreThis: 'Ignore this report',
    ignoreTitle: (count: number) => `Ignore ${reports(count)}`,
    ignoreDetail:
      'An ignored report tags nothing and raises no alerts, in any watchlist. Its earlier alerts stay.',
    ignoredMany: (count: number) => `${reports(count)} ignored.`,
    unignoreTitle: (count: number) => `Stop ignoring ${reports(count)}`,
    unignoreDetail: 'They run again on processes that arrive from now on.',
    unignoredMany: (count: number) => `${reports(count)} no longer ignored.`,
    notIgnored: 'What is ignored could not be changed.',
    ownSeverity: 'Severity of its later alerts',
    severitySet: 'Later alerts of this report get that severity.',
    severityNotSet: 'The severity could not be changed.',
    add: 'Add report',
    edit: 'Edit',
    editTitle: 'Edit report',
    save: 'Save report',
    saved: 'Report saved.',
    tagsHint:
      'Separate tags with commas. ATT&CK ids, such as TA0002 and T1059.001, place it in the matrix.',
    remove: 'Remove',
    removeTitle: (count: number) => `Remove ${reports(count)}`,
    removeDetail: 'A report that no other watchlist has is deleted. Its alerts stay.',
    removed: (count: number) => `${reports(count)} removed.`,
    delete: 'Delete report',
    deleteTitle: (title: string) => `Delete “${title}”?`,
    deleteDetail: 'It leaves every watchlist that has it. Its alerts stay.',

    deleted: 'Report deleted.',
    tooLarge: (shown: number, total: number) =>
      `These are the first ${formatNumber(shown)} of ${formatNumber(total)}. A report this large is edited through the API.`,
  },

  ioc: {
    name: (position: number) => `IOC ${position}`,
    type: 'Matches by',
    types: { query: 'Query', equality: 'Equality', regex: 'Regular expression' } satisfies Record<
      MatchType,
      string
    >,
    field: 'Field',
    texts: { query: 'Query', equality: 'Values', regex: 'Patterns' } satisfies Record<
      MatchType,
      string
    >,
    hints: {
      query: 'A process search, such as process_name:mshta.exe AND netconn_count:[1 TO *]',
      equality: 'One on each line. Any of them is a hit.',
      regex: 'One on each line. A pattern must match the whole value, in any case.',
    } satisfies Record<MatchType, string>,
    add: 'Add IOC',
    edit: 'Change',
    editNamed: (position: number) => `Change IOC ${position}`,
    save: 'Save IOC',
    saved: 'IOC saved.',
    ignore: 'Ignore',
    search: 'Search',
    remove: 'Remove',
    removeNamed: (position: number) => `Remove IOC ${position}`,
    removeDetail: 'The report keeps its other IOCs.',
    removed: 'IOC removed.',
    moreValues: (count: number) => `And ${formatNumber(count)} more.`,
  },

  feeds: {
    title: 'Feeds',
    access: { public: 'Public', private: 'Private' },
    subscribe: 'Subscribe',
    subscribed: 'View watchlist',
    subscribedNow: 'Subscribed.',
    preview: (shown: number, total: number) =>
      shown < total ? `The first ${shown} of its ${reports(total)}` : `Its ${reports(total)}`,
    notFound: 'Feed not found',
    notFoundDetail: 'It may have been deleted, or it belongs to another organisation.',
    toList: 'All feeds',
    privateHint: 'Private feeds are created and filled through the API.',
    emptyTitle: 'No reports',
  },

  attack: {
    subtitle: (covered: number, total: number, fired: number) =>
      `${formatNumber(covered)} of ${formatNumber(total)} techniques covered, ${formatNumber(fired)} fired`,
    matrix: 'ATT&CK matrix',
    showAll: 'Show techniques without reports',
    states: {
      fired: 'Has fired',
      covered: 'Covered',
      available: 'Reports not running',
      bare: 'No reports',
    },
    alerts: (count: number) => formatCount(count, 'alert'),
    reports,
    panel: 'Technique details',
    running: (active: number, idle: number) =>
      `${reports(active)} running${idle > 0 ? `, ${formatNumber(idle)} not` : ''}`,
    viewAlerts: (count: number) => `View ${formatCount(count, 'alert')}`,
    idle: 'Not running',
    none: 'No report is tagged with this technique.',
    credit: (version: string, notice: string) => `MITRE ATT&CK® ${version}. ${notice}`,
  },
};

export function describeSwitch(name: string, { aim, ending, failure }: SwitchNews): string {
  const cause = failure ? explainFailure(failure).detail : '';
  if (ending === 'done') return `“${name}” is ${aim}d.`;
  if (ending === 'unchanged') return `“${name}” could not be ${aim}d, and is as it was. ${cause}`;
  return aim === 'enable'
    ? `“${name}” now tags processes, but its alerts could not be turned on. ${cause}`
    : `“${name}” no longer raises alerts, but it still tags processes. ${cause}`;
}

export function describeDownloadFailure(
  failure: Failure,
  watchlistName: string,
  isOneReport: boolean,
): string {
  if (failure.status === 404 && isOneReport)
    return `This report no longer exists in “${watchlistName}”.`;
  return `The download from “${watchlistName}” failed. ${explainFailure(failure).detail}`;
}
