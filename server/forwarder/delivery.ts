// What arrives is queued in batches, and a batch leaves the queue only once its file is written.
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ForwardedType } from '../../api/forwarder/configs';
import { ApiError } from '../../api/kit/errors';
import { MINUTE, toIso } from '../../api/kit/time-range';
import type { Condition } from '../../api/query/condition';
import { eventCatalogue, processCatalogue } from '../../api/query/telemetry-fields';
import { alerts, presentAlert } from '../alerts/alerts';
import { alertsRaised } from '../alerts/raised';
import { groupBy } from '../kit/lists';
import { isScheduled, scheduleTask, type TaskEnding, type TaskType } from '../kit/schedule/task';
import { keywordIn } from '../kit/search/request';
import type { Reader, Writer } from '../kit/store/collection';
import type { OrgTelemetry } from '../kit/telemetry';
import type { OrgWorld } from '../kit/world';
import { telemetryArrived } from '../telemetry/arrival';
import type { Destinations } from './destinations';
import { linesOf } from './event-lines';
import { batches, batchesOf, forwarders, type Batch, type StoredForwarder } from './records';
import { compileFilters, type Line } from './schemas';

export const DELIVERY_TASK = { type: 'forwarder-delivery' };

const IDS_PER_FILE = 500;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 5 * MINUTE;

export const forwardAlerts = alertsRaised.listen(async (org, { ids }) => {
  if (listening(org.records, 'alert').length > 0) await queueForAll(org, 'alert', ids);
});

export const forwardTelemetry = telemetryArrived.listen(async (org, { processes }) => {
  if (listening(org.records, 'endpoint.event').length === 0) return;
  await queueForAll(org, 'endpoint.event', await guidsOf(org.telemetry, processes));
});

export async function guidsOf(telemetry: OrgTelemetry, condition: Condition): Promise<string[]> {
  return (await telemetry.processes.select({ condition, fields: [] })).map(
    ({ process_guid }) => process_guid,
  );
}

export function queue(
  records: Writer,
  forwarderId: string,
  ids: readonly string[],
  now: number,
): void {
  for (let start = 0; start < ids.length; start += IDS_PER_FILE) {
    const part = ids.slice(start, start + IDS_PER_FILE);
    records.put(batches, {
      id: records.nextId(batches),
      forwarderId,
      uuid: randomUUID(),
      queuedAt: now,
      ids: part,
    });
  }
  if (!isScheduled(records, DELIVERY_TASK, forwarderId)) deliverAt(records, forwarderId, now);
}

export function deliverAt(records: Writer, id: string, dueAt: number): void {
  if (records.get(forwarders, id)?.enabled && batchesOf(records, id).length > 0)
    scheduleTask(records, DELIVERY_TASK, { key: id, dueAt, input: id });
}

export function deliveryTask(destinations: Destinations, publicUrl: string): TaskType<string> {
  return {
    ...DELIVERY_TASK,
    async run(id, org) {
      const forwarder = org.records.get(forwarders, id);
      const [batch] = batchesOf(org.records, id);
      if (!forwarder?.enabled || !batch) return (records, { now }) => deliverAt(records, id, now);
      const lines =
        forwarder.type === 'alert'
          ? batch.ids
              .flatMap((alertId) => org.records.get(alerts, alertId) ?? [])
              .map((alert) => presentAlert(alert, publicUrl))
          : await eventLines(org, forwarder, batch);
      try {
        const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
        if (lines.length > 0)
          await destinations.put(
            forwarder,
            nameOf(batch, org.orgKey),
            new Uint8Array(await promisify(gzip)(text)),
          );
        return delivered(batch, lines.length);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        return failed(id, error);
      }
    },
  };
}

function listening(records: Reader, wanted: ForwardedType): StoredForwarder[] {
  return records.all(forwarders).filter(({ type, enabled }) => enabled && type === wanted);
}

function queueForAll(org: OrgWorld, type: ForwardedType, ids: readonly string[]): Promise<void> {
  return org.transact((records) => {
    for (const { id } of listening(records, type)) queue(records, id, ids, org.clock.now());
  });
}

async function eventLines(
  { telemetry, orgKey }: OrgWorld,
  forwarder: StoredForwarder,
  { ids }: Batch,
): Promise<Line[]> {
  const processes = await telemetry.processes.select({
    condition: keywordIn(processCatalogue, 'process_guid', ids),
  });
  const events = await telemetry.events.select({
    condition: keywordIn(eventCatalogue, 'process_guid', ids),
  });
  const byProcess = groupBy(events, ({ process_guid }) => process_guid);
  const version = forwarder.current_version;
  return processes
    .flatMap((process) =>
      linesOf(process, byProcess.get(process.process_guid) ?? [], orgKey, version),
    )
    .filter(compileFilters(forwarder.filters, version));
}

function nameOf({ uuid, queuedAt }: Batch, orgKey: string): string {
  const numbers = toIso(queuedAt).split(/\D/).map(Number);
  const parts = ['year', 'month', 'day', 'hour', 'minute', 'second'].map(
    (unit, index) => `${unit}=${numbers[index]}`,
  );
  return [`org_key=${orgKey}`, ...parts, `${uuid}.jsonl.gz`].join('/');
}

function delivered({ id, forwarderId }: Batch, lines: number): TaskEnding {
  return (records, { now }) => {
    const forwarder = records.get(forwarders, forwarderId);
    if (!forwarder) return;
    records.remove(batches, id);
    const lines_delivered = forwarder.progress.lines_delivered + lines;
    const progress = { lines_delivered, last_delivery_time: toIso(now), last_error: null };
    if (lines > 0) records.put(forwarders, { ...forwarder, progress, failures: 0 });
    deliverAt(records, forwarderId, now);
  };
}

function failed(id: string, { code, message }: ApiError): TaskEnding {
  return (records, { now }) => {
    const forwarder = records.get(forwarders, id);
    if (!forwarder) return;
    const { progress, failures } = forwarder;
    const last_error = { error_code: code, message, time: toIso(now) };
    records.put(forwarders, {
      ...forwarder,
      progress: { ...progress, last_error },
      failures: failures + 1,
    });
    deliverAt(records, id, now + Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
  };
}
