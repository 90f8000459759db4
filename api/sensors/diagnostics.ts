// The aliases name no organisation, and act in the caller's own.
import { z } from 'zod';
import { anyCase, boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { requestsMade } from './file-actions';

export const APPLIANCE_SERVICES = ['ALL', 'DISCOVERY', 'INSTALLER'] as const;

const reading = { scope: 'org', permission: 'device.diagnostics:READ' } as const;
const acting = { scope: 'org', permission: 'device.diagnostics:EXECUTE' } as const;
const accepted = requestsMade.extend({ message: z.string() });

export const requestSensorLogs = defineRoute({
  method: 'PUT',
  path: '/adminServices/v5/orgs/{org}/device/{device_id}/logs',
  aliases: ['/adminServices/v5/device/{device_id}/logs'],
  summary: 'Ask a sensor for its logs',
  access: acting,
  change: 'Requested sensor logs',
  response: accepted,
});

export const listSensorLogs = defineRoute({
  method: 'GET',
  path: '/adminServices/v5/orgs/{org}/device/{device_id}/logs',
  aliases: ['/adminServices/v5/device/{device_id}/logs'],
  summary: 'List the logs that a sensor has sent, newest first',
  access: reading,
  response: z.object({
    success: z.literal(true),
    files: z.array(z.object({ name: z.string(), path: z.string(), create_time: z.string() })),
  }),
});

export const downloadSensorLog = defineRoute({
  method: 'GET',
  path: '/adminServices/v5/orgs/{org}/device/{device_id}/logs/{file_name}',
  aliases: ['/adminServices/v5/device/{device_id}/logs/{file_name}'],
  summary: 'Download a sensor log',
  access: reading,
  download: true,
});

export const setPerformanceMonitoring = defineRoute({
  method: 'PUT',
  path: '/adminServices/v5/orgs/{org}/device/{device_id}/performance-monitoring',
  aliases: ['/adminServices/v5/device/{device_id}/performance-monitoring'],
  summary: 'Ask a sensor to add its use of resources to its logs, or to stop',
  access: acting,
  change: 'Requested a change of performance monitoring',
  body: z.object({ enabled: boolean }),
  response: accepted,
});

export const resetSensor = defineRoute({
  method: 'PUT',
  path: '/adminServices/v5/orgs/{org}/device/{device_id}/reset',
  aliases: ['/adminServices/v5/device/{device_id}/reset'],
  summary: 'Ask a sensor to restart, which ends its scan and its monitoring',
  access: acting,
  change: 'Requested a sensor reset',
  response: accepted,
});

export const exportApplianceLogs = defineRoute({
  method: 'POST',
  path: '/applianceservice/v1/orgs/{org}/appliance/{appliance_id}/logger/jobs',
  summary: "Export an appliance's logs, as a job. The status is 201",
  access: { scope: 'org', permission: 'appliances.logs:EXECUTE' },
  change: 'Exported appliance logs',
  body: z.object({
    job_type: z.literal('APPLIANCE_EXPORT_LOGS'),
    service_name: optional(anyCase(APPLIANCE_SERVICES)),
  }),
  response: z.object({ job_id: z.int() }),
});
