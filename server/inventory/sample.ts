import type { Device } from '../../api/inventory/devices';
import { DAY, MINUTE, toIso } from '../../api/kit/time-range';
import type { SampleContext } from '../kit/sample';
import { DEFAULT_POLICY, devices } from './devices';

export type DeviceRole = 'office' | 'developer' | 'administrator' | 'server' | 'linux' | 'mac';

interface DeviceKind extends Pick<Device, 'os' | 'deployment_type' | 'target_priority'> {
  /** Starts the names of its devices. */
  prefix: string;
  role: DeviceRole;
  weight: number;
}

const workstation = {
  os: 'WINDOWS',
  deployment_type: 'ENDPOINT',
  target_priority: 'MEDIUM',
} as const;
const windowsServer = { os: 'WINDOWS', role: 'server', target_priority: 'HIGH' } as const;
const linuxServer = { os: 'LINUX', role: 'linux', target_priority: 'HIGH' } as const;

const KINDS: DeviceKind[] = [
  { ...workstation, prefix: 'FIN', role: 'office', weight: 12 },
  { ...workstation, prefix: 'IT', role: 'administrator', weight: 4, target_priority: 'HIGH' },
  { ...windowsServer, prefix: 'APP', deployment_type: 'WORKLOAD', weight: 7 },
  { ...linuxServer, prefix: 'AWS-WEB', deployment_type: 'AWS', weight: 6 },
  { ...workstation, prefix: 'DESIGN', role: 'mac', weight: 8, os: 'MAC' },
  { ...workstation, prefix: 'ENG', role: 'developer', weight: 16 },
  { ...workstation, prefix: 'VDI', role: 'office', weight: 12, deployment_type: 'VDI' },
  { ...windowsServer, prefix: 'AZ-SQL', deployment_type: 'AZURE', weight: 4 },
  { ...linuxServer, prefix: 'GCP-BUILD', deployment_type: 'GCP', weight: 4 },
  { ...workstation, prefix: 'SALES', role: 'office', weight: 20 },
  { ...workstation, prefix: 'HR', role: 'office', weight: 7 },
];

const OS_VERSIONS = {
  WINDOWS: ['Windows 11 x64', 'Windows 11 x64', 'Windows 10 x64'],
  MAC: ['macOS 15.3', 'macOS 14.7'],
  LINUX: ['Ubuntu 24.04 x64', 'Ubuntu 22.04 x64', 'RHEL 9.4 x64'],
};

export function roleOf({ name }: Device): DeviceRole | undefined {
  return KINDS.find(({ prefix }) => name.startsWith(`${prefix}-`))?.role;
}

export async function addSampleDevices({ org, size, random, now }: SampleContext): Promise<void> {
  await org.transact((records) => {
    for (let index = 0; index < size.devices; index++) {
      // One of each kind comes first, so that even a small fleet has every role.
      const {
        prefix,
        role,
        weight: _weight,
        ...kind
      } = KINDS[index] ?? random.pickWeighted(KINDS, ({ weight }) => weight);
      const id = records.nextId(devices);
      const number = String(id).padStart(3, '0');
      const isServer = role === 'server' || role === 'linux';
      records.put(devices, {
        ...kind,
        ...DEFAULT_POLICY,
        id,
        name: `${prefix}-${number}`,
        data_origin: 'SIMULATED',
        os_version:
          role === 'server' ? 'Windows Server 2022 x64' : random.pick(OS_VERSIONS[kind.os]),
        status: 'REGISTERED',
        login_user_name: isServer ? null : `${prefix.toLowerCase()}.user${number}`,
        last_internal_ip_address: `10.${isServer ? 20 : 10}.${Math.floor(id / 250)}.${(id % 250) + 2}`,
        last_external_ip_address: `192.0.2.${random.between(10, 14)}`,
        sensor_version: random.pick(['4.1.2', '4.1.2', '4.1.0', '4.0.3']),
        registered_time: toIso(now - random.between(30, 400) * DAY),
        last_contact_time: toIso(now - random.between(0, 20) * MINUTE),
      });
    }
  });
}
