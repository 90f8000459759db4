// One device, process or alert with chosen fields, made as the server makes its own.
import { randomUUID } from 'node:crypto';
import type { OperatingSystem } from '../../api/inventory/devices';
import { ApiError, badRequest } from '../../api/kit/errors';
import { DAY, toIso } from '../../api/kit/time-range';
import type { AlertFixture, DeviceFixture, Fixtures, ProcessFixture } from '../../api/lab/fixtures';
import { raiseAlert, requireAlert, type Detection, type StoredAlert } from '../alerts/alerts';
import { deviceEvidence, OBSERVED } from '../alerts/evidence';
import { alertsRaised } from '../alerts/raised';
import { binaryAt } from '../fleet/binaries';
import {
  devices,
  isSimulated,
  NEW_DEVICE,
  requireSimulatedDevice,
  type DeviceRole,
  type SimulatedDevice,
} from '../inventory/devices';
import { sha256 } from '../kit/hashing';
import { SeededRandom } from '../kit/random';
import type { Writer } from '../kit/store/collection';
import type { OrgWorld } from '../kit/world';
import { deviceSaver } from '../policies/assignment';
import { requirePolicy } from '../policies/policies';
import { publishRecording } from '../telemetry/sample/playing';
import { connects, EXPLORER, setsValue, writes, type Run } from '../telemetry/sample/programs';
import { Recorder } from '../telemetry/sample/recorder';

const SYSTEMS: Record<OperatingSystem, { role: DeviceRole; version: string; shell: string }> = {
  WINDOWS: { role: 'office', version: 'Windows 11 x64', shell: EXPLORER },
  MAC: { role: 'mac', version: 'macOS 15.3', shell: '/bin/zsh' },
  LINUX: { role: 'linux', version: 'Ubuntu 24.04 x64', shell: '/bin/bash' },
};

const asUtc = (time: string | undefined, fallback: number): string =>
  toIso(time ? Date.parse(time) : fallback);

export function addDevice(records: Writer, fixture: DeviceFixture, now: number): SimulatedDevice {
  const { is_online = true, policy_id, last_contact_time, ...chosen } = fixture;
  const { os = 'WINDOWS', deployment_type = 'ENDPOINT' } = chosen;
  const id = records.nextId(devices);
  const isServer = os === 'WINDOWS' && deployment_type !== 'ENDPOINT' && deployment_type !== 'VDI';
  const contact = asUtc(last_contact_time, now);
  const policy = policy_id === undefined ? undefined : requirePolicy(records, policy_id);
  const device: SimulatedDevice = {
    ...NEW_DEVICE,
    id,
    name: `LAB-${String(id).padStart(3, '0')}`,
    data_origin: 'SIMULATED',
    os,
    deployment_type,
    os_version: SYSTEMS[os].version,
    login_user_name: 'lab.user',
    last_internal_ip_address: `10.30.${Math.floor(id / 250) % 250}.${(id % 250) + 2}`,
    sensor_version: '4.1.2',
    sensor_kit_type: os === 'LINUX' ? 'UBUNTU' : os,
    registered_time: toIso(Date.parse(contact) - DAY),
    last_contact_time: contact,
    ...chosen,
    ...(policy && { policy_id: policy.id, policy_name: policy.name, policy_override: true }),
    simulation: {
      role: isServer ? 'server' : SYSTEMS[os].role,
      ...(!is_online && { absence: {} }),
    },
  };
  deviceSaver(records, now)(device);
  return requireSimulatedDevice(records, id);
}

export function deviceFor(
  records: Writer,
  { device_id, device_name }: Pick<ProcessFixture, 'device_id' | 'device_name'>,
  now: number,
): SimulatedDevice {
  if (device_id !== undefined) return requireSimulatedDevice(records, device_id);
  const wanted = device_name?.toLowerCase();
  const known = records
    .all(devices)
    .filter(isSimulated)
    .find(({ name }) => wanted === undefined || name.toLowerCase() === wanted);
  return known ?? addDevice(records, device_name ? { name: device_name } : {}, now);
}

