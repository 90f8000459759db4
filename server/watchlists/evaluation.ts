import { toIso } from '../../api/kit/time-range';
import { allOf, EVERYTHING, type Condition } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import type { Watchlist } from '../../api/watchlists/watchlists';
import { raiseAlert } from '../alerts/alerts';
import { alertsRaised } from '../alerts/raised';
import { devices } from '../inventory/devices';
import type { JobType } from '../kit/jobs/job';
import { queryCondition } from '../kit/search/query';
import { requireField } from '../kit/search/request';
import type { OrgWorld } from '../kit/world';
import { telemetryArrived } from '../telemetry/arrival';
import { REPORTED_FIELDS, toDetection, type Hit } from './detections';
import { reports, watchlists } from './watchlists';

/** One query raises at most this many alerts in one evaluation, for its newest matches. */
export const MAX_ALERTS_PER_QUERY = 10_000;

const NEWEST_FIRST = [
  { field: requireField(processCatalogue, 'device_timestamp'), descending: true },
];

interface Findings {
  hits: Hit[];
  /** Every match, including those past the limit. */
  total: number;
}

export const alertOnArrival = telemetryArrived.listen(async (org, { processes, isBackdated }) => {
  const { hits } = await findHits(org, org.records.all(watchlists), processes);
  await act(org, hits, isBackdated);
});

export const evaluationJob: JobType<{ watchlistId: string; evaluateStored: boolean }> = {
  type: 'watchlist_evaluation',
  waitsAs: 'QUEUED',
  async run({ org, input }) {
    const watchlist = org.records.get(watchlists, input.watchlistId);
    const wanted = watchlist && input.evaluateStored ? [watchlist] : [];
    const { hits, total } = await findHits(org, wanted, EVERYTHING);
    const alerts = await act(org, hits);
    return () => ({ result: { hits: total, alerts } });
  },
};

async function findHits(
  { records, telemetry }: OrgWorld,
  candidates: readonly Watchlist[],
  among: Condition,
): Promise<Findings> {
  const indicators = candidates
    .filter(({ alerts_enabled }) => alerts_enabled)
    .flatMap((watchlist) =>
      watchlist.report_ids
        .flatMap((id) => records.get(reports, id) ?? [])
        .flatMap((report) =>
          report.iocs_v2.flatMap(({ id, values }) =>
            values.map((query) => ({ watchlist, report, iocId: id, query })),
          ),
        ),
    );

  const findings: Findings = { hits: [], total: 0 };
  for (const indicator of indicators) {
    const condition = allOf([among, queryCondition(indicator.query, processCatalogue)]);
    const matches = await telemetry.processes.select({
      condition,
      sort: NEWEST_FIRST,
      rows: MAX_ALERTS_PER_QUERY,
      fields: REPORTED_FIELDS,
    });
    const isCut = matches.length === MAX_ALERTS_PER_QUERY;
    findings.total += isCut ? await telemetry.processes.count(condition) : matches.length;
    findings.hits.push(...matches.map((process) => ({ ...indicator, process })));
  }
  return findings;
}

/** Tags each hit's process and raises its alert. Returns how many alerts are new. */
async function act(org: OrgWorld, hits: Hit[], isBackdated = false): Promise<number> {
  await org.telemetry.tag(
    hits.map(({ watchlist, report, process }) => ({
      process_guid: process.process_guid,
      watchlist_hit: [`${watchlist.id}:${report.id}:${report.severity}`],
    })),
  );
  const now = toIso(org.clock.now());
  const ids = new Set<string>();
  const raised = await org.transact((records) =>
    hits.filter((hit) => {
      const { device_id = 0, backend_timestamp = now } = hit.process;
      const detection = toDetection(org.orgKey, hit, records.get(devices, device_id));
      ids.add(detection.id);
      return raiseAlert(records, detection, isBackdated ? backend_timestamp : now);
    }),
  );
  if (ids.size > 0) await org.announce(alertsRaised, { ids: [...ids] });
  return raised.length;
}
