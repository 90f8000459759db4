import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Device } from '../../api/inventory/devices';
import type { ImportSummary } from '../../api/jobs/payloads';
import { toIso } from '../../api/kit/time-range';
import { anyOf, match, type Condition } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { alerts } from '../alerts/alerts';
import { deviceForRecordedHost, devices } from '../inventory/devices';
import type { JobRun, JobType } from '../kit/jobs/job';
import { groupBy } from '../kit/lists';
import { requireField } from '../kit/search/request';
import type { OrgWorld } from '../kit/world';
import { telemetryArrived } from '../telemetry/arrival';
import { assembleHost, type Assembly } from './assemble';
import { hostKey, readRecording, type Entry } from './recording';
import type { Sighting } from './sighting';
import { wellFormed } from './windows-record';

const RECORDS_PER_PROGRESS_REPORT = 2000;

export interface ImportInput {
  /** The file's name in the uploads folder. */
  upload: string;
  name: string;
  /** When set, the recording is moved so that it ends at this time. */
  endAt?: number;
  /** Kept before the telemetry is written: a resumed run would see its own rows as duplicates. */
  plan?: { hosts: Device[]; summary: ImportSummary };
}

export function importJob(uploadsFolder: string): JobType<ImportInput> {
  return {
    type: 'recording_import',
    waitsAs: 'QUEUED',
    async run(run) {
      const summary = await storeRecording(run, join(uploadsFolder, run.input.upload));
      const processes = withNumber('import_id', run.id);
      const alertsBefore = await countAlerts(run.org, processes);
      await run.org.announce(telemetryArrived, { processes });
      const raised = (await countAlerts(run.org, processes)) - alertsBefore;
      return () => ({ result: { ...summary, alerts: raised } });
    },
    cleanUp: ({ upload }) => rm(join(uploadsFolder, upload), { force: true }),
  };
}

async function storeRecording(run: JobRun<ImportInput>, path: string): Promise<ImportSummary> {
  const { id: importId, org, input } = run;
  const { entries, recordCount, skipped } = await readRecording(path, async (count) => {
    if (count % RECORDS_PER_PROGRESS_REPORT === 0) await run.reportProgress(count);
  });
  const fresh = await withoutDuplicates(org, entries);
  const sightings = entries.map(({ sighting }) => sighting);
  if (input.endAt !== undefined && fresh.length > 0) moveToEndAt(sightings, input.endAt);

  const hosts = input.plan?.hosts ?? (await planDevices(org, sightings));
  const { processes, events, newProcessCount } = await assemble(run, hosts, fresh);
  const summary = input.plan?.summary ?? {
    records: recordCount,
    processes: newProcessCount,
    events: events.length,
    auth_events: 0,
    alerts: 0,
    duplicates: entries.length - fresh.length,
    skipped,
    devices: hosts.map(({ id, name }) => ({ id, name })),
    // An earlier import may have shifted these records, so their own times would mislead.
    time_span: fresh.length > 0 ? spanOf(sightings) : await storedSpan(org, hosts),
  };
  await org.transact((records) => run.remember(records, { ...input, plan: { hosts, summary } }));

  const file = wellFormed(input.name);
  const sources = fresh.map(({ sighting, line: { number: line, text } }) => ({
    id: sighting.recordId,
    import_id: importId,
    file,
    line,
    text,
  }));
  await org.telemetry.write({ processes, events, sources });
  // Last, so that a failed import leaves no device without its processes.
  await org.transact((records) => hosts.map((device) => records.put(devices, device)));
  return summary;
}

function moveToEndAt(sightings: Sighting[], endAt: number): void {
  const shift = endAt - Date.parse(spanOf(sightings).end);
  for (const sighting of sightings) sighting.time += shift;
}

function planDevices(org: OrgWorld, sightings: Sighting[]): Promise<Device[]> {
  return org.transact((records) =>
    [...groupBy(sightings, hostKey)].map(([key, seen]) => {
      const { start: firstSeen, end: lastSeen } = spanOf(seen);
      return deviceForRecordedHost(records, { name: seen[0]?.host ?? key, firstSeen, lastSeen });
    }),
  );
}

async function assemble(
  { id: importId, org }: JobRun<ImportInput>,
  hosts: Device[],
  fresh: Entry[],
): Promise<Assembly> {
  const byHost = groupBy(
    fresh.map(({ sighting }) => sighting),
    hostKey,
  );
  const parts: Assembly[] = [];
  for (const device of hosts) {
    const sightings = byHost.get(device.name.toLowerCase());
    if (!sightings) continue;
    const stored = await org.telemetry.processes.select({
      condition: withNumber('device_id', device.id),
    });
    parts.push(
      assembleHost({
        orgKey: org.orgKey,
        importId,
        now: org.clock.now(),
        device,
        sightings,
        stored,
      }),
    );
  }
  return {
    processes: parts.flatMap(({ processes }) => processes),
    events: parts.flatMap(({ events }) => events),
    newProcessCount: parts.reduce((sum, { newProcessCount }) => sum + newProcessCount, 0),
  };
}

async function storedSpan(org: OrgWorld, hosts: Device[]): Promise<ImportSummary['time_span']> {
  const condition = anyOf(hosts.map(({ id }) => withNumber('device_id', id)));
  const stored = await org.telemetry.processes.select({ condition, fields: [] });
  return spanOf(stored.map(({ device_timestamp }) => ({ time: Date.parse(device_timestamp) })));
}

async function withoutDuplicates(org: OrgWorld, entries: Entry[]): Promise<Entry[]> {
  const seen = await org.telemetry.findSourceIds(entries.map(({ sighting }) => sighting.recordId));
  const fresh: Entry[] = [];
  for (const entry of entries) {
    if (!seen.has(entry.sighting.recordId)) fresh.push(entry);
    seen.add(entry.sighting.recordId);
  }
  return fresh;
}

async function countAlerts(org: OrgWorld, condition: Condition): Promise<number> {
  const processes = await org.telemetry.processes.select({ condition, fields: [] });
  const guids = new Set(processes.map(({ process_guid }) => process_guid));
  return org.records.all(alerts).filter(({ process_guid = '' }) => guids.has(process_guid)).length;
}

function spanOf(moments: readonly { time: number }[]): ImportSummary['time_span'] {
  const times = moments.map(({ time }) => time);
  return {
    start: toIso(times.reduce((earliest, time) => Math.min(earliest, time))),
    end: toIso(times.reduce((latest, time) => Math.max(latest, time))),
  };
}

function withNumber(field: string, value: number): Condition {
  return match(requireField(processCatalogue, field), { kind: 'between', min: value, max: value });
}
