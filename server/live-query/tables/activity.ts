// What is running, who is there, and what is on the disk.
import { parentOf } from '../../../api/live-response/paths';
import { sha256 } from '../../kit/hashing';
import { HIVES } from '../../live-response/registry';
import { toSeconds, type Subject, type TableBuilder, type TableRow } from './subject';

const TCP = { family: 2, protocol: 6 };
const USER_UID = 1001;
const SYSTEM_UID = { WINDOWS: 18, MAC: 0, LINUX: 0 };

export const activityTables = {
  processes(subject) {
    const files = new Map(subject.read('files').map((file) => [file.path, file]));
    return subject.read('processes').map(({ pid, parent_pid, path, cmdline, user, start_time }) => {
      const isSystem = /^root$|\\SYSTEM$/.test(user);
      const uid = isSystem ? SYSTEM_UID[subject.device.os] : USER_UID;
      return {
        pid,
        parent: parent_pid,
        name: subject.nameOf(path),
        path,
        cmdline,
        cwd: subject.folderOf(path),
        state: subject.isWindows ? 'STILL_ACTIVE' : 'S',
        uid,
        gid: uid,
        euid: uid,
        egid: uid,
        on_disk: Number(files.has(path)),
        elevated_token: subject.isWindows ? Number(isSystem) : null,
        start_time: toSeconds(start_time),
        elapsed_time: toSeconds(subject.now) - toSeconds(start_time),
      };
    });
  },

  process_open_sockets: (subject) =>
    subject.read('processes').flatMap(({ pid, sockets }) =>
      sockets.map(({ local_port, remote_address, remote_port = 0 }) => ({
        ...TCP,
        pid,
        local_address: remote_address ? subject.device.last_internal_ip_address : '0.0.0.0',
        local_port,
        remote_address: remote_address ?? '0.0.0.0',
        remote_port,
        state: remote_address ? 'ESTABLISHED' : 'LISTEN',
      })),
    ),

  listening_ports: (subject) =>
    subject
      .read('processes')
      .flatMap(({ pid, sockets }) =>
        sockets
          .filter(({ remote_address }) => !remote_address)
          .map(({ local_port: port }) => ({ ...TCP, pid, port, address: '0.0.0.0' })),
      ),

  // A daemon holds open the logs in the folder of its name.
  process_open_files: (subject) =>
    subject.read('processes').flatMap(({ pid, path: program }) =>
      subject
        .read('files')
        .filter(({ path }) => path.startsWith(`/var/log/${subject.nameOf(program)}/`))
        .map(({ path }, index) => ({ pid, fd: 3 + index, path })),
    ),

  users: (subject) =>
    subject.read('users').map(({ uid, name, home, shell }) => ({
      uid,
      gid: uid,
      uid_signed: uid,
      gid_signed: uid,
      username: name,
      directory: home,
      shell,
      uuid: subject.isWindows ? subject.sidOf(uid) : '',
      type: subject.isWindows ? 'local' : '',
      is_hidden: 0,
    })),

  logged_in_users: (subject) =>
    subject
      .read('users')
      .filter(({ is_logged_in }) => is_logged_in)
      .map(({ uid, name }) => ({
        type: subject.isWindows ? 'active' : 'user',
        user: name,
        tty: 'console',
        time: toSeconds(subject.hardware.boot_time),
        pid: subject.read('processes').find(({ user }) => user.endsWith(name))?.pid ?? -1,
        ...(subject.isWindows && {
          sid: subject.sidOf(uid),
          registry_hive: `HKEY_USERS\\${subject.sidOf(uid)}`,
        }),
      })),

  file: listFiles,

  hash: (subject) =>
    subject
      .read('files')
      .filter(({ type }) => type === 'FILE')
      .map(({ path, md5, sha256: hash = '' }) => ({
        path,
        directory: subject.folderOf(path),
        md5: md5 ?? sha256('md5', hash).slice(0, 32),
        sha1: sha256('sha1', hash).slice(0, 40),
        sha256: hash,
      })),

  registry: (subject) =>
    subject.read('registry').map(({ path: short, type, data, modified_time }) => {
      const [hive = '', ...rest] = short.split('\\');
      // A sensor runs as the system, and finds the user's own hive among all the users'.
      const root = hive === 'hkcu' ? `HKEY_USERS\\${subject.sidOf(USER_UID)}` : HIVES.get(hive);
      const path = [root, ...rest].join('\\');
      return {
        path,
        key: subject.folderOf(path),
        name: subject.nameOf(path),
        type: type === 'KEY' ? 'subkey' : type,
        data,
        mtime: toSeconds(modified_time),
      };
    }),
} satisfies Record<string, TableBuilder>;

/** With the folders that exist only because something lies in them. */
function listFiles(subject: Subject): TableRow[] {
  const { os, registered_time } = subject.device;
  const entries = new Map(subject.read('files').map((file) => [file.path, file]));
  for (const path of entries.keys()) {
    const folder = parentOf(os, path);
    if (!entries.has(folder) && subject.nameOf(folder))
      entries.set(folder, {
        path: folder,
        type: 'DIRECTORY',
        size: 0,
        modified_time: registered_time,
      });
  }
  return [...entries.values()].map(({ path, type, size, modified_time }) => {
    const time = toSeconds(modified_time);
    const uid = /^(?:c:\\users|\/home|\/Users)[\\/]./.test(path) ? USER_UID : SYSTEM_UID[os];
    return {
      path,
      directory: subject.folderOf(path),
      filename: subject.nameOf(path),
      type: type === 'FILE' ? 'regular' : 'directory',
      size,
      uid,
      gid: uid,
      atime: time,
      mtime: time,
      ctime: time,
      btime: time,
      symlink: 0,
    };
  });
}
