// Requests about one file or one process.
import { z } from 'zod';
import { actionReach } from '../inventory/device-actions';
import { deviceAccess } from '../inventory/devices';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchFilters } from '../kit/search';
import { entriesAnswer, entriesRequest } from '../kit/search-v5';
import type { Catalogue } from '../query/fields';

const hashReputation = z.object({
  success: z.literal(true),
  sha256: z.string(),
  fileName: z.string(),
  reputation: z.string(),
  publisher: z.string().nullable(),
});

export type HashReputation = z.output<typeof hashReputation>;

export const getHashReputation = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/reputations/hashes/{hash}',
  summary:
    'Read the reputation of a hash. The answer is 204 if no sensor has reported it and no list has it',
  access: deviceAccess,
  response: hashReputation,
});

/** With neither, every device that holds the file. */
const holders = z.object({
  deviceIds: optional(z.array(integer)),
  searchDefinition: optional(searchFilters),
});

export const requestsMade = z.object({ success: z.literal(true), requestIds: z.array(z.int()) });

export const deleteHash = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/devices/actions/hashes/{hash}/delete',
  summary: 'Ask sensors to delete a file, through the inbox',
  access: { scope: 'org', permission: 'device.files:DELETE' },
  change: 'Requested the deletion of a file',
  body: holders,
  response: requestsMade,
});

export const uploadHash = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/devices/actions/hashes/{hash}/upload',
  summary: 'Ask sensors to upload a file, through the inbox',
  access: { scope: 'org', permission: 'device.files:CREATE' },
  change: 'Requested the upload of a file',
  body: holders,
  response: requestsMade,
});

export const findHashHolders = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/hashes/{hash}/holders',
  summary: 'Tell which devices hold a file, the online ones first',
  access: deviceAccess,
  body: holders,
  response: actionReach,
});

export const killProcess = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/liveresponse/kill',
  summary: 'Ask a sensor to end a process, named by its GUID or its pid, through the inbox',
  access: { scope: 'org', permission: 'org.liveresponse.process:DELETE' },
  change: 'Requested the end of a process',
  body: z.object({
    device_id: integer,
    process_guid: optional(z.string()),
    process_pid: optional(integer),
  }),
  response: requestsMade,
});

const upload = z.object({
  id: z.int(),
  sha256: z.string(),
  path: z.string(),
  size: z.int(),
  publisher: z.string().nullable(),
  deviceId: z.int(),
  deviceName: z.string(),
  requestedBy: z.string(),
  /** Epoch milliseconds. */
  createTime: z.int(),
});

export type Upload = z.output<typeof upload>;

export const uploadCatalogue: Catalogue = {
  fields: {
    sha256: { type: 'keyword', free: true },
    path: { type: 'path', free: true },
    size: { type: 'integer' },
    publisher: { type: 'text', free: true },
    device_name: { type: 'text', free: true },
    requested_by: { type: 'text', free: true },
    create_time: { type: 'time' },
  },
};

export const searchUploads = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/uploads/apc',
  summary: 'Search the files that sensors have uploaded',
  access: deviceAccess,
  body: entriesRequest,
  response: entriesAnswer(upload),
});
