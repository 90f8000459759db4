// A device's profile before anything has changed it. Each part has a random stream of its own.
import type { Hardware, ItemOf, Profile, Section } from '../../../api/inventory/profile';
import { accountOf, userOf, type DeviceRole, type SimulatedDevice } from '../../inventory/devices';
import { sha256 } from '../../kit/hashing';
import { SeededRandom, UPPER_ALPHANUMERIC } from '../../kit/random';
import { binaryAt, residentPid } from '../binaries';
import type { Blueprint, Product } from './blueprint';
import { linux, mac } from './unix';
import { administrator, developer, office, server } from './windows';

const NEGLECT = 0.08;
const WINDOWS_PATCHES = ['KB5034441', 'KB5041585', 'KB5044285', 'KB5046617'];
const OS_VENDORS = { WINDOWS: 'Microsoft', MAC: 'Apple', LINUX: 'Linux' };

const BLUEPRINTS: Record<DeviceRole, Blueprint> = {
  office,
  developer,
  administrator,
  server,
  linux,
  mac,
};

type Builders = { [Name in Section]: (device: SimulatedDevice) => Profile[Name] };

export const build: Builders = {
  processes: (device) =>
    blueprintOf(device).residents.map(({ path, parent, args = '', asUser, listensOn = [] }) => ({
      pid: residentPid(path),
      parent_pid: parent ? residentPid(parent) : 0,
      path,
      cmdline: `${path} ${args}`.trim(),
      user: accountOf(device, !asUser),
      start_time: device.registered_time,
      sockets: listensOn.map((local_port) => ({ local_port })),
    })),

  files(device) {
    const { programs, documents, residents, texts } = blueprintOf(device);
    const paths = new Set([
      ...programs,
      ...documents,
      ...residents.map(({ path }) => path),
      ...productsOf(device).flatMap(({ path }) => path ?? []),
    ]);
    const time = device.registered_time;
    return [
      ...Array.from(paths, (path) => fileAt(device, path, time)),
      ...Object.entries(texts).map(([path, content]) => ({
        path: withUser(device, path),
        type: 'FILE' as const,
        size: Buffer.byteLength(content),
        modified_time: time,
        sha256: sha256(content),
        content,
      })),
    ];
  },

  registry: (device) =>
    Object.entries(blueprintOf(device).registry).map(([path, data]) => ({
      path,
      type: typeof data === 'number' ? 'REG_DWORD' : 'REG_SZ',
      data: String(data),
      modified_time: device.registered_time,
    })),

  users(device) {
    const name = userOf(device);
    const { home, shell, root } = {
      WINDOWS: { home: `c:\\users\\${name}`, shell: 'cmd.exe', root: 'c:\\users\\administrator' },
      MAC: { home: `/Users/${name}`, shell: '/bin/zsh', root: '/var/root' },
      LINUX: { home: `/home/${name}`, shell: '/usr/bin/bash', root: '/root' },
    }[device.os];
    const superuser =
      device.os === 'WINDOWS' ? { uid: 500, name: 'Administrator' } : { uid: 0, name: 'root' };
    return [
      { ...superuser, home: root, shell, is_administrator: true, is_logged_in: false },
      {
        uid: 1001,
        name,
        home,
        shell,
        is_administrator: ['administrator', 'developer'].includes(device.simulation.role),
        is_logged_in: device.login_user_name !== null,
      },
    ];
  },

  software(device) {
    const random = streamOf(device, 'versions');
    const { os, os_version, linux_kernel_version, registered_time: install_time } = device;
    const [name, vendor] = [os_version ?? os, OS_VENDORS[os]];
    const version = linux_kernel_version ?? /\d[\d.]*/.exec(name)?.[0] ?? '';
    const patches = os === 'WINDOWS' ? WINDOWS_PATCHES.slice(0, random.chance(0.75) ? 4 : 2) : [];
    return [
      { kind: 'OS', name, vendor, version, install_time },
      ...productsOf(device).map(({ versions, share: _share, ...known }) => ({
        ...known,
        kind: 'APPLICATION' as const,
        // Most devices are up to date, and each older version is rarer.
        version: random.pickWeighted(versions, (one) => 4 ** -versions.indexOf(one)),
        install_time,
      })),
      ...patches.map((id) => ({
        kind: 'PATCH' as const,
        name: id,
        vendor,
        version: '',
        install_time,
      })),
    ];
  },

  services: (device) => blueprintOf(device).services,

  tasks: (device) => blueprintOf(device).tasks,

  settings(device) {
    const random = streamOf(device, 'settings');
    return Object.entries(blueprintOf(device).settings).map(([name, [usual, neglected]]) => ({
      name,
      value: random.chance(NEGLECT) ? neglected : usual,
    }));
  },

  containers(device) {
    const { images } = blueprintOf(device);
    if (images.length === 0) return [];
    const random = streamOf(device, 'containers');
    return images
      .filter(() => random.chance(0.6))
      .map((image) => ({
        id: random.text(12, '0123456789abcdef'),
        name: image.replace(/:.*/, ''),
        image: `registry.example.com/${image}`,
      }));
  },
};

export function hardwareOf(device: SimulatedDevice): Hardware {
  const random = streamOf(device, 'hardware');
  const isPhysical = device.deployment_type === 'ENDPOINT';
  return {
    vendor: 'Example Hardware',
    model: isPhysical ? random.pick(['Book 14', 'Book 16', 'Desk Mini']) : 'Virtual machine',
    serial: random.text(10, UPPER_ALPHANUMERIC),
    cpu_cores: random.pick([4, 8, 8, 16]),
    memory_gb: random.pick([8, 16, 16, 32]),
    disk_gb: random.pick([256, 512, 1024]),
    free_disk_mb: random.chance(0.04) ? random.between(50, 400) : random.between(20_000, 200_000),
    boot_time: device.registered_time,
  };
}

/** The file that a simulated program writes to, or runs from, a path. */
export function fileAt(device: SimulatedDevice, path: string, time: string): ItemOf<'files'> {
  return { path: withUser(device, path), type: 'FILE', modified_time: time, ...binaryAt(path) };
}

function withUser(device: SimulatedDevice, path: string): string {
  return path.replaceAll('{user}', userOf(device));
}

function productsOf(device: SimulatedDevice): Product[] {
  const random = streamOf(device, 'products');
  return blueprintOf(device).products.filter(({ share = 1 }) => random.chance(share));
}

function blueprintOf({ simulation }: SimulatedDevice): Blueprint {
  return BLUEPRINTS[simulation.role];
}

function streamOf({ name }: SimulatedDevice, part: string): SeededRandom {
  return new SeededRandom(`${name}/${part}`);
}
