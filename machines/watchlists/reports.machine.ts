import {
  createReport,
  deleteReport,
  getReport,
  MAX_EDITABLE_IOCS,
  MAX_TITLE_LENGTH,
  removeIndicator,
  replaceIndicators,
  updateReport,
  type Indicator,
  type IndicatorDraft,
  type MatchType,
  type Report,
} from '../../api/watchlists/reports';
import {
  clearCustomSeverity,
  getCustomSeverity,
  getIndicatorIgnored,
  getReportIgnored,
  ignoreIndicator,
  ignoreReport,
  listReportIgnores,
  setCustomSeverity,
  setIgnores,
  unignoreIndicator,
  unignoreReport,
  type IgnoreItem,
} from '../../api/watchlists/tuning';
import { MAX_DESCRIPTION_LENGTH, removeReports } from '../../api/watchlists/watchlists';
import { splitTags } from '../alerts/threat.machine';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import type { ReportIds } from './report-search.machine';

interface ReportParams {
  report_id: string;
}

export const reportDetailsMachine = createResource({
  id: 'report-details',
  description: 'The report in the side panel, with as many IOCs as can be edited.',
  topic: 'watchlists',
  load: ({ api }, params: ReportParams, signal) =>
    api.call(getReport, { params, query: { iocs_start: 0, iocs_rows: MAX_EDITABLE_IOCS }, signal }),
});

export const reportIgnoresMachine = createResource({
  id: 'report-ignores',
  description: 'Whether a report is ignored, and which of its IOCs are.',
  topic: 'watchlists',
  load: ({ api }, params: ReportParams, signal) => api.call(listReportIgnores, { params, signal }),
});

/** Without `ioc_id`, the whole report. */
export type Mutable = Omit<IgnoreItem, 'ignore'>;

export const mutedMachine = createResource({
  id: 'report-muted',
  description:
    'Whether the report, or the IOC, that raised an alert is ignored. Either may be gone.',
  topic: 'watchlists',
  load: ({ api }, { report_id, ioc_id }: Mutable, signal) =>
    ioc_id === undefined
      ? api.call(getReportIgnored, { params: { report_id }, signal })
      : api.call(getIndicatorIgnored, { params: { report_id, ioc_id }, signal }),
});

export const reportSeverityMachine = createResource({
  id: 'report-severity',
  description: "The severity that a report's alerts get, which may be the organisation's own.",
  topic: 'watchlists',
  load: ({ api }, params: ReportParams, signal) => api.call(getCustomSeverity, { params, signal }),
});

export function isIgnored(items: readonly IgnoreItem[], iocId?: string): boolean {
  return items.some(({ ioc_id, ignore }) => ignore && ioc_id === iocId);
}

export interface IndicatorValues {
  id?: string;
  link?: string;
  match_type: MatchType;
  field: string;
  /** A query, or one value or pattern on each line. */
  text: string;
}

export interface ReportValues {
  /** The report that is replaced, or the watchlist that a new one joins. */
  place: { report: Pick<Report, 'id' | 'visibility'> } | { watchlistId: string };
  title: string;
  description: string;
  severity: number;
  /** With commas between them. */
  tags: string;
  link: string;
  indicators: IndicatorValues[];
}

export const BLANK_INDICATOR: IndicatorValues = {
  match_type: 'query',
  field: 'process_name',
  text: '',
};

export function indicatorValues({
  id,
  link,
  match_type,
  field,
  values,
}: Indicator): IndicatorValues {
  return {
    id,
    link: link ?? undefined,
    match_type,
    field: field ?? BLANK_INDICATOR.field,
    text: values.join('\n'),
  };
}

function toDraft({ text, ...ioc }: IndicatorValues): IndicatorDraft {
  return { ...ioc, values: ioc.match_type === 'query' ? [text] : text.split('\n') };
}

export function newReport(watchlistId: string): ReportValues {
  return {
    place: { watchlistId },
    title: '',
    description: '',
    severity: 5,
    tags: '',
    link: '',
    indicators: [BLANK_INDICATOR],
  };
}

