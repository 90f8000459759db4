import { z } from 'zod';
import { MEGABYTE } from '../kit/files';
import { integer } from '../kit/lenient';
import { defineRoute } from '../kit/route';

/** How long a session waits for its sensor, and how long it lasts without being used. */
export const SESSION_TIMEOUT_S = 900;
export const MAX_LIVE_FILE_BYTES = 20 * MEGABYTE;

export const SESSIONS_PATH = '/appservices/v6/orgs/{org}/liveresponse/sessions';

const liveSession = z.object({
  /** `ORG_ID:DEVICE_ID`. A device has one session, which its responders share. */
  id: z.string(),
  device_id: z.int(),
  device_name: z.string(),
  device_os: z.enum(['WINDOWS', 'MAC', 'LINUX']),
  status: z.enum(['PENDING', 'ACTIVE']),
  pending_reason: z.enum(['AWAITING_CHECK_IN', 'DEVICE_OFFLINE']).optional(),
  check_in_timeout: z.int(),
  session_timeout: z.int(),
  current_command_index: z.int(),
  create_time: z.string(),
  device_check_in_time: z.string(),
  /** Empty until it is active. */
  supported_commands: z.array(z.string()),
  current_working_directory: z.string(),
  drives: z.array(z.string()),
});

export type LiveSession = z.output<typeof liveSession>;

export const sessionAccess = { scope: 'org', permission: 'org.liveresponse.session:READ' } as const;

export const openLiveSession = defineRoute({
  method: 'POST',
  path: SESSIONS_PATH,
  summary: 'Open a session on a simulated device, or join the one that it has',
  access: { scope: 'org', permission: 'org.liveresponse.session:CREATE' },
  change: 'Opened a live response session',
  body: z.object({ device_id: integer }),
  status: 201,
  response: liveSession,
});

export const listLiveSessions = defineRoute({
  method: 'GET',
  path: SESSIONS_PATH,
  summary: 'List the open sessions',
  access: sessionAccess,
  response: z.array(liveSession),
});

export const getLiveSession = defineRoute({
  method: 'GET',
  path: `${SESSIONS_PATH}/{session_id}`,
  summary: 'Read a session. One that has ended is not found',
  access: sessionAccess,
  response: liveSession,
});

export const keepLiveSessionAlive = defineRoute({
  method: 'GET',
  path: `${SESSIONS_PATH}/{session_id}/keepalive`,
  summary: "Put off a session's timeout",
  access: sessionAccess,
  change: 'Extended a live response session',
  response: liveSession,
});

export const closeLiveSession = defineRoute({
  method: 'DELETE',
  path: `${SESSIONS_PATH}/{session_id}`,
  summary: 'End a session, with its commands and files',
  access: { scope: 'org', permission: 'org.liveresponse.session:DELETE' },
  change: 'Ended a live response session',
});
