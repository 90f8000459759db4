import type { TypedActivity } from '../../telemetry/process-rows';
import { listOf, readNumber } from './json';
import { connection, type Mention, type Statement } from './sighting';
import type { WindowsEvent } from './windows-layouts';

type RecordReader = (record: WindowsEvent) => Statement;

const NULL_GUID = '00000000-0000-0000-0000-000000000000';

const KEY_ACTIONS = new Map([
  ['CreateKey', 'ACTION_CREATE_KEY'],
  ['DeleteKey', 'ACTION_DELETE_KEY'],
  ['DeleteValue', 'ACTION_DELETE_VALUE'],
]);

/** Sysmon's records about processes, by event id. */
export const SYSMON_READERS: Record<number, RecordReader> = {
  1: readCreation,
  2: fileChange('ACTION_FILE_TIME_CHANGE'),
  3: readConnection,
  5: (record) => ({ kind: 'ended', process: mention(record) }),
  7: readModuleLoad,
  8: crossProcess('ACTION_CREATE_REMOTE_THREAD'),
  10: crossProcess('ACTION_OPEN_PROCESS_HANDLE'),
  11: fileChange('ACTION_FILE_CREATE'),
  12: readRegistryKey,
  13: (record) => registryChange(record, 'ACTION_WRITE_VALUE'),
  14: (record) => registryChange(record, 'ACTION_RENAME_KEY'),
  15: fileChange('ACTION_FILE_STREAM_CREATE'),
  17: fileChange('ACTION_PIPE_CREATE', 'PipeName'),
  18: fileChange('ACTION_PIPE_CONNECT', 'PipeName'),
  22: readDnsQuery,
  23: fileChange('ACTION_FILE_DELETE'),
  26: fileChange('ACTION_FILE_DELETE'),
};

function mention({ field }: WindowsEvent, role = ''): Mention {
  const guid = field(`${role}ProcessGuid`)?.replace(/[{}]/g, '').toLowerCase();
  const image = field(`${role}Image`)?.toLowerCase();
  return {
    guid: guid === NULL_GUID ? undefined : guid,
    pid: readNumber(field(`${role}ProcessId`)),
    image: image === '<unknown process>' ? undefined : image,
    facts: {
      process_username: listOf(field(`${role}User`)),
      process_cmdline: listOf(field(`${role}CommandLine`)),
    },
  };
}

function acted(record: WindowsEvent, activity: TypedActivity): Statement {
  return { kind: 'acted', process: mention(record), activity };
}

function readCreation(record: WindowsEvent): Statement {
  const { field } = record;
  const { md5, sha1, sha256, imphash } = readHashes(record);
  const process = mention(record);
  const facts = {
    process_hash: listOf(md5, sha256),
    process_sha1: sha1,
    process_imphash: imphash,
    process_logon_id: field('LogonId'),
    process_current_directory: field('CurrentDirectory')?.toLowerCase(),
    process_file_version: field('FileVersion'),
    process_sha256: sha256,
    process_integrity_level: field('IntegrityLevel')?.toUpperCase(),
    process_original_filename: field('OriginalFileName'),
    process_company_name: field('Company'),
    process_product_name: field('Product'),
    process_file_description: field('Description'),
    ...process.facts,
  };
  const parent = mention(record, 'Parent');
  return { kind: 'created', source: 'SYSMON', process: { ...process, facts }, parent };
}

function readConnection(record: WindowsEvent): Statement {
  const { field } = record;
  const isInbound = field('Initiated')?.toLowerCase() === 'false';
  const [near, far] = isInbound ? ['Destination', 'Source'] : ['Source', 'Destination'];
  const local = { address: field(`${near}Ip`), port: field(`${near}Port`) };
  const remote = { address: field(`${far}Ip`), port: field(`${far}Port`) };
  return acted(record, {
    ...connection(field('Protocol'), isInbound, { local, remote }),
    netconn_domain: field(`${far}Hostname`)?.toLowerCase(),
    netconn_local_domain: field(`${near}Hostname`)?.toLowerCase(),
  });
}

function readDnsQuery(record: WindowsEvent): Statement {
  return acted(record, {
    event_type: 'netconn',
    netconn_action: 'ACTION_DNS_QUERY',
    netconn_application_protocol: 'DNS',
    netconn_domain: record.field('QueryName')?.toLowerCase(),
    netconn_dns_status: record.field('QueryStatus'),
    netconn_dns_results: record.field('QueryResults'),
  });
}

function readModuleLoad(record: WindowsEvent): Statement {
  const { field } = record;
  const { md5, sha1, sha256, imphash } = readHashes(record);
  return acted(record, {
    event_type: 'modload',
    modload_name: field('ImageLoaded')?.toLowerCase(),
    modload_md5: md5,
    modload_sha256: sha256,
    modload_sha1: sha1,
    modload_imphash: imphash,
    modload_publisher: field('Signature'),
    modload_signed: field('Signed')?.toLowerCase(),
    modload_signature_status: field('SignatureStatus'),
    modload_original_filename: field('OriginalFileName'),
    modload_company_name: field('Company'),
    modload_product_name: field('Product'),
    modload_file_description: field('Description'),
  });
}

function readRegistryKey(record: WindowsEvent): Statement {
  // NXLog overwrites `EventType` with a value of its own, but the message repeats it.
  const inMessage = /^EventType: (\w+)/m.exec(record.field('Message') ?? '')?.[1];
  const action =
    KEY_ACTIONS.get(record.field('EventType') ?? '') ?? KEY_ACTIONS.get(inMessage ?? '');
  return registryChange(record, action);
}

function registryChange(record: WindowsEvent, regmod_action: string | undefined): Statement {
  return acted(record, {
    event_type: 'regmod',
    regmod_action,
    regmod_name: record.field('TargetObject')?.toLowerCase(),
    regmod_value: record.field('Details'),
    regmod_new_name: record.field('NewName')?.toLowerCase(),
  });
}

function fileChange(filemod_action: string, nameField = 'TargetFilename'): RecordReader {
  return (record) => {
    const filemod_name = record.field(nameField)?.toLowerCase();
    return acted(record, { event_type: 'filemod', filemod_action, filemod_name });
  };
}

function crossProcess(crossproc_action: string): RecordReader {
  return (record) => {
    const target = mention(record, 'Target');
    return {
      kind: 'acted',
      process: mention(record, 'Source'),
      target,
      activity: {
        event_type: 'crossproc',
        crossproc_action,
        crossproc_name: target.image,
        crossproc_access: record.field('GrantedAccess'),
        crossproc_call_trace: record.field('CallTrace'),
      },
    };
  };
}

function readHashes({ field }: WindowsEvent): Partial<Record<string, string>> {
  const hashes = field('Hashes')?.toLowerCase() ?? '';
  const named = hashes.matchAll(/\b(md5|sha1|sha256|imphash)=([\da-f]{32,64})\b/g);
  return Object.fromEntries([...named].map(([, name = '', hash]) => [name, hash]));
}
