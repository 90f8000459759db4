import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import type { Permission } from '../kit/permissions';
import { defineRoute } from '../kit/route';
import { searchFilters } from '../kit/search';
import { deviceAccess } from './devices';

/** Each action has a permission of its own, which the handler checks. */
export const ACTION_PERMISSIONS = {
  QUARANTINE: 'device.quarantine:EXECUTE',
  BYPASS: 'device.bypass:EXECUTE',
  BACKGROUND_SCAN: 'device.bg-scan:EXECUTE',
  UPDATE_POLICY: 'device.policy:UPDATE',
  UPDATE_SENSOR_VERSION: 'org.kits:EXECUTE',
  UNINSTALL_SENSOR: 'device.uninstall:EXECUTE',
  DELETE_SENSOR: 'device.deregistered:DELETE',
} as const satisfies Record<string, Permission>;

export type DeviceActionType = keyof typeof ACTION_PERMISSIONS;

const ACTION_TYPES = Object.keys(ACTION_PERMISSIONS) as [DeviceActionType];

/** Why a request cannot be sent to a device. */
export const OBSTACLES = [
  'IMPORTED_DEVICE',
  'NO_SENSOR',
  'STILL_REGISTERED',
  'NO_KIT',
  'FILE_ABSENT',
] as const;

export type Obstacle = (typeof OBSTACLES)[number];

/** By kit type, such as `{ "WINDOWS": "4.1.2" }`. */
export const sensorVersions = z.record(z.string(), z.string());

const deviceActionRequest = z.object({
  action_type: anyCase(ACTION_TYPES),
  options: optional(
    z.object({
      toggle: optional(anyCase(['ON', 'OFF'])),
      policy_id: optional(integer),
      /** In place of `policy_id`: let the device's groups decide again. */
      auto_assign: optional(boolean),
      sensor_version: optional(sensorVersions),
    }),
  ),
  /** One of these two. A listed device that cannot be acted on is refused; a found one is skipped. */
  device_id: optional(z.array(integer)),
  search: optional(searchFilters),
});

export type DeviceActionRequest = z.output<typeof deviceActionRequest>;

export const actOnDevices = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/device_actions',
  summary: 'Ask the sensors of devices to act, through the inbox',
  access: deviceAccess,
  change: 'Requested a device action',
  body: deviceActionRequest,
});

export const actionReach = z.object({
  /** The devices that would be asked, and the names of the first few. */
  device_ids: z.array(z.int()),
  names: z.array(z.string()),
  num_offline: z.int(),
  skipped: z.array(z.object({ reason: z.enum(OBSTACLES), count: z.int() })),
});

export type ActionReach = z.output<typeof actionReach>;

export const previewDeviceAction = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/device_actions/_preview',
  summary: 'Tell which devices an action would reach, and which it would skip',
  access: deviceAccess,
  body: deviceActionRequest.omit({ options: true }),
  response: actionReach,
});
