import { ApiError, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import {
  cancelLiveCommand,
  COMMAND_PERMISSIONS,
  getLiveCommand,
  listLiveCommands,
  sendLiveCommand,
  type CommandName,
} from '../../api/live-response/commands';
import { listErrorCodes } from '../../api/live-response/error-codes';
import {
  closeLiveSession,
  getLiveSession,
  keepLiveSessionAlive,
  listLiveSessions,
  openLiveSession,
} from '../../api/live-response/sessions';
import { requireSimulatedDevice } from '../inventory/devices';
import type { Area } from '../kit/area';
import { handle, type RequestFor } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { commandTask, queueCommand } from './commands';
import { ERROR_CODES } from './faults';
import { fileHandlers } from './file-handlers';
import { commandKey, liveCommands, liveSessions, type StoredCommand } from './records';
import {
  checkInTask,
  endSession,
  findObstacle,
  findSession,
  openSession,
  presentSession,
  requireSession,
  tidy,
} from './sessions';

type CommandRequestParts = Pick<RequestFor<typeof getLiveCommand>, 'params' | 'rights' | 'now'>;

const sessionHandlers = [
  handle(openLiveSession, async ({ body, now, commit, files }) => {
    const { answer, released } = await commit(
      (records) => {
        const device = requireSimulatedDevice(records, body.device_id);
        const obstacle = findObstacle(records, device);
        if (obstacle) throw obstacle;
        const unheld = tidy(records, now);
        const session = openSession(records, device.id, now);
        return { answer: presentSession(records, { session, device }), released: unheld };
      },
      (outcome) => ({ detail: outcome.answer.device_name }),
    );
    await Promise.all(released.map((id) => files.remove(id)));
    return answer;
  }),

  handle(listLiveSessions, ({ records, now }) =>
    records
      .all(liveSessions)
      .flatMap(({ deviceId }) => findSession(records, deviceId, now) ?? [])
      .map((open) => presentSession(records, open)),
  ),

  handle(getLiveSession, ({ records, params, now }) =>
    presentSession(records, requireSession(records, params.session_id, now)),
  ),

  handle(keepLiveSessionAlive, ({ params, now, commit }) =>
    commit(
      (records) => {
        const open = requireSession(records, params.session_id, now);
        records.put(liveSessions, { ...open.session, usedAt: now });
        return presentSession(records, open);
      },
      ({ device_name }) => ({ detail: device_name }),
    ),
  ),

  handle(closeLiveSession, async ({ params, now, commit, files }) => {
    const { released } = await commit(
      (records) => {
        const { session, device } = requireSession(records, params.session_id, now);
        endSession(records, session);
        return { device, released: tidy(records, now) };
      },
      ({ device }) => ({ detail: device.name }),
    );
    await Promise.all(released.map((id) => files.remove(id)));
  }),
];

const commandHandlers = [
  handle(sendLiveCommand, async ({ params, body, rights, caller, now, commit }) => {
    checkRight(rights, body.name);
    const { command } = await commit(
      (records) => {
        const open = requireSession(records, params.session_id, now);
        return {
          ...open,
          command: queueCommand(records, open, body, { username: caller.name, now }),
        };
      },
      ({ device, command: { input } }) => ({
        detail: `${`${input.name} ${input.object}`.trim()} on ${device.name}`,
      }),
    );
    return command;
  }),

  handle(listLiveCommands, ({ records, params, rights, now }) => {
    const { device } = requireSession(records, params.session_id, now);
    return records
      .all(liveCommands)
      .filter(({ deviceId, request }) => deviceId === device.id && mayUse(rights, request.name))
      .map(({ command }) => command);
  }),

  handle(getLiveCommand, (request) => requireCommand(request.records, request).command),

  handle(cancelLiveCommand, (request) =>
    request.commit(
      (records) => {
        const stored = requireCommand(records, request);
        if (stored.command.status !== 'PENDING')
          throw new ApiError(
            409,
            'COMMAND_STARTED',
            'The device has already taken up this command.',
          );
        const command = {
          ...stored.command,
          status: 'CANCELLED' as const,
          finish_time: toIso(request.now),
        };
        return records.put(liveCommands, { ...stored, command }).command;
      },
      ({ name }) => ({ detail: name }),
    ),
  ),
];

export const liveResponseArea: Area = {
  tasks: [checkInTask, commandTask],
  handlers: [
    ...sessionHandlers,
    ...commandHandlers,
    ...fileHandlers,
    handle(listErrorCodes, () => ({ results: ERROR_CODES })),
  ],
};

/** A result is as sensitive as its command, and sessions are shared. */
function requireCommand(
  records: Reader,
  { params, rights, now }: CommandRequestParts,
): StoredCommand {
  const { device } = requireSession(records, params.session_id, now);
  const stored = records.get(liveCommands, commandKey(device.id, params.command_id));
  if (!stored) throw notFound(`Command ${params.command_id}`);
  checkRight(rights, stored.request.name);
  return stored;
}

function mayUse({ permissions }: CommandRequestParts['rights'], name: CommandName): boolean {
  return permissions.includes(COMMAND_PERMISSIONS[name]);
}

function checkRight(rights: CommandRequestParts['rights'], name: CommandName): void {
  if (mayUse(rights, name)) return;
  throw new ApiError(
    403,
    'FORBIDDEN',
    `“${name}” needs the permission ${COMMAND_PERMISSIONS[name]}.`,
  );
}
