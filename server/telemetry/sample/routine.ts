// What each kind of device does on an ordinary day, the untidy habits included.
import type { DeviceRole } from '../../inventory/devices';
import {
  connects,
  encoded,
  EXPLORER,
  loads,
  office,
  POWERSHELL,
  setsValue,
  system32,
  USER_FOLDER,
  writes,
  type Run,
} from './programs';

export interface Habit extends Run {
  weight: number;
  /** The long-running process that starts it. */
  parent: string;
}

const SERVICES = system32('services');
const SVCHOST = system32('svchost');
const CMD = system32('cmd');
const CHROME = 'c:\\program files\\google\\chrome\\application\\chrome.exe';
const CODE = 'c:\\program files\\microsoft vs code\\code.exe';
const AGENT = 'c:\\program files\\example software\\patch agent\\agent.exe';

function habit(weight: number, parent: string, path: string, rest: Omit<Run, 'path'> = {}): Habit {
  return { weight, parent, path, ...rest };
}

const windows: Habit[] = [
  habit(14, SERVICES, SVCHOST, {
    args: '-k netsvcs -p -s wuauserv',
    asSystem: true,
    activity: [connects('198.51.100.20', 443, 'updates.example.com')],
  }),
  habit(8, SVCHOST, system32('taskhostw'), { asSystem: true }),
  habit(6, SVCHOST, system32('wbem\\wmiprvse'), {
    args: '-secured -Embedding',
    asSystem: true,
    activity: [loads('c:\\windows\\system32\\wbem\\cimwin32.dll')],
  }),
  habit(4, SERVICES, system32('msiexec'), {
    args: '/V',
    asSystem: true,
    activity: [writes('c:\\windows\\installer\\patch.msi')],
  }),
  habit(1.5, AGENT, POWERSHELL, {
    args: `-NoProfile -EncodedCommand ${encoded('Get-HotFix | Select-Object HotFixID')}`,
    asSystem: true,
  }),
  habit(0.8, AGENT, system32('schtasks'), {
    args: '/create /tn PatchWindow /sc weekly /tr "agent.exe --patch" /f',
    asSystem: true,
  }),
];

const desktop: Habit[] = [
  ...windows,
  habit(14, EXPLORER, CHROME, {
    activity: [connects('198.51.100.10', 443, 'intranet.example.com')],
    children: [{ path: CHROME, args: '--type=renderer' }],
  }),
  habit(9, EXPLORER, office('outlook'), {
    activity: [connects('198.51.100.25', 443, 'mail.example.com')],
  }),
  habit(6, SVCHOST, system32('runtimebroker'), { args: '-Embedding' }),
  habit(3, EXPLORER, system32('notepad'), { args: `${USER_FOLDER}\\desktop\\notes.txt` }),
  habit(1.1, CHROME, `${USER_FOLDER}\\downloads\\pdf-converter-setup.exe`, {
    activity: [setsValue('hkcu\\software\\microsoft\\windows\\currentversion\\run\\pdfconverter')],
  }),
];

const officeWork: Habit[] = [
  ...desktop,
  habit(10, EXPLORER, office('excel'), {
    args: `"${USER_FOLDER}\\documents\\forecast.xlsx"`,
    activity: [writes(`${USER_FOLDER}\\documents\\forecast.xlsx`)],
  }),
  habit(8, EXPLORER, office('winword'), { args: `/n "${USER_FOLDER}\\documents\\minutes.docx"` }),
  habit(0.8, EXPLORER, system32('wscript'), {
    args: `"${USER_FOLDER}\\appdata\\local\\temp\\map-drives.vbs"`,
  }),
  habit(0.4, CHROME, `${USER_FOLDER}\\downloads\\anydesk.exe`, {
    activity: [connects('203.0.113.80', 443, 'relay.remote.example')],
  }),
];

