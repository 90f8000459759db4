import { z } from 'zod';
import type { Rights } from '../kit/access';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';

/** It discovers the virtual machines of one data centre, and installs sensors on them. */
export const appliance = z.object({
  appliance_uuid: z.string(),
  name: z.string(),
  status: z.enum(['ONLINE', 'OFFLINE']),
  ip_address: z.string(),
  version: z.string(),
  plugin_version: z.string(),
  vcenter_name: z.string(),
  vc_connectivity: z.boolean(),
  nsx_connectivity: z.boolean(),
  heartbeat_timestamp: z.string(),
  log_export_details: z
    .object({ job_id: z.int(), service_name: z.string(), create_time: z.string() })
    .nullable(),
});

export type Appliance = z.output<typeof appliance>;

export function mayReadDetails({ status }: Appliance, { permissions }: Rights): boolean {
  return status === 'ONLINE' || permissions.includes('appliances.details:READ');
}

const access = { scope: 'org', permission: 'appliances.registration:READ' } as const;

export const searchAppliances = defineRoute({
  method: 'POST',
  path: '/applianceservice/v1/orgs/{org}/appliances/overview',
  summary: 'Search appliances. Rows count from 0',
  access,
  body: searchRequest,
  response: searchAnswer(appliance),
});

export const getAppliance = defineRoute({
  method: 'GET',
  path: '/applianceservice/v1/orgs/{org}/appliances/{appliance_uuid}',
  summary: 'Read an appliance',
  access,
  response: appliance,
});
