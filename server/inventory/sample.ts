import type { Device, KitType } from '../../api/inventory/devices';
import { DAY, HOUR, MINUTE, toIso } from '../../api/kit/time-range';
import { uuidOf } from '../kit/hashing';
import type { SeededRandom } from '../kit/random';
import type { SampleContext } from '../kit/sample';
import { devices, NEW_DEVICE, type DeviceRole, type SimulatedDevice } from './devices';
import { addSampleAppliances, addSampleResources, samplePlacement } from './sample-places';

interface DeviceKind extends Pick<Device, 'os' | 'deployment_type'> {
  /** Starts the names of its devices. */
  prefix: string;
  department: string;
  role: DeviceRole;
  weight: number;
}

const workstation = { os: 'WINDOWS', deployment_type: 'ENDPOINT' } as const;
const windowsServer = { os: 'WINDOWS', role: 'server', department: 'Servers' } as const;
const linuxServer = { os: 'LINUX', role: 'linux', department: 'Servers' } as const;

const KINDS: DeviceKind[] = [
  { ...workstation, prefix: 'FIN', department: 'Finance', role: 'office', weight: 12 },
  { ...workstation, prefix: 'IT', department: 'IT', role: 'administrator', weight: 4 },
  { ...windowsServer, prefix: 'APP', deployment_type: 'WORKLOAD', weight: 7 },
  { ...linuxServer, prefix: 'AWS-WEB', deployment_type: 'AWS', weight: 6 },
  { ...workstation, prefix: 'DESIGN', department: 'Design', role: 'mac', weight: 8, os: 'MAC' },
  { ...workstation, prefix: 'ENG', department: 'Engineering', role: 'developer', weight: 16 },
  {
    os: 'WINDOWS',
    prefix: 'VDI',
    department: 'Support',
    role: 'office',
    weight: 12,
    deployment_type: 'VDI',
  },
  { ...windowsServer, prefix: 'AZ-SQL', deployment_type: 'AZURE', weight: 4 },
  { ...linuxServer, prefix: 'GCP-BUILD', deployment_type: 'GCP', weight: 4 },
  { ...workstation, prefix: 'SALES', department: 'Sales', role: 'office', weight: 20 },
  { ...workstation, prefix: 'HR', department: 'People', role: 'office', weight: 7 },
];

const GOLDEN_IMAGE_ID = KINDS.findIndex(({ prefix }) => prefix === 'VDI') + 1;

const OS_VERSIONS = {
  WINDOWS: ['Windows 11 x64', 'Windows 11 x64', 'Windows 10 x64'],
  MAC: ['macOS 15.3', 'macOS 14.7'],
  LINUX: ['Ubuntu 24.04 x64', 'Ubuntu 22.04 x64', 'RHEL 9.4 x64'],
};

const KERNELS = new Map([
  ['Ubuntu 24.04 x64', '6.8.0'],
  ['Ubuntu 22.04 x64', '5.15.0'],
  ['RHEL 9.4 x64', '5.14.0'],
]);

export async function addSampleDevices(context: SampleContext): Promise<void> {
  const { org, size, random, now } = context;
  const details = random.fork('details');
  await org.transact((records) => {
    addSampleAppliances(records, now);
    addSampleResources(records, context, random.fork('resources'));
    for (let index = 0; index < size.devices; index++) {
      // One of each kind comes first, so that even a small fleet has every role. These stay online.
      const kind = KINDS[index] ?? random.pickWeighted(KINDS, ({ weight }) => weight);
      const plain = newDevice(records.nextId(devices), kind, context);
      const device = { ...plain, ...particularsOf(plain, kind, context, details) };
      records.put(devices, index < KINDS.length ? device : withHistory(device, details, now));
    }
  });
}

