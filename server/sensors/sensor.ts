// What a simulated sensor does with each order.
import type { Device } from '../../api/inventory/devices';
import { toIso } from '../../api/kit/time-range';
import { allows } from '../../api/policies/policies';
import { compareVersions } from '../fleet/kits';
import { hardwareOf } from '../fleet/profile/build';
import { changeProfile, readProfile } from '../fleet/profiles';
import type { SimulatedDevice } from '../inventory/devices';
import { FAULT_MESSAGE } from '../kit/jobs/job';
import type { Writer } from '../kit/store/collection';
import { policies, requirePolicy } from '../policies/policies';
import { mayUploadFrom } from '../policies/uploads';
import { deleteDevice, deregistered } from './lifecycle';
import { uploads, type SensorRequest } from './records';
import { collectLog } from './sensor-log';

const UPDATE_NEEDS_MB = 500;

/** The system would stop without these, or the sensor could not report. */
export const PROTECTED =
  /[\\/](?:wininit|services|lsass|systemd|launchd|(?:parapet-)?sensor)(?:\.exe)?$/;

export type Outcome = { changes?: Partial<Device>; message?: string } | { failure: string };

interface Situation {
  records: Writer;
  device: SimulatedDevice;
  request: SensorRequest;
  now: number;
}

export function carryOut(situation: Situation): Outcome {
  if (situation.request.fault) return { failure: FAULT_MESSAGE };
  const { records, device, request, now } = situation;
  const { order } = request;
  switch (order.action) {
    case 'QUARANTINE':
    case 'UNQUARANTINE':
      return { changes: { quarantined: order.action === 'QUARANTINE' } };
    case 'ENABLE_BYPASS':
      return { changes: { status: 'BYPASS' } };
    case 'DISABLE_BYPASS':
      return { changes: { status: 'REGISTERED' } };
    case 'START_SCAN':
      return (
        forbiddenBy(situation, 'BACKGROUND_SCAN', 'background scans') ?? {
          changes: { scan_status: 'IN_PROGRESS', scan_last_action_time: toIso(now) },
        }
      );
    case 'STOP_SCAN':
      return { changes: withoutScan(situation) };
    case 'UPDATE_POLICY':
      if (order.policyId === null) return { changes: { policy_override: false } };
      if (!records.get(policies, order.policyId))
        return { failure: 'The policy no longer exists.' };
      return { changes: { policy_override: true, policy_id: order.policyId } };
    case 'UPDATE_SENSOR':
      return update(device, order.versions[device.sensor_kit_type ?? ''] ?? '');
    case 'UNINSTALL_SENSOR':
      return { changes: deregistered({ ...device, ...withoutScan(situation) }, now) };
    case 'DELETE_DEVICE':
      deleteDevice(records, device.id);
      return {};
    case 'DELETE_FILE':
      return deleteFile(situation, order.sha256);
    case 'UPLOAD_FILE':
      return (
        forbiddenBy(situation, 'ALLOW_UPLOADS', 'uploads') ?? uploadFile(situation, order.sha256)
      );
    case 'KILL_PROCESS':
      return kill(situation, order);
    case 'COLLECT_LOGS':
      return { message: `Sent ${collectLog(records, device, now)}.` };
    case 'START_MONITORING':
    case 'STOP_MONITORING':
      return { changes: { performance_monitoring: order.action === 'START_MONITORING' } };
    case 'RESET_SENSOR':
      return {
        changes: {
          ...withoutScan(situation),
          performance_monitoring: false,
          last_reset_time: toIso(now),
        },
      };
  }
}

function forbiddenBy(
  { records, device }: Situation,
  setting: string,
  what: string,
): Outcome | undefined {
  const policy = requirePolicy(records, device.policy_id);
  return allows(policy, setting)
    ? undefined
    : { failure: `The policy ${policy.name} does not allow ${what}.` };
}

function withoutScan({ device, now }: Situation): Partial<Device> {
  if (device.scan_status !== 'IN_PROGRESS') return {};
  return { scan_status: 'STOPPED', scan_last_action_time: toIso(now) };
}

function update(device: SimulatedDevice, version: string): Outcome {
  const current = device.sensor_version ?? '';
  const order = compareVersions(version, current);
  if (order === 0) return { message: `It was already at ${version}.` };
  if (order < 0) return { failure: `A sensor cannot go back from ${current} to ${version}.` };
  if (hardwareOf(device).free_disk_mb < UPDATE_NEEDS_MB) {
    return { failure: `The update needs ${UPDATE_NEEDS_MB} MB of free disk space.` };
  }
  return { changes: { sensor_version: version }, message: `Updated from ${current}.` };
}

/** Whatever runs from the file ends with it. */
function deleteFile({ records, device }: Situation, sha256: string): Outcome {
  const copies = readProfile(records, device, 'files').filter((file) => file.sha256 === sha256);
  if (copies.length === 0) return { failure: 'The file is no longer there.' };
  const paths = copies.map(({ path }) => path);
  const running = readProfile(records, device, 'processes').filter(({ path }) =>
    paths.includes(path),
  );
  changeProfile(records, device, 'files', { remove: copies });
  if (running.length > 0) changeProfile(records, device, 'processes', { remove: running });
  return { message: `Deleted ${paths.join(', ')}.` };
}

function uploadFile({ records, device, request, now }: Situation, sha256: string): Outcome {
  const file = readProfile(records, device, 'files').find(
    (candidate) => candidate.sha256 === sha256,
  );
  if (!file) return { failure: 'The file is no longer there.' };
  const policy = requirePolicy(records, device.policy_id);
  if (!mayUploadFrom(policy, file.path))
    return { failure: `The policy ${policy.name} does not allow uploads of ${file.path}.` };
  records.put(uploads, {
    id: records.nextId(uploads),
    sha256,
    path: file.path,
    size: file.size,
    publisher: file.publisher ?? null,
    deviceId: device.id,
    deviceName: device.name,
    requestedBy: request.requestedBy,
    createTime: now,
  });
  return { message: `Uploaded ${file.path}.` };
}

function kill(
  { records, device }: Situation,
  { guid, pid }: { guid?: string; pid?: number },
): Outcome {
  // Pids are reused, so one decides only where there is no GUID to compare.
  const process = readProfile(records, device, 'processes').find((running) =>
    guid && running.process_guid ? running.process_guid === guid : running.pid === pid,
  );
  if (!process) return { failure: 'The process is no longer running.' };
  if (PROTECTED.test(process.path)) return { failure: `${process.path} is protected.` };
  changeProfile(records, device, 'processes', { remove: [process] });
  return { message: `Ended ${process.path} (pid ${process.pid}).` };
}
