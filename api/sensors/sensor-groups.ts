// Legacy groups. A device is in the first whose criteria it meets, and has that group's policy.
import { z } from 'zod';
import { OPERATING_SYSTEMS } from '../inventory/devices';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_SENSOR_GROUPS = 50;
export const MAX_SENSOR_GROUP_TEXT = 120;

const criterion = optional(z.string().trim().max(MAX_SENSOR_GROUP_TEXT));

/** A device must meet all that are given. */
const groupSettings = z.object({
  name: z.string().trim().max(MAX_SENSOR_GROUP_TEXT),
  policyId: integer,
  os: optional(anyCase(OPERATING_SYSTEMS)),
  osVersion: criterion,
  nameStartsWith: criterion,
  orgUnit: criterion,
  subnet: criterion,
});

export type SensorGroupSettings = z.output<typeof groupSettings>;

const sensorGroup = z.object({
  id: z.int(),
  name: z.string(),
  /** From 1. */
  position: z.int(),
  policyId: z.int(),
  policyName: z.string(),
  os: z.enum(OPERATING_SYSTEMS).optional(),
  osVersion: z.string().optional(),
  nameStartsWith: z.string().optional(),
  orgUnit: z.string().optional(),
  subnet: z.string().optional(),
  numDevices: z.int(),
});

export type SensorGroup = z.output<typeof sensorGroup>;

const success = z.literal(true);
const oneGroup = z.object({ success, group: sensorGroup });
const everyGroup = z.object({ success, groups: z.array(sensorGroup) });
/** PENDING while there are changes that devices do not follow yet. */
const processing = z.object({ success, status: z.enum(['PENDING', 'PROCESSED']) });

const legacy = { scope: 'org', flag: 'sensor-groups' } as const;
const reading = { ...legacy, permission: 'group-management:READ' } as const;
const updating = { ...legacy, permission: 'group-management:UPDATE' } as const;

export const listSensorGroups = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/msm/groups',
  summary: 'List the legacy sensor groups, in order',
  access: reading,
  response: everyGroup,
});

export const createSensorGroup = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/msm/groups',
  summary: 'Add a sensor group at the end',
  access: { ...legacy, permission: 'group-management:CREATE' },
  change: 'Created a sensor group',
  body: groupSettings,
  response: oneGroup,
});

export const reorderSensorGroups = defineRoute({
  method: 'PUT',
  path: '/appservices/v5/orgs/{org}/msm/groups',
  summary: 'Put all the sensor groups in a new order',
  access: updating,
  change: 'Reordered the sensor groups',
  body: z.object({ groupIds: z.array(integer) }),
  response: everyGroup,
});

export const getSensorGroup = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/msm/groups/{group_id}',
  summary: 'Read a sensor group',
  access: reading,
  response: oneGroup,
});

export const updateSensorGroup = defineRoute({
  method: 'PUT',
  path: '/appservices/v5/orgs/{org}/msm/groups/{group_id}',
  summary: 'Change a sensor group',
  access: updating,
  change: 'Updated a sensor group',
  body: groupSettings,
  response: oneGroup,
});

export const deleteSensorGroup = defineRoute({
  method: 'DELETE',
  path: '/appservices/v5/orgs/{org}/msm/groups/{group_id}',
  summary: 'Delete a sensor group',
  access: { ...legacy, permission: 'group-management:DELETE' },
  change: 'Deleted a sensor group',
});

export const listOsVersions = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/msm/osVersions',
  summary: 'List the versions of operating systems in the fleet',
  access: reading,
  response: z.object({
    success,
    osVersions: z.array(z.object({ os: z.enum(OPERATING_SYSTEMS), version: z.string() })),
  }),
});

export const getGroupProcessing = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/msm/process',
  summary: 'Tell whether devices follow the latest changes to sensor groups',
  access: reading,
  response: processing,
});

export const processSensorGroups = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/msm/process',
  summary: 'Apply the changes to sensor groups now',
  access: updating,
  change: 'Applied the sensor groups',
  response: processing,
});
