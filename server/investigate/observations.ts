// Observations: what a detector found, what an alert was raised for, and what else the process did.
import type { Alert } from '../../api/alerts/alerts';
import { allOf, anyOf, type Condition } from '../../api/query/condition';
import { valuesOf } from '../../api/query/fields';
import type { ObservationRow } from '../../api/query/observation-fields';
import {
  activityFields,
  eventCatalogue,
  processCatalogue,
  type EventRow,
  type ProcessRow,
} from '../../api/query/telemetry-fields';
import { alerts, type StoredAlert } from '../alerts/alerts';
import { alertsRaised } from '../alerts/raised';
import { uuidOf } from '../kit/hashing';
import { flatMapPaced } from '../kit/pacing';
import { toPredicate } from '../kit/search/predicate';
import { queryCondition } from '../kit/search/query';
import { keywordIn, requireField } from '../kit/search/request';
import type { OrgTelemetry } from '../kit/telemetry';
import type { OrgWorld } from '../kit/world';
import { telemetryArrived } from '../telemetry/arrival';
import { fileNameOf } from '../telemetry/process-rows';
import { DETECTORS } from './detectors';

const BATCH = 5000;
const EVENTS_PER_PROCESS = 20;

const TYPE_OF_ALERT: Record<Alert['type'], string> = {
  CB_ANALYTICS: 'CB_ANALYTICS',
  WATCHLIST: 'INDICATOR_OF_ATTACK',
  DEVICE_CONTROL: 'CONTEXTUAL_ACTIVITY',
  HOST_BASED_FIREWALL: 'HOST_BASED_FIREWALL',
  INTRUSION_DETECTION_SYSTEM: 'INTRUSION_DETECTION_SYSTEM',
  CONTAINER_RUNTIME: 'NETWORK_TRAFFIC_ANALYSIS',
};

/** Module loads are too many, and say too little, to be context. */
const DEEDS: Partial<Record<string, string>> = {
  childproc: 'started',
  crossproc: 'opened',
  filemod: 'changed',
  netconn: 'connected with',
  regmod: 'changed',
  scriptload: 'ran',
};

const detectors = DETECTORS.map((detector) => {
  const condition = queryCondition(detector.query, processCatalogue);
  const matches = toPredicate<ProcessRow>(condition, (row, field) =>
    valuesOf(Reflect.get(row, field)),
  );
  return { detector, condition, matches };
});

/** Of a process's lists of activity, only those that a detector reads are loaded. */
const PROCESS_FIELDS = [
  ...Object.keys(processCatalogue.fields).filter((name) => !(name in activityFields)),
  ...detectors.flatMap(({ condition }) => fieldsIn(condition)),
];

export const detectOnArrival = telemetryArrived.listen(async ({ telemetry }, { processes }) => {
  const condition = allOf([processes, anyOf(detectors.map((each) => each.condition))]);
  for (let start = 0, isLast = false; !isLast; start += BATCH) {
    const found = await telemetry.processes.select({
      condition,
      fields: PROCESS_FIELDS,
      start,
      rows: BATCH,
    });
    if (found.length > 0)
      await telemetry.write({ observations: await flatMapPaced(found, findingsOf) });
    isLast = found.length < BATCH;
  }
});

export const observeAlerts = alertsRaised.listen(async (org, { ids }) => {
  for (let start = 0; start < ids.length; start += BATCH) {
    await observe(
      org,
      ids.slice(start, start + BATCH).flatMap((id) => org.records.get(alerts, id) ?? []),
    );
  }
});

