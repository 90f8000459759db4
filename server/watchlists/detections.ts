import type { Device } from '../../api/inventory/devices';
import type { ProcessRow } from '../../api/query/telemetry-fields';
import type { Report, Watchlist } from '../../api/watchlists/watchlists';
import type { Detection } from '../alerts/alerts';
import { sha256, uuidOf } from '../kit/hashing';
import { fileNameOf } from '../telemetry/process-rows';

export interface Hit {
  watchlist: Watchlist;
  report: Report;
  iocId: string;
  query: string;
  process: ProcessRow;
}

/** The fields of a process that its alert repeats. */
export const REPORTED_FIELDS = [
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
] satisfies (keyof ProcessRow)[];

export function toDetection(orgKey: string, hit: Hit, device: Device | undefined): Detection {
  const { watchlist, report, process } = hit;
  const program = process.process_name ? fileNameOf(process.process_name) : 'A process';
  const hashOfLength = (length: number): string | undefined =>
    process.process_hash?.find((hash) => hash.length === length);
  return {
    // One process and one report give one id, so they never alert twice.
    id: uuidOf(orgKey, report.id, process.process_guid),
    org_key: orgKey,
    type: 'WATCHLIST',
    data_origin: process.data_origin === 'IMPORTED' ? 'IMPORTED' : 'SIMULATED',
    severity: report.severity,
    reason: `${program} matched “${report.title}”`,
    reason_code: uuidOf(report.id, hit.iocId),
    threat_id: sha256(report.id, program).slice(0, 32),
    primary_event_id: process.process_guid,
    policy_applied: 'NOT_APPLIED',
    run_state: 'RAN',
    sensor_action: 'ALLOW',
    first_event_timestamp: process.device_timestamp,
    last_event_timestamp: process.device_timestamp,

    device_id: process.device_id,
    device_name: process.device_name,
    device_os: device?.os,
    device_os_version: device?.os_version ?? undefined,
    device_policy: device?.policy_name,
    device_policy_id: device?.policy_id,
    device_username: device?.login_user_name ?? undefined,
    device_target_value: device?.target_priority,
    device_internal_ip: device?.last_internal_ip_address ?? undefined,
    device_external_ip: device?.last_external_ip_address ?? undefined,

    process_guid: process.process_guid,
    process_pid: process.process_pid?.[0],
    process_name: process.process_name,
    process_cmdline: process.process_cmdline?.[0],
    process_username: process.process_username?.[0],
    process_sha256: hashOfLength(64),
    process_md5: hashOfLength(32),
    process_effective_reputation: process.process_effective_reputation,
    process_publisher: process.process_publisher,
    parent_guid: process.parent_guid,
    parent_pid: process.parent_pid,
    parent_name: process.parent_name,
    parent_cmdline: process.parent_cmdline,

    watchlists: [{ id: watchlist.id, name: watchlist.name }],
    report_id: report.id,
    report_name: report.title,
    report_description: report.description,
    report_tags: report.tags,
    ioc_id: hit.iocId,
    ioc_hit: hit.query,
    attack_tactic: report.tags.find((tag) => /^TA\d{4}$/.test(tag)),
    attack_technique: report.tags.find((tag) => /^T\d{4}(?:\.\d{3})?$/.test(tag)),
  };
}
