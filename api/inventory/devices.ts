import { z } from 'zod';
import { dataOrigin } from '../kit/origin';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';

/** What is not known is null. A recording tells little more than a host's name. */
export const device = z.object({
  id: z.int(),
  name: z.string(),
  data_origin: dataOrigin,
  os: z.enum(['WINDOWS', 'MAC', 'LINUX']),
  os_version: z.string().nullable(),
  deployment_type: z.enum(['ENDPOINT', 'WORKLOAD', 'VDI', 'AWS', 'AZURE', 'GCP']),
  status: z.enum(['REGISTERED']),
  policy_id: z.int(),
  policy_name: z.string(),
  target_priority: z.enum(['LOW', 'MEDIUM', 'HIGH', 'MISSION_CRITICAL']),
  login_user_name: z.string().nullable(),
  last_internal_ip_address: z.string().nullable(),
  last_external_ip_address: z.string().nullable(),
  sensor_version: z.string().nullable(),
  registered_time: z.string(),
  last_contact_time: z.string(),
});

export type Device = z.output<typeof device>;

const access = { scope: 'org', permission: 'device:READ' } as const;

export const searchDevices = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/devices/_search',
  summary: 'Search devices',
  access,
  body: searchRequest,
  response: searchAnswer(device),
});

export const getDevice = defineRoute({
  method: 'GET',
  path: '/appservices/v6/orgs/{org}/devices/{device_id}',
  summary: 'Read a device',
  access,
  response: device,
});
