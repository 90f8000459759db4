import { badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { EVERYTHING, type Condition } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import type { Report } from '../../api/watchlists/reports';
import { isEnabled } from '../../api/watchlists/watchlists';
import { raiseAlert } from '../alerts/alerts';
import { EVIDENCE_FIELDS } from '../alerts/evidence';
import { alertsRaised } from '../alerts/raised';
import type { Caller } from '../kit/http/gatekeeper';
import { enqueueJob, type JobType } from '../kit/jobs/job';
import { addTo } from '../kit/lists';
import { keywordIn } from '../kit/search/request';
import type { Reader, Writer } from '../kit/store/collection';
import type { OrgWorld } from '../kit/world';
import { telemetryArrived } from '../telemetry/arrival';
import { detectorFor, type Hit, type Rule } from './detections';
import { writeHitTag } from './hits';
import { conditionOfIndicator, fieldsOfIndicator, hitDescriber } from './indicators';
import { activeIndicators, severityOf } from './tuning';
import {
  reportsOfWatchlist,
  requireWatchlist,
  watchlists,
  type StoredWatchlist,
} from './watchlists';

/** One IOC raises at most this many alerts in one evaluation, for its newest matches. */
export const MAX_ALERTS_PER_IOC = 10_000;
/** This many IOCs share one pass over the processes. */
const IOCS_PER_PASS = 100;
/** Other requests wait while a transaction runs. */
const ALERTS_PER_TRANSACTION = 500;

interface EvaluationInput {
  watchlistId: string;
  /** All of the watchlist's by default. */
  reportIds?: readonly string[];
}

interface Outcome {
  /** Pairs of a process and a report, including those past the limit. */
  hits: number;
  /** New ones only. */
  alerts: number;
}

export const alertOnArrival = telemetryArrived.listen((org, { processes, isBackdated }) =>
  evaluate(org, activeRules(org.records), processes, { isBackdated }),
);

export const evaluationJob: JobType<EvaluationInput> = {
  type: 'watchlist_evaluation',
  waitsAs: 'QUEUED',
  async run({ org, input, reportProgress }) {
    const wanted = input.reportIds && new Set(input.reportIds);
    const rules = activeRules(org.records).filter(
      (rule) =>
        rule.watchlists.some(({ id }) => id === input.watchlistId) &&
        (wanted?.has(rule.report.id) ?? true),
    );
    const result = await evaluate(org, rules, EVERYTHING, { reportProgress });
    return () => ({ result });
  },
};

/** Queues a run over stored processes, and returns the job's id. Its progress counts reports. */
export function queueEvaluation(
  records: Writer,
  input: EvaluationInput,
  request: { caller: Caller; orgKey: string; now: number },
): number {
  const watchlist = requireWatchlist(records, input.watchlistId);
  if (!isEnabled(watchlist)) {
    throw badRequest('WATCHLIST_DISABLED', `“${watchlist.name}” is disabled. Enable it first.`);
  }
  const held = new Set(reportsOfWatchlist(records, watchlist).map(({ id }) => id));
  const missing = input.reportIds?.find((id) => !held.has(id));
  if (missing !== undefined) throw notFound(`Report ${missing}`);
  const total = input.reportIds?.length ?? held.size;
  return enqueueJob(records, evaluationJob, {
    ...request,
    input,
    parameters: { watchlist_id: watchlist.id },
    total,
  });
}

/** A report that several watchlists hold runs once. */
export function activeRules(records: Reader): Rule[] {
  const holders = new Map<Report, StoredWatchlist[]>();
  for (const watchlist of records.all(watchlists).filter(isEnabled)) {
    for (const report of reportsOfWatchlist(records, watchlist)) addTo(holders, report, watchlist);
  }
  return [...holders].flatMap(([report, lists]) => {
    const severity = severityOf(records, report);
    return activeIndicators(records, report).map((ioc) => ({
      watchlists: lists,
      report,
      severity,
      ioc,
    }));
  });
}

export async function evaluate(
  org: OrgWorld,
  rules: readonly Rule[],
  among: Condition,
  options: { isBackdated?: boolean; reportProgress?: (reports: number) => Promise<void> },
): Promise<Outcome> {
  const outcome: Outcome = { hits: 0, alerts: 0 };
  const reportsRun = new Set<Report>();
  const pairs = new Set<string>();
  for (let start = 0; start < rules.length; start += IOCS_PER_PASS) {
    const pass = rules.slice(start, start + IOCS_PER_PASS);
    const { hits, total } = await findHits(org, pass, among);
    for (const { report, process } of hits) pairs.add(`${report.id} ${process.process_guid}`);
    outcome.hits += total - hits.length;
    await tagProcesses(org, hits);
    outcome.alerts += await raiseAlerts(org, hits, options.isBackdated);
    for (const { report } of pass) reportsRun.add(report);
    await options.reportProgress?.(reportsRun.size);
  }
  return { ...outcome, hits: outcome.hits + pairs.size };
}

async function findHits(
  { telemetry }: OrgWorld,
  rules: readonly Rule[],
  among: Condition,
): Promise<{ hits: Hit[]; total: number }> {
  const conditions = rules.map(({ ioc }) => conditionOfIndicator(ioc));
  const matches = await telemetry.processes.matchEach(among, conditions, MAX_ALERTS_PER_IOC);
  const guids = [...new Set(matches.flatMap(({ ids }) => ids))];
  if (guids.length === 0) return { hits: [], total: 0 };

  const rows = await telemetry.processes.select({
    condition: keywordIn(processCatalogue, 'process_guid', guids),
    fields: [...EVIDENCE_FIELDS, ...rules.flatMap(({ ioc }) => fieldsOfIndicator(ioc))],
  });
  const byGuid = new Map(rows.map((row) => [row.process_guid, row]));
  const hits = rules.flatMap((rule, index) => {
    const processes = matches[index]?.ids.flatMap((guid) => byGuid.get(guid) ?? []) ?? [];
    if (processes.length === 0) return [];
    const describe = hitDescriber(rule.ioc);
    return processes.map((process) => ({ ...rule, process, matched: describe(process) }));
  });
  return { hits, total: matches.reduce((sum, { total }) => sum + total, 0) };
}

function tagProcesses({ telemetry }: OrgWorld, hits: readonly Hit[]): Promise<void> {
  return telemetry.tag(
    hits.flatMap(({ watchlists: lists, report, severity, process: { process_guid } }) =>
      lists
        .filter(({ tags_enabled }) => tags_enabled)
        .map(({ id }) => ({
          process_guid,
          watchlist_hit: [writeHitTag({ watchlist_id: id, report_id: report.id, severity })],
        })),
    ),
  );
}

/** Returns how many alerts are new. */
async function raiseAlerts(
  org: OrgWorld,
  hits: readonly Hit[],
  isBackdated = false,
): Promise<number> {
  const alerting = hits
    .map((hit) => ({
      ...hit,
      watchlists: hit.watchlists.filter(({ alerts_enabled }) => alerts_enabled),
    }))
    .filter((hit) => hit.watchlists.length > 0);
  if (alerting.length === 0) return 0;

  const toDetection = detectorFor(org.records, org.orgKey, alerting);
  const ids = new Set<string>();
  let raised = 0;
  for (let start = 0; start < alerting.length; start += ALERTS_PER_TRANSACTION) {
    const batch = alerting.slice(start, start + ALERTS_PER_TRANSACTION);
    raised += await org.transact((records) => {
      const now = toIso(org.clock.now());
      const detections = batch.map(toDetection);
      for (const { id } of detections) ids.add(id);
      return detections.filter((detection, index) => {
        const time = isBackdated ? batch[index]?.process.backend_timestamp : undefined;
        return raiseAlert(records, detection, time ?? now);
      }).length;
    });
  }
  // Not only the new ones: a crash may have come between storing them and announcing them.
  await org.announce(alertsRaised, { ids: [...ids] });
  return raised;
}