export function editedReport({
  id,
  visibility,
  title,
  description,
  severity,
  tags,
  link,
  iocs_v2,
}: Report): ReportValues {
  const indicators = iocs_v2.map(indicatorValues);
  return {
    place: { report: { id, visibility } },
    title,
    description,
    severity,
    tags: tags.join(', '),
    link: link ?? '',
    indicators,
  };
}

export const reportFormMachine = createForm<ReportValues, Report>({
  id: 'report-form',
  description: 'Adds or edits a report and its IOCs. The server names the IOC that it refuses.',
  validate: ({ title, description, indicators }) => ({
    title: checkText(title, MAX_TITLE_LENGTH, true),
    description: checkText(description, MAX_DESCRIPTION_LENGTH),
    indicators: indicators.some(({ text }) => text.trim() === '')
      ? { kind: 'required' }
      : undefined,
  }),
  topics: () => ['watchlists'],
  submit({ api }, { place, tags, indicators, ...details }) {
    const iocs_v2 = indicators.map(toDraft);
    const body = { ...details, tags: splitTags(tags), iocs_v2 };
    return 'report' in place
      ? api.call(updateReport, {
          params: { report_id: place.report.id },
          body: { ...body, ...place.report },
        })
      : api.call(createReport, { body: { ...body, watchlist_id: place.watchlistId } });
  },
});

export interface IndicatorEdit extends IndicatorValues {
  /** All of its IOCs are sent back, with this one changed. */
  report: Pick<Report, 'id' | 'iocs_v2'>;
}

export const indicatorFormMachine = createForm<IndicatorEdit, Report>({
  id: 'indicator-form',
  description: 'Edits one IOC of a report, and leaves the rest of the report alone.',
  validate: ({ text }) => ({ text: text.trim() ? undefined : { kind: 'required' } }),
  topics: () => ['watchlists'],
  submit({ api }, { report, ...edited }) {
    const iocs = report.iocs_v2.map((ioc) => (ioc.id === edited.id ? toDraft(edited) : ioc));
    return api.call(replaceIndicators, { params: { report_id: report.id }, body: { iocs } });
  },
});

export function ignoringReports(findIds: ReportIds, ignore: boolean): Change {
  return {
    topics: ['watchlists'],
    async perform(api) {
      const ignores = (await findIds(api)).map((report_id) => ({ report_id, ignore }));
      return api.call(setIgnores, { body: { ignores } });
    },
  };
}

export function ignoring({ report_id, ioc_id, ignore }: IgnoreItem): Change {
  return {
    topics: ['watchlists'],
    perform: (api) =>
      ioc_id === undefined
        ? api.call(ignore ? ignoreReport : unignoreReport, { params: { report_id } })
        : api.call(ignore ? ignoreIndicator : unignoreIndicator, { params: { report_id, ioc_id } }),
  };
}

export function deletingReport(report_id: string): Change {
  return {
    topics: ['watchlists'],
    perform: (api) => api.call(deleteReport, { params: { report_id } }),
  };
}

export function removingReports(watchlist_id: string, findIds: ReportIds): Change {
  return {
    topics: ['watchlists'],
    perform: async (api) =>
      api.call(removeReports, {
        params: { watchlist_id },
        body: { report_ids: await findIds(api) },
      }),
  };
}

export function removingIndicator(report_id: string, ioc_id: string): Change {
  return {
    topics: ['watchlists'],
    perform: (api) => api.call(removeIndicator, { params: { report_id, ioc_id } }),
  };
}

/** Choosing the report's own severity goes back to following it. */
export function settingSeverity(report: Pick<Report, 'id' | 'severity'>, severity: number): Change {
  const params = { report_id: report.id };
  return {
    topics: ['watchlists'],
    perform: (api) =>
      severity === report.severity
        ? api.call(clearCustomSeverity, { params })
        : api.call(setCustomSeverity, { params, body: { severity } }),
  };
}
