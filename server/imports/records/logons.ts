import { AUTH_EVENT_ACTIONS } from '../../../api/query/auth-fields';
import { readNumber } from './json';
import { byFamily, type Statement } from './sighting';
import type { WindowsEvent } from './windows-layouts';

const PRIVILEGES_GRANTED = 4672;
const INTERACTIVE_TYPES = [2, 7, 10, 11, 12, 13];
const REMOTE_TYPES = [3, 8, 10, 12];
const CLEARTEXT_TYPE = 8;
/** Windows writes a reference to its message table for "Yes". */
const YES = /^(?:%%1842|yes)$/i;

/** The Security log's records about logons, by event id. */
export const LOGON_READERS = Object.fromEntries(
  Object.entries(AUTH_EVENT_ACTIONS).map(([id, action]) => [
    id,
    (event: WindowsEvent) => readLogon(Number(id), action, event),
  ]),
);

function readLogon(id: number, action: string, { field }: WindowsEvent): Statement {
  const role = id === PRIVILEGES_GRANTED ? 'Subject' : 'Target';
  const type = readNumber(field('LogonType'));
  const isOneOf = (types: number[]): boolean | undefined =>
    type === undefined ? undefined : types.includes(type);
  const [auth_remote_ipv4, auth_remote_ipv6] = byFamily(field('IpAddress'));
  const elevated = field('ElevatedToken');
  return {
    kind: 'authenticated',
    process: { pid: readNumber(field('ProcessId')), image: field('ProcessName')?.toLowerCase() },
    logon: {
      windows_event_id: id,
      auth_event_action: action,
      auth_username: field(`${role}UserName`),
      auth_domain_name: field(`${role}DomainName`),
      auth_user_id: field(`${role}UserSid`) ?? field('TargetSid'),
      auth_logon_id: field(`${role}LogonId`),
      auth_logon_type: type,
      auth_package: field('AuthenticationPackageName'),
      auth_server: field('TargetServerName'),
      auth_privileges: field('PrivilegeList')?.trim().split(/\s+/),
      auth_failure_status: field('Status')?.toLowerCase(),
      auth_failure_sub_status: field('SubStatus')?.toLowerCase(),
      auth_remote_device: field('WorkstationName'),
      auth_remote_ipv4,
      auth_remote_ipv6,
      auth_remote_port: readNumber(field('IpPort')) || undefined,
      auth_interactive_logon: isOneOf(INTERACTIVE_TYPES),
      auth_remote_logon: isOneOf(REMOTE_TYPES),
      auth_cleartext_credentials_logon: isOneOf([CLEARTEXT_TYPE]),
      auth_elevated_token_logon: elevated === undefined ? undefined : YES.test(elevated),
    },
  };
}
