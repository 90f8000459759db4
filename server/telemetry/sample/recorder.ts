import { MINUTE, toIso } from '../../../api/kit/time-range';
import type { EventRow, ProcessRow } from '../../../api/query/telemetry-fields';
import { binaryAt, residentPid } from '../../fleet/binaries';
import { accountOf, userOf, type SimulatedDevice } from '../../inventory/devices';
import type { SeededRandom } from '../../kit/random';
import type { TelemetryBatch } from '../../kit/telemetry';
import type { OrgWorld } from '../../kit/world';
import { Guard } from '../../policies/enforcement/guard';
import { prevailing, stops, type Verdict } from '../../policies/enforcement/verdicts';
import type { Watch } from '../../policies/enforcement/watch';
import type { Sighting } from '../../policies/uploads';
import type { Intervention } from '../interventions';
import {
  deviceFields,
  fileNameOf,
  processGuid,
  withActivity,
  type TypedActivity,
} from '../process-rows';
import type { Run } from './programs';
import { commandLineOf, deedsOf } from './run-deeds';
import { leavesTraces, type Trace } from './traces';

/** Runs start at least this long ago, so that their children and reports are in the past too. */
export const SETTLING_MS = 3 * MINUTE;

interface Parent {
  /** With `{user}` not filled in. */
  path: string;
  watch: Watch;
  fields: Pick<ProcessRow, `parent_${'guid' | 'name' | 'pid' | 'cmdline' | 'hash'}`>;
}

/** A process that an earlier run left running. */
export interface RunningParent {
  /** With `{user}` not filled in. */
  path: string;
  pid: number;
  cmdline: string;
  process_guid?: string;
}

interface Place {
  device: SimulatedDevice;
  time: number;
  parent: Parent;
}

/** A process that has been judged at its start. */
interface Started {
  process: ProcessRow;
  watch: Watch;
  /** What kept it from starting, and whether that also ends its parent. */
  refusal?: Verdict;
  endsParent: boolean;
}

interface Conduct {
  /** Those that were refused have a `sensor_action`. */
  events: EventRow[];
  /** When the sensor ended the process, if it did. */
  endTime?: number;
}

/**
 * Plays runs on simulated devices, under the policies and lists as they are when it is made, and
 * collects what their sensors would send. `storeRecording` then stores it.
 */
export class Recorder implements TelemetryBatch {
  readonly processes: ProcessRow[] = [];
  readonly events: EventRow[] = [];
  readonly traces: Trace[] = [];
  readonly interventions: Intervention[] = [];
  /** The first run of each binary under each policy. */
  readonly sightings = new Map<Watch, Sighting>();
  /** Scales the time between one deed and the next. */
  pace = 1;
  private readonly orgKey: string;
  private readonly guard: Guard;

  constructor(
    { orgKey, records }: Pick<OrgWorld, 'orgKey' | 'records'>,
    public random: SeededRandom,
    private readonly reportingDelayMs = 20_000,
  ) {
    this.orgKey = orgKey;
    this.guard = new Guard(records);
  }

  /** A parent that is only a path has run since the device registered. */
  play(device: SimulatedDevice, time: number, from: string | RunningParent, run: Run): void {
    const parent =
      typeof from === 'string' ? this.resident(device, from) : this.running(device, from);
    this.record(run, { device, time, parent });
  }

  private running(
    device: SimulatedDevice,
    { path, pid, cmdline, process_guid }: RunningParent,
  ): Parent {
    const fields = {
      parent_guid: process_guid,
      parent_name: withUser(path, device).toLowerCase(),
      parent_pid: pid,
      parent_cmdline: cmdline,
    };
    return { path, watch: this.watch({ path }, device), fields };
  }

  private resident(device: SimulatedDevice, path: string): Parent {
    const pid = residentPid(path);
    const time = Date.parse(device.registered_time);
    const parent_guid = processGuid({ orgKey: this.orgKey, deviceId: device.id, pid, time });
    return {
      path,
      watch: this.watch({ path }, device),
      fields: { parent_guid, parent_name: path.toLowerCase(), parent_pid: pid },
    };
  }

  private record(run: Run, place: Place): Started {
    const before = this.interventions.length;
    const started = this.start(run, place);
    const { watch, refusal } = started;
    const { events, endTime }: Conduct = refusal
      ? { events: [], endTime: place.time }
      : this.act(run, place, started);

    const process = withActivity(started.process, events as TypedActivity[]);
    if (refusal) process.sensor_action = [refusal.action];
    if (endTime !== undefined)
      Object.assign(process, { process_terminated: true, process_end_time: toIso(endTime) });
    if (watch.isReported || this.interventions.length > before) {
      this.processes.push(process);
      this.events.push(...events);
    }
    if (leavesTraces(run)) {
      // Its own events come first, in the order of its activity.
      const activity = run.activity?.filter((_, at) => events[at] && !events[at].sensor_action);
      const keepsRunning = run.keepsRunning && endTime === undefined;
      this.traces.push({ device: place.device, run: { ...run, activity, keepsRunning }, process });
    }
    return started;
  }

