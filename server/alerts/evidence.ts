// What an alert repeats of the device and the process that it is about.
import type { Device } from '../../api/inventory/devices';
import type { ProcessRow } from '../../api/query/telemetry-fields';
import { fileNameOf } from '../telemetry/process-rows';
import type { Detection } from './alerts';

/** The fields of a process that `processEvidence` reads. */
export const EVIDENCE_FIELDS = [
  'backend_timestamp',
  'data_origin',
  'device_id',
  'device_name',
  'process_name',
  'process_pid',
  'process_cmdline',
  'process_username',
  'process_hash',
  'process_effective_reputation',
  'process_publisher',
  'parent_guid',
  'parent_name',
  'parent_pid',
  'parent_cmdline',
  'parent_hash',
] satisfies (keyof ProcessRow)[];

type ProcessEvidence = Partial<Detection> &
  Pick<Detection, 'data_origin' | 'primary_event_id' | `${'first' | 'last'}_event_timestamp`>;

/** The sensor saw it and let it run. */
export const OBSERVED = {
  policy_applied: 'NOT_APPLIED',
  run_state: 'RAN',
  sensor_action: 'ALLOW',
} as const;

export function programOf({ process_name }: ProcessRow): string {
  return process_name ? fileNameOf(process_name) : 'A process';
}

export function deviceEvidence(device: Device | undefined): Partial<Detection> {
  return {
    device_id: device?.id,
    device_name: device?.name.toLowerCase(),
    device_os: device?.os,
    device_os_version: device?.os_version ?? undefined,
    device_policy: device?.policy_name,
    device_policy_id: device?.policy_id,
    device_username: device?.login_user_name ?? undefined,
    device_target_value: device?.target_priority,
    device_internal_ip: device?.last_internal_ip_address ?? undefined,
    device_external_ip: device?.last_external_ip_address ?? undefined,
  };
}

export function processEvidence(process: ProcessRow, device: Device | undefined): ProcessEvidence {
  const ofLength = (hashes: string[] | undefined, length: number): string | undefined =>
    hashes?.find((hash) => hash.length === length);
  return {
    data_origin: process.data_origin === 'IMPORTED' ? 'IMPORTED' : 'SIMULATED',
    primary_event_id: process.process_guid,
    first_event_timestamp: process.device_timestamp,
    last_event_timestamp: process.device_timestamp,

    ...deviceEvidence(device),
    device_id: process.device_id,
    device_name: process.device_name,

    process_guid: process.process_guid,
    process_pid: process.process_pid?.[0],
    process_name: process.process_name,
    process_cmdline: process.process_cmdline?.[0],
    process_username: process.process_username?.[0],
    process_sha256: ofLength(process.process_hash, 64),
    process_md5: ofLength(process.process_hash, 32),
    process_reputation: process.process_effective_reputation,
    process_effective_reputation: process.process_effective_reputation,
    process_publisher: process.process_publisher,
    parent_guid: process.parent_guid,
    parent_pid: process.parent_pid,
    parent_name: process.parent_name,
    parent_cmdline: process.parent_cmdline,
    parent_sha256: ofLength(process.parent_hash, 64),
    parent_md5: ofLength(process.parent_hash, 32),
  };
}
