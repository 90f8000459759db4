// What the console offers to count and to group each result type by.
import { mayUseField } from '../../api/investigate/catalogues';
import type { ResultType } from '../../api/investigate/result-types';
import type { Rights } from '../../api/kit/access';

const FACETS: Record<ResultType, readonly string[]> = {
  processes: [
    'process_name',
    'device_name',
    'process_username',
    'parent_name',
    'event_type',
    'netconn_domain',
    'netconn_protocol',
    'device_os',
    'data_origin',
  ],
  observations: [
    'observation_type',
    'process_name',
    'device_name',
    'process_username',
    'attack_technique',
    'event_type',
    'sensor_action',
    'data_origin',
  ],
  auth_events: [
    'auth_event_action',
    'auth_username',
    'auth_logon_type',
    'device_name',
    'auth_remote_device',
    'auth_remote_ipv4',
    'auth_package',
    'data_origin',
  ],
  binaries: [
    'process_publisher_state',
    'process_publisher',
    'process_effective_reputation',
    'process_company_name',
    'device_name',
    'device_os',
    'data_origin',
  ],
  watchlist_hits: [
    'watchlist_hit',
    'process_name',
    'device_name',
    'process_username',
    'device_os',
    'data_origin',
  ],
};

/** Too varied to be counted beside the rows, but good for finding what is rare. */
const GROUPS_ONLY: Record<ResultType, readonly string[]> = {
  processes: ['process_cmdline', 'process_sha256', 'netconn_remote_ipv4', 'netconn_remote_port'],
  observations: ['observation_description', 'attack_tactic'],
  auth_events: ['windows_event_id', 'auth_domain_name'],
  binaries: ['process_original_filename', 'process_product_name'],
  watchlist_hits: ['parent_name', 'process_cmdline'],
};

export function facetFieldsOf(type: ResultType, rights: Rights): string[] {
  return FACETS[type].filter((field) => mayUseField(field, rights));
}

export function everyGroupField(type: ResultType): string[] {
  return [...FACETS[type], ...GROUPS_ONLY[type]];
}

export function groupFieldsOf(type: ResultType, rights: Rights): string[] {
  return everyGroupField(type).filter((field) => mayUseField(field, rights));
}