  private start(run: Run, { device, time, parent }: Place): Started {
    const deeds = deedsOf(run, parent.path);
    const watch = this.watch(run, device, parent.watch);
    const ofParent = parent.watch.judge(deeds.launch, device);
    const verdicts = prevailing([...ofParent, ...watch.judge(deeds.start, device)]);

    const { sha256, md5, publisher } = run.binary ?? binaryAt(run.path);
    const path = withUser(run.path, device);
    const pid = run.pid ?? this.random.between(500, 5000) * 4;
    const cmdline = commandLineOf(watch.terms.hidesArguments ? { path: run.path } : run);
    const process: ProcessRow = {
      org_id: this.orgKey,
      data_origin: 'SIMULATED',
      process_guid: processGuid({ orgKey: this.orgKey, deviceId: device.id, pid, time }),
      process_name: path.toLowerCase(),
      process_pid: [pid],
      process_cmdline: [withUser(cmdline, device)],
      process_username: [accountOf(device, run.asSystem ?? false)],
      process_start_time: toIso(time),
      device_timestamp: toIso(time),
      backend_timestamp: toIso(time + this.reportingDelayMs),
      ingress_time: time + this.reportingDelayMs,
      process_sha256: sha256,
      process_hash: md5 ? [md5, sha256] : [sha256],
      process_original_filename: fileNameOf(run.path),
      process_publisher: publisher ? [publisher] : undefined,
      process_publisher_state: [`FILE_SIGNATURE_STATE_${publisher ? 'SIGNED' : 'NOT_SIGNED'}`],
      process_effective_reputation: watch.reputation,
    };
    Object.assign(process, deviceFields(device), parent.fields);

    if (!this.sightings.has(watch))
      this.sightings.set(watch, { path, sha256, publisher, device, time });
    for (const verdict of verdicts) this.interventions.push({ verdict, process });
    const refusal = verdicts.find(stops);
    const endsParent = refusal?.action === 'TERMINATE' && ofParent.includes(refusal);
    return { process, watch, refusal, endsParent };
  }

  private act(run: Run, { device, time, parent }: Place, { process, watch }: Started): Conduct {
    const [pid] = process.process_pid ?? [];
    const events: EventRow[] = [];
    let moment = time;
    const report = (event: TypedActivity, refusal?: Verdict, childGuid?: string): void =>
      void events.push({
        ...event,
        sensor_action: refusal?.action,
        event_guid: `${process.process_guid}-${events.length + 1}`,
        event_timestamp: toIso(moment),
        backend_timestamp: process.backend_timestamp,
        process_guid: process.process_guid,
        process_pid: pid,
        childproc_process_guid: childGuid,
      });

    const deeds = deedsOf(run, parent.path).events;
    for (const [index, done] of (run.activity ?? []).entries()) {
      moment += Math.ceil(this.random.between(100, 4000) * this.pace);
      const event = {
        ...done,
        filemod_name: done.filemod_name && withUser(done.filemod_name, device),
      };
      if (!watch.terms.inspectsTraffic) event.netconn_domain = undefined;
      const verdicts = deeds[index] ? watch.judge(deeds[index], device) : [];
      for (const verdict of verdicts) this.interventions.push({ verdict, process, event });
      const refusal = verdicts.find(stops);
      report(event, refusal);
      if (refusal?.action === 'TERMINATE') return { events, endTime: moment };
    }

    const fields = {
      parent_guid: process.process_guid,
      parent_name: process.process_name,
      parent_pid: pid,
      parent_cmdline: process.process_cmdline?.[0],
      parent_hash: process.process_hash,
    };
    for (const childRun of run.children ?? []) {
      moment += Math.ceil(this.random.between(500, 20_000) * this.pace);
      const place = { device, time: moment, parent: { path: run.path, watch, fields } };
      const { process: child, refusal, endsParent } = this.record(childRun, place);
      const childproc_cmdline = child.process_cmdline?.[0];
      report(
        { event_type: 'childproc', childproc_name: child.process_name, childproc_cmdline },
        refusal,
        child.process_guid,
      );
      if (endsParent) return { events, endTime: moment };
    }
    return { events };
  }

  private watch(run: Run, device: SimulatedDevice, parent?: Watch): Watch {
    const { sha256, publisher } = run.binary ?? binaryAt(run.path);
    return this.guard.watch(
      device,
      { path: withUser(run.path, device), sha256, publisher },
      parent,
    );
  }
}

function withUser(text: string, device: SimulatedDevice): string {
  return text.replaceAll('{user}', userOf(device));
}
