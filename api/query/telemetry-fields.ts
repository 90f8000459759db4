import type { Catalogue, Fields, RowOf } from './fields';

export const originFields = {
  org_id: { type: 'keyword' },
  backend_timestamp: { type: 'time' },
  device_timestamp: { type: 'time' },
  ingress_time: { type: 'integer' },
  /** Whether the row is generated or comes from a user's recording. */
  data_origin: { type: 'keyword' },
  import_id: { type: 'integer', many: true },
  /** The GUIDs that a recording gave this process. */
  source_guid: { type: 'keyword', many: true },
  /** Its device, pid and file name, by which records without a GUID find it. */
  source_identity: { type: 'keyword' },
  /** The kinds of record that reported its creation. */
  source_creation: { type: 'keyword', many: true },
  source_record_id: { type: 'keyword' },
} as const satisfies Fields;

export const deviceFields = {
  device_id: { type: 'integer' },
  device_name: { type: 'text', free: true },
  device_os: { type: 'keyword', free: true },
  device_group: { type: 'text', free: true },
  device_policy: { type: 'text', free: true },
  device_policy_id: { type: 'integer' },
  device_internal_ip: { type: 'ip', free: true },
  device_external_ip: { type: 'ip', free: true },
} as const satisfies Fields;

export const processFields = {
  process_guid: { type: 'keyword', free: true },
  process_name: { type: 'path', free: true },
  process_pid: { type: 'integer', many: true },
  process_cmdline: { type: 'cmdline', many: true, free: true },
  process_username: { type: 'text', many: true, free: true },
  process_hash: { type: 'keyword', many: true, free: true },
  process_sha256: { type: 'keyword' },
  process_sha1: { type: 'keyword' },
  process_imphash: { type: 'keyword' },
  process_start_time: { type: 'time' },
  process_end_time: { type: 'time' },
  process_terminated: { type: 'boolean' },
  process_integrity_level: { type: 'keyword' },
  process_logon_id: { type: 'keyword' },
  process_current_directory: { type: 'path' },
  process_effective_reputation: { type: 'keyword', free: true },
  process_publisher: { type: 'text', many: true },
  process_publisher_state: { type: 'keyword', many: true, free: true },
  process_original_filename: { type: 'text' },
  process_internal_name: { type: 'text' },
  process_company_name: { type: 'text' },
  process_product_name: { type: 'text' },
  process_file_description: { type: 'text' },
  process_file_version: { type: 'keyword' },
  parent_guid: { type: 'keyword', free: true },
  parent_name: { type: 'path', free: true },
  parent_pid: { type: 'integer' },
  parent_cmdline: { type: 'cmdline', free: true },
  parent_username: { type: 'text' },
  parent_hash: { type: 'keyword', many: true, free: true },
  enriched: { type: 'boolean' },
} as const satisfies Fields;

const counts = {
  childproc_count: { type: 'integer' },
  crossproc_count: { type: 'integer' },
  filemod_count: { type: 'integer' },
  modload_count: { type: 'integer' },
  netconn_count: { type: 'integer' },
  regmod_count: { type: 'integer' },
  scriptload_count: { type: 'integer' },
  /** Some list of its events' values is full. Searches then also read the events. */
  lists_truncated: { type: 'boolean' },
} as const satisfies Fields;

/** What detections add to a stored process. */
export const tagFields = {
  alert_id: { type: 'keyword', many: true },
  /** Each is `WATCHLIST_ID:REPORT_ID:SEVERITY`. */
  watchlist_hit: { type: 'keyword', many: true },
} as const satisfies Fields;

