// What runs leave behind on their devices, where live response and live query will find it.
import type { ItemOf } from '../../../api/inventory/profile';
import type { ProcessRow } from '../../../api/query/telemetry-fields';
import { binaryAt } from '../../fleet/binaries';
import { fileAt } from '../../fleet/profile/build';
import { changeProfile, readProfile } from '../../fleet/profiles';
import { devices, type SimulatedDevice } from '../../inventory/devices';
import { groupBy } from '../../kit/lists';
import type { Writer } from '../../kit/store/collection';
import type { Run } from './programs';

const FIRST_EPHEMERAL_PORT = 49_152;

export interface Trace {
  device: SimulatedDevice;
  run: Run;
  process: ProcessRow;
}

/** Signed programs are part of every profile already, and what they write is not kept. */
export function leavesTraces({ path, leavesFiles }: Run): boolean {
  return leavesFiles ?? binaryAt(path).publisher === undefined;
}

export function leaveTraces(records: Writer, traces: Trace[]): void {
  for (const [device, own] of groupBy(traces, (trace) => trace.device)) {
    if (!records.get(devices, device.id)) continue;
    const present = new Set(readProfile(records, device, 'files').map(({ path }) => path));
    const files = own.flatMap(filesOf).filter(({ path }) => !present.has(path));
    const values = own.flatMap(valuesOf);
    const processes = own.filter(({ run }) => run.keepsRunning).map(processOf);
    if (files.length > 0) changeProfile(records, device, 'files', { put: files });
    if (values.length > 0) changeProfile(records, device, 'registry', { put: values });
    if (processes.length > 0) changeProfile(records, device, 'processes', { put: processes });
  }
}

function filesOf({ device, run, process }: Trace): ItemOf<'files'>[] {
  const written = (run.activity ?? []).flatMap(({ filemod_name }) => filemod_name ?? []);
  return [run.path, ...written].map((path) => fileAt(device, path, process.device_timestamp));
}

/** Every value that the sample's programs set makes them start again. */
function valuesOf({ device, run, process }: Trace): ItemOf<'registry'>[] {
  const modified_time = process.device_timestamp;
  const data = fileAt(device, run.path, modified_time).path;
  return (run.activity ?? []).flatMap(({ regmod_name: path }) =>
    path ? [{ path, type: 'REG_SZ' as const, data, modified_time }] : [],
  );
}

function processOf({ device, run, process }: Trace): ItemOf<'processes'> {
  const pid = process.process_pid?.[0] ?? 0;
  const connections = (run.activity ?? []).filter(({ event_type }) => event_type === 'netconn');
  return {
    pid,
    parent_pid: process.parent_pid ?? 0,
    path: fileAt(device, run.path, process.device_timestamp).path,
    cmdline: process.process_cmdline?.[0] ?? '',
    user: process.process_username?.[0] ?? '',
    start_time: process.device_timestamp,
    process_guid: process.process_guid,
    sockets: connections.map(({ netconn_remote_ipv4, netconn_remote_port }, index) => ({
      local_port: FIRST_EPHEMERAL_PORT + (pid % 10_000) + index,
      remote_address: netconn_remote_ipv4,
      remote_port: netconn_remote_port,
    })),
  };
}
