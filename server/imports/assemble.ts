// Turns stories into one row for each real process, with its events.
import { toIso } from '../../api/kit/time-range';
import type { AuthEventRow } from '../../api/query/auth-fields';
import type { EventRow, ProcessRow } from '../../api/query/telemetry-fields';
import { addTo } from '../kit/lists';
import { paced } from '../kit/pacing';
import {
  deviceFields,
  processGuid,
  withActivity,
  type TypedActivity,
} from '../telemetry/process-rows';
import type { ImportedAlert } from './imported-alerts';
import { identityOf, startOf, type KnownProcess } from './ledger';
import type { Story } from './story';

interface Context {
  orgKey: string;
  importId: number;
  now: number;
  shiftMs: number;
  /** The stored processes that the stories add to, by GUID. */
  stored: ReadonlyMap<string, ProcessRow>;
}

export interface Assembly {
  batch: { processes: ProcessRow[]; events: EventRow[]; authEvents: AuthEventRow[] };
  alerts: ImportedAlert[];
  newProcessCount: number;
}

export async function assemble(context: Context, stories: readonly Story[]): Promise<Assembly> {
  const assembly: Assembly = {
    batch: { processes: [], events: [], authEvents: [] },
    alerts: [],
    newProcessCount: 0,
  };
  for await (const story of paced(stories)) {
    const cast = new Cast(context, story);
    const deeds = await addScenes(assembly, cast);
    for await (const process of paced(story.mentioned.keys())) {
      assembly.batch.processes.push(withActivity(cast.rowOf(process), deeds.get(process) ?? []));
      if (!process.storedGuid) assembly.newProcessCount++;
    }
  }
  return assembly;
}

/** Adds each record's event, logon or alert. Returns what each process did. */
async function addScenes(
  { batch, alerts }: Assembly,
  cast: Cast,
): Promise<Map<KnownProcess, TypedActivity[]>> {
  const { story, context, origin } = cast;
  const deeds = new Map<KnownProcess, TypedActivity[]>();
  for await (const { sighting, process, isBirth } of paced(story.scenes)) {
    const { recordId, time } = sighting;
    const process_guid = process && cast.guidOf(process);
    const parent = process && story.parents.get(process)?.process;
    const addEvent = (actor: KnownProcess, activity: TypedActivity, childGuid?: string): void => {
      addTo(deeds, actor, activity);
      batch.events.push({
        event_guid: recordId,
        event_timestamp: toIso(time),
        backend_timestamp: origin.backend_timestamp,
        device_id: story.device.id,
        import_id: context.importId,
        process_guid: cast.guidOf(actor),
        process_pid: actor.pid,
        childproc_process_guid: childGuid,
        source_record_id: recordId,
        ...activity,
      });
    };

    if (process && parent && isBirth) addEvent(parent, childActivity(process), process_guid);
    if (process && sighting.kind === 'acted') addEvent(process, sighting.activity);
    if (sighting.kind === 'authenticated') {
      batch.authEvents.push({
        ...origin,
        ...sighting.logon,
        event_id: recordId,
        device_timestamp: toIso(time),
        import_id: [context.importId],
        source_record_id: recordId,
        process_guid,
        process_name: process?.image,
        process_pid: pidList(process),
      });
    }
    if (sighting.kind === 'alerted') {
      const parent_guid = parent && cast.guidOf(parent);
      const links = { device_id: story.device.id, process_guid, parent_guid };
      alerts.push({ alert: sighting.alert, shiftMs: context.shiftMs, links });
    }
  }
  return deeds;
}

/** The processes of one story, as rows. */
class Cast {
  readonly origin: Omit<Partial<ProcessRow>, 'device_timestamp'>;
  private readonly newGuids = new Map<KnownProcess, string>();

  constructor(
    readonly context: Context,
    readonly story: Story,
  ) {
    const { orgKey, now } = context;
    this.origin = {
      ...deviceFields(story.device),
      org_id: orgKey,
      data_origin: 'IMPORTED',
      backend_timestamp: toIso(now),
      ingress_time: now,
    };
  }

  /** A stored process keeps its GUID, which alerts and links already name. */
  guidOf(process: KnownProcess): string {
    const known = process.storedGuid ?? this.newGuids.get(process);
    if (known) return known;
    const { device, takenGuids } = this.story;
    const parts = {
      orgKey: this.context.orgKey,
      deviceId: device.id,
      pid: process.pid ?? 0,
      time: startOf(process),
    };
    for (let serial = 0; ; serial++) {
      const guid = processGuid({ ...parts, serial });
      if (takenGuids.has(guid)) continue;
      takenGuids.add(guid);
      this.newGuids.set(process, guid);
      return guid;
    }
  }

  rowOf(process: KnownProcess): ProcessRow {
    const stored = this.storedRowOf(process);
    const { startedAt, endedAt } = process;
    const sighting = this.story.mentioned.get(process);
    // Fields that follow a spread are added several times slower, so here each stands before it.
    const told = {
      source_record_id: sighting?.recordId,
      ...process.facts,
      ...this.parentFields(process),
    };
    // What is stored stands, unless this is the first full account of the creation.
    const isFuller =
      sighting?.kind === 'created' &&
      sighting.source !== 'SECURITY' &&
      !stored?.source_creation?.includes(sighting.source);
    const known = isFuller
      ? Object.assign({}, stored, withoutGaps(told))
      : Object.assign(told, stored);
    return Object.assign(known, this.origin, {
      process_guid: this.guidOf(process),
      process_name: process.image,
      process_pid: pidList(process),
      device_timestamp: toIso(startOf(process)),
      process_start_time: startedAt === undefined ? undefined : toIso(startedAt),
      process_end_time: endedAt === undefined ? undefined : toIso(endedAt),
      process_terminated: endedAt === undefined ? undefined : true,
      import_id: [...new Set([...(stored?.import_id ?? []), this.context.importId])],
      source_guid: process.guids,
      source_identity: identityOf(this.story.device.id, process),
      source_creation: process.creations,
    });
  }

  private parentFields(child: KnownProcess): Partial<ProcessRow> {
    const link = this.story.parents.get(child);
    if (!link) return {};
    const { process, mention } = link;
    const stored = this.storedRowOf(process);
    const fact = <Name extends keyof ProcessRow>(name: Name): ProcessRow[Name] | undefined =>
      mention.facts?.[name] ?? stored?.[name] ?? process.facts[name];
    return {
      parent_guid: this.guidOf(process),
      parent_name: mention.image ?? process.image,
      parent_pid: process.pid,
      parent_cmdline: fact('process_cmdline')?.[0],
      parent_username: fact('process_username')?.[0],
      parent_hash: fact('process_hash'),
    };
  }

  private storedRowOf({ storedGuid = '' }: KnownProcess): ProcessRow | undefined {
    return this.context.stored.get(storedGuid);
  }
}

function childActivity({ image, facts }: KnownProcess): TypedActivity {
  return {
    event_type: 'childproc',
    childproc_name: image,
    childproc_cmdline: facts.process_cmdline?.[0],
    childproc_username: facts.process_username?.[0],
  };
}

function pidList(process: KnownProcess | undefined): number[] | undefined {
  return process?.pid === undefined ? undefined : [process.pid];
}

function withoutGaps(fields: Partial<ProcessRow>): Partial<ProcessRow> {
  return Object.fromEntries(
    Object.entries<unknown>(fields).filter(([, value]) => value !== undefined),
  );
}
