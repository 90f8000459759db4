// A hit is a tag on a process. These read the tags back.
import { resolveTimeRange } from '../../api/kit/time-range';
import { processCatalogue } from '../../api/query/telemetry-fields';
import type { ReportHit } from '../../api/watchlists/hits';
import { alerts } from '../alerts/alerts';
import { timeCondition } from '../kit/search/criteria';
import { keywordIn, requireField } from '../kit/search/request';
import type { OrgWorld } from '../kit/world';
import { alertIdOf } from './detections';
import { findReport } from './reports';
import { watchlists } from './watchlists';

const MAX_TAGS_COUNTED = 100_000;

type HitTag = Pick<ReportHit, 'watchlist_id' | 'report_id' | 'severity'>;

export function writeHitTag({ watchlist_id, report_id, severity }: HitTag): string {
  return `${watchlist_id}:${report_id}:${severity}`;
}

/** A report's id may itself hold colons. */
function readHitTag(tag: string): HitTag {
  const [watchlist_id = '', ...rest] = tag.split(':');
  return { watchlist_id, report_id: rest.slice(0, -1).join(':'), severity: Number(rest.at(-1)) };
}

/** Hits within a span back from now, summed under each tag's key. A tag without a key is left out. */
export async function countHits(
  { telemetry, now }: Pick<OrgWorld, 'telemetry'> & { now: number },
  range: string,
  keyOf: (tag: HitTag) => string | undefined,
): Promise<Map<string, number>> {
  const recent = timeCondition(
    requireField(processCatalogue, 'device_timestamp'),
    resolveTimeRange({ range }, now),
  );
  const field = requireField(processCatalogue, 'watchlist_hit');
  const totals = new Map<string, number>();
  for (const { value, total } of await telemetry.processes.countValues(
    recent,
    field,
    MAX_TAGS_COUNTED,
  )) {
    const key = keyOf(readHitTag(value));
    if (key !== undefined) totals.set(key, (totals.get(key) ?? 0) + total);
  }
  return totals;
}

export async function hitsOfProcess(
  { orgKey, records, telemetry }: Pick<OrgWorld, 'orgKey' | 'records' | 'telemetry'>,
  guid: string,
): Promise<ReportHit[]> {
  const condition = keywordIn(processCatalogue, 'process_guid', [guid]);
  const [process] = await telemetry.processes.select({ condition, fields: ['watchlist_hit'] });
  return (process?.watchlist_hit ?? [])
    .map(readHitTag)
    .map((tag) => ({
      ...tag,
      watchlist_name: records.get(watchlists, tag.watchlist_id)?.name,
      report_name: findReport(records, tag.report_id)?.report.title,
      ioc_id: records.get(alerts, alertIdOf(orgKey, tag.report_id, guid))?.ioc_id,
    }))
    .toSorted((a, b) => b.severity - a.severity);
}
