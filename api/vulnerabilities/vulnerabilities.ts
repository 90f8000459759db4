import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { searchAnswer } from '../kit/search';
import {
  ORG_PATH,
  readsVulnerabilities as access,
  VCENTER_PATH,
  VULNERABILITY_API,
} from './access';
import { DISMISS_REASONS } from './dismissals';
import {
  exportAnswer,
  findingsExport,
  findingsRequest,
  visibilityQuery,
  withVisibilityInPath,
} from './search';

export const SEVERITIES = ['CRITICAL', 'IMPORTANT', 'MODERATE', 'LOW'] as const;
export const CATEGORIES = ['OS', 'APP'] as const;
export type VulnerabilitySeverity = (typeof SEVERITIES)[number];

const text = z.string().nullable();
const score = z.number().nullable();
const flag = z.boolean().nullable();

/** Clients read these. The catalogue has no source for them, so they are null. */
export const unscored = z.object({
  easily_exploitable: flag,
  malware_exploitable: flag,
  cvss_score: score,
  cvss_vector: text,
  cvss_exploit_subscore: score,
  cvss_impact_subscore: score,
  cvss_v3_score: score,
  cvss_v3_vector: text,
  cvss_v3_exploit_subscore: score,
  cvss_v3_impact_subscore: score,
  cvss_access_complexity: text,
  cvss_access_vector: text,
  cvss_authentication: text,
  cvss_availability_impact: text,
  cvss_confidentiality_impact: text,
  cvss_integrity_impact: text,
});

const vulnerabilityInfo = unscored.extend({
  cve_id: z.string(),
  cve_description: z.string(),
  severity: z.enum(SEVERITIES),
  risk_meter_score: z.number(),
  /** Of the score, the severity and the fix. */
  score_source: z.literal('SIMULATED'),
  fixed_by: z.string(),
  solution: z.string(),
  /** When it was listed as exploited. */
  created_at: z.string(),
  nvd_link: z.string(),
  active_internet_breach: z.boolean(),
});

export const osInfo = z.object({
  os_type: z.enum(['WINDOWS', 'MAC', 'RHEL', 'UBUNTU', 'LINUX']),
  os_name: z.string(),
  os_version: z.string(),
  os_arch: z.string(),
});

/** One CVE in one version of a product on one operating system. */
const vulnerability = z.object({
  /** The CVE and `os_product_id` together. */
  id: z.string(),
  os_product_id: z.string(),
  category: z.enum(CATEGORIES),
  os_info: osInfo,
  product_info: z.object({
    vendor: z.string(),
    product: z.string(),
    version: z.string(),
    release: text,
    arch: text,
  }),
  vuln_info: vulnerabilityInfo,
  device_count: z.int(),
  /** Device names, for a request with `dataForExport=true`. */
  affected_assets: z.array(z.string()).nullable(),
  rule_id: z.int().nullable(),
  dismissed: z.boolean(),
  dismiss_reason: z.enum(DISMISS_REASONS).nullable(),
  dismiss_until: z.null(),
  notes: text,
  dismissed_on: text,
  dismissed_by: text,
  updated_at: text,
  updated_by: text,
});

export type OsInfo = z.output<typeof osInfo>;
export type Unscored = z.output<typeof unscored>;
export type VulnerabilityInfo = z.output<typeof vulnerabilityInfo>;
export type Vulnerability = z.output<typeof vulnerability>;

export const getVulnerability = defineRoute({
  method: 'GET',
  path: `${VULNERABILITY_API}/vulnerabilities/{cve_id}`,
  summary: 'Read a CVE',
  access,
  response: vulnerabilityInfo,
});

const searching = {
  method: 'POST',
  access,
  query: visibilityQuery.extend({ dataForExport: z.stringbool().optional() }),
  body: findingsRequest,
  response: searchAnswer(vulnerability),
} as const;

const exporting = {
  method: 'POST',
  access,
  change: 'Exported vulnerabilities',
  allowedWhenReadOnly: true,
  query: visibilityQuery,
  body: findingsExport,
  response: exportAnswer,
} as const;

export const searchVulnerabilities = defineRoute({
  ...searching,
  path: `${ORG_PATH}/devices/vulnerabilities/_search`,
  aliases: withVisibilityInPath(`${ORG_PATH}/devices/vulnerabilities/_search`),
  summary: 'Search vulnerabilities. Rows count from 0',
});

export const searchDeviceVulnerabilities = defineRoute({
  ...searching,
  path: `${ORG_PATH}/devices/{device_id}/vulnerabilities/_search`,
  aliases: withVisibilityInPath(`${ORG_PATH}/devices/{device_id}/vulnerabilities/_search`),
  summary: "Search one device's vulnerabilities",
});

export const searchVcenterVulnerabilities = defineRoute({
  ...searching,
  path: `${VCENTER_PATH}/devices/vulnerabilities/_search`,
  aliases: withVisibilityInPath(`${VCENTER_PATH}/devices/vulnerabilities/_search`),
  summary: "Search the vulnerabilities of one vCenter's devices",
});

export const exportVulnerabilities = defineRoute({
  ...exporting,
  path: `${ORG_PATH}/devices/vulnerabilities/export`,
  summary: 'Export vulnerabilities, as a job',
});

export const exportDeviceVulnerabilities = defineRoute({
  ...exporting,
  path: `${ORG_PATH}/devices/{device_id}/vulnerabilities/export`,
  summary: "Export one device's vulnerabilities, as a job",
});

export const exportVcenterVulnerabilities = defineRoute({
  ...exporting,
  path: `${VCENTER_PATH}/devices/vulnerabilities/export`,
  summary: "Export the vulnerabilities of one vCenter's devices, as a job",
});
