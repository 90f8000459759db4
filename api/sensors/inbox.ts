import { z } from 'zod';
import { deviceAccess, DEPLOYMENT_TYPES } from '../inventory/devices';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { facet } from '../kit/search';
import { entriesAnswer, entriesRequest } from '../kit/search-v5';
import type { Catalogue } from '../query/fields';

export const SENSOR_ACTIONS = [
  'QUARANTINE',
  'UNQUARANTINE',
  'ENABLE_BYPASS',
  'DISABLE_BYPASS',
  'START_SCAN',
  'STOP_SCAN',
  'UPDATE_POLICY',
  'UPDATE_SENSOR',
  'UNINSTALL_SENSOR',
  'DELETE_DEVICE',
  'DELETE_FILE',
  'UPLOAD_FILE',
  'KILL_PROCESS',
  'COLLECT_LOGS',
  'START_MONITORING',
  'STOP_MONITORING',
  'RESET_SENSOR',
] as const;

/** TRIGGERED waits for the device to check in, and SENT for its answer. */
export const REQUEST_STATUSES = ['TRIGGERED', 'SENT', 'SUCCESS', 'ERROR', 'CANCELLED'] as const;

export type SensorAction = (typeof SENSOR_ACTIONS)[number];
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const inboxEntry = z.object({
  requestId: z.int(),
  action: z.enum(SENSOR_ACTIONS),
  /** What it is about: a policy's name, a version, a hash or a process. */
  subject: z.string().nullable(),
  status: z.enum(REQUEST_STATUSES),
  /** The sensor's own account of the outcome. */
  message: z.string().nullable(),
  deviceId: z.int(),
  deviceName: z.string(),
  deploymentType: z.enum(DEPLOYMENT_TYPES),
  requestedBy: z.string(),
  updateJobId: z.int().nullable(),
  /** Epoch milliseconds. */
  createTime: z.int(),
  updateTime: z.int(),
});

export type InboxEntry = z.output<typeof inboxEntry>;

export function isOpen({ status }: Pick<InboxEntry, 'status'>): boolean {
  return status === 'TRIGGERED' || status === 'SENT';
}

export const inboxCatalogue: Catalogue = {
  fields: {
    request_id: { type: 'integer' },
    action: { type: 'keyword', free: true },
    subject: { type: 'text', free: true },
    status: { type: 'keyword' },
    message: { type: 'text', free: true },
    device_id: { type: 'integer' },
    device_name: { type: 'text', free: true },
    deployment_type: { type: 'keyword' },
    requested_by: { type: 'text', free: true },
    create_time: { type: 'time' },
    update_time: { type: 'time' },
  },
};

const inboxRequest = entriesRequest.extend({ deviceId: optional(integer) });

export type InboxRequest = z.output<typeof inboxRequest>;

export const searchInbox = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/sensor-actions',
  summary: 'Search what has been asked of sensors',
  access: deviceAccess,
  body: inboxRequest,
  response: entriesAnswer(inboxEntry),
});

export const countInboxValues = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/sensor-actions/aggregation/{list}',
  summary: 'Count the values of one field of the inbox, such as action or status',
  access: deviceAccess,
  body: inboxRequest,
  response: entriesAnswer(facet.shape.values.element),
});

const sensorTraffic = z.object({ num_under_way: z.int() });

export type SensorTraffic = z.output<typeof sensorTraffic>;

export const getSensorTraffic = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/sensor-traffic',
  summary: 'Count the requests and installations that are about to finish',
  access: deviceAccess,
  response: sensorTraffic,
});