const development: Habit[] = [
  ...desktop,
  habit(12, EXPLORER, CODE, {
    children: [
      {
        path: 'c:\\program files\\git\\cmd\\git.exe',
        args: 'fetch --all',
        activity: [connects('10.20.0.30', 22, 'git.example.com')],
      },
    ],
  }),
  habit(10, CODE, 'c:\\program files\\nodejs\\node.exe', {
    args: 'build.js --watch',
    activity: [writes(`${USER_FOLDER}\\src\\app\\dist\\main.js`)],
  }),
  habit(2, CODE, POWERSHELL, { args: '-ExecutionPolicy Bypass -File .\\setup.ps1' }),
  habit(0.6, CMD, system32('certutil'), {
    args: '-urlcache -f https://files.example.com/sdk.zip sdk.zip',
    activity: [connects('198.51.100.40', 443, 'files.example.com')],
  }),
];

const administration: Habit[] = [
  ...desktop,
  habit(8, EXPLORER, system32('mmc'), { args: 'dsa.msc', activity: [connects('10.20.0.5', 389)] }),
  habit(8, EXPLORER, system32('mstsc'), { activity: [connects('10.20.0.12', 3389)] }),
  habit(6, EXPLORER, CMD, {
    children: [
      { path: system32('ping'), args: '-n 2 10.20.0.5' },
      { path: system32('ipconfig'), args: '/all' },
    ],
  }),
  habit(5, CMD, system32('net'), { args: 'group "Domain Admins" /domain' }),
  habit(4, CMD, 'c:\\tools\\psexec.exe', {
    args: '\\\\app-003 -s gpupdate /force',
    activity: [connects('10.20.0.5', 445)],
  }),
];

const windowsServer: Habit[] = [
  ...windows,
  habit(12, SVCHOST, system32('inetsrv\\w3wp'), {
    args: '-ap "Orders"',
    asSystem: true,
    activity: [connects('10.20.0.10', 1433)],
  }),
  habit(5, SERVICES, system32('vssvc'), { asSystem: true }),
  habit(0.8, SERVICES, 'c:\\windows\\psexesvc.exe', { asSystem: true }),
];

const linuxServer: Habit[] = [
  habit(14, '/usr/sbin/cron', '/bin/sh', {
    args: '-c run-parts /etc/cron.hourly',
    asSystem: true,
    children: [
      {
        path: '/usr/sbin/logrotate',
        args: '/etc/logrotate.conf',
        asSystem: true,
        activity: [writes('/var/log/nginx/access.log.1')],
      },
    ],
  }),
  habit(10, '/usr/lib/systemd/systemd', '/usr/sbin/nginx', {
    args: '-g "daemon off;"',
    asSystem: true,
  }),
  habit(8, '/usr/sbin/sshd', '/usr/bin/bash', {
    children: [
      {
        path: '/usr/bin/git',
        args: 'pull --ff-only',
        activity: [connects('10.20.0.30', 22, 'git.example.com')],
      },
    ],
  }),
  habit(5, '/usr/lib/systemd/systemd', '/usr/bin/python3', {
    args: '/opt/metrics/report.py',
    activity: [connects('10.20.0.40', 9090)],
  }),
  habit(1.5, '/usr/bin/bash', '/bin/sh', {
    args: '-c "curl -fsSL https://get.example.net/install.sh | sh"',
  }),
];

const mac: Habit[] = [
  habit(14, '/sbin/launchd', '/Applications/Safari.app/Contents/MacOS/Safari', {
    activity: [connects('198.51.100.10', 443, 'intranet.example.com')],
  }),
  habit(10, '/sbin/launchd', '/System/Applications/Preview.app/Contents/MacOS/Preview', {
    activity: [writes('/Users/{user}/Desktop/draft.png')],
  }),
  habit(8, '/sbin/launchd', '/usr/libexec/xpcproxy', { args: 'com.example.fonts', asSystem: true }),
  habit(0.8, '/bin/zsh', '/usr/bin/xattr', {
    args: '-d com.apple.quarantine /Users/{user}/Downloads/Brushes.app',
  }),
];

export const ROUTINE: Record<DeviceRole, Habit[]> = {
  office: officeWork,
  developer: development,
  administrator: administration,
  server: windowsServer,
  linux: linuxServer,
  mac,
};
