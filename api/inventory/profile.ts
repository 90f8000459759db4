// What a simulated device holds. Times are ISO 8601.
import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { deviceAccess } from './devices';

const runningProcess = z.object({
  pid: z.int(),
  parent_pid: z.int(),
  path: z.string(),
  cmdline: z.string(),
  user: z.string(),
  start_time: z.string(),
  /** Where telemetry has reported it. */
  process_guid: z.string().optional(),
  /** One without a remote end is listening. They close when the process ends. */
  sockets: z.array(
    z.object({
      local_port: z.int(),
      remote_address: z.string().optional(),
      remote_port: z.int().optional(),
    }),
  ),
});

/** A folder exists if it is listed, or if anything lies beneath it. */
const file = z.object({
  path: z.string(),
  type: z.enum(['FILE', 'DIRECTORY']),
  size: z.int(),
  modified_time: z.string(),
  sha256: z.string().optional(),
  md5: z.string().optional(),
  publisher: z.string().optional(),
  /** Only small text files have any. */
  content: z.string().optional(),
  /** For a file that a responder put there: the id of its bytes among the stored files. */
  stored_file: z.string().optional(),
});

/** A value, or without `data` an empty key. The path ends in the value's name. */
const registryEntry = z.object({
  path: z.string(),
  type: z.enum(['KEY', 'REG_SZ', 'REG_DWORD', 'REG_MULTI_SZ']),
  data: z.string().optional(),
  modified_time: z.string(),
});

const account = z.object({
  uid: z.int(),
  name: z.string(),
  home: z.string(),
  shell: z.string(),
  is_administrator: z.boolean(),
  is_logged_in: z.boolean(),
});

const software = z.object({
  kind: z.enum(['OS', 'APPLICATION', 'PATCH']),
  name: z.string(),
  vendor: z.string(),
  version: z.string(),
  install_time: z.string(),
  path: z.string().optional(),
});

/** What starts without a user: a Windows service, a systemd unit or a launch daemon. */
const service = z.object({ name: z.string(), path: z.string(), is_automatic: z.boolean() });

/** `schedule` is written as cron writes it. */
const scheduledTask = z.object({ name: z.string(), command: z.string(), schedule: z.string() });

const setting = z.object({ name: z.string(), value: z.union([z.boolean(), z.number()]) });

const container = z.object({ id: z.string(), name: z.string(), image: z.string() });

const hardware = z.object({
  vendor: z.string(),
  model: z.string(),
  serial: z.string(),
  cpu_cores: z.int(),
  memory_gb: z.int(),
  disk_gb: z.int(),
  free_disk_mb: z.int(),
  boot_time: z.string(),
});

export const profile = z.object({
  hardware,
  processes: z.array(runningProcess),
  files: z.array(file),
  registry: z.array(registryEntry),
  users: z.array(account),
  software: z.array(software),
  services: z.array(service),
  tasks: z.array(scheduledTask),
  settings: z.array(setting),
  containers: z.array(container),
});

export type Profile = z.output<typeof profile>;
export type Hardware = Profile['hardware'];
export type Section = Exclude<keyof Profile, 'hardware'>;
export type ItemOf<Name extends Section> = Profile[Name][number];

const overview = profile.pick({
  hardware: true,
  processes: true,
  users: true,
  software: true,
  containers: true,
});

export const getDeviceProfile = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/devices/{device_id}/profile',
  summary: "Read a simulated device's hardware, processes, users, software and containers",
  access: deviceAccess,
  response: overview,
});

export const getDeviceActivity = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/devices/{device_id}/activity',
  summary: "List a device's latest processes",
  access: { scope: 'org', permission: 'org.search.events:READ', entitlement: 'threat-hunter' },
  response: z.object({
    results: z.array(
      z.object({
        process_guid: z.string(),
        time: z.string(),
        path: z.string().optional(),
        cmdline: z.string().optional(),
        user: z.string().optional(),
      }),
    ),
  }),
});