/** Ids are derived, so what was observed of a process before is rewritten with its new alerts. */
async function observe({ telemetry }: OrgWorld, raised: StoredAlert[]): Promise<void> {
  const tags = raised.flatMap(({ id, process_guid }) =>
    process_guid ? [{ process_guid, alert_id: [id] }] : [],
  );
  await telemetry.tag(tags);
  const guids = [...new Set(tags.map(({ process_guid }) => process_guid))];
  const condition = keywordIn(processCatalogue, 'process_guid', guids);
  const processes = await telemetry.processes.select({ condition, fields: PROCESS_FIELDS });
  const byGuid = new Map<string | undefined, ProcessRow>(
    processes.map((process) => [process.process_guid, process]),
  );

  const context = await flatMapPaced(await latestEvents(telemetry, guids), (event) => {
    const process = byGuid.get(event.process_guid);
    return process ? [contextOf(process, event)] : [];
  });
  const causes = await flatMapPaced(raised, (alert) => [
    causeOf(alert, byGuid.get(alert.process_guid)),
  ]);
  const findings = await flatMapPaced(processes, findingsOf);
  await telemetry.write({ observations: [...causes, ...context, ...findings] });
}

async function latestEvents({ events }: OrgTelemetry, guids: string[]): Promise<EventRow[]> {
  const { groups } = await events.group({
    condition: allOf([
      keywordIn(eventCatalogue, 'process_guid', guids),
      keywordIn(eventCatalogue, 'event_type', Object.keys(DEEDS)),
    ]),
    by: [requireField(eventCatalogue, 'process_guid')],
    rows: guids.length,
    idsPerGroup: EVENTS_PER_PROCESS,
  });
  return events.select({
    condition: keywordIn(
      eventCatalogue,
      'event_guid',
      groups.flatMap(({ ids }) => ids),
    ),
  });
}

function findingsOf(process: ProcessRow): ObservationRow[] {
  return detectors
    .filter(({ matches }) => matches(process))
    .map(({ detector }) => ({
      ...about(process),
      observation_id: uuidOf(detector.id, process.process_guid),
      observation_type: detector.observationType,
      observation_description: detector.name,
      event_id: process.process_guid,
      rule_id: detector.id,
      attack_tactic: detector.tactic,
      attack_technique: detector.technique,
    }));
}

function causeOf(alert: StoredAlert, process: ProcessRow | undefined): ObservationRow {
  const { data_origin, device_id, device_name, device_os, process_name, process_sha256 } = alert;
  return {
    ...(process
      ? about(process)
      : {
          org_id: alert.org_key,
          data_origin,
          device_id,
          device_name,
          device_os,
          process_name,
          process_sha256,
        }),
    device_timestamp: alert.last_event_timestamp,
    observation_id: uuidOf('alert', alert.id),
    observation_type: TYPE_OF_ALERT[alert.type],
    observation_description: alert.reason,
    alert_id: [alert.id],
    event_id: alert.primary_event_id,
    rule_id: alert.report_id,
    sensor_action: alert.sensor_action,
    attack_tactic: alert.attack_tactic,
    attack_technique: alert.attack_technique,
  };
}

function contextOf(process: ProcessRow, event: EventRow): ObservationRow {
  const object =
    event.childproc_name ??
    event.crossproc_name ??
    event.filemod_name ??
    event.regmod_name ??
    event.scriptload_name ??
    event.netconn_domain ??
    event.netconn_remote_ipv4 ??
    event.netconn_remote_ipv6;
  const deed =
    event.netconn_action === 'ACTION_DNS_QUERY' ? 'looked up' : DEEDS[event.event_type ?? ''];
  return {
    ...about(process),
    ...event,
    import_id: process.import_id,
    process_pid: process.process_pid,
    device_timestamp: event.event_timestamp,
    observation_id: uuidOf('event', event.event_guid),
    observation_type: 'CONTEXTUAL_ACTIVITY',
    observation_description: `${fileNameOf(process.process_name ?? 'A process')} ${deed} ${object ?? 'something unnamed'}`,
    event_id: event.event_guid,
  };
}

function about(process: ProcessRow): Omit<ProcessRow, keyof typeof activityFields> {
  const entries = Object.entries(process).filter(([name]) => !(name in activityFields));
  return Object.fromEntries(entries) as ProcessRow;
}

function fieldsIn(condition: Condition): string[] {
  if ('conditions' in condition) return condition.conditions.flatMap(fieldsIn);
  return 'condition' in condition ? fieldsIn(condition.condition) : [condition.field.name];
}
