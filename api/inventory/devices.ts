import { z } from 'zod';
import { job } from '../jobs/jobs';
import { exportOptions } from '../kit/export';
import { optional } from '../kit/lenient';
import { dataOrigin } from '../kit/origin';
import { defineRoute } from '../kit/route';
import {
  facetAnswer,
  facetRequest,
  searchAnswer,
  searchRequest,
  suggestionAnswer,
  suggestionQuery,
} from '../kit/search';
import { entriesAnswer, entriesRequest } from '../kit/search-v5';

export const OPERATING_SYSTEMS = ['WINDOWS', 'MAC', 'LINUX'] as const;
export const DEPLOYMENT_TYPES = ['ENDPOINT', 'WORKLOAD', 'VDI', 'AWS', 'AZURE', 'GCP'] as const;
export const PRIORITIES = ['LOW', 'MEDIUM', 'HIGH', 'MISSION_CRITICAL'] as const;
export const KIT_TYPES = ['WINDOWS', 'MAC', 'RHEL', 'UBUNTU'] as const;

export type OperatingSystem = (typeof OPERATING_SYSTEMS)[number];
export type DeploymentType = (typeof DEPLOYMENT_TYPES)[number];
export type KitType = (typeof KIT_TYPES)[number];

const text = z.string().nullable();

/** What every device has. A recording tells little more than a host's name. */
const essentials = z.object({
  id: z.int(),
  name: z.string(),
  data_origin: dataOrigin,
  os: z.enum(OPERATING_SYSTEMS),
  os_version: text,
  deployment_type: z.enum(DEPLOYMENT_TYPES),
  status: z.enum(['PENDING', 'REGISTERED', 'BYPASS', 'DEREGISTERED']),
  quarantined: z.boolean(),
  policy_id: z.int(),
  policy_name: z.string(),
  /** Whether the policy was chosen for this device, whatever its groups say. */
  policy_override: z.boolean(),
  target_priority: z.enum(PRIORITIES),
  asset_group: z.array(
    z.object({ id: z.string(), name: z.string(), membership_type: z.enum(['MANUAL', 'DYNAMIC']) }),
  ),
  /** Its legacy sensor group, or 0. */
  ad_group_id: z.int(),
  login_user_name: text,
  last_internal_ip_address: text,
  last_external_ip_address: text,
  sensor_version: text,
  registered_time: z.string(),
  last_contact_time: z.string(),
});

/** Where a virtual machine runs. Machines without a sensor have these too. */
export const placement = z.object({
  appliance_name: text,
  appliance_uuid: text,
  cluster_name: text,
  datacenter_name: text,
  esx_host_name: text,
  esx_host_uuid: text,
  vcenter_name: text,
  vcenter_host_url: text,
  vcenter_uuid: text,
  cloud_provider_account_id: text,
  cloud_provider_resource_id: text,
  /** Each is `key##value`. */
  cloud_provider_tags: z.array(z.string()).nullable(),
  region: text,
  availability_zone: text,
  instance_type: text,
  auto_scaling_group_name: text,
  virtual_private_cloud_id: text,
});

/** What only some devices have. It is stored where it is known, and answered as null elsewhere. */
export const particulars = placement.extend({
  email: text,
  first_name: text,
  last_name: text,
  device_owner_id: z.int().nullable(),
  activation_code: text,
  activation_code_expiry_time: text,
  ad_domain: text,
  ad_org_unit: text,
  ad_distinguished_name: text,
  mac_address: text,
  last_location: z.enum(['ONSITE', 'OFFSITE']).nullable(),
  linux_kernel_version: text,
  windows_platform: z.enum(['CLIENT_X64', 'SERVER_X64']).nullable(),
  sensor_kit_type: z.enum(KIT_TYPES).nullable(),
  /** It lags behind `policy_name` while the device is offline. */
  current_sensor_policy_name: text,
  last_device_policy_changed_time: text,
  last_reset_time: text,
  deregistered_time: text,
  scan_status: z.enum(['NEVER_RUN', 'STOPPED', 'IN_PROGRESS', 'COMPLETED']).nullable(),
  scan_last_action_time: text,
  scan_last_complete_time: text,
  sensor_pending_update: z.boolean().nullable(),
  performance_monitoring: z.boolean().nullable(),
  vm_name: text,
  vm_uuid: text,
  virtualization_provider: text,
  vdi_base_device: z.int().nullable(),
  golden_device_status: z.enum(['GOLDEN_DEVICE', 'NOT_GOLDEN_DEVICE']).nullable(),
});

