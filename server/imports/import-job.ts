import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Device } from '../../api/inventory/devices';
import type { ImportSummary } from '../../api/jobs/payloads';
import { toIso } from '../../api/kit/time-range';
import { match, type Condition } from '../../api/query/condition';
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
  const sightings = entries.map(({ sighting }) => sighting);
  if (input.endAt !== undefined) {
    const shift = input.endAt - Date.parse(spanOf(sightings).end);
    for (const sighting of sightings) sighting.time += shift;
  }

  const fresh = await withoutDuplicates(org, entries);
  const freshByHost = groupBy(
    fresh.map(({ sighting }) => sighting),
    hostKey,
  );
  const hosts =
    input.plan?.hosts ??
    (await org.transact((records) =>
      [...groupBy(sightings, hostKey)].map(([key, seen]) => {
        const { start: firstSeen, end: lastSeen } = spanOf(seen);
        return deviceForRecordedHost(records, { name: seen[0]?.host ?? key, firstSeen, lastSeen });
      }),
    ));

  const assemblies: Assembly[] = [];
  for (const device of hosts) {
    const news = freshByHost.get(device.name.toLowerCase());
    if (!news) continue;
    const condition = withNumber('device_id', device.id);
    const stored = await org.telemetry.processes.select({ condition });
    const now = org.clock.now();
    assemblies.push(
      assembleHost({ orgKey: org.orgKey, importId, now, device, sightings: news, stored }),
    );
  }
  const events = assemblies.flatMap((assembly) => assembly.events);

  const summary = input.plan?.summary ?? {
    records: recordCount,
    processes: assemblies.reduce((sum, { newProcessCount }) => sum + newProcessCount, 0),
    events: events.length,
    auth_events: 0,
    alerts: 0,
    duplicates: entries.length - fresh.length,
    skipped,
    devices: hosts.map(({ id, name }) => ({ id, name })),
    time_span: spanOf(sightings),
  };
  await org.transact((records) => run.remember(records, { ...input, plan: { hosts, summary } }));
  await org.telemetry.write({
    processes: assemblies.flatMap((assembly) => assembly.processes),
    events,
    sources: fresh.map(({ sighting, line }) => ({
      id: sighting.recordId,
      import_id: importId,
      file: wellFormed(input.name),
      line: line.number,
      text: line.text,
    })),
  });
  // Last, so that a failed import leaves no device without its processes.
  await org.transact((records) => hosts.map((device) => records.put(devices, device)));
  return summary;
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

function spanOf(sightings: readonly Sighting[]): { start: string; end: string } {
  const times = sightings.map(({ time }) => time);
  return {
    start: toIso(times.reduce((earliest, time) => Math.min(earliest, time))),
    end: toIso(times.reduce((latest, time) => Math.max(latest, time))),
  };
}

function withNumber(field: string, value: number): Condition {
  return match(requireField(processCatalogue, field), { kind: 'between', min: value, max: value });
}
