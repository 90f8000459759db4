// Sigma's log source categories and their fields, in terms of what is stored.
import { address, byDirection, choice, flag, folded, hashes, stored, type Column } from './columns';
import { all, any, negate, term, type Expression } from './expression';

export interface Category {
  /** What every match must be. */
  subject: Expression;
  /** Its rules are about one event, not about the process as a whole. */
  isEvent: boolean;
  columns: Record<string, Column>;
}

const INTEGRITY = { Untrusted: 0, Low: 4096, Medium: 8192, High: 12_288, System: 16_384 };

const isAny = (field: string, ...values: string[]): Expression =>
  any(...values.map((value) => term(field, value)));

/** What an event says of the process behind it. */
const ACTOR = {
  Computer: folded('device_name'),
  Image: folded('process_name'),
  ProcessId: stored('process_pid'),
  CommandLine: stored('process_cmdline'),
  User: stored('process_username'),
  ParentImage: folded('parent_name'),
  ParentProcessId: stored('parent_pid'),
  ParentCommandLine: stored('parent_cmdline'),
  ParentUser: stored('parent_username'),
};

const PROCESS = {
  ...ACTOR,
  CurrentDirectory: folded('process_current_directory'),
  OriginalFileName: stored('process_original_filename'),
  Company: stored('process_company_name'),
  Product: stored('process_product_name'),
  Description: stored('process_file_description'),
  FileVersion: stored('process_file_version'),
  LogonId: stored('process_logon_id'),
  IntegrityLevel: choice(
    Object.fromEntries([
      ...Object.entries(INTEGRITY).flatMap(([name, rank]): [string, Expression][] => {
        const level = term('process_integrity_level', name.toUpperCase());
        return [
          [name, level],
          [`S-1-16-${rank}`, level],
        ];
      }),
      ['AppContainer', term('process_integrity_level', 'APPCONTAINER')],
    ]),
  ),
  Hashes: hashes({
    md5: 'process_hash',
    sha1: 'process_sha1',
    sha256: 'process_hash',
    imphash: 'process_imphash',
  }),
  md5: folded('process_hash'),
  sha1: folded('process_sha1'),
  sha256: folded('process_sha256'),
  Imphash: folded('process_imphash'),
};

function ends(local: Column, remote: Column, suffix: string): Record<string, Column> {
  return {
    [`Source${suffix}`]: byDirection(local, remote),
    [`Destination${suffix}`]: byDirection(remote, local),
  };
}

const CONNECTION = {
  Initiated: flag(negate(term('netconn_inbound', 'true'))),
  Protocol: choice({
    tcp: term('netconn_protocol', 'PROTO_TCP'),
    udp: term('netconn_protocol', 'PROTO_UDP'),
  }),
  ...ends(address('netconn_local'), address('netconn_remote'), 'Ip'),
  ...ends(stored('netconn_local_port'), stored('netconn_remote_port'), 'Port'),
  ...ends(folded('netconn_local_domain'), folded('netconn_domain'), 'Hostname'),
  ...ends(flag(term('netconn_local_ipv6', '*')), flag(term('netconn_remote_ipv6', '*')), 'IsIpv6'),
};

const REGISTRY = {
  TargetObject: folded('regmod_name'),
  Details: stored('regmod_value'),
  NewName: folded('regmod_new_name'),
  EventType: choice({
    CreateKey: term('regmod_action', 'ACTION_CREATE_KEY'),
    DeleteKey: term('regmod_action', 'ACTION_DELETE_KEY'),
    DeleteValue: term('regmod_action', 'ACTION_DELETE_VALUE'),
    SetValue: term('regmod_action', 'ACTION_WRITE_VALUE'),
    RenameKey: term('regmod_action', 'ACTION_RENAME_KEY'),
  }),
};

const MODULE = {
  ImageLoaded: folded('modload_name'),
  Signed: folded('modload_signed'),
  Signature: stored('modload_publisher'),
  SignatureStatus: stored('modload_signature_status'),
  OriginalFileName: stored('modload_original_filename'),
  Company: stored('modload_company_name'),
  Product: stored('modload_product_name'),
  Description: stored('modload_file_description'),
  Hashes: hashes({
    md5: 'modload_md5',
    sha1: 'modload_sha1',
    sha256: 'modload_sha256',
    imphash: 'modload_imphash',
  }),
};

const DNS = {
  QueryName: folded('netconn_domain'),
  QueryStatus: stored('netconn_dns_status'),
  QueryResults: stored('netconn_dns_results'),
};

const ACCESS = {
  SourceImage: ACTOR.Image,
  SourceUser: ACTOR.User,
  TargetImage: folded('crossproc_name'),
  GrantedAccess: stored('crossproc_access'),
  CallTrace: stored('crossproc_call_trace'),
};

const FILE = { TargetFilename: folded('filemod_name') };
const IS_DNS = term('netconn_action', 'ACTION_DNS_QUERY');

function events(subject: Expression, columns: Record<string, Column>): Category {
  return { subject, isEvent: true, columns: { ...ACTOR, ...columns } };
}

export const CATEGORIES = new Map<string, Category>(
  Object.entries({
    // A process that was only seen running has no creation to match.
    process_creation: {
      subject: term('process_start_time', '*'),
      isEvent: false,
      columns: PROCESS,
    },
    network_connection: events(all(term('event_type', 'netconn'), negate(IS_DNS)), CONNECTION),
    dns_query: events(IS_DNS, DNS),
    file_event: events(term('filemod_action', 'ACTION_FILE_CREATE'), FILE),
    file_delete: events(term('filemod_action', 'ACTION_FILE_DELETE'), FILE),
    file_change: events(term('filemod_action', 'ACTION_FILE_TIME_CHANGE'), FILE),
    create_stream_hash: events(term('filemod_action', 'ACTION_FILE_STREAM_CREATE'), FILE),
    pipe_created: events(isAny('filemod_action', 'ACTION_PIPE_CREATE', 'ACTION_PIPE_CONNECT'), {
      PipeName: FILE.TargetFilename,
    }),
    registry_event: events(term('event_type', 'regmod'), REGISTRY),
    registry_add: events(term('regmod_action', 'ACTION_CREATE_KEY'), REGISTRY),
    registry_set: events(term('regmod_action', 'ACTION_WRITE_VALUE'), REGISTRY),
    registry_delete: events(
      isAny('regmod_action', 'ACTION_DELETE_KEY', 'ACTION_DELETE_VALUE'),
      REGISTRY,
    ),
    registry_rename: events(term('regmod_action', 'ACTION_RENAME_KEY'), REGISTRY),
    image_load: events(term('event_type', 'modload'), MODULE),
    process_access: events(term('crossproc_action', 'ACTION_OPEN_PROCESS_HANDLE'), ACCESS),
    create_remote_thread: events(term('crossproc_action', 'ACTION_CREATE_REMOTE_THREAD'), ACCESS),
  }),
);

export const OPERATING_SYSTEMS = new Map([
  ['windows', 'WINDOWS'],
  ['linux', 'LINUX'],
  ['macos', 'MAC'],
]);
