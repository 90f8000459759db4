import type { Device } from '../../api/inventory/devices';
import { toIso } from '../../api/kit/time-range';
import type { EventRow, ProcessRow } from '../../api/query/telemetry-fields';
import { addTo } from '../kit/lists';
import {
  deviceFields,
  processGuid,
  withActivity,
  type TypedActivity,
} from '../telemetry/process-rows';
import { Ledger, startOf, type KnownProcess } from './ledger';
import { isIdentifiable, type Sighting } from './sighting';

export interface HostImport {
  orgKey: string;
  importId: number;
  now: number;
  device: Device;
  /** The records that are not stored yet. */
  sightings: readonly Sighting[];
  /** The device's processes from earlier imports. */
  stored: readonly ProcessRow[];
}

export interface Assembly {
  /** New processes, and stored ones that the records add to. */
  processes: ProcessRow[];
  events: EventRow[];
  newProcessCount: number;
}

interface Deed {
  sighting: Sighting;
  activity: TypedActivity;
  child?: KnownProcess;
}

/** What one host's new records say, by process. */
interface Story {
  /** Each process that is mentioned, with the record that tells most about it. */
  mentioned: Map<KnownProcess, Sighting>;
  parents: Map<KnownProcess, KnownProcess>;
  deeds: Map<KnownProcess, Deed[]>;
}

/** Turns one host's records into one row for each real process, with its events. */
export function assembleHost(host: HostImport): Assembly {
  const story = follow(host);
  const guidOf = guidAllocator(host);
  const backend_timestamp = toIso(host.now);
  const assembly: Assembly = { processes: [], events: [], newProcessCount: 0 };

  for (const [process, { recordId }] of story.mentioned) {
    const deeds = story.deeds.get(process) ?? [];
    const parent = story.parents.get(process);
    const row: ProcessRow = {
      ...deviceFields(host.device),
      ...process.facts,
      ...(parent && parentFields(parent, guidOf(parent))),
      source_record_id: recordId,
      ...process.stored,
      ...identityFields(process),
      org_id: host.orgKey,
      data_origin: 'IMPORTED',
      process_guid: guidOf(process),
      import_id: [...(process.stored?.import_id ?? []), host.importId],
      backend_timestamp,
      ingress_time: host.now,
    };
    assembly.processes.push(
      withActivity(
        row,
        deeds.map(({ activity }) => activity),
      ),
    );
    if (!process.stored) assembly.newProcessCount++;

    for (const { sighting, activity, child } of deeds) {
      assembly.events.push({
        ...activity,
        event_guid: sighting.recordId,
        event_timestamp: toIso(sighting.time),
        backend_timestamp,
        process_guid: row.process_guid,
        process_pid: process.pid,
        childproc_process_guid: child && guidOf(child),
        source_record_id: sighting.recordId,
      });
    }
  }
  return assembly;
}

/** Creations are settled first, Sysmon's before the Security log's: files come in any order. */
function follow({ sightings, stored }: HostImport): Story {
  const ledger = new Ledger(stored);
  const story: Story = { mentioned: new Map(), parents: new Map(), deeds: new Map() };
  const note = (process: KnownProcess, sighting: Sighting): KnownProcess => {
    if (!story.mentioned.has(process)) story.mentioned.set(process, sighting);
    return process;
  };
  const inOrder = sightings.toSorted((a, b) => a.time - b.time);

  const births = new Map<Sighting, KnownProcess>();
  for (const source of ['SYSMON', 'SECURITY']) {
    for (const sighting of inOrder) {
      if (sighting.kind !== 'created' || sighting.source !== source) continue;
      const isRepeat = (process: KnownProcess): boolean =>
        story.mentioned.has(process) || process.stored?.process_start_time !== undefined;
      const process = ledger.created(sighting.process, sighting.source, sighting.time);
      if (!isRepeat(process)) births.set(sighting, process);
      note(process, sighting);
    }
  }

  for (const sighting of inOrder) {
    const child = births.get(sighting);
    if (sighting.kind === 'created') {
      if (!child || !isIdentifiable(sighting.parent)) continue;
      const parent = note(ledger.mentioned(sighting.parent, sighting.time), sighting);
      story.parents.set(child, parent);
      addTo(story.deeds, parent, { sighting, activity: childActivity(child), child });
      continue;
    }
    const process = note(ledger.mentioned(sighting.process, sighting.time), sighting);
    if (sighting.kind === 'ended') {
      process.endedAt ??= sighting.time;
      continue;
    }
    addTo(story.deeds, process, { sighting, activity: sighting.activity });
    if (sighting.target && isIdentifiable(sighting.target)) {
      note(ledger.mentioned(sighting.target, sighting.time), sighting);
    }
  }
  return story;
}

/** A stored process keeps its GUID, which alerts and links already name. */
function guidAllocator({ orgKey, device, stored }: HostImport): (process: KnownProcess) => string {
  const taken = new Set(stored.map(({ process_guid }) => process_guid));
  const given = new Map<KnownProcess, string>();
  return (process) => {
    let guid = process.stored?.process_guid ?? given.get(process);
    const parts = { orgKey, deviceId: device.id, pid: process.pid ?? 0, time: startOf(process) };
    for (let serial = 0; guid === undefined; serial++) {
      const candidate = processGuid({ ...parts, serial });
      if (!taken.has(candidate)) guid = candidate;
    }
    taken.add(guid);
    given.set(process, guid);
    return guid;
  };
}

function identityFields(process: KnownProcess): Partial<ProcessRow> & { device_timestamp: string } {
  const { pid, startedAt, endedAt } = process;
  return {
    process_name: process.image,
    process_pid: pid === undefined ? undefined : [pid],
    device_timestamp: toIso(startOf(process)),
    process_start_time: startedAt === undefined ? undefined : toIso(startedAt),
    process_end_time: endedAt === undefined ? undefined : toIso(endedAt),
    process_terminated: endedAt === undefined ? undefined : true,
    source_guid: process.guids,
    source_creation: process.creations,
  };
}

function parentFields(parent: KnownProcess, parent_guid: string): Partial<ProcessRow> {
  const { process_cmdline, process_hash } = { ...parent.facts, ...parent.stored };
  return {
    parent_guid,
    parent_name: parent.image,
    parent_pid: parent.pid,
    parent_cmdline: process_cmdline?.[0],
    parent_hash: process_hash,
  };
}

function childActivity({ image, facts }: KnownProcess): TypedActivity {
  return {
    event_type: 'childproc',
    childproc_name: image,
    childproc_cmdline: facts.process_cmdline?.[0],
    childproc_username: facts.process_username?.[0],
  };
}
