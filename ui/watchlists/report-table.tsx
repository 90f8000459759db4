import { attackName } from '../../api/alerts/attack';
import { toIso } from '../../api/kit/time-range';
import type { FeedInfo } from '../../api/watchlists/feeds';
import type {
  FeedReport,
  ReportSummary,
  WatchlistReport,
} from '../../api/watchlists/report-search';
import { hitsLink } from '../../machines/watchlists/hunt-links';
import { feedPage } from '../../machines/watchlists/pages';
import type { Column, TableSpec } from '../kit/columns';
import type { FieldWords } from '../kit/field-words';
import { formatNumber } from '../kit/format';
import { Muted, TextLink } from '../kit/layout';
import { describeSeverity, Reported, Severity, Time, SEVERITY_CHOICES } from '../kit/values';
import { pageMessages } from './page-messages';

const { labels, report: words } = pageMessages;

/** An ATT&CK id reads as the last part of its name. */
function describeTag(tag: string): string {
  return attackName(tag)?.replace(/^.*: /, '') ?? tag;
}

function columnsWith<Row extends ReportSummary>(own: Column<Row>): Column<Row>[] {
  return [
    {
      id: 'severity',
      label: labels.severity,
      width: 104,
      cell: ({ severity }) => <Severity value={severity} />,
    },
    {
      id: 'title',
      label: labels.report,
      width: 240,
      isPrimary: true,
      grows: true,
      cell: ({ title }) => <Reported value={title} />,
    },
    {
      id: 'ignored',
      label: words.ignored,
      width: 80,
      cell: ({ ignored }) => (ignored ? words.ignored : <Muted>{words.notIgnoredCell}</Muted>),
    },
    own,
    {
      id: 'tags',
      label: labels.tags,
      width: 170,
      isUnsorted: true,
      cell: ({ tags }) => <Reported value={tags.map(describeTag).join(', ')} />,
    },
    {
      id: 'iocs_count',
      label: labels.iocs,
      width: 70,
      isHiddenAtFirst: true,
      cell: ({ iocs_count }) => formatNumber(iocs_count),
    },
    {
      id: 'author',
      label: labels.author,
      width: 160,
      isHiddenAtFirst: true,
      cell: ({ author }) => <Reported value={author} />,
    },
    {
      id: 'timestamp',
      label: labels.updated,
      width: 196,
      isHiddenAtFirst: true,
      cell: ({ timestamp }) => <Time value={toIso(timestamp * 1000)} />,
    },
  ];
}

export function watchlistReportTable(watchlistId: string): TableSpec<WatchlistReport> {
  return {
    id: 'watchlist-reports',
    label: labels.reports,
    idOf: ({ id }) => id,
    columns: columnsWith({
      id: 'hits',
      label: labels.hits,
      width: 110,
      cell: ({ id, hits }) =>
        hits > 0 ? (
          <TextLink href={hitsLink(watchlistId, id)}>{formatNumber(hits)}</TextLink>
        ) : (
          <Muted>0</Muted>
        ),
    }),
  };
}

export const feedReportTable: TableSpec<FeedReport> = {
  id: 'feed-reports',
  label: labels.reports,
  idOf: ({ id }) => id,
  columns: columnsWith({
    id: 'feed_name',
    label: labels.feed,
    width: 160,
    cell: ({ feed }) => <TextLink href={feedPage(feed.feed_id).path}>{feed.feed_name}</TextLink>,
  }),
};

export function reportFieldWords(feeds: readonly FeedInfo[] = []): FieldWords {
  return {
    severity: {
      label: labels.severity,
      value: (severity) => describeSeverity(Number(severity)),
      order: SEVERITY_CHOICES.map(({ value }) => String(value)),
    },
    tags: { label: labels.tags, value: describeTag },
    author: { label: labels.author },
    feed_id: {
      label: labels.feed,
      value: (id) => feeds.find((feed) => feed.id === id)?.name ?? id,
    },
    feed_category: { label: labels.category },
    source_label: { label: labels.source },
  };
}
