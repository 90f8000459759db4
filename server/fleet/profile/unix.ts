import { extend, product, service } from './blueprint';

const SYSTEMD = '/usr/lib/systemd/systemd';
const CORE_SERVICES = '/System/Library/CoreServices';
const LAUNCHD = '/sbin/launchd';
const LINUX_SENSOR = '/usr/sbin/parapet-sensor';
const MAC_SENSOR = '/Applications/Parapet.app/Contents/MacOS/sensor';
const SAFARI = '/Applications/Safari.app/Contents/MacOS/Safari';

const unix = {
  programs: ['/bin/sh', '/usr/bin/curl'],
  documents: ['/tmp/.keep'],
  texts: { '/etc/hosts': '127.0.0.1 localhost\n' },
};

export const linux = extend(unix, {
  programs: ['/usr/sbin/logrotate', '/usr/bin/python3'],
  documents: ['/var/log/nginx/access.log', '/var/log/auth.log', '/opt/metrics/report.py'],
  texts: {
    '/etc/nginx/nginx.conf': 'user www-data;\nworker_processes auto;\n',
    '/home/{user}/.profile': 'umask 027\n',
  },
  products: [
    product('bash', 'GNU', ['5.2.21', '5.1.16'], { path: '/usr/bin/bash' }),
    product('glibc', 'GNU', ['2.39', '2.35']),
    product('git', 'Git', ['2.43.0', '2.34.1'], { path: '/usr/bin/git' }),
    product('nginx', 'F5', ['1.26.2', '1.18.0'], { path: '/usr/sbin/nginx' }),
    product('openssl', 'OpenSSL', ['3.0.13', '3.0.2'], { path: '/usr/bin/openssl' }),
    product('polkit', 'Red Hat', ['124', '0.105'], { path: '/usr/bin/pkexec' }),
    product('sudo', 'Sudo', ['1.9.15', '1.9.9', '1.8.31'], { path: '/usr/bin/sudo' }),
    product('solr', 'Apache', ['9.7.0', '8.1.1'], { share: 0.15 }),
  ],
  residents: [
    { path: SYSTEMD },
    { path: '/usr/lib/systemd/systemd-journald', parent: SYSTEMD },
    { path: '/usr/lib/systemd/systemd-logind', parent: SYSTEMD },
    { path: '/usr/bin/dbus-daemon', parent: SYSTEMD, args: '--system --nofork' },
    { path: '/usr/sbin/rsyslogd', parent: SYSTEMD, args: '-n' },
    { path: '/usr/sbin/cron', parent: SYSTEMD, args: '-f' },
    { path: '/usr/sbin/sshd', parent: SYSTEMD, args: '-D', listensOn: [22] },
    { path: '/usr/sbin/nginx', parent: SYSTEMD, listensOn: [80, 443] },
    { path: LINUX_SENSOR, parent: SYSTEMD },
  ],
  services: [
    service('cron', '/usr/sbin/cron'),
    service('nginx', '/usr/sbin/nginx'),
    service('parapet-sensor', LINUX_SENSOR),
    service('sshd', '/usr/sbin/sshd'),
  ],
  tasks: [{ name: 'hourly', command: 'run-parts /etc/cron.hourly', schedule: '17 * * * *' }],
  settings: {
    firewall_enabled: [true, false],
    disk_encrypted: [true, false],
    ssh_root_login: [false, true],
    ssh_password_login: [false, true],
    audit_logons: [true, false],
    minimum_password_length: [14, 6],
  },
  images: ['orders-api:2.8', 'storefront:5.1', 'metrics-exporter:1.4'],
});

export const mac = extend(unix, {
  programs: [
    '/bin/zsh',
    '/usr/bin/xattr',
    '/usr/libexec/xpcproxy',
    '/System/Applications/Preview.app/Contents/MacOS/Preview',
  ],
  documents: ['/Users/{user}/Desktop/draft.png'],
  texts: { '/Users/{user}/.zshrc': 'export EDITOR=nano\n' },
  products: [
    product('Safari', 'Apple', ['18.3', '17.1'], { path: SAFARI }),
    product('Chrome', 'Google', ['131.0.6778.86', '128.0.6613.84'], {
      path: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      share: 0.6,
    }),
  ],
  residents: [
    { path: LAUNCHD },
    { path: '/usr/libexec/logd', parent: LAUNCHD },
    { path: '/usr/libexec/configd', parent: LAUNCHD },
    { path: '/usr/libexec/opendirectoryd', parent: LAUNCHD },
    { path: '/usr/sbin/mDNSResponder', parent: LAUNCHD },
    { path: `${CORE_SERVICES}/Finder.app/Contents/MacOS/Finder`, parent: LAUNCHD, asUser: true },
    { path: `${CORE_SERVICES}/Dock.app/Contents/MacOS/Dock`, parent: LAUNCHD, asUser: true },
    { path: MAC_SENSOR, parent: LAUNCHD },
    { path: SAFARI, parent: LAUNCHD, asUser: true },
  ],
  services: [service('com.example.parapet', MAC_SENSOR)],
  settings: {
    firewall_enabled: [true, false],
    disk_encrypted: [true, false],
    guest_account_enabled: [false, true],
    screen_lock_minutes: [10, 60],
  },
});
