import { z } from 'zod';
import { integer } from '../kit/lenient';
import { dataOrigin } from '../kit/origin';
import { defineRoute } from '../kit/route';

const text = z.string().nullable();

/** What is not known is null. An imported binary has only what its records say. */
const metadata = z.object({
  sha256: z.string(),
  md5: text,
  data_origin: dataOrigin,
  file_name: text,
  file_available: z.boolean(),
  available_file_size: z.int().nullable(),
  file_size: z.int().nullable(),
  os_type: text,
  architecture: z.array(z.string()),
  lang_id: z.int().nullable(),
  charset_id: z.int().nullable(),
  internal_name: text,
  original_filename: text,
  company_name: text,
  copyright: text,
  trademark: text,
  comments: text,
  file_description: text,
  file_version: text,
  product_name: text,
  product_description: text,
  product_version: text,
  private_build: text,
  special_build: text,
});

export const signature = z.object({
  sign_state: z.enum(['SIGNED', 'NOT_SIGNED', 'INVALID']),
  publisher_name: text,
  issuer_name: text,
  product_name: text,
});

const signatureSummary = z.object({
  sha256: z.string(),
  signatures_count: z.int(),
  total_signatures_count: z.int(),
  signatures: z.array(
    signature.extend({
      count: z.int(),
      first_seen_timestamp: z.string(),
      is_catalog_signature: z.boolean(),
    }),
  ),
});

const deviceSummary = z.object({
  sha256: z.string(),
  num_devices: z.int(),
  first_seen_device_id: z.int().nullable(),
  first_seen_device_name: text,
  first_seen_device_timestamp: z.string(),
  first_seen_process_guid: z.string(),
  last_seen_device_id: z.int().nullable(),
  last_seen_device_name: text,
  last_seen_device_timestamp: z.string(),
});

const pathSummary = z.object({
  sha256: z.string(),
  file_path_count: z.int(),
  total_file_path_count: z.int(),
  file_paths: z.array(
    z.object({ file_path: z.string(), count: z.int(), first_seen_timestamp: z.string() }),
  ),
});

/** The little that is known of any hash in the telemetry, even one that never ran. */
const sighting = z.object({
  success: z.literal(true),
  sha256: z.string(),
  data_origin: dataOrigin,
  file_name: text,
  seen_as: z.enum(['PROCESS', 'MODULE', 'PARENT']),
  num_devices: z.int(),
  first_seen_timestamp: z.string(),
  last_seen_timestamp: z.string(),
  /** As its newest process reported them. */
  reputation: text,
  signature: signature.nullable(),
});

export type BinaryMetadata = z.output<typeof metadata>;
export type Signature = z.output<typeof signature>;
export type SignatureSummary = z.output<typeof signatureSummary>;
export type DeviceSummary = z.output<typeof deviceSummary>;
export type PathSummary = z.output<typeof pathSummary>;
export type BinarySighting = z.output<typeof sighting>;

const access = {
  scope: 'org',
  permission: 'ubs.org.sha256:READ',
  entitlement: 'threat-hunter',
} as const;
const rowsQuery = z.object({ rows: integer.optional() });

export const getBinaryMetadata = defineRoute({
  method: 'GET',
  path: '/ubs/v1/orgs/{org}/sha256/{hash}/metadata',
  summary: 'Read the metadata of a binary that has run',
  access,
  response: metadata,
});

export const getSignatureSummary = defineRoute({
  method: 'GET',
  path: '/ubs/v1/orgs/{org}/sha256/{hash}/summary/signature',
  summary: "List a binary's signatures, the most common first",
  access,
  query: rowsQuery,
  response: signatureSummary,
});

export const getDeviceSummary = defineRoute({
  method: 'GET',
  path: '/ubs/v1/orgs/{org}/sha256/{hash}/summary/device',
  summary: 'Read on how many devices a binary has run, and on which first and last',
  access,
  response: deviceSummary,
});

export const getPathSummary = defineRoute({
  method: 'GET',
  path: '/ubs/v1/orgs/{org}/sha256/{hash}/summary/file_path',
  summary: 'List the paths that a binary has run from, the most common first',
  access,
  query: rowsQuery,
  response: pathSummary,
});

export const getBinarySighting = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/devices/binary/{hash}',
  summary: 'Look a hash up among processes, their parents and their modules',
  access: { scope: 'org', permission: 'device:READ' },
  response: sighting,
});

export const getBinarySightingOnDevice = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/devices/{device_id}/binary/{hash}',
  summary: 'Look a hash up on one device',
  access: getBinarySighting.access,
  response: sighting,
});