/** What one event can say. A process holds each of these as a list over its events. */
export const activityFields = {
  event_type: { type: 'keyword' },
  event_description: { type: 'text', free: true },
  sensor_action: { type: 'keyword', free: true },
  ttp: { type: 'keyword', free: true },
  childproc_name: { type: 'path', free: true },
  childproc_cmdline: { type: 'cmdline', free: true },
  childproc_username: { type: 'text' },
  crossproc_name: { type: 'path', free: true },
  crossproc_action: { type: 'keyword' },
  filemod_name: { type: 'path', free: true },
  filemod_action: { type: 'keyword' },
  modload_name: { type: 'path', free: true },
  modload_sha256: { type: 'keyword', free: true },
  modload_md5: { type: 'keyword', free: true },
  modload_publisher: { type: 'text' },
  regmod_name: { type: 'registry', free: true },
  regmod_action: { type: 'keyword' },
  scriptload_name: { type: 'path', free: true },
  scriptload_content: { type: 'text' },
  fileless_scriptload_cmdline: { type: 'cmdline' },
  netconn_action: { type: 'keyword' },
  netconn_domain: { type: 'domain', free: true },
  netconn_protocol: { type: 'keyword' },
  netconn_application_protocol: { type: 'keyword' },
  netconn_inbound: { type: 'boolean' },
  netconn_remote_ipv4: { type: 'ipv4', free: true },
  netconn_remote_ipv6: { type: 'ipv6', free: true },
  netconn_remote_port: { type: 'integer' },
  netconn_local_ipv4: { type: 'ipv4' },
  netconn_local_ipv6: { type: 'ipv6' },
  netconn_local_port: { type: 'integer' },
} as const satisfies Fields;

/** What only the event holds. A search of processes reaches these through `event:( … )`. */
export const eventDetailFields = {
  crossproc_access: { type: 'keyword' },
  crossproc_call_trace: { type: 'keyword' },
  modload_sha1: { type: 'keyword' },
  modload_imphash: { type: 'keyword' },
  modload_signed: { type: 'keyword' },
  modload_signature_status: { type: 'keyword' },
  modload_original_filename: { type: 'keyword' },
  modload_company_name: { type: 'keyword' },
  modload_product_name: { type: 'keyword' },
  modload_file_description: { type: 'keyword' },
  regmod_value: { type: 'keyword' },
  regmod_new_name: { type: 'keyword' },
  netconn_local_domain: { type: 'keyword' },
  netconn_dns_status: { type: 'keyword' },
  netconn_dns_results: { type: 'keyword' },
} as const satisfies Fields;

const activityAliases = {
  modload_hash: ['modload_sha256', 'modload_md5'],
  netconn_ipv4: ['netconn_remote_ipv4'],
  netconn_ipv6: ['netconn_remote_ipv6'],
  netconn_port: ['netconn_remote_port'],
};

type AsLists<F extends Fields> = { [Name in keyof F]: F[Name] & { many: true } };

function asLists<F extends Fields>(fields: F): AsLists<F> {
  const entries = Object.entries(fields).map(([name, field]) => [name, { ...field, many: true }]);
  return Object.fromEntries(entries) as AsLists<F>;
}

const ownFields = { ...originFields, ...deviceFields, ...processFields };

export const processCatalogue = {
  fields: { ...ownFields, ...counts, ...tagFields, ...asLists(activityFields) },
  aliases: {
    ...activityAliases,
    hash: ['process_hash', 'parent_hash', 'modload_sha256', 'modload_md5'],
    legacy: ['enriched'],
  },
  events: {
    fields: {
      ...ownFields,
      import_id: { type: 'integer' },
      process_pid: { type: 'integer' },
      event_timestamp: { type: 'time' },
      ...activityFields,
      ...eventDetailFields,
    },
    aliases: activityAliases,
  },
} satisfies Catalogue;

export const eventCatalogue = {
  fields: {
    event_guid: { type: 'keyword' },
    event_timestamp: { type: 'time' },
    backend_timestamp: { type: 'time' },
    process_guid: { type: 'keyword' },
    process_pid: { type: 'integer' },
    childproc_process_guid: { type: 'keyword' },
    device_id: { type: 'integer' },
    import_id: { type: 'integer' },
    source_record_id: { type: 'keyword' },
    ...activityFields,
    ...eventDetailFields,
  },
  aliases: activityAliases,
} as const satisfies Catalogue;

export type Activity = RowOf<typeof activityFields & typeof eventDetailFields>;

export type ProcessTags = RowOf<typeof tagFields> & { process_guid: string };

export type ProcessRow = RowOf<typeof processCatalogue.fields> & {
  process_guid: string;
  device_timestamp: string;
};

export type EventRow = RowOf<typeof eventCatalogue.fields> & {
  event_guid: string;
  event_timestamp: string;
  process_guid: string;
};