function newDevice(id: number, kind: DeviceKind, { random, now }: SampleContext): SimulatedDevice {
  const { prefix, role, os, deployment_type } = kind;
  const number = String(id).padStart(3, '0');
  const isServer = role === 'server' || role === 'linux';
  return {
    ...NEW_DEVICE,
    id,
    name: `${prefix}-${number}`,
    data_origin: 'SIMULATED',
    simulation: { role },
    os,
    deployment_type,
    os_version: role === 'server' ? 'Windows Server 2022 x64' : random.pick(OS_VERSIONS[os]),
    login_user_name: isServer ? null : `${prefix.toLowerCase()}.user${number}`,
    last_internal_ip_address: `10.${isServer ? 20 : 10}.${Math.floor(id / 250)}.${(id % 250) + 2}`,
    last_external_ip_address: `192.0.2.${random.between(10, 14)}`,
    sensor_version: random.pick(['4.1.2', '4.1.2', '4.1.0', '4.0.3']),
    registered_time: toIso(now - random.between(90, 400) * DAY),
    last_contact_time: toIso(now - random.between(0, 20) * MINUTE),
  };
}

function particularsOf(
  device: SimulatedDevice,
  { department, role }: DeviceKind,
  { organisation: { domain } }: SampleContext,
  random: SeededRandom,
): Partial<Device> {
  const { id, name, os, os_version, deployment_type, login_user_name } = device;
  const placement = samplePlacement(deployment_type, random);
  const directory = domain.split('.').map((part) => `DC=${part}`);
  const linuxKit: KitType = os_version?.startsWith('RHEL') ? 'RHEL' : 'UBUNTU';
  return {
    ...placement,
    ad_domain: domain,
    ad_org_unit: department,
    ad_distinguished_name: [`CN=${name}`, `OU=${department}`, ...directory].join(','),
    mac_address: `02${random.text(10, '0123456789abcdef')}`,
    last_location: 'ONSITE',
    sensor_kit_type: os === 'LINUX' ? linuxKit : os,
    scan_status: 'NEVER_RUN',
    ...(login_user_name && { email: `${login_user_name}@${domain}`, device_owner_id: id }),
    ...(os === 'LINUX' && { linux_kernel_version: KERNELS.get(os_version ?? '') ?? null }),
    ...(os === 'WINDOWS' && { windows_platform: role === 'server' ? 'SERVER_X64' : 'CLIENT_X64' }),
    ...(placement.appliance_uuid && {
      vm_name: name,
      vm_uuid: uuidOf('machine', name),
      virtualization_provider: 'VMW_ESX',
    }),
    ...(deployment_type === 'VDI' && {
      golden_device_status: id === GOLDEN_IMAGE_ID ? 'GOLDEN_DEVICE' : 'NOT_GOLDEN_DEVICE',
      vdi_base_device: id === GOLDEN_IMAGE_ID ? null : GOLDEN_IMAGE_ID,
    }),
  };
}

/** By id and not by chance, so that a small fleet also has a device away, one lost and one retired. */
function withHistory(device: SimulatedDevice, random: SeededRandom, now: number): SimulatedDevice {
  const { id, deployment_type } = device;
  const simulation = { ...device.simulation, isPortable: deployment_type === 'ENDPOINT' };
  if (id % 17 === 12) {
    const absence = { until: now + random.between(2, 96) * HOUR };
    const last_contact_time = toIso(now - random.between(2, 72) * HOUR);
    return { ...device, last_contact_time, simulation: { ...simulation, absence } };
  }
  if (id % 40 === 13 || id % 80 === 14) {
    const last_contact_time = toIso(now - random.between(35, 80) * DAY);
    const lost = { ...device, last_contact_time, simulation: { ...simulation, absence: {} } };
    return id % 40 === 13
      ? lost
      : { ...lost, status: 'DEREGISTERED', deregistered_time: last_contact_time };
  }
  const isOffsite = simulation.isPortable && random.chance(0.3);
  return { ...device, simulation, last_location: isOffsite ? 'OFFSITE' : 'ONSITE' };
}
