// What a simulated device prints for a command line. Nothing runs: a few tools are answered from its profile.
import { lastSegment } from '../../api/live-response/paths';
import { splitWords } from '../../api/live-response/words';
import { readProfile } from '../fleet/profiles';
import { accountOf, type SimulatedDevice } from '../inventory/devices';
import type { Reader } from '../kit/store/collection';
import type { DeviceFile, Disk } from './disk';
import { Fault } from './faults';

export interface Shell {
  records: Reader;
  device: SimulatedDevice;
  disk: Disk;
  directory: string;
  /** Throws a `Fault` if the sensor blocks the program. */
  admit: (file: DeviceFile, args: string[]) => void;
}

export interface Launch {
  output: string;
  /** For a program that is not answered here, and so would go on running. */
  program?: string;
}

type Tool = (shell: Shell, args: string[]) => string[];

const SHELLS = new Set(['cmd', 'sh', 'bash', 'zsh']);

const listProcesses: Tool = ({ records, device }) =>
  readProfile(records, device, 'processes').map(
    ({ pid, cmdline }) => `${String(pid).padStart(6)}  ${cmdline}`,
  );

const showAddress: Tool = ({ device }) => [
  `IPv4 address: ${device.last_internal_ip_address ?? 'none'}`,
];

const showFile: Tool = ({ disk, directory }, [path = '']) => [
  disk.read(disk.resolve(path, directory)).content?.trimEnd() ?? '(binary data)',
];

const listFolder: Tool = ({ disk, directory }, args) =>
  disk
    .list(`${disk.resolve(args.find((word) => !word.startsWith('-')) ?? '.', directory)}/`)
    .map(({ filename }) => filename);

const listSockets: Tool = ({ records, device }) =>
  readProfile(records, device, 'processes').flatMap(({ pid, sockets }) =>
    sockets.map(({ local_port, remote_address, remote_port }) => {
      const remote = remote_address
        ? `${remote_address}:${remote_port}  ESTABLISHED`
        : '0.0.0.0:0  LISTENING';
      return `TCP  ${device.last_internal_ip_address}:${local_port}  ${remote}  ${pid}`;
    }),
  );

const COMMON: Record<string, Tool> = {
  echo: (_, args) => [args.join(' ')],
  hostname: ({ device }) => [device.name],
  netstat: listSockets,
  whoami: ({ device }) => [accountOf(device, true)],
};

const WINDOWS_TOOLS = new Map(
  Object.entries({
    ...COMMON,
    dir: listFolder,
    ipconfig: showAddress,
    tasklist: listProcesses,
    type: showFile,
  }),
);
const UNIX_TOOLS = new Map(
  Object.entries({
    ...COMMON,
    cat: showFile,
    ifconfig: showAddress,
    ls: listFolder,
    ps: listProcesses,
  }),
);

export function launch(shell: Shell, commandLine: string, isNested = false): Launch {
  const { device, disk, directory } = shell;
  const isWindows = device.os === 'WINDOWS';
  const [written = '', ...args] = splitWords(commandLine).map(({ text }) => text);
  const name = lastSegment(device.os, isWindows ? written.toLowerCase() : written).replace(
    /\.exe$/,
    '',
  );
  const isBareName = !/[\\/]/.test(written);
  const file =
    disk.find(disk.resolve(written, directory)) ??
    (isBareName ? disk.findByName(isWindows ? `${name}.exe` : name) : undefined);
  if (file?.type === 'FILE') shell.admit(file, args);

  const [flag = '', ...script] = args;
  if (!isNested && SHELLS.has(name) && /^[-/]c$/i.test(flag)) {
    const quoted = script.map((word) =>
      script.length > 1 && /\s/.test(word) ? `"${word}"` : word,
    );
    return launch(shell, quoted.join(' '), true);
  }

  const tool = (isWindows ? WINDOWS_TOOLS : UNIX_TOOLS).get(name);
  const lines = (text: string[]): string =>
    text.map((line) => line + (isWindows ? '\r\n' : '\n')).join('');
  if (tool) return { output: lines(tool(shell, args)) };

  if (file?.type !== 'FILE') throw new Fault('fileNotFound');
  return { program: file.path, output: lines([`${name} is simulated, and prints nothing.`]) };
}
