// The fields that each result type can be searched by, and who may search them.
import { findMissingRight, type Requirement, type Rights } from '../kit/access';
import { authEventCatalogue } from '../query/auth-fields';
import type { Catalogue, Fields } from '../query/fields';
import { observationCatalogue } from '../query/observation-fields';
import { deviceFields, processCatalogue } from '../query/telemetry-fields';
import type { ResultType } from './result-types';

function pick<F extends Fields, Name extends keyof F & string>(
  fields: F,
  names: readonly Name[],
): Pick<F, Name> {
  return Object.fromEntries(names.map((name) => [name, fields[name]])) as Pick<F, Name>;
}

/** What processes say about the file that they ran. */
export const fileFields = pick(processCatalogue.fields, [
  'data_origin',
  'device_timestamp',
  'process_guid',
  'process_name',
  'process_hash',
  'process_sha256',
  'process_effective_reputation',
  'process_publisher',
  'process_publisher_state',
  'process_original_filename',
  'process_internal_name',
  'process_company_name',
  'process_product_name',
  'process_file_description',
  'process_file_version',
  'process_sha1',
  'process_imphash',
]);

const binaryCatalogue: Catalogue = {
  fields: { ...fileFields, ...deviceFields },
  aliases: { hash: ['process_hash'] },
};

export const CATALOGUES: Record<ResultType, Catalogue> = {
  processes: processCatalogue,
  observations: observationCatalogue,
  auth_events: authEventCatalogue,
  binaries: binaryCatalogue,
  watchlist_hits: processCatalogue,
};

/** The importer keeps these for itself. */
export const INTERNAL_FIELDS = ['source_identity', 'source_creation', 'lists_truncated'] as const;

export function publicFields({ fields }: Catalogue): string[] {
  return Object.keys(fields).filter(
    (name) => !INTERNAL_FIELDS.some((internal) => internal === name),
  );
}

const GATED_FIELDS = new Map<string, Requirement>([
  ['alert_id', { permission: 'org.alerts:READ' }],
  ['import_id', { flag: 'recording-import' }],
  ['data_origin', { flag: 'recording-import' }],
  ['ttp', { entitlement: 'endpoint-defense' }],
  ['sensor_action', { entitlement: 'endpoint-defense' }],
  ['netconn_protocol', { entitlement: 'extended-detection' }],
  ['netconn_application_protocol', { entitlement: 'extended-detection' }],
  ['auth_remote_device', { entitlement: 'extended-detection' }],
]);

/** Whether a field may be named in a query or a filter, counted, or grouped by. */
export function mayUseField(name: string, rights: Rights): boolean {
  const requirement = GATED_FIELDS.get(name.toLowerCase().replace(/\.raw$/, ''));
  return !requirement || findMissingRight(requirement, rights) === undefined;
}
