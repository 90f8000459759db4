import type { Catalogue, RowOf } from './fields';
import { deviceFields, originFields, processFields } from './telemetry-fields';

const { process_guid, process_name, process_pid, process_username } = processFields;

export const authEventCatalogue = {
  fields: {
    ...originFields,
    ...deviceFields,
    process_guid,
    process_name,
    process_pid,
    process_username,
    event_id: { type: 'keyword' },
    windows_event_id: { type: 'integer' },
    auth_event_action: { type: 'keyword', free: true },
    auth_username: { type: 'text', free: true },
    auth_domain_name: { type: 'text', free: true },
    auth_user_id: { type: 'keyword', free: true },
    auth_user_principal_name: { type: 'text', free: true },
    auth_logon_id: { type: 'keyword' },
    auth_logon_type: { type: 'integer' },
    auth_package: { type: 'keyword' },
    auth_server: { type: 'text', free: true },
    auth_privileges: { type: 'keyword', many: true },
    auth_failed_logon_count: { type: 'integer' },
    auth_failure_status: { type: 'keyword' },
    auth_failure_sub_status: { type: 'keyword' },
    auth_remote_device: { type: 'text', free: true },
    auth_remote_ipv4: { type: 'ipv4', free: true },
    auth_remote_ipv6: { type: 'ipv6', free: true },
    auth_remote_port: { type: 'integer' },
    auth_interactive_logon: { type: 'boolean' },
    auth_remote_logon: { type: 'boolean' },
    auth_elevated_token_logon: { type: 'boolean' },
    auth_cleartext_credentials_logon: { type: 'boolean' },
  },
} as const satisfies Catalogue;

/** What each Windows logon event stands for, by its event id. */
export const AUTH_EVENT_ACTIONS = {
  4624: 'LOGON_SUCCESS',
  4625: 'LOGON_FAILED',
  4634: 'LOGOFF_SUCCESS',
  4647: 'LOGOFF_REQUESTED',
  4648: 'EXPLICIT_CREDENTIALS_USED',
  4672: 'PRIVILEGES_GRANTED',
  4740: 'ACCOUNT_LOCKED',
} as const;

export type AuthEventRow = RowOf<typeof authEventCatalogue.fields> & {
  event_id: string;
  device_timestamp: string;
};
