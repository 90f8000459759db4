import {
  clearCustomSeverity,
  findIgnores,
  getCustomSeverity,
  getIndicatorIgnored,
  getReportIgnored,
  ignoreIndicator,
  ignoreReport,
  listCustomSeverities,
  listReportIgnores,
  setCustomSeverity,
  setIgnores,
  unignoreIndicator,
  unignoreReport,
} from '../../api/watchlists/tuning';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import { findReportLeniently, requireIndicator, requireReport } from './reports';
import { ignoresOf, setIgnored, severityOf, tuningOf, tunings } from './tuning';

type ReportRequest = RequestFor<typeof ignoreReport>;

async function setOne({ params, commit }: ReportRequest, ignore: boolean): Promise<void> {
  await commit(
    (records) => {
      setIgnored(records, { ...params, ignore });
      return requireReport(records, params.report_id).report;
    },
    ({ title }) => ({ detail: title }),
  );
}

async function setSeverity(
  { params, commit }: ReportRequest,
  severity: number | undefined,
): Promise<void> {
  await commit(
    (records) => {
      const { report } = requireReport(records, params.report_id);
      records.put(tunings, { ...tuningOf(records, report.id), severity });
      return report;
    },
    ({ title }) => ({ detail: title }),
  );
}

export const tuningHandlers: Handler[] = [
  handle(getReportIgnored, ({ records, params }) => ({
    ignored: tuningOf(records, requireReport(records, params.report_id).report.id).isIgnored,
  })),

  handle(getIndicatorIgnored, ({ records, params }) => {
    const { report } = requireReport(records, params.report_id);
    requireIndicator(report, params.ioc_id);
    return { ignored: tuningOf(records, report.id).ignoredIocIds.includes(params.ioc_id) };
  }),

  ...[ignoreReport, ignoreIndicator].map((route) =>
    handle(route, async (request) => {
      await setOne(request, true);
      return { ignored: true };
    }),
  ),

  ...[unignoreReport, unignoreIndicator].map((route) =>
    handle(route, (request) => setOne(request, false)),
  ),

  handle(listReportIgnores, ({ records, params }) => ({
    results: ignoresOf(records, requireReport(records, params.report_id).report),
  })),

  handle(findIgnores, ({ records, body }) => ({
    results: body.report_ids
      .flatMap((id) => findReportLeniently(records, id) ?? [])
      .flatMap(({ report }) => ignoresOf(records, report)),
  })),

  handle(setIgnores, ({ body: { ignores }, commit }) =>
    commit(
      (records) => {
        for (const item of ignores) setIgnored(records, item);
        return { results: ignores };
      },
      () => {
        const ignored = ignores.filter(({ ignore }) => ignore).length;
        return { detail: `${ignored} ignored, ${ignores.length - ignored} no longer` };
      },
    ),
  ),

  handle(listCustomSeverities, ({ records }) => ({
    results: records
      .all(tunings)
      .flatMap(({ reportId, severity }) => (severity ? [{ report_id: reportId, severity }] : [])),
  })),

  handle(getCustomSeverity, ({ records, params }) => {
    const { report } = requireReport(records, params.report_id);
    return { report_id: report.id, severity: severityOf(records, report) };
  }),

  handle(setCustomSeverity, async (request) => {
    const { severity } = request.body;
    await setSeverity(request, severity);
    return { report_id: request.params.report_id, severity };
  }),

  handle(clearCustomSeverity, (request) => setSeverity(request, undefined)),
];
