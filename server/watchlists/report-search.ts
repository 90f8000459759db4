import { attackName } from '../../api/alerts/attack';
import type { Catalogue } from '../../api/query/fields';
import type { FeedReport, ReportSummary } from '../../api/watchlists/report-search';
import type { Report } from '../../api/watchlists/reports';
import { toIso } from '../../api/kit/time-range';
import { fieldColumns, type Columns } from '../kit/csv';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { allFeeds, reportsOfFeed } from './feeds';
import { severityOf, tuningOf } from './tuning';

type Row = ReportSummary & Partial<Pick<FeedReport, 'feed' | 'iocs'>>;

const reportCatalogue = {
  fields: {
    id: { type: 'keyword', free: true },
    title: { type: 'text', free: true },
    description: { type: 'text', free: true },
    author: { type: 'text', free: true },
    severity: { type: 'integer' },
    timestamp: { type: 'time' },
    tags: { type: 'keyword', many: true, free: true },
    attack_name: { type: 'text', many: true, free: true },
    ioc_values: { type: 'text', many: true, free: true },
    iocs_count: { type: 'integer' },
    ignored: { type: 'boolean' },
    hits: { type: 'integer' },
    feed_id: { type: 'keyword' },
    feed_name: { type: 'text', free: true },
    feed_category: { type: 'keyword' },
    source_label: { type: 'keyword' },
  },
} as const satisfies Catalogue;

export function createReportSearch<R extends Row>(paging: {
  firstRow: 0 | 1;
  defaultRows: number;
}): RecordSearch<R> {
  return new RecordSearch<R>({
    ...paging,
    catalogue: reportCatalogue,
    timeField: 'timestamp',
    defaultSort: { field: 'severity', order: 'DESC' },
    derived: {
      timestamp: ({ timestamp }) => toIso(timestamp * 1000),
      attack_name: ({ tags }) => tags.map(attackName),
      ioc_values: ({ iocs }) => iocs?.flatMap(({ values }) => values),
      feed_id: ({ feed }) => feed?.feed_id,
      feed_name: ({ feed }) => feed?.feed_name,
      feed_category: ({ feed }) => feed?.feed_category,
    },
  });
}

export function summarise(
  records: Reader,
  report: Report,
): ReportSummary & Pick<FeedReport, 'iocs'> {
  const { id, title, description, timestamp, link, author, tags, iocs_v2: iocs } = report;
  return {
    id,
    title,
    description,
    timestamp,
    link,
    author,
    tags,
    iocs,
    severity: severityOf(records, report),
    ignored: tuningOf(records, id).isIgnored,
    iocs_count: iocs.length,
  };
}

export type FeedReportRow = Omit<FeedReport, 'telemetry'>;

export function feedReportRows(records: Reader): FeedReportRow[] {
  return allFeeds(records).flatMap((whole) => {
    const { id, name, category, summary, provider_url, access, source_label } = whole.info;
    const feed = {
      feed_id: id,
      feed_name: name,
      feed_category: category,
      feed_summary: summary,
      feed_provider_url: provider_url,
    };
    return Array.from(reportsOfFeed(whole).values(), (report) => ({
      ...summarise(records, report),
      feed,
      access,
      source_label,
    }));
  });
}

export const FEED_REPORT_COLUMNS: Columns<FeedReportRow> = {
  ...fieldColumns<FeedReportRow>([
    'id',
    'title',
    'description',
    'severity',
    'tags',
    'link',
    'ignored',
  ]),
  updated: ({ timestamp }) => toIso(timestamp * 1000),
  feed_name: ({ feed }) => feed.feed_name,
  feed_category: ({ feed }) => feed.feed_category,
  source_label: ({ source_label }) => source_label,
  iocs: ({ iocs = [] }) => iocs.flatMap(({ values }) => values),
};
