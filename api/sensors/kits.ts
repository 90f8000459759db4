// Getting sensors onto machines.
import { z } from 'zod';
import { INSTALL_ERRORS } from '../inventory/compute-resources';
import { deviceAccess, KIT_TYPES, OPERATING_SYSTEMS } from '../inventory/devices';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_INVITATIONS = 100;

const installing = { scope: 'org', permission: 'org.kits:EXECUTE' } as const;

const kit = z.object({
  deviceType: z.enum(OPERATING_SYSTEMS),
  deviceSubType: z.enum(KIT_TYPES),
  version: z.string(),
  fileName: z.string(),
  /** Where to download it. */
  path: z.string(),
  hash: z.string(),
  status: z.literal('AVAILABLE'),
  /** Epoch milliseconds. */
  createTime: z.int(),
});

export type Kit = z.output<typeof kit>;

export const listKits = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/kits/published',
  summary: 'List the published sensor kits, by platform and version, newest first',
  access: deviceAccess,
  query: z.object({ deploymentType: z.string().optional() }),
  response: z.object({
    success: z.literal(true),
    publishedKits: z.record(z.string(), z.record(z.string(), z.array(kit))),
    installScriptsPath: z.string(),
  }),
});

export const downloadKit = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/kits/{file_name}',
  summary: 'Download a simulated sensor kit, which is a text file',
  access: installing,
  download: true,
});

export const downloadConfigTemplate = defineRoute({
  method: 'GET',
  path: '/lcm/v1/orgs/{org}/sensor/config_template',
  summary: 'Download the configuration that a sensor registers with',
  access: installing,
  download: true,
});

export const downloadInstallScripts = defineRoute({
  method: 'GET',
  path: '/lcm/v1/orgs/{org}/sensor/install_script_package',
  summary: 'Download scripts that install and uninstall simulated sensors',
  access: installing,
  download: true,
});

const sensorType = z.object({
  device_type: z.string().optional(),
  architecture: z.string().optional(),
  type: z.string(),
  version: z.string().nullish(),
});

export type SensorType = z.output<typeof sensorType>;

/** The JSON in the part `sensor_url_request`. */
export const kitLinksRequest = z.object({ sensor_types: z.array(sensorType) });

export const getKitLinks = defineRoute({
  method: 'POST',
  path: '/lcm/v1/orgs/{org}/sensor/_download',
  summary: 'Get the addresses of kits and their configuration. Multipart: sensor_url_request',
  access: installing,
  upload: true,
  response: z.object({
    sensor_infos: z.array(
      z.object({
        sensor_type: sensorType,
        sensor_url: z.string().nullable(),
        sensor_config_url: z.string().nullable(),
        error_code: z.string().nullable(),
        message: z.string().nullable(),
      }),
    ),
  }),
});

/** The JSON in the part `install_request`. A kit type that is not named gets its newest version. */
export const installRequest = z.object({
  compute_resources: z.array(z.object({ compute_resource_id: z.coerce.string() })).min(1),
  sensor_types: optional(z.array(sensorType)),
});

export const installSensors = defineRoute({
  method: 'POST',
  path: '/lcm/v1/orgs/{org}/workloads/actions',
  summary: 'Install sensors on discovered machines. Multipart: action_type, install_request, file',
  access: installing,
  change: 'Started installing sensors',
  upload: true,
  response: z.object({
    type: z.literal('INFO'),
    code: z.literal('INSTALL_SENSOR_REQUEST_PROCESSED'),
  }),
});

export const listInstallations = defineRoute({
  method: 'GET',
  path: '/lcm/v1/orgs/{org}/workloads/actions',
  summary: 'List the installations that have been asked for',
  access: deviceAccess,
  response: z.object({
    results: z.array(
      z.object({
        compute_resource_id: z.string(),
        action_type: z.literal('INSTALL'),
        status: z.enum(['PENDING', 'SUCCESS', 'ERROR']),
        error_code: z.enum(INSTALL_ERRORS).nullable(),
        device_id: z.int().nullable(),
      }),
    ),
  }),
});

const personalName = optional(z.string().trim().max(100));

const owner = z.object({
  email: z.email('Expected an email address').max(254),
  firstName: personalName,
  lastName: personalName,
  os: optional(anyCase(['WINDOWS', 'MAC'])),
});

export type Owner = z.output<typeof owner>;

export const inviteOwners = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/owners',
  summary: 'Give each owner a pending device and an activation code. No mail is sent',
  access: installing,
  change: 'Invited device owners',
  body: z.object({ owners: z.array(owner).min(1).max(MAX_INVITATIONS) }),
  response: z.object({ success: z.literal(true), deviceIds: z.array(z.int()) }),
});

export const deregisterWithCode = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/devices/{device_id}/deregister',
  summary: "Uninstall a sensor as the device's own user would, if its policy lets them",
  access: { scope: 'org', permission: 'device.uninstall:EXECUTE' },
  change: 'Uninstalled a sensor at its device',
  body: z.object({ code: optional(z.string()) }),
});
