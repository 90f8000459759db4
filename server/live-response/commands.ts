import { randomUUID } from 'node:crypto';
import { ApiError, badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import type { CommandRequest, LiveCommand } from '../../api/live-response/commands';
import { isOnline } from '../inventory/devices';
import { scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import type { Writer } from '../kit/store/collection';
import { execute } from './execute';
import { errorCodeOf, Fault } from './faults';
import {
  commandKey,
  liveCommands,
  liveSessions,
  sessionFiles,
  type StoredCommand,
} from './records';
import { findSession, isActive, supportedCommands, type OpenSession } from './sessions';

const MAX_COMMANDS = 5000;

/** The simulated sensor's waits. */
const WAITS_MS = { pickUp: 250, running: 1200, offline: 5000 };

export const commandTask: TaskType<string> = {
  type: 'live-command',
  run:
    (key) =>
    (records, { now }) => {
      const stored = records.get(liveCommands, key);
      const open = stored && findSession(records, stored.deviceId, now);
      if (!open || stored.command.finish_time) return;
      const again = { key, input: key };
      if (!isOnline(open.device))
        return scheduleTask(records, commandTask, { ...again, dueAt: now + WAITS_MS.offline });

      const progress = stored.command.status === 'PENDING' ? progressOf(stored.request) : undefined;
      if (progress)
        scheduleTask(records, commandTask, { ...again, ...simulatedWait(now, WAITS_MS.running) });
      const change = progress ?? {
        ...carryOut(records, open, stored, now),
        finish_time: toIso(now),
      };
      records.put(liveCommands, { ...stored, command: { ...stored.command, ...change } });
    },
};

export function queueCommand(
  records: Writer,
  open: OpenSession,
  request: CommandRequest,
  { username, now }: { username: string; now: number },
): LiveCommand {
  const { session, device } = open;
  checkCommand(records, open, request);
  const command: LiveCommand = {
    id: session.commandCount,
    name: request.name,
    status: 'PENDING',
    input: { name: request.name, object: objectOf(request) },
    username,
    result_code: 0,
    result_desc: '',
    create_time: toIso(now),
    finish_time: null,
    files: [],
    values: [],
    sub_keys: [],
    // Clients read the id before the file has been fetched.
    ...(request.name === 'get file' && {
      file_details: { file_id: randomUUID(), offset: 0, count: 0 },
    }),
  };
  const key = commandKey(device.id, command.id);
  records.put(liveSessions, { ...session, usedAt: now, commandCount: command.id + 1 });
  records.put(liveCommands, { deviceId: device.id, request, command });
  scheduleTask(records, commandTask, { key, ...simulatedWait(now, WAITS_MS.pickUp), input: key });
  return command;
}

function checkCommand(records: Writer, open: OpenSession, request: CommandRequest): void {
  const { session, device } = open;
  if (!isActive(open))
    throw new ApiError(
      409,
      'SESSION_PENDING',
      `${device.name} is not connected to this session just now.`,
    );
  if (!supportedCommands(device).includes(request.name))
    throw badRequest('UNSUPPORTED_COMMAND', `${device.name} has no registry.`);
  if (session.commandCount >= MAX_COMMANDS)
    throw new ApiError(
      409,
      'SESSION_FULL',
      `A session holds ${MAX_COMMANDS} commands. End it, and open another.`,
    );
  if (
    request.name === 'put file' &&
    records.get(sessionFiles, request.file_id)?.deviceId !== device.id
  ) {
    throw badRequest('UNKNOWN_FILE', 'Upload the file to this session first.', {
      field: 'file_id',
    });
  }
}

function objectOf(request: CommandRequest): string {
  if (request.name === 'kill') return String(request.pid);
  return 'path' in request ? request.path : '';
}

/** What a slow command reads while it runs. */
function progressOf(request: CommandRequest): Partial<LiveCommand> | undefined {
  if (request.name === 'memdump') return { status: 'RUNNING', percentdone: 0, dumping: true };
  return request.name === 'create process' && request.wait ? { status: 'RUNNING' } : undefined;
}

function carryOut(
  records: Writer,
  { device }: OpenSession,
  stored: StoredCommand,
  now: number,
): Partial<LiveCommand> {
  try {
    return { ...execute({ records, device, stored, now }), status: 'COMPLETE' };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { result_type, result_code, name } = errorCodeOf(device.os, error.kind);
    return { status: 'ERROR', result_type, result_code, result_desc: name, dumping: undefined };
  }
}
