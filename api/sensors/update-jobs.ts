import { z } from 'zod';
import { sensorVersions } from '../inventory/device-actions';
import { DEPLOYMENT_TYPES, deviceAccess } from '../inventory/devices';
import { exportOptions } from '../kit/export';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchFilters, searchRequest } from '../kit/search';
import type { Catalogue } from '../query/fields';
import { inboxEntry } from './inbox';

export const MAX_JOB_NAME_LENGTH = 120;

export const updateJob = z.object({
  id: z.int(),
  name: z.string(),
  status: z.enum(['IN_PROGRESS', 'COMPLETED', 'CANCELLED']),
  sensor_version: sensorVersions,
  deployment_type: z.array(z.enum(DEPLOYMENT_TYPES)),
  created_by: z.string(),
  create_time: z.string(),
  num_total: z.int(),
  num_completed: z.int(),
  num_failed: z.int(),
  num_waiting: z.int(),
});

export type UpdateJob = z.output<typeof updateJob>;

export const updateJobCatalogue: Catalogue = {
  fields: {
    id: { type: 'integer' },
    name: { type: 'text', free: true },
    status: { type: 'keyword', free: true },
    deployment_type: { type: 'keyword', many: true },
    created_by: { type: 'text', free: true },
    create_time: { type: 'time' },
    num_completed: { type: 'integer' },
    num_failed: { type: 'integer' },
    num_waiting: { type: 'integer' },
  },
};

const managing = { scope: 'org', permission: 'org.kits:EXECUTE' } as const;
const jobName = z.string().trim().min(1, 'Expected a name').max(MAX_JOB_NAME_LENGTH);

export const searchUpdateJobs = defineRoute({
  method: 'POST',
  path: '/sensor_update_service/v3/orgs/{org}/jobs/_search',
  summary: 'Search sensor updates. Rows count from 0',
  access: deviceAccess,
  body: searchRequest,
  response: searchAnswer(updateJob),
});

export const createUpdateJob = defineRoute({
  method: 'POST',
  path: '/sensor_update_service/v3/orgs/{org}/jobs',
  summary: 'Update the sensors of the listed or the matching devices',
  access: managing,
  change: 'Started a sensor update',
  body: z.object({
    name: optional(jobName),
    options: z.object({ sensor_version: sensorVersions }),
    device_id: optional(z.array(integer)),
    search_definition: optional(searchFilters),
  }),
  response: updateJob,
});

export const getUpdateJob = defineRoute({
  method: 'GET',
  path: '/sensor_update_service/v3/orgs/{org}/jobs/{job_id}',
  summary: 'Read a sensor update',
  access: deviceAccess,
  response: updateJob,
});

export const renameUpdateJob = defineRoute({
  method: 'PUT',
  path: '/sensor_update_service/v3/orgs/{org}/jobs/{job_id}',
  summary: 'Rename a sensor update',
  access: managing,
  change: 'Renamed a sensor update',
  body: z.object({ name: jobName }),
  response: updateJob,
});

export const cancelUpdateJob = defineRoute({
  method: 'DELETE',
  path: '/sensor_update_service/v3/orgs/{org}/jobs/{job_id}',
  summary: 'Cancel a sensor update on the devices that have not received it',
  access: managing,
  change: 'Cancelled a sensor update',
});

export const searchUpdateSensors = defineRoute({
  method: 'POST',
  path: '/sensor_update_service/v3/orgs/{org}/jobs/{job_id}/sensors/_search',
  summary: "Search an update's request to each sensor, by the inbox's fields. Rows count from 0",
  access: deviceAccess,
  body: searchRequest,
  response: searchAnswer(inboxEntry),
});

export const exportUpdateSensors = defineRoute({
  method: 'POST',
  path: '/sensor_update_service/v3/orgs/{org}/jobs/{job_id}/sensors/_export',
  summary: "Export an update's request to each sensor, as a job",
  access: deviceAccess,
  change: 'Exported the status of a sensor update',
  allowedWhenReadOnly: true,
  body: searchRequest.extend(exportOptions),
  response: z.object({ job_id: z.int() }),
});
