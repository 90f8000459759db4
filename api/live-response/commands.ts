import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import type { Permission } from '../kit/permissions';
import { defineRoute } from '../kit/route';
import { sessionAccess, SESSIONS_PATH } from './sessions';

export const MAX_PATH_LENGTH = 4096;
export const REGISTRY_TYPES = ['REG_SZ', 'REG_DWORD', 'REG_MULTI_SZ'] as const;

const path = z
  .string()
  .min(1)
  .max(MAX_PATH_LENGTH)
  .regex(/^[^\0]*$/, 'Expected text');
const registryData = z.union([
  z.string().max(MAX_PATH_LENGTH),
  z.number(),
  z.array(z.string().max(MAX_PATH_LENGTH)).max(100),
]);

const commandRequest = z.discriminatedUnion('name', [
  z.object({
    name: z.enum([
      'directory list',
      'get file',
      'delete file',
      'create directory',
      'reg enum key',
      'reg query value',
      'reg create key',
      'reg delete key',
      'reg delete value',
    ]),
    path,
  }),
  z.object({ name: z.literal('put file'), path, file_id: z.string() }),
  z.object({ name: z.literal('process list') }),
  z.object({ name: z.literal('kill'), pid: integer }),
  z.object({
    name: z.literal('create process'),
    path,
    wait: optional(boolean),
    output_file: optional(path),
    working_directory: optional(path),
  }),
  z.object({
    name: z.literal('reg set value'),
    path,
    value_data: registryData,
    value_type: z.enum(REGISTRY_TYPES),
    overwrite: optional(boolean),
  }),
  z.object({ name: z.literal('memdump'), path, compress: optional(boolean) }),
]);

export type CommandRequest = z.output<typeof commandRequest>;
export type CommandName = CommandRequest['name'];

/** What each command needs, beside the right to read the session. */
export const COMMAND_PERMISSIONS: Record<CommandName, Permission> = {
  'directory list': 'org.liveresponse.file:READ',
  'get file': 'org.liveresponse.file:READ',
  'put file': 'org.liveresponse.file:CREATE',
  'delete file': 'org.liveresponse.file:DELETE',
  'create directory': 'org.liveresponse.file:CREATE',
  'process list': 'org.liveresponse.process:READ',
  kill: 'org.liveresponse.process:DELETE',
  'create process': 'org.liveresponse.process:EXECUTE',
  'reg enum key': 'org.liveresponse.registry:READ',
  'reg query value': 'org.liveresponse.registry:READ',
  'reg set value': 'org.liveresponse.registry:UPDATE',
  'reg create key': 'org.liveresponse.registry:CREATE',
  'reg delete key': 'org.liveresponse.registry:DELETE',
  'reg delete value': 'org.liveresponse.registry:DELETE',
  memdump: 'org.liveresponse.memdump:READ',
};

/** Times are epoch seconds. */
const listedFile = z.object({
  filename: z.string(),
  size: z.int(),
  attributes: z.array(z.string()),
  create_time: z.int(),
  last_access_time: z.int(),
  last_write_time: z.int(),
});

const listedProcess = z.object({
  process_pid: z.int(),
  process_path: z.string(),
  process_cmdline: z.string(),
  process_username: z.string(),
  parent_pid: z.int(),
  sid: z.string(),
  create_time: z.int(),
});

const registryValue = z.object({
  value_name: z.string(),
  value_type: z.string(),
  value_data: registryData,
  /** The same three, under the names that some clients read. */
  registry_name: z.string(),
  registry_type: z.string(),
  registry_data: z.string(),
});

const commandResult = z.object({
  files: z.array(listedFile),
  values: z.array(registryValue),
  sub_keys: z.array(z.string()),
  value: registryValue.optional(),
  processes: z.array(listedProcess).optional(),
  file_details: z.object({ file_id: z.string(), offset: z.int(), count: z.int() }).optional(),
  process_details: z.object({ pid: z.int(), return_code: z.int() }).optional(),
  percentdone: z.int().optional(),
  dumping: z.boolean().optional(),
  return_code: z.int().optional(),
});

const liveCommand = commandResult.extend({
  /** From 0, within its session. */
  id: z.int(),
  name: z.string(),
  status: z.enum(['PENDING', 'RUNNING', 'COMPLETE', 'ERROR', 'CANCELLED']),
  input: z.object({ name: z.string(), object: z.string() }),
  username: z.string(),
  result_type: z.string().optional(),
  result_code: z.int(),
  result_desc: z.string(),
  create_time: z.string(),
  finish_time: z.string().nullable(),
});

export type CommandResult = Partial<z.output<typeof commandResult>>;
export type LiveCommand = z.output<typeof liveCommand>;
export type ListedFile = z.output<typeof listedFile>;
export type RegistryValue = z.output<typeof registryValue>;

const COMMANDS_PATH = `${SESSIONS_PATH}/{session_id}/commands`;

export const sendLiveCommand = defineRoute({
  method: 'POST',
  path: COMMANDS_PATH,
  summary: 'Send a command to a simulated device. One that fails there still answers 200',
  access: sessionAccess,
  change: 'Sent a live response command',
  body: commandRequest,
  response: liveCommand,
});

export const listLiveCommands = defineRoute({
  method: 'GET',
  path: COMMANDS_PATH,
  summary: "List those of a session's commands that you may send",
  access: sessionAccess,
  response: z.array(liveCommand),
});

export const getLiveCommand = defineRoute({
  method: 'GET',
  path: `${COMMANDS_PATH}/{command_id}`,
  summary: 'Read a command, with its result',
  access: sessionAccess,
  response: liveCommand,
});

export const cancelLiveCommand = defineRoute({
  method: 'DELETE',
  path: `${COMMANDS_PATH}/{command_id}`,
  summary: 'Cancel a command that is still pending',
  access: sessionAccess,
  change: 'Cancelled a live response command',
  response: liveCommand,
});
