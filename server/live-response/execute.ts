// What a simulated sensor does with each command.
import { toIso } from '../../api/kit/time-range';
import type { CommandRequest, CommandResult } from '../../api/live-response/commands';
import { lastSegment } from '../../api/live-response/paths';
import { hardwareOf } from '../fleet/profile/build';
import { changeProfile, readProfile } from '../fleet/profiles';
import { accountOf, type SimulatedDevice } from '../inventory/devices';
import type { Writer } from '../kit/store/collection';
import { PROTECTED } from '../sensors/sensor';
import { attemptRun } from '../telemetry/sample/playing';
import { Disk, textContent, workingDirectoryOf } from './disk';
import { Fault } from './faults';
import { launch, type Shell } from './programs';
import { sessionFiles, type StoredCommand } from './records';
import { Registry } from './registry';

const FIRST_NEW_PID = 30_000;
const PID_STEP = 4;

interface Situation {
  records: Writer;
  device: SimulatedDevice;
  stored: StoredCommand;
  now: number;
}

/** Throws a `Fault`, with nothing changed on the device, if the command fails. */
export function execute(situation: Situation): CommandResult {
  const {
    records,
    device,
    stored: { request },
    now,
  } = situation;
  const disk = new Disk(records, device, now);
  const registry = new Registry(records, device, now);
  switch (request.name) {
    case 'process list':
      return { processes: listProcesses(situation) };
    case 'kill':
      kill(situation, request.pid);
      return {};
    case 'directory list':
      return { files: disk.list(request.path) };
    case 'get file':
      return getFile(situation, disk, request.path);
    case 'put file': {
      const file = records.get(sessionFiles, request.file_id);
      if (!file) throw new Fault('fileNotFound');
      disk.write(disk.resolve(request.path), file.content);
      return {};
    }
    case 'delete file':
      disk.remove(disk.resolve(request.path));
      return {};
    case 'create directory':
      disk.makeFolder(disk.resolve(request.path));
      return {};
    case 'create process':
      return createProcess(situation, disk, request);
    case 'memdump':
      return dumpMemory(situation, disk, request);
    case 'reg enum key':
      return registry.enumerate(request.path);
    case 'reg query value':
      return { value: registry.query(request.path) };
    case 'reg set value':
      registry.set(request);
      return {};
    case 'reg create key':
      registry.createKey(request.path);
      return {};
    case 'reg delete key':
      registry.deleteKey(request.path);
      return {};
    case 'reg delete value':
      registry.deleteValue(request.path);
      return {};
  }
}

function listProcesses({ records, device }: Situation): CommandResult['processes'] {
  return readProfile(records, device, 'processes').map(
    ({ pid, parent_pid, path, cmdline, user, start_time }) => ({
      process_pid: pid,
      process_path: path,
      process_cmdline: cmdline,
      process_username: user,
      parent_pid,
      sid: user === 'NT AUTHORITY\\SYSTEM' ? 'S-1-5-18' : '',
      create_time: Math.floor(Date.parse(start_time) / 1000),
    }),
  );
}

function kill({ records, device }: Situation, pid: number): void {
  const process = readProfile(records, device, 'processes').find((running) => running.pid === pid);
  if (!process) throw new Fault('noProcess');
  if (PROTECTED.test(process.path)) throw new Fault('denied');
  changeProfile(records, device, 'processes', { remove: [process] });
}

function getFile(
  { records, device, stored, now }: Situation,
  disk: Disk,
  written: string,
): CommandResult {
  const { path, type: _type, modified_time: _time, ...known } = disk.read(disk.resolve(written));
  const standIn = `${path} on ${device.name} is simulated, and has no content. Its SHA-256 is given as ${known.sha256}.\n`;
  const content = (known.content ?? known.stored_file) === undefined ? textContent(standIn) : known;
  const file_id = stored.command.file_details?.file_id ?? '';
  records.put(sessionFiles, {
    id: file_id,
    deviceId: device.id,
    name: lastSegment(device.os, path),
    time: toIso(now),
    content,
  });
  return { file_details: { file_id, offset: 0, count: content.size } };
}

function createProcess(
  { records, device, now }: Situation,
  disk: Disk,
  {
    path: cmdline,
    wait,
    output_file,
    working_directory,
  }: Extract<CommandRequest, { name: 'create process' }>,
): CommandResult {
  const directory = disk.resolve(working_directory ?? workingDirectoryOf(device));
  const running = readProfile(records, device, 'processes');
  const sensor = running.find(({ path }) => /sensor(?:\.exe)?$/.test(path));
  const admit: Shell['admit'] = ({ path, sha256 = '', md5, publisher }, args) => {
    const binary = { sha256, md5, publisher };
    const run = { path, binary, args: args.join(' '), asSystem: true, leavesFiles: false };
    if (!attemptRun(records, device, { parent: sensor?.path ?? '', run, time: now }))
      throw new Fault('blocked');
  };
  const { output, program } = launch({ records, device, disk, directory, admit }, cmdline);
  if (output_file) disk.write(disk.resolve(output_file, directory), textContent(output));

  const pid = Math.max(FIRST_NEW_PID, ...running.map((process) => process.pid)) + PID_STEP;
  if (program && !wait) {
    const process = {
      pid,
      parent_pid: sensor?.pid ?? 0,
      path: program,
      cmdline,
      user: accountOf(device, true),
      start_time: toIso(now),
      sockets: [],
    };
    changeProfile(records, device, 'processes', { put: [process] });
  }
  return { process_details: { pid, return_code: 0 } };
}

function dumpMemory(
  { records, device }: Situation,
  disk: Disk,
  { path, compress }: Extract<CommandRequest, { name: 'memdump' }>,
): CommandResult {
  const lines = [
    `A simulated dump of ${hardwareOf(device).memory_gb} GB on ${device.name}. It only lists the processes.`,
    ...readProfile(records, device, 'processes').map(({ pid, cmdline }) => `${pid} ${cmdline}`),
  ];
  disk.write(disk.resolve(compress ? `${path}.zip` : path), textContent(`${lines.join('\n')}\n`));
  return { percentdone: 100, dumping: false, return_code: 0 };
}
