import { z } from 'zod';
import { OPERATING_SYSTEMS } from '../inventory/devices';
import { anyCase } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { ORG_PATH, readsVulnerabilities as access, VCENTER_PATH } from './access';
import { syncState } from './assets';
import { visibilityQuery } from './search';
import { CATEGORIES, osInfo, SEVERITIES } from './vulnerabilities';

const systemSummary = z.object({
  monitored_assets: z.int(),
  vuln_assets_count: z.int(),
  total_vuln_count: z.int(),
  os_vuln_count: z.int(),
  products_vuln_count: z.int(),
});

const severitySummary = z.object({
  /** Rows of the vulnerability search. */
  vuln_count: z.int(),
  /** The same, counted once for each device. */
  total_vuln_count: z.int(),
  vuln_assets_count: z.int(),
  asset_summary: z.record(z.enum(OPERATING_SYSTEMS), systemSummary),
});

const organisationSummary = z.object({
  monitored_assets: z.int(),
  severity_summary: z.partialRecord(z.enum(['ALL', ...SEVERITIES]), severitySummary),
});

const deviceSummary = syncState.extend({
  name: z.string(),
  os_info: osInfo,
  monitored: z.boolean(),
  os_compatible: z.boolean(),
  sensor_compatible: z.boolean(),
  severity_counts: z.object({
    critical: z.int(),
    important: z.int(),
    moderate: z.int(),
    low: z.int(),
  }),
});

/** `deploymentType` is a list, joined with commas. */
const summaryQuery = visibilityQuery.extend({ deploymentType: z.string().optional() });

export type SystemSummary = z.output<typeof systemSummary>;
export type SeveritySummary = z.output<typeof severitySummary>;
export type OrganisationSummary = z.output<typeof organisationSummary>;
export type DeviceSummary = z.output<typeof deviceSummary>;

const summarising = {
  method: 'GET',
  access,
  query: summaryQuery.extend({ severity: anyCase(SEVERITIES).optional() }),
  response: organisationSummary,
} as const;

export const summariseVulnerabilities = defineRoute({
  ...summarising,
  path: `${ORG_PATH}/vulnerabilities/summary`,
  summary: 'Count vulnerabilities by severity and operating system',
});

export const summariseVcenterVulnerabilities = defineRoute({
  ...summarising,
  path: `${VCENTER_PATH}/vulnerabilities/summary`,
  summary: "Count the vulnerabilities of one vCenter's devices",
});

export const summariseDeviceVulnerabilities = defineRoute({
  method: 'GET',
  path: `${ORG_PATH}/devices/{device_id}/vulnerabilities/summary`,
  summary: "Count one device's vulnerabilities, and say when it was assessed",
  access,
  query: summaryQuery.extend({ category: anyCase(CATEGORIES).optional() }),
  response: deviceSummary,
});
