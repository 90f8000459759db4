import { ApiError, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { COMMAND_PERMISSIONS } from '../../api/live-response/commands';
import { SESSION_TIMEOUT_S, type LiveSession } from '../../api/live-response/sessions';
import { allows } from '../../api/policies/policies';
import { fleetOf } from '../fleet/fleet';
import { sensorsMay } from '../fleet/internal-settings';
import { readProfile } from '../fleet/profiles';
import { deviceViewer } from '../inventory/device-view';
import {
  devices,
  hasSensor,
  isOnline,
  isSimulated,
  type SimulatedDevice,
} from '../inventory/devices';
import { scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { policies } from '../policies/policies';
import { workingDirectoryOf } from './disk';
import {
  commandKey,
  liveCommands,
  liveSessions,
  sessionFiles,
  uploadedBytes,
  type StoredSession,
} from './records';

/** Long enough for PENDING to be seen. */
const CHECK_IN_MS = 1500;

export interface OpenSession {
  session: StoredSession;
  device: SimulatedDevice;
}

/** Why a device cannot have a session, if it cannot. */
export function findObstacle(records: Reader, device: SimulatedDevice): ApiError | undefined {
  if (!hasSensor(device)) return new ApiError(409, 'NO_SENSOR', `${device.name} has no sensor.`);
  if (!sensorsMay(records, 'live_response'))
    return new ApiError(409, 'LIVE_RESPONSE_DISABLED', 'Support has turned live response off.');
  const policy = records.get(policies, device.policy_id);
  if (!policy) return new ApiError(409, 'NO_POLICY', `The policy of ${device.name} was not found.`);
  if (allows(policy, 'CB_LIVE_RESPONSE')) return undefined;
  return new ApiError(
    409,
    'LIVE_RESPONSE_DISABLED',
    `The policy “${policy.name}” does not allow live response.`,
  );
}

/** A session ends when it is left unused, or as soon as its device may no longer have one. */
export function findSession(
  records: Reader,
  deviceId: number | string,
  now: number,
): OpenSession | undefined {
  const session = records.get(liveSessions, deviceId);
  const device = records.get(devices, deviceId);
  if (!session || !device || !isSimulated(device) || findObstacle(records, device))
    return undefined;
  return now - session.usedAt <= SESSION_TIMEOUT_S * 1000 ? { session, device } : undefined;
}

export function requireSession(records: Reader, id: string, now: number): OpenSession {
  const [orgId, deviceId = ''] = id.split(':');
  const open =
    orgId === String(fleetOf(records).organisation.id) && findSession(records, deviceId, now);
  if (!open) throw notFound(`Session ${id}`);
  return open;
}

export const checkInTask: TaskType<number> = {
  type: 'live-check-in',
  run: (deviceId) => (records) => {
    const session = records.get(liveSessions, deviceId);
    if (session) records.put(liveSessions, { ...session, hasCheckedIn: true });
  },
};

/** Joins the device's session, or starts one. */
export function openSession(records: Writer, deviceId: number, now: number): StoredSession {
  const joined = records.get(liveSessions, deviceId);
  if (joined) return records.put(liveSessions, { ...joined, usedAt: now });
  const timing = simulatedWait(now, CHECK_IN_MS);
  scheduleTask(records, checkInTask, { key: deviceId, ...timing, input: deviceId });
  return records.put(liveSessions, { deviceId, createdAt: now, usedAt: now, commandCount: 0 });
}

export function isActive({ session, device }: OpenSession): boolean {
  return isOnline(device) && session.hasCheckedIn === true;
}

export function supportedCommands({ os }: SimulatedDevice): string[] {
  return Object.keys(COMMAND_PERMISSIONS).filter(
    (name) => os === 'WINDOWS' || !name.startsWith('reg '),
  );
}

export function presentSession(records: Reader, open: OpenSession): LiveSession {
  const { session, device } = open;
  const drives = readProfile(records, device, 'files').flatMap(
    ({ path }) => /^[a-z]:\\/.exec(path)?.[0] ?? [],
  );
  return {
    id: `${fleetOf(records).organisation.id}:${device.id}`,
    device_id: device.id,
    device_name: device.name,
    device_os: device.os,
    ...(isActive(open)
      ? { status: 'ACTIVE', supported_commands: supportedCommands(device) }
      : {
          status: 'PENDING',
          supported_commands: [],
          pending_reason: isOnline(device) ? 'AWAITING_CHECK_IN' : 'DEVICE_OFFLINE',
        }),
    check_in_timeout: SESSION_TIMEOUT_S,
    session_timeout: SESSION_TIMEOUT_S,
    current_command_index: session.commandCount,
    create_time: toIso(session.createdAt),
    device_check_in_time: deviceViewer(records)(device).last_contact_time,
    current_working_directory: workingDirectoryOf(device),
    drives: [...new Set(drives)],
  };
}

export function endSession(records: Writer, { deviceId, commandCount }: StoredSession): void {
  records.remove(liveSessions, deviceId);
  for (let id = 0; id < commandCount; id++) records.remove(liveCommands, commandKey(deviceId, id));
  for (const file of records.all(sessionFiles)) {
    if (file.deviceId === deviceId) records.remove(sessionFiles, file.id);
  }
}

/** Clears away sessions that have ended. Returns the stored files that nothing holds any more. */
export function tidy(records: Writer, now: number): string[] {
  for (const session of records.all(liveSessions)) {
    if (!findSession(records, session.deviceId, now)) endSession(records, session);
  }
  const inSessions = new Set(records.all(sessionFiles).map(({ content }) => content.stored_file));
  const released = records.all(uploadedBytes).filter(({ id, deviceId }) => {
    const device = records.get(devices, deviceId);
    const onDevice = device && isSimulated(device) ? readProfile(records, device, 'files') : [];
    return !inSessions.has(id) && !onDevice.some(({ stored_file }) => stored_file === id);
  });
  for (const { id } of released) records.remove(uploadedBytes, id);
  return released.map(({ id }) => id);
}
