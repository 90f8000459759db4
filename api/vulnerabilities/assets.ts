import { z } from 'zod';
import { DEPLOYMENT_TYPES } from '../inventory/devices';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer } from '../kit/search';
import {
  actsOnVulnerabilities,
  ORG_PATH,
  readsVulnerabilities as access,
  VCENTER_PATH,
} from './access';
import { exportAnswer, findingsExport, findingsRequest, visibilityQuery } from './search';
import { osInfo, SEVERITIES } from './vulnerabilities';

export const syncState = z.object({
  sync_type: z.enum(['MANUAL', 'SCHEDULED']),
  sync_status: z.enum(['NOT_STARTED', 'IN_PROGRESS', 'COMPLETED', 'NOT_SUPPORTED']),
  last_sync_ts: z.string().nullable(),
});

/** A monitored device. Its counts cover the vulnerabilities that the search matched. */
const asset = syncState.extend({
  id: z.int(),
  device_id: z.int(),
  name: z.string(),
  type: z.enum(['ENDPOINT', 'WORKLOAD']),
  deployment_type: z.enum(DEPLOYMENT_TYPES),
  vm_id: z.string(),
  cloud_provider_account_id: z.string().nullable(),
  os_info: osInfo,
  vuln_count: z.int(),
  severity: z.enum(SEVERITIES).nullable(),
  highest_risk_score: z.number(),
  cve_ids: z.array(z.string()),
});

export type SyncState = z.output<typeof syncState>;
export type Asset = z.output<typeof asset>;

const searching = {
  method: 'POST',
  access,
  query: visibilityQuery,
  body: findingsRequest,
  response: searchAnswer(asset),
} as const;

const exporting = {
  ...searching,
  change: 'Exported vulnerable assets',
  allowedWhenReadOnly: true,
  body: findingsExport,
  response: exportAnswer,
} as const;

const affected = {
  ...searching,
  body: findingsRequest.extend({ os_product_id: optional(z.string()) }),
} as const;

export const searchAssets = defineRoute({
  ...searching,
  path: `${ORG_PATH}/devices/vulnerabilities/summary/_search`,
  summary: 'Search monitored devices, with their vulnerability counts. Rows count from 0',
});

export const searchVcenterAssets = defineRoute({
  ...searching,
  path: `${VCENTER_PATH}/devices/vulnerabilities/summary/_search`,
  summary: "Search one vCenter's monitored devices",
});

export const exportAssets = defineRoute({
  ...exporting,
  path: `${ORG_PATH}/devices/vulnerabilities/summary/export`,
  summary: 'Export monitored devices, as a job',
});

export const exportVcenterAssets = defineRoute({
  ...exporting,
  path: `${VCENTER_PATH}/devices/vulnerabilities/summary/export`,
  summary: "Export one vCenter's monitored devices, as a job",
});

export const searchAffectedDevices = defineRoute({
  ...affected,
  path: `${ORG_PATH}/vulnerabilities/{cve_id}/devices`,
  summary: 'Search the devices that have a CVE, dismissed or not unless a visibility is given',
});

export const searchVcenterAffectedDevices = defineRoute({
  ...affected,
  path: `${VCENTER_PATH}/vulnerabilities/{cve_id}/devices`,
  summary: "Search one vCenter's devices that have a CVE",
});

export const reassessDevice = defineRoute({
  method: 'POST',
  path: `${ORG_PATH}/devices/{device_id}/device_actions`,
  summary: "Read a device's software again. An offline device answers when it is back",
  access: actsOnVulnerabilities,
  change: 'Requested a vulnerability assessment',
  body: z.object({ action_type: anyCase(['REFRESH']) }),
  response: z.object({
    device_id: z.int(),
    org_key: z.string(),
    lq_query_id: z.string(),
    lq_query_status: z.literal('ACTIVE'),
    schedule_type: z.literal('MANUAL'),
    created_at: z.string(),
    updated_at: z.string(),
  }),
});
