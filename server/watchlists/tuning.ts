import type { Indicator, Report } from '../../api/watchlists/reports';
import type { IgnoreItem } from '../../api/watchlists/tuning';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { requireIndicator, requireReport } from './reports';

/** Kept apart from the report, so that it outlasts a new version of it. */
interface Tuning {
  reportId: string;
  isIgnored: boolean;
  ignoredIocIds: string[];
  severity?: number;
}

export const tunings = orgCollection<Tuning>({
  name: 'report-tunings',
  idOf: ({ reportId }) => reportId,
});

export function tuningOf(records: Reader, reportId: string): Tuning {
  return records.get(tunings, reportId) ?? { reportId, isIgnored: false, ignoredIocIds: [] };
}

export function severityOf(records: Reader, report: Report): number {
  return tuningOf(records, report.id).severity ?? report.severity;
}

/** The IOCs of a report that run. */
export function activeIndicators(records: Reader, report: Report): Indicator[] {
  const { isIgnored, ignoredIocIds } = tuningOf(records, report.id);
  const ignored = new Set(ignoredIocIds);
  return isIgnored ? [] : report.iocs_v2.filter(({ id }) => !ignored.has(id));
}

export function ignoresOf(records: Reader, { id: report_id, iocs_v2 }: Report): IgnoreItem[] {
  const { isIgnored, ignoredIocIds } = tuningOf(records, report_id);
  const ignored = new Set(ignoredIocIds);
  return [
    { report_id, ignore: isIgnored },
    ...iocs_v2
      .filter(({ id }) => ignored.has(id))
      .map(({ id }) => ({ report_id, ioc_id: id, ignore: true })),
  ];
}

export function setIgnored(records: Writer, { report_id, ioc_id, ignore }: IgnoreItem): void {
  const { report } = requireReport(records, report_id);
  const tuning = tuningOf(records, report.id);
  if (ioc_id === undefined) {
    records.put(tunings, { ...tuning, isIgnored: ignore });
    return;
  }
  requireIndicator(report, ioc_id);
  const others = tuning.ignoredIocIds.filter((id) => id !== ioc_id);
  records.put(tunings, { ...tuning, ignoredIocIds: ignore ? [...others, ioc_id] : others });
}