export const device = z.object({
  ...essentials.shape,
  ...particulars.shape,
  organization_id: z.int(),
  organization_name: z.string(),
  /** Whether its sensor is checking in now, and whether it has within 30 days. */
  is_online: z.boolean(),
  is_active: z.boolean(),
  last_reported_time: z.string(),
  passive_mode: z.boolean(),
  sensor_out_of_date: z.boolean(),
  sensor_states: z.array(z.enum(['ACTIVE', 'SENSOR_UPGRADE_IN_PROGRESS', 'SENSOR_SHUTDOWN'])),
  virtual_machine: z.boolean(),
  vm_ip: text,
});

export type Placement = z.output<typeof placement>;
export type Particulars = z.output<typeof particulars>;

/** A device as it is stored. */
export type Device = z.output<typeof essentials> & Partial<Particulars>;

/** A device as the routes answer it. */
export type DeviceView = z.output<typeof device>;

export const deviceAccess = { scope: 'org', permission: 'device:READ' } as const;

export const searchDevices = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/devices/_search',
  summary: 'Search devices',
  access: deviceAccess,
  body: searchRequest,
  response: searchAnswer(device),
});

export const facetDevices = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/devices/_facet',
  summary: 'Count the values of device fields',
  access: deviceAccess,
  body: facetRequest,
  response: facetAnswer,
});

export const suggestDeviceTerms = defineRoute({
  method: 'GET',
  path: '/appservices/v6/orgs/{org}/devices/search_suggestions',
  summary: 'Suggest fields and values for a device query',
  access: deviceAccess,
  query: suggestionQuery,
  response: suggestionAnswer,
});

export const getDevice = defineRoute({
  method: 'GET',
  path: '/appservices/v6/orgs/{org}/devices/{device_id}',
  summary: 'Read a device',
  access: deviceAccess,
  response: device,
});

export const scrollDevices = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/devices/_scroll',
  summary: 'Walk through any number of devices, in the order of their ids',
  access: deviceAccess,
  body: searchRequest.extend({
    search_after: optional(z.string().regex(/^\d{0,15}$/, 'Expected the cursor of the last page')),
  }),
  response: z.object({
    org_key: z.string(),
    num_found: z.int(),
    /** Empty on the last page. */
    search_after: z.string(),
    results: z.array(device),
  }),
});

export const exportDevices = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/devices/_export',
  summary: 'Export devices. The answer is a 303 to the job',
  access: deviceAccess,
  change: 'Exported devices',
  allowedWhenReadOnly: true,
  body: searchRequest.extend(exportOptions),
  response: job,
});

export const downloadDevices = defineRoute({
  method: 'GET',
  path: '/appservices/v6/orgs/{org}/devices/_search/download',
  summary: 'Download devices as CSV. Lists are joined with commas',
  access: deviceAccess,
  query: z.object({
    status: z.string(),
    ad_group_id: z.string().optional(),
    policy_id: z.string().optional(),
    target_priority: z.string().optional(),
    query_string: z.string().optional(),
    sort_field: z.string().optional(),
    sort_order: z.string().optional(),
  }),
  download: true,
});

export const findDevices = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/devices/find',
  summary: 'Find devices for a picker',
  access: deviceAccess,
  body: entriesRequest,
  response: entriesAnswer(
    z.object({
      deviceId: z.int(),
      name: z.string(),
      deviceType: z.enum(OPERATING_SYSTEMS),
      sensorVersion: text,
      status: device.shape.status,
      policyId: z.int(),
      policyName: z.string(),
      dataOrigin,
      /** Epoch milliseconds. */
      lastContact: z.int(),
    }),
  ),
});
