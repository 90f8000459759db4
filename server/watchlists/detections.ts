import { tacticsAmong, techniquesAmong } from '../../api/alerts/attack';
import type { ProcessRow } from '../../api/query/telemetry-fields';
import type { Indicator, Report } from '../../api/watchlists/reports';
import { alerts, type Detection } from '../alerts/alerts';
import { OBSERVED, processEvidence, programOf } from '../alerts/evidence';
import { devices } from '../inventory/devices';
import { sha256, uuidOf } from '../kit/hashing';
import type { Reader } from '../kit/store/collection';
import type { StoredWatchlist } from './watchlists';

/** An IOC that runs, and the enabled watchlists that hold its report. */
export interface Rule {
  watchlists: StoredWatchlist[];
  report: Report;
  /** The report's, or the one that the organisation gave it. */
  severity: number;
  ioc: Indicator;
}

export interface Hit extends Rule {
  process: ProcessRow;
  /** The query, or the value that matched. */
  matched: string;
}

/** A threat on at most this many devices has low, and then medium, prevalence. */
const PREVALENCE_LIMITS = { LOW: 2, MEDIUM: 10 };

/** One process and one report give one id, so they never alert twice. */
export function alertIdOf(orgKey: string, reportId: string, processGuid: string): string {
  return uuidOf(orgKey, reportId, processGuid);
}

function threatIdOf({ report, process }: Hit): string {
  return sha256(report.id, programOf(process)).slice(0, 32);
}

/** Returns a function that makes a detection of any of these hits, whose prevalence counts them all. */
export function detectorFor(
  records: Reader,
  orgKey: string,
  hits: readonly Hit[],
): (hit: Hit) => Detection {
  const classify = classifierFor(records, hits);
  return (hit) => {
    const { watchlists, report, ioc, process } = hit;
    const { title, author, link, tags } = report;
    return {
      ...OBSERVED,
      ...processEvidence(process, records.get(devices, process.device_id ?? 0)),
      ...classify(hit),
      id: alertIdOf(orgKey, report.id, process.process_guid),
      org_key: orgKey,
      type: 'WATCHLIST',
      severity: hit.severity,
      reason: `${programOf(process)} matched “${title}”`,
      reason_code: uuidOf(report.id, ioc.id),
      threat_id: threatIdOf(hit),
      watchlists: watchlists.map(({ id, name }) => ({ id, name })),
      report_id: report.id,
      report_name: title,
      report_description: report.description,
      report_link: link ?? undefined,
      report_author: author,
      report_tags: tags,
      ioc_id: ioc.id,
      ioc_field: ioc.field ?? undefined,
      ioc_hit: hit.matched,
      attack_tactic: tacticsAmong(tags)[0],
      attack_technique: techniquesAmong(tags)[0],
    };
  };
}

/**
 * A hit is anomalous when few devices have raised its threat. A recording covers too few devices
 * for that to mean anything, so imported hits are neither classified nor counted.
 */
function classifierFor(records: Reader, hits: readonly Hit[]): (hit: Hit) => Partial<Detection> {
  const isClassified = ({ watchlists, process }: Hit): boolean =>
    process.data_origin !== 'IMPORTED' &&
    watchlists.some((list) => list.alert_classification_enabled);

  const devicesByThreat = new Map<string, Set<number | undefined>>();
  for (const hit of hits.filter(isClassified)) {
    const seenOn = devicesByThreat.get(threatIdOf(hit)) ?? new Set();
    devicesByThreat.set(threatIdOf(hit), seenOn.add(hit.process.device_id));
  }
  for (const { threat_id, device_id, data_origin } of devicesByThreat.size > 0
    ? records.all(alerts)
    : []) {
    if (data_origin !== 'IMPORTED') devicesByThreat.get(threat_id)?.add(device_id);
  }

  return (hit) => {
    if (!isClassified(hit)) return { ml_classification_final_verdict: 'NOT_CLASSIFIED' };
    const count = devicesByThreat.get(threatIdOf(hit))?.size ?? 0;
    const [prevalence = 'HIGH'] =
      Object.entries(PREVALENCE_LIMITS).find(([, most]) => count <= most) ?? [];
    return {
      ml_classification_org_prevalence: prevalence,
      ml_classification_final_verdict: prevalence === 'LOW' ? 'ANOMALOUS' : 'NOT_ANOMALOUS',
    };
  };
}
