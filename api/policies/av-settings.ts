// A policy's scanner settings. They are kept for clients: no simulated sensor has a scanner.
import { z } from 'zod';
import '../kit/zod-config';

const depth = z.enum(['NORMAL', 'AGGRESSIVE']).default('NORMAL');
const media = z.enum(['AUTOSCAN', 'DISABLED']).default('AUTOSCAN');
const address = z.string().max(2000);
const day = z.enum(['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY']);

const count = (usual: number): z.ZodDefault<z.ZodInt> => z.int().min(0).default(usual);

/** Whatever is left out takes its default. */
export const avSettings = z.object({
  avira_protection_cloud: z
    .object({
      enabled: z.boolean().default(false),
      max_exe_delay: count(45),
      max_file_size: count(4),
      risk_level: count(4),
    })
    .prefault({}),
  on_access_scan: z.object({ enabled: z.boolean().default(true), mode: depth }).prefault({}),
  on_demand_scan: z
    .object({
      enabled: z.boolean().default(true),
      profile: depth,
      scan_usb: media,
      scan_cd_dvd: media,
      schedule: z
        .object({
          days: z.array(day).max(7).nullable().default(null),
          start_hour: count(0),
          range_hours: count(0),
          recovery_scan_if_missed: z.boolean().default(true),
        })
        .prefault({}),
    })
    .prefault({}),
  signature_update: z
    .object({
      enabled: z.boolean().default(true),
      schedule: z
        .object({
          interval_hours: count(4),
          full_interval_hours: count(0),
          initial_random_delay_hours: count(4),
        })
        .prefault({}),
    })
    .prefault({}),
  update_servers: z
    .object({
      servers_override: z.array(address).max(50).default([]),
      servers_for_onsite_devices: z
        .array(z.object({ server: address, preferred: z.boolean().default(false) }))
        .max(50)
        .default([]),
      servers_for_offsite_devices: z.array(address).max(50).default([]),
    })
    .prefault({}),
});
