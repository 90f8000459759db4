// A hunt runs as one task in each customer, which reads only that customer's processes.
import { tacticsAmong, techniquesAmong } from '../../api/alerts/attack';
import { toIso } from '../../api/kit/time-range';
import { MAX_HUNT_ALERTS } from '../../api/mdr/hunt-previews';
import type { Hunt } from '../../api/mdr/hunts';
import { processCatalogue, type ProcessRow } from '../../api/query/telemetry-fields';
import type { Indicator } from '../../api/watchlists/reports';
import { alerts, raiseAlert, type Detection } from '../alerts/alerts';
import { EVIDENCE_FIELDS, OBSERVED, processEvidence, programOf } from '../alerts/evidence';
import { alertsRaised } from '../alerts/raised';
import { devices } from '../inventory/devices';
import { sha256, uuidOf } from '../kit/hashing';
import type { TaskType } from '../kit/schedule/task';
import { keywordIn, requireField } from '../kit/search/request';
import type { PlatformWriter, Reader } from '../kit/store/collection';
import type { Store } from '../kit/store/store';
import type { OrgTelemetry } from '../kit/telemetry';
import type { OrgWorld } from '../kit/world';
import { conditionOfIndicator, fieldsOfIndicator, hitDescriber } from '../watchlists/indicators';
import { conditionOfQuarry, type Quarry } from './hunt-plan';
import { hunts, shareHunt } from './hunts';
import { suppress } from './suppression';

export const HUNT_TASK = { type: 'threat-hunt' };

const IOCS_PER_PASS = 100;
const NEWEST_FIRST = [
  { field: requireField(processCatalogue, 'device_timestamp'), descending: true },
];

export interface HuntRun extends Quarry {
  providerKey: string;
  huntId: string;
  /** The report's, for ATT&CK. */
  tags: string[];
}

interface Match {
  process: ProcessRow;
  /** The first of the hunt's IOCs that it meets. */
  ioc: Indicator;
}

export function huntTask(store: Store): TaskType<HuntRun> {
  return {
    ...HUNT_TASK,
    async run(run, org) {
      const finish = await runHunt(store, org, run, org.clock.now());
      return (_, { platform }) => finish(platform);
    },
  };
}

/** Raises the alerts, which is safe to repeat, and returns what marks the customer as done. */
export async function runHunt(
  store: Store,
  org: OrgWorld,
  run: HuntRun,
  now: number,
): Promise<(platform: PlatformWriter) => void> {
  const { orgKey, telemetry } = org;
  const { providerKey, huntId } = run;
  const results_count = await telemetry.processes.count(conditionOfQuarry(run));
  const matches = results_count > 0 ? await findMatches(telemetry, run) : [];

  const ids = await store.transact((platform) => {
    const [provider, customer] = [platform.org(providerKey), platform.org(orgKey)];
    const hunt = provider.get(hunts, huntId);
    if (!hunt) return [];
    const detections = matches.map((match) => toDetection(customer, orgKey, hunt, run.tags, match));
    const raised = detections
      .filter((detection) => raiseAlert(customer, detection, toIso(now)))
      .flatMap(({ id }) => customer.get(alerts, id) ?? [])
      .map((alert) => customer.put(alerts, { ...alert, mdr_alert: true }));
    if (hunt.apply_suppression_rules) suppress(provider, customer, raised, now);
    return detections.map(({ id }) => id);
  });
  if (ids.length > 0) await org.announce(alertsRaised, { ids });

  return (platform) => {
    const [provider, customer] = [platform.org(providerKey), platform.org(orgKey)];
    const hunt = provider.get(hunts, huntId);
    if (!hunt) return;
    const suppressed = ids.filter(
      (id) => customer.get(alerts, id)?.mdr_workflow?.changed_by_rule_id,
    );
    const outcome = {
      status: 'COMPLETED',
      results_count,
      alert_count: ids.length,
      suppressed_count: suppressed.length,
    } as const;
    const orgs = hunt.orgs.map((row) => (row.org_key === orgKey ? { ...row, ...outcome } : row));
    shareHunt(customer, provider.put(hunts, { ...hunt, orgs }), orgKey);
  };
}

async function findMatches({ processes }: OrgTelemetry, quarry: Quarry): Promise<Match[]> {
  const { indicators } = quarry;
  const found = await processes.select({
    condition: conditionOfQuarry(quarry),
    sort: NEWEST_FIRST,
    rows: MAX_HUNT_ALERTS,
    fields: [...EVIDENCE_FIELDS, ...indicators.flatMap(fieldsOfIndicator)],
  });
  const among = keywordIn(
    processCatalogue,
    'process_guid',
    found.map(({ process_guid }) => process_guid),
  );
  const iocOf = new Map<string, Indicator>();
  for (let start = 0; start < indicators.length; start += IOCS_PER_PASS) {
    const pass = indicators.slice(start, start + IOCS_PER_PASS);
    const hits = await processes.matchEach(among, pass.map(conditionOfIndicator), MAX_HUNT_ALERTS);
    for (const [index, ioc] of pass.entries()) {
      for (const guid of hits[index]?.ids ?? []) iocOf.set(guid, iocOf.get(guid) ?? ioc);
    }
  }
  return found.flatMap((process) => {
    const ioc = iocOf.get(process.process_guid);
    return ioc ? [{ process, ioc }] : [];
  });
}

function toDetection(
  records: Reader,
  orgKey: string,
  hunt: Hunt,
  tags: string[],
  { process, ioc }: Match,
): Detection {
  return {
    ...OBSERVED,
    ...processEvidence(process, records.get(devices, process.device_id ?? 0)),
    id: uuidOf(orgKey, hunt.id, process.process_guid),
    org_key: orgKey,
    type: 'WATCHLIST',
    severity: hunt.severity,
    reason: `${programOf(process)} matched the hunt “${hunt.name}”`,
    reason_code: uuidOf(hunt.id, ioc.id),
    threat_id: sha256(hunt.id, programOf(process)).slice(0, 32),
    alert_origin: 'MDR_THREAT_HUNT',
    threat_hunt_id: hunt.id,
    threat_hunt_name: hunt.name,
    // The report is the provider's, so its id would mean nothing to the customer.
    watchlists: [],
    report_name: hunt.report_name ?? hunt.name,
    report_description: hunt.report_description,
    report_tags: tags,
    ioc_id: ioc.id,
    ioc_field: ioc.field ?? undefined,
    ioc_hit: hitDescriber(ioc)(process),
    attack_tactic: tacticsAmong(tags)[0],
    attack_technique: techniquesAmong(tags)[0],
    ml_classification_final_verdict: 'NOT_CLASSIFIED',
  };
}
