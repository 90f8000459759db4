// Files on their way between a responder and a device.
import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { SESSIONS_PATH } from './sessions';

const sessionFile = z.object({
  id: z.string(),
  file_name: z.string(),
  size: z.int(),
  upload_time: z.string(),
});

export type SessionFile = z.output<typeof sessionFile>;

const FILES_PATH = `${SESSIONS_PATH}/{session_id}/files`;
const reading = { scope: 'org', permission: 'org.liveresponse.file:READ' } as const;

export const listSessionFiles = defineRoute({
  method: 'GET',
  path: FILES_PATH,
  summary: "List a session's files",
  access: reading,
  response: z.array(sessionFile),
});

export const uploadSessionFile = defineRoute({
  method: 'POST',
  path: FILES_PATH,
  summary: 'Upload a file for `put file`, as the multipart part `file`',
  access: { scope: 'org', permission: 'org.liveresponse.file:CREATE' },
  change: 'Uploaded a file to a live response session',
  upload: true,
  status: 201,
  response: sessionFile,
});

export const downloadSessionFile = defineRoute({
  method: 'GET',
  path: `${FILES_PATH}/{file_id}/content`,
  summary: 'Download a file that `get file` fetched',
  access: reading,
  download: true,
});

export const deleteSessionFile = defineRoute({
  method: 'DELETE',
  path: `${FILES_PATH}/{file_id}`,
  summary: "Delete a session's copy of a file",
  access: { scope: 'org', permission: 'org.liveresponse.file:DELETE' },
  change: 'Deleted a file from a live response session',
});
