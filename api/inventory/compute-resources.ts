// Virtual machines and cloud instances that were discovered without a sensor.
import { z } from 'zod';
import { exportOptions } from '../kit/export';
import { defineRoute } from '../kit/route';
import { facet, facetRequest, searchAnswer, searchFilters, searchRequest } from '../kit/search';
import type { Catalogue } from '../query/fields';
import { DEPLOYMENT_TYPES, deviceAccess, placement } from './devices';

/** Why an installation was refused, or failed once it had begun. */
export const INSTALL_ERRORS = [
  'RESOURCE_NOT_FOUND',
  'NOT_ELIGIBLE',
  'ALREADY_INSTALLED',
  'INSTALL_IN_PROGRESS',
  'SENSOR_KIT_NOT_FOUND',
  'INVALID_COMPANY_CODE',
  'POWERED_OFF',
  'APPLIANCE_OFFLINE',
] as const;

export type InstallError = (typeof INSTALL_ERRORS)[number];

export const computeResource = placement.partial().extend({
  id: z.string(),
  uuid: z.string(),
  name: z.string(),
  host_name: z.string(),
  deployment_type: z.enum(DEPLOYMENT_TYPES),
  os_type: z.enum(['WINDOWS', 'RHEL', 'UBUNTU', 'OTHER']),
  os_description: z.string(),
  os_architecture: z.enum(['32', '64']),
  ip_address: z.string(),
  instance_state: z.enum(['running', 'stopped']),
  vmwaretools_version: z.string().optional(),
  eligibility: z.enum(['ELIGIBLE', 'NOT_ELIGIBLE', 'UNSUPPORTED']),
  eligibility_code: z.array(z.enum(['TOOLS_OUT_OF_DATE', 'OS_UNSUPPORTED'])),
  installation_status: z.enum(['NOT_INSTALLED', 'PENDING', 'SUCCESS', 'ERROR']),
  installation_status_code: z.enum(INSTALL_ERRORS).nullable(),
  /** The device that it became. */
  device_id: z.int().nullable(),
  created_at: z.string(),
});

export type ComputeResource = z.output<typeof computeResource>;

/** Cloud clients know some of the same values by other names. */
const resourceAnswer = computeResource.extend({
  create_time: z.string(),
  internal_ip: z.string(),
  platform: z.string(),
  platform_details: z.string(),
});

export type ComputeResourceView = z.output<typeof resourceAnswer>;

const keyword = { type: 'keyword' } as const;

export const resourceCatalogue: Catalogue = {
  fields: {
    id: keyword,
    uuid: keyword,
    name: { type: 'text', free: true },
    host_name: { type: 'text', free: true },
    deployment_type: keyword,
    os_type: { type: 'keyword', free: true },
    os_description: { type: 'text', free: true },
    os_architecture: keyword,
    ip_address: { type: 'ip', free: true },
    instance_state: keyword,
    vmwaretools_version: keyword,
    eligibility: keyword,
    eligibility_code: { type: 'keyword', many: true },
    installation_status: keyword,
    installation_status_code: keyword,
    created_at: { type: 'time' },
    ...Object.fromEntries(Object.keys(placement.shape).map((name) => [name, keyword])),
  },
  aliases: {
    platform: ['os_type'],
    platform_details: ['os_description'],
    create_time: ['created_at'],
  },
};

export const searchComputeResources = defineRoute({
  method: 'POST',
  path: '/lcm/view/v1/orgs/{org}/compute_resources/_search',
  aliases: ['/lcm/view/v2/orgs/{org}/compute_resources/_search'],
  summary: 'Search discovered machines. Rows count from 0',
  access: deviceAccess,
  body: searchRequest,
  response: searchAnswer(resourceAnswer),
});

export const facetComputeResources = defineRoute({
  method: 'POST',
  path: '/lcm/view/v2/orgs/{org}/compute_resources/_facet',
  summary: 'Count the values of the fields of discovered machines',
  access: deviceAccess,
  body: facetRequest,
  response: z.object({ terms: z.array(facet) }),
});

export const getComputeResource = defineRoute({
  method: 'GET',
  path: '/lcm/view/v2/orgs/{org}/compute_resources/{resource_id}',
  summary: 'Read a discovered machine',
  access: deviceAccess,
  query: z.object({ deployment_type: z.string().optional() }),
  response: resourceAnswer,
});

export const exportComputeResources = defineRoute({
  method: 'POST',
  path: '/lcm/view/v2/orgs/{org}/compute_resources/_search/download',
  summary: 'Export discovered machines, as a job',
  access: deviceAccess,
  change: 'Exported discovered machines',
  allowedWhenReadOnly: true,
  body: searchRequest.extend(exportOptions),
  response: z.object({ jobId: z.int() }),
});

export const summariseComputeResources = defineRoute({
  method: 'POST',
  path: '/lcm/view/v2/orgs/{org}/compute_resources/_summarize',
  summary: 'Count the distinct values of fields of discovered machines',
  access: deviceAccess,
  body: searchFilters.extend({ summary_fields: z.array(z.string()).max(100) }),
  response: z.object({ summaries: z.array(z.object({ field: z.string(), count: z.int() })) }),
});
