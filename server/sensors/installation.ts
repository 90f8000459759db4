// How a device's life begins: a sensor on a discovered machine, or an owner's own installation.
import type { ComputeResource, InstallError } from '../../api/inventory/compute-resources';
import { placement, type Device, type KitType } from '../../api/inventory/devices';
import { ApiError } from '../../api/kit/errors';
import { DAY, MINUTE, toIso } from '../../api/kit/time-range';
import type { Owner, SensorType } from '../../api/sensors/kits';
import { findKit, type PublishedKit } from '../fleet/kits';
import { appliances } from '../inventory/appliances';
import { computeResources } from '../inventory/compute-resources';
import { devices, NEW_DEVICE, type DeviceRole, type SimulatedDevice } from '../inventory/devices';
import { randomText, UPPER_ALPHANUMERIC } from '../kit/random';
import { scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { deviceSaver } from '../policies/assignment';

const INSTALL_MS = 2000;
const OWNER_TAKES_MS = MINUTE;
const ACTIVATION_CODE_LASTS_MS = 7 * DAY;

interface Installation {
  resourceId: string;
  kit: PublishedKit;
}

export function installRefusal(code: InstallError, message: string): ApiError {
  return new ApiError(code === 'RESOURCE_NOT_FOUND' ? 404 : 409, code, message);
}

/** It throws for the first machine that cannot be given a sensor. */
export function startInstalling(
  records: Writer,
  resourceIds: string[],
  wanted: SensorType[],
  now: number,
): void {
  const input = [...new Set(resourceIds)].map((resourceId) => {
    const resource = installable(records, resourceId);
    const version = wanted.find(({ type }) => type.toUpperCase() === resource.os_type)?.version;
    const kit = findKit(records, resource.os_type, version);
    if (!kit)
      throw installRefusal(
        'SENSOR_KIT_NOT_FOUND',
        `No such kit is published for ${resource.name}.`,
      );
    records.put(computeResources, {
      ...resource,
      installation_status: 'PENDING',
      installation_status_code: null,
    });
    return { resourceId, kit };
  });
  // A machine is in one installation at a time, so the first names this one.
  scheduleTask(records, sensorInstall, {
    key: resourceIds[0],
    ...simulatedWait(now, INSTALL_MS),
    input,
  });
}

function installable(records: Reader, id: string): ComputeResource {
  const resource = records.get(computeResources, id);
  if (!resource)
    throw installRefusal('RESOURCE_NOT_FOUND', `Compute resource ${id} was not found.`);
  const { name, eligibility, installation_status: status } = resource;
  if (status === 'SUCCESS')
    throw installRefusal('ALREADY_INSTALLED', `${name} already has a sensor.`);
  if (status === 'PENDING')
    throw installRefusal('INSTALL_IN_PROGRESS', `${name} is being given a sensor.`);
  if (eligibility !== 'ELIGIBLE')
    throw installRefusal('NOT_ELIGIBLE', `${name} is not eligible for a sensor.`);
  return resource;
}

export const sensorInstall: TaskType<Installation[]> = {
  type: 'sensor-install',
  run:
    (installations) =>
    (records, { now }) => {
      const save = deviceSaver(records, now);
      for (const { resourceId, kit } of installations) {
        const resource = records.get(computeResources, resourceId);
        if (!resource) continue;
        const error = faultOf(records, resource);
        const device = error ? undefined : deviceOn(resource, kit, records.nextId(devices), now);
        if (device) save(device);
        records.put(computeResources, {
          ...resource,
          installation_status: device ? 'SUCCESS' : 'ERROR',
          installation_status_code: error ?? null,
          device_id: device?.id ?? null,
        });
      }
    },
};

function faultOf(
  records: Reader,
  { appliance_uuid, instance_state }: ComputeResource,
): InstallError | undefined {
  if (records.get(appliances, appliance_uuid ?? '')?.status === 'OFFLINE')
    return 'APPLIANCE_OFFLINE';
  return instance_state === 'stopped' ? 'POWERED_OFF' : undefined;
}

function deviceOn(
  resource: ComputeResource,
  kit: PublishedKit,
  id: number,
  now: number,
): SimulatedDevice {
  const { name, deployment_type } = resource;
  const windowsRole: DeviceRole = deployment_type === 'VDI' ? 'office' : 'server';
  return {
    ...blankDevice(id, name, kit.type, now),
    ...placement.partial().parse(resource),
    ...(resource.appliance_uuid && {
      vm_name: name,
      vm_uuid: resource.uuid,
      virtualization_provider: 'VMW_ESX',
    }),
    simulation: { role: kit.type === 'WINDOWS' ? windowsRole : 'linux' },
    deployment_type,
    os_version: resource.os_description,
    ad_org_unit: deployment_type === 'VDI' ? null : 'Servers',
    last_internal_ip_address: resource.ip_address,
    sensor_version: kit.version,
  };
}

export function invite(records: Writer, owners: Owner[], now: number): number[] {
  const save = deviceSaver(records, now);
  const taken = new Set(
    records.all(devices).flatMap(({ status, email }) => (status === 'PENDING' ? [email] : [])),
  );
  const ids = owners.map(({ email: typed, firstName, lastName, os = 'WINDOWS' }) => {
    const email = typed.toLowerCase();
    if (taken.has(email))
      throw new ApiError(409, 'ALREADY_INVITED', `${email} has already been invited.`);
    taken.add(email);
    const id = records.nextId(devices);
    save({
      ...blankDevice(id, `LAPTOP-${String(id).padStart(3, '0')}`, os, now),
      simulation: { role: os === 'MAC' ? 'mac' : 'office', isPortable: true },
      status: 'PENDING',
      email,
      first_name: firstName ?? null,
      last_name: lastName ?? null,
      login_user_name: email.replace(/@.*/, ''),
      device_owner_id: id,
      activation_code: randomText(6, UPPER_ALPHANUMERIC),
      activation_code_expiry_time: toIso(now + ACTIVATION_CODE_LASTS_MS),
    });
    return id;
  });
  scheduleTask(records, ownerActivation, { key: ids[0], dueAt: now + OWNER_TAKES_MS, input: ids });
  return ids;
}

export const ownerActivation: TaskType<number[]> = {
  type: 'owner-activation',
  run:
    (ids) =>
    (records, { now }) => {
      const save = deviceSaver(records, now);
      for (const device of ids.flatMap((id) => records.get(devices, id) ?? [])) {
        save({
          ...device,
          status: 'REGISTERED',
          os_version: device.os === 'MAC' ? 'macOS 15.3' : 'Windows 11 x64',
          sensor_version: findKit(records, device.os)?.version ?? null,
          last_internal_ip_address: `10.10.${Math.floor(device.id / 250)}.${(device.id % 250) + 2}`,
          activation_code: null,
          activation_code_expiry_time: null,
          registered_time: toIso(now),
          last_contact_time: toIso(now),
        });
      }
    },
};

function blankDevice(id: number, name: string, kit: KitType, now: number): Device {
  return {
    ...NEW_DEVICE,
    id,
    name,
    data_origin: 'SIMULATED',
    os: osOfKit(kit),
    deployment_type: 'ENDPOINT',
    sensor_kit_type: kit,
    scan_status: 'NEVER_RUN',
    registered_time: toIso(now),
    last_contact_time: toIso(now),
  };
}

export function osOfKit(type: KitType): Device['os'] {
  return type === 'WINDOWS' || type === 'MAC' ? type : 'LINUX';
}
