import { MINUTE, toIso } from '../../../api/kit/time-range';
import type { EventRow, ProcessRow } from '../../../api/query/telemetry-fields';
import { binaryAt, residentPid } from '../../fleet/binaries';
import { accountOf, userOf, type SimulatedDevice } from '../../inventory/devices';
import type { SeededRandom } from '../../kit/random';
import type { TelemetryBatch } from '../../kit/telemetry';
import {
  deviceFields,
  fileNameOf,
  processGuid,
  withActivity,
  type TypedActivity,
} from '../process-rows';
import type { Run } from './programs';
import { leavesTraces, type Trace } from './traces';

const REPORTING_DELAY_MS = 20_000;

/** Runs start at least this long ago, so that their children and reports are in the past too. */
export const SETTLING_MS = 3 * MINUTE;

interface Place {
  device: SimulatedDevice;
  time: number;
  parent: Pick<ProcessRow, 'parent_guid' | 'parent_name' | 'parent_pid' | 'parent_cmdline'>;
}

/** Plays runs on simulated devices, and collects the telemetry that a sensor would send. */
export class Recorder implements TelemetryBatch {
  readonly processes: ProcessRow[] = [];
  readonly events: EventRow[] = [];
  readonly traces: Trace[] = [];
  private readonly binaries = new Map<string, Partial<ProcessRow>>();

  constructor(
    private readonly orgKey: string,
    public random: SeededRandom,
  ) {}

  /** `parentPath` is a process that has run since the device registered. */
  play(device: SimulatedDevice, time: number, parentPath: string, run: Run): void {
    const pid = residentPid(parentPath);
    const started = Date.parse(device.registered_time);
    const parent_guid = processGuid({
      orgKey: this.orgKey,
      deviceId: device.id,
      pid,
      time: started,
    });
    const parent = { parent_guid, parent_name: parentPath.toLowerCase(), parent_pid: pid };
    this.record(run, { device, time, parent });
  }

  private record(run: Run, { device, time, parent }: Place): ProcessRow {
    const user = userOf(device);
    const fill = (text: string): string => text.replaceAll('{user}', user);
    const path = fill(run.path);
    const pid = this.random.between(500, 5000) * 4;
    const cmdline = [path.includes(' ') ? `"${path}"` : path, fill(run.args ?? '')]
      .join(' ')
      .trim();
    const process: ProcessRow = {
      org_id: this.orgKey,
      data_origin: 'SIMULATED',
      process_guid: processGuid({ orgKey: this.orgKey, deviceId: device.id, pid, time }),
      process_name: path.toLowerCase(),
      process_pid: [pid],
      process_cmdline: [cmdline],
      process_username: [accountOf(device, run.asSystem ?? false)],
      process_start_time: toIso(time),
      device_timestamp: toIso(time),
      backend_timestamp: toIso(time + REPORTING_DELAY_MS),
      ingress_time: time + REPORTING_DELAY_MS,
    };
    Object.assign(process, deviceFields(device), this.binary(run.path), parent);

    const activity: TypedActivity[] = [];
    let moment = time;
    const report = (event: TypedActivity, childGuid?: string): void => {
      activity.push(event);
      this.events.push({
        ...event,
        event_guid: `${process.process_guid}-${activity.length}`,
        event_timestamp: toIso(moment),
        backend_timestamp: process.backend_timestamp,
        process_guid: process.process_guid,
        process_pid: pid,
        childproc_process_guid: childGuid,
      });
    };
    for (const event of run.activity ?? []) {
      moment += this.random.between(100, 4000);
      report({ ...event, filemod_name: event.filemod_name && fill(event.filemod_name) });
    }
    const asParent = {
      parent_guid: process.process_guid,
      parent_name: process.process_name,
      parent_pid: pid,
      parent_cmdline: cmdline,
      parent_hash: process.process_hash,
    };
    for (const childRun of run.children ?? []) {
      moment += this.random.between(500, 20_000);
      const child = this.record(childRun, { device, time: moment, parent: asParent });
      const childproc_cmdline = child.process_cmdline?.[0];
      report(
        { event_type: 'childproc', childproc_name: child.process_name, childproc_cmdline },
        child.process_guid,
      );
    }
    this.processes.push(withActivity(process, activity));
    if (leavesTraces(run)) this.traces.push({ device, run, process });
    return process;
  }

  private binary(path: string): Partial<ProcessRow> {
    const known = this.binaries.get(path) ?? describeBinary(path);
    this.binaries.set(path, known);
    return known;
  }
}

function describeBinary(path: string): Partial<ProcessRow> {
  const { sha256, md5, publisher } = binaryAt(path);
  return {
    process_sha256: sha256,
    process_hash: [md5, sha256],
    process_original_filename: fileNameOf(path),
    process_publisher: publisher ? [publisher] : undefined,
    process_publisher_state: [`FILE_SIGNATURE_STATE_${publisher ? 'SIGNED' : 'NOT_SIGNED'}`],
    process_effective_reputation: publisher ? 'TRUSTED_WHITE_LIST' : 'NOT_LISTED',
  };
}
