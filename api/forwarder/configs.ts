import { z } from 'zod';
import { anyCase, boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_FORWARDER_NAME_LENGTH = 100;
export const MAX_FILTERS = 100;
export const MAX_FILTER_LENGTH = 4000;

export const FORWARDER_PATH = '/data_forwarder/v2/orgs/{org}';
const CONFIG_PATH = `${FORWARDER_PATH}/configs/{config_id}`;

const dataType = z.enum(['alert', 'endpoint.event']);
const destination = z.enum(['aws_s3', 'azure_blob_storage']);

export const lenientType = z
  .string()
  .toLowerCase()
  .overwrite((type) => (type === 'event' ? 'endpoint.event' : type))
  .pipe(dataType);

const name = z.string().trim().min(1).max(MAX_FORWARDER_NAME_LENGTH);
const text = optional(z.string().trim().max(200));

const filterRequest = z.object({
  /** Without it, a new filter. */
  id: optional(z.string()),
  name,
  action: anyCase(['INCLUDE', 'EXCLUDE']),
  enabled: optional(boolean),
  query: z.string().trim().min(1).max(MAX_FILTER_LENGTH),
});

const filter = z.object({
  id: z.string(),
  name: z.string(),
  action: z.enum(['INCLUDE', 'EXCLUDE']),
  enabled: z.boolean(),
  query: z.string(),
});

const configRequest = z.object({
  name,
  type: lenientType,
  destination: optional(destination),
  enabled: optional(boolean),
  version_constraint: text,
  s3_bucket_name: text,
  s3_prefix: text,
  azure_container_name: text,
  azure_storage_account: text,
  azure_tenant_id: text,
  azure_client_id: text,
  /** Replaces all of its filters. */
  filters: optional(z.array(filterRequest).max(MAX_FILTERS)),
  /** When it is created: also send what is already stored. */
  include_stored: optional(boolean),
});

const delivery = z.object({
  /** Alerts, or processes with their events, that wait to be sent. */
  pending: z.int(),
  /** How long the oldest of them has waited. */
  lag_ms: z.int(),
  lines_delivered: z.int(),
  last_delivery_time: z.string().nullable(),
  /** Until the next delivery succeeds. */
  last_error: z
    .object({ error_code: z.string(), message: z.string(), time: z.string() })
    .nullable(),
});

const config = z.object({
  id: z.string(),
  org_key: z.string(),
  name: z.string(),
  type: dataType,
  destination,
  enabled: z.boolean(),
  version_constraint: z.string(),
  current_version: z.string(),
  s3_bucket_name: z.string().optional(),
  s3_prefix: z.string().optional(),
  azure_container_name: z.string().optional(),
  /** These three are kept for clients, and not used: the operator's settings name the account. */
  azure_storage_account: z.string().optional(),
  azure_tenant_id: z.string().optional(),
  azure_client_id: z.string().optional(),
  filters: z.array(filter),
  create_time: z.string(),
  update_time: z.string(),
  /** True where the operator has set no endpoint, so that its files go to the data folder. */
  is_local: z.boolean(),
  delivery,
});

export type ForwardedType = z.output<typeof dataType>;
export type ConfigRequest = z.output<typeof configRequest>;
export type FilterRequest = z.output<typeof filterRequest>;
export type ForwarderFilter = z.output<typeof filter>;
export type Forwarder = z.output<typeof config>;

export function forwarderAccess<const Action extends 'CREATE' | 'READ' | 'UPDATE' | 'DELETE'>(
  action: Action,
): { scope: 'org'; permission: `event-forwarder.settings:${Action}` } {
  return { scope: 'org', permission: `event-forwarder.settings:${action}` };
}

export const listForwarders = defineRoute({
  method: 'GET',
  path: `${FORWARDER_PATH}/configs`,
  summary: 'List the forwarders, each with how its delivery stands',
  access: forwarderAccess('READ'),
  response: z.array(config),
});

export const createForwarder = defineRoute({
  method: 'POST',
  path: `${FORWARDER_PATH}/configs`,
  summary: 'Create a forwarder. It must be able to write to its destination',
  access: forwarderAccess('CREATE'),
  change: 'Created a forwarder',
  body: configRequest,
  status: 201,
  response: config,
});

export const getForwarder = defineRoute({
  method: 'GET',
  path: CONFIG_PATH,
  summary: 'Read a forwarder',
  access: forwarderAccess('READ'),
  response: config,
});

export const updateForwarder = defineRoute({
  method: 'PUT',
  path: CONFIG_PATH,
  summary: 'Change a forwarder. What is left out stays; its type and kind of destination are fixed',
  access: forwarderAccess('UPDATE'),
  change: 'Changed a forwarder',
  body: configRequest.partial(),
  response: config,
});

export const deleteForwarder = defineRoute({
  method: 'DELETE',
  path: CONFIG_PATH,
  summary: 'Delete a forwarder, with what it has yet to send',
  access: forwarderAccess('DELETE'),
  change: 'Deleted a forwarder',
});

export const listFilters = defineRoute({
  method: 'GET',
  path: `${CONFIG_PATH}/filters`,
  summary: "List a forwarder's filters",
  access: forwarderAccess('READ'),
  response: z.array(filter),
});

export const saveFilters = defineRoute({
  method: 'POST',
  path: `${CONFIG_PATH}/filters/_bulk`,
  summary: 'Add filters, and change those with an id. One bad filter refuses all',
  access: forwarderAccess('UPDATE'),
  change: "Changed a forwarder's filters",
  body: z.array(filterRequest).max(MAX_FILTERS),
  response: z.array(filter),
});

export const deleteFilter = defineRoute({
  method: 'DELETE',
  path: `${CONFIG_PATH}/filters/{filter_id}`,
  summary: 'Delete a filter',
  access: forwarderAccess('UPDATE'),
  change: "Deleted a forwarder's filter",
});

export const checkForwarder = defineRoute({
  method: 'GET',
  path: `${CONFIG_PATH}/health_check`,
  summary: 'Write a marker under `healthcheck/` at the destination',
  access: forwarderAccess('READ'),
  response: z.object({ success: z.literal(true), key: z.string() }),
});
