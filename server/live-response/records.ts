import type { CommandRequest, LiveCommand } from '../../api/live-response/commands';
import { orgCollection } from '../kit/store/collection';
import type { Content } from './disk';

/** Times are epoch milliseconds. */
export interface StoredSession {
  deviceId: number;
  createdAt: number;
  usedAt: number;
  hasCheckedIn?: true;
  commandCount: number;
}

export interface StoredCommand {
  deviceId: number;
  request: CommandRequest;
  command: LiveCommand;
}

export interface StoredFile {
  id: string;
  deviceId: number;
  name: string;
  time: string;
  content: Content;
}

export const liveSessions = orgCollection<StoredSession>({
  name: 'live-sessions',
  idOf: ({ deviceId }) => deviceId,
});

export const liveCommands = orgCollection<StoredCommand>({
  name: 'live-commands',
  idOf: ({ deviceId, command }) => commandKey(deviceId, command.id),
});

export const sessionFiles = orgCollection<StoredFile>({ name: 'live-files', idOf: ({ id }) => id });

/** Each uploaded file's bytes, which are kept while its session or its device holds it. */
export const uploadedBytes = orgCollection<{ id: string; deviceId: number }>({
  name: 'live-uploads',
  idOf: ({ id }) => id,
});

export function commandKey(deviceId: number, commandId: number | string): string {
  return `${deviceId}/${commandId}`;
}
