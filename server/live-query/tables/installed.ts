// What is installed, and what starts by itself.
import { toSeconds, type TableBuilder } from './subject';

const RUN_KEY = /\\currentversion\\run\\[^\\]+$/i;

/** Every copy of Chrome has these. Their identifiers are made up. */
const EXTENSIONS = [
  {
    name: 'Example Password Manager',
    identifier: 'a'.repeat(32),
    version: '4.2.1',
    permissions: 'storage, tabs',
  },
  {
    name: 'Example Document Viewer',
    identifier: 'b'.repeat(32),
    version: '1.9.0',
    permissions: 'storage',
  },
];

const applications: TableBuilder = (subject) =>
  subject.software('APPLICATION').map(({ name, vendor, version, install_time, path }) => ({
    name,
    version,
    publisher: vendor,
    maintainer: vendor,
    install_location: path && subject.folderOf(path),
    install_date: install_time.slice(0, 10).replaceAll('-', ''),
    arch: 'amd64',
    status: 'install ok installed',
  }));

export const installedTables = {
  programs: applications,
  deb_packages: applications,

  apps: (subject) =>
    subject.software('APPLICATION').map(({ name, vendor, version, path = '' }) => ({
      name: `${name}.app`,
      path: path.replace(/\/Contents\/.*/, ''),
      bundle_name: name,
      bundle_executable: subject.nameOf(path),
      bundle_identifier: `com.${vendor}.${name}`.toLowerCase(),
      bundle_short_version: version,
      bundle_version: version,
    })),

  patches: (subject) =>
    subject.software('PATCH').map(({ name, install_time }) => ({
      csname: subject.device.name,
      hotfix_id: name,
      description: 'Security Update',
      installed_by: 'NT AUTHORITY\\SYSTEM',
      installed_on: install_time.slice(0, 10),
    })),

  chrome_extensions(subject) {
    const user = subject.read('users').at(-1);
    if (!subject.software('APPLICATION').some(({ name }) => name === 'Chrome')) return [];
    return EXTENSIONS.map((extension) => ({
      ...extension,
      browser_type: 'chrome',
      uid: user?.uid,
      profile: 'Default',
      from_webstore: 'true',
      state: '1',
    }));
  },

  drivers: (subject) =>
    subject
      .read('files')
      .filter(({ path }) => path.endsWith('.sys'))
      .map(({ path, publisher, modified_time }) => ({
        image: path,
        device_name: subject.nameOf(path),
        service: subject.nameOf(path).replace('.sys', ''),
        provider: publisher,
        date: toSeconds(modified_time),
        signed: Number(publisher !== undefined),
      })),

  kernel_modules: () =>
    ['ext4', 'nf_tables', 'overlay', 'virtio_net'].map((name) => ({
      name,
      used_by: '-',
      status: 'Live',
    })),

  services: (subject) =>
    subject.read('services').map(({ name, path, is_automatic }) => ({
      name,
      display_name: name,
      path,
      service_type: 'OWN_PROCESS',
      status: subject.pidOf(path) ? 'RUNNING' : 'STOPPED',
      pid: subject.pidOf(path) ?? 0,
      start_type: is_automatic ? 'AUTO_START' : 'DEMAND_START',
      user_account: 'LocalSystem',
    })),

  launchd: (subject) =>
    subject.read('services').map(({ name, path, is_automatic }) => ({
      name: `${name}.plist`,
      path: `/Library/LaunchDaemons/${name}.plist`,
      label: name,
      program: path,
      run_at_load: String(Number(is_automatic)),
    })),

  startup_items: (subject) =>
    subject.isWindows
      ? subject
          .read('registry')
          .filter(({ path, type }) => type !== 'KEY' && RUN_KEY.test(path))
          .map(({ path, data = '' }) => {
            const [, quoted, args] = /^"([^"]*)"\s*(.*)/.exec(data) ?? [];
            return {
              name: subject.nameOf(path),
              path: quoted ?? data,
              args,
              type: 'Startup Item',
              source: subject.folderOf(path),
              status: 'enabled',
            };
          })
      : subject.read('services').map(({ name, path, is_automatic }) => ({
          name,
          path,
          type: 'Service',
          status: is_automatic ? 'enabled' : 'disabled',
        })),

  scheduled_tasks: (subject) =>
    subject.read('tasks').map(({ name, command }) => ({
      name,
      action: command,
      path: `\\${name}`,
      enabled: 1,
      state: 'ready',
      hidden: 0,
    })),

  crontab: (subject) =>
    subject.read('tasks').map(({ command, schedule }) => {
      const [minute, hour, day_of_month, month, day_of_week] = schedule.split(' ');
      return { minute, hour, day_of_month, month, day_of_week, command, path: '/etc/crontab' };
    }),

  plist: (subject) =>
    subject.read('settings').map(({ name, value }) => ({
      key: name,
      value: String(value),
      path: '/Library/Preferences/com.example.security.plist',
    })),
} satisfies Record<string, TableBuilder>;