/** Announce `alertsRaised` once the transaction is stored. */
export function addAlert(
  records: Writer,
  org_key: string,
  { device_id, device_name, backend_timestamp, ...chosen }: AlertFixture,
  now: number,
): StoredAlert {
  const { id = randomUUID(), type = 'CB_ANALYTICS', reason = 'Raised in the lab' } = chosen;
  const time = asUtc(backend_timestamp, now);
  const device = deviceFor(records, { device_id, device_name }, now);
  const detection: Detection = {
    ...OBSERVED,
    ...deviceEvidence(device),
    id,
    org_key,
    type,
    data_origin: 'SIMULATED',
    severity: 5,
    reason,
    reason_code: 'R_LAB',
    threat_id: sha256(type, reason).slice(0, 32),
    primary_event_id: id,
    ...chosen,
    first_event_timestamp: asUtc(chosen.first_event_timestamp, Date.parse(time)),
    last_event_timestamp: asUtc(chosen.last_event_timestamp, Date.parse(time)),
  };
  if (!raiseAlert(records, detection, time))
    throw new ApiError(409, 'ID_TAKEN', `There is an alert with the id ${id}.`, { field: 'id' });
  return requireAlert(records, id);
}

/** Returns the process's GUID, unless the sensor does not report it. */
export async function addProcess(
  org: OrgWorld,
  device: SimulatedDevice,
  fixture: ProcessFixture,
): Promise<string | undefined> {
  const { parent_name = SYSTEMS[device.os].shell, process_cmdline, process_username } = fixture;
  const now = org.clock.now();
  const time = fixture.device_timestamp ? Date.parse(fixture.device_timestamp) : now;
  const recorder = new Recorder(org, new SeededRandom(randomUUID()), 0);
  recorder.pace = 0;
  recorder.play(device, time, parent_name, runOf(fixture));
  const [process] = recorder.processes;
  if (!process) return undefined;
  if (process_cmdline) process.process_cmdline = [process_cmdline];
  if (process_username) process.process_username = [process_username];
  await publishRecording(org, recorder);
  return process.process_guid;
}

function runOf(fixture: ProcessFixture): Run {
  const { process_name: path, process_sha256, process_publisher, netconn_ipv4 } = fixture;
  const { netconn_domain, netconn_port, filemod_name, regmod_name } = fixture;
  const usual = binaryAt(path);
  const hasConnection = (netconn_ipv4 ?? netconn_domain ?? netconn_port) !== undefined;
  return {
    path,
    pid: fixture.process_pid,
    args: fixture.process_cmdline?.replace(/^(?:"[^"]*"|\S+)\s*/, ''),
    binary: {
      ...(process_sha256 ? { sha256: process_sha256.toLowerCase() } : usual),
      publisher: process_publisher ?? (process_sha256 ? undefined : usual.publisher),
    },
    activity: [
      ...(hasConnection
        ? [connects(netconn_ipv4 ?? '203.0.113.1', netconn_port ?? 443, netconn_domain)]
        : []),
      ...(filemod_name ? [writes(filemod_name)] : []),
      ...(regmod_name ? [setsValue(regmod_name)] : []),
    ],
  };
}

/** A refusal names the entry at fault. */
export async function addFixtures(org: OrgWorld, fixtures: Fixtures): Promise<void> {
  const now = org.clock.now();
  async function each<Fixture>(
    name: keyof Fixtures,
    list: Fixture[] | undefined,
    add: (fixture: Fixture) => Promise<unknown>,
  ): Promise<void> {
    for (const [index, fixture] of (list ?? []).entries()) {
      await add(fixture).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        throw badRequest(error.code, `${name}[${index}]: ${error.message}`);
      });
    }
  }

  await each('devices', fixtures.devices, (fixture) =>
    org.transact((records) => addDevice(records, fixture, now)),
  );
  await each('processes', fixtures.processes, async (fixture) =>
    addProcess(org, await org.transact((records) => deviceFor(records, fixture, now)), fixture),
  );
  await each('alerts', fixtures.alerts, async (fixture) => {
    const { id } = await org.transact((records) => addAlert(records, org.orgKey, fixture, now));
    await org.announce(alertsRaised, { ids: [id] });
  });
}
