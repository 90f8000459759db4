// The machine itself, and its place on the network.
import { toIso } from '../../../api/kit/time-range';
import { toSeconds, type Subject, type TableBuilder } from './subject';

const PLATFORMS = { WINDOWS: 'windows', MAC: 'darwin', LINUX: 'linux' } as const;
const BLOCK_BYTES = 4096;

export function platformOf({
  device,
}: Pick<Subject, 'device'>): (typeof PLATFORMS)[keyof typeof PLATFORMS] {
  return PLATFORMS[device.os];
}

const interfaceOf = ({ device }: Subject): string =>
  ({ WINDOWS: 'Ethernet', MAC: 'en0', LINUX: 'eth0' })[device.os];

export const systemTables = {
  system_info({ device, hardware, uuid }) {
    return [
      {
        hostname: device.name,
        computer_name: device.name,
        local_hostname: device.name,
        uuid,
        cpu_type: 'x86_64',
        cpu_brand: 'Simulated processor',
        cpu_physical_cores: hardware.cpu_cores,
        cpu_logical_cores: hardware.cpu_cores,
        cpu_sockets: 1,
        physical_memory: hardware.memory_gb * 2 ** 30,
        hardware_vendor: hardware.vendor,
        hardware_model: hardware.model,
        hardware_serial: hardware.serial,
      },
    ];
  },

  os_version: (subject) =>
    subject.software('OS').map(({ name, install_time }) => {
      const version = /\d[\d.]*/.exec(name)?.[0] ?? '';
      const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number);
      return {
        name,
        version,
        major,
        minor,
        patch,
        platform: platformOf(subject),
        arch: 'x86_64',
        install_date: toSeconds(install_time),
      };
    }),

  osquery_info: (subject) => [
    {
      pid: subject.read('processes').find(({ path }) => /sensor(?:\.exe)?$/.test(path))?.pid,
      uuid: subject.uuid,
      version: 'simulated',
      config_valid: 1,
      build_platform: platformOf(subject),
      start_time: toSeconds(subject.hardware.boot_time),
    },
  ],

  uptime({ hardware, now }) {
    const total = toSeconds(now) - toSeconds(hardware.boot_time);
    const clock = new Date(total * 1000);
    return [
      {
        days: Math.floor(total / 86_400),
        hours: clock.getUTCHours(),
        minutes: clock.getUTCMinutes(),
        seconds: clock.getUTCSeconds(),
        total_seconds: total,
      },
    ];
  },

  time({ now }) {
    const date = new Date(now);
    const iso = toIso(now).replace(/\.\d+/, '');
    return [
      {
        weekday: date.toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' }),
        year: date.getUTCFullYear(),
        month: date.getUTCMonth() + 1,
        day: date.getUTCDate(),
        hour: date.getUTCHours(),
        minutes: date.getUTCMinutes(),
        seconds: date.getUTCSeconds(),
        timezone: 'UTC',
        local_timezone: 'UTC',
        unix_time: toSeconds(now),
        timestamp: date.toUTCString(),
        datetime: iso,
        iso_8601: iso,
      },
    ];
  },

  mounts({ device, hardware }) {
    const free = (hardware.free_disk_mb * 2 ** 20) / BLOCK_BYTES;
    const [name, type] = device.os === 'MAC' ? ['/dev/disk1s1', 'apfs'] : ['/dev/sda1', 'ext4'];
    return [
      {
        device: name,
        device_alias: name,
        path: '/',
        type,
        blocks_size: BLOCK_BYTES,
        blocks: (hardware.disk_gb * 2 ** 30) / BLOCK_BYTES,
        blocks_free: free,
        blocks_available: free,
        flags: 'rw',
      },
    ];
  },

  usb_devices: ({ device, hardware }) =>
    device.deployment_type === 'ENDPOINT'
      ? [
          {
            usb_address: 1,
            usb_port: 1,
            vendor: hardware.vendor,
            model: 'Built-in keyboard',
            class: '3',
            removable: 0,
          },
        ]
      : [],

  interface_addresses: (subject) => [
    { interface: 'lo', address: '127.0.0.1', mask: '255.0.0.0' },
    {
      interface: interfaceOf(subject),
      friendly_name: interfaceOf(subject),
      address: subject.device.last_internal_ip_address,
      mask: '255.255.0.0',
      type: 'dhcp',
    },
  ],

  // Its gateway, with a MAC address from the block that is reserved for documentation.
  arp_cache: (subject) => [
    {
      address: subject.device.last_internal_ip_address?.replace(/\d+\.\d+$/, '0.1'),
      mac: '00:00:5e:00:53:01',
      interface: interfaceOf(subject),
      permanent: '0',
    },
  ],

  etc_hosts: (subject) =>
    (subject.read('files').find(({ path }) => /[\\/]etc[\\/]hosts$/i.test(path))?.content ?? '')
      .split('\n')
      .map((line) => line.replace(/#.*/, '').trim().split(/\s+/))
      .filter((words) => words.length > 1)
      .map(([address, ...names]) => ({ address, hostnames: names.join(' ') })),
} satisfies Record<string, TableBuilder>;
