import type { TypedActivity } from '../telemetry/process-rows';
import {
  connection,
  listOf,
  readNumber,
  type Mention,
  type RecordReader,
  type Statement,
} from './sighting';
import type { WindowsRecord } from './windows-record';

const NULL_GUID = '00000000-0000-0000-0000-000000000000';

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

function mention({ field }: WindowsRecord, role = ''): Mention {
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

function acted(record: WindowsRecord, activity: TypedActivity): Statement {
  return { kind: 'acted', process: mention(record), activity };
}

function readCreation(record: WindowsRecord): Statement {
  const { field } = record;
  const { md5, sha256 } = readHashes(record);
  const process = mention(record);
  const hashes = [md5, sha256].filter((hash) => hash !== undefined);
  const facts = {
    ...process.facts,
    process_hash: hashes.length > 0 ? hashes : undefined,
    process_sha256: sha256,
    process_integrity_level: field('IntegrityLevel')?.toUpperCase(),
    process_original_filename: field('OriginalFileName'),
    process_company_name: field('Company'),
    process_product_name: field('Product'),
    process_file_description: field('Description'),
  };
  const parent = mention(record, 'Parent');
  return { kind: 'created', source: 'SYSMON', process: { ...process, facts }, parent };
}

function readConnection(record: WindowsRecord): Statement {
  const { field } = record;
  const isInbound = field('Initiated')?.toLowerCase() === 'false';
  const [near, far] = isInbound ? ['Destination', 'Source'] : ['Source', 'Destination'];
  const local = { address: field(`${near}Ip`), port: field(`${near}Port`) };
  const remote = { address: field(`${far}Ip`), port: field(`${far}Port`) };
  return acted(record, {
    ...connection(field('Protocol'), isInbound, { local, remote }),
    netconn_domain: field(`${far}Hostname`)?.toLowerCase(),
  });
}

function readDnsQuery(record: WindowsRecord): Statement {
  return acted(record, {
    event_type: 'netconn',
    netconn_action: 'ACTION_DNS_QUERY',
    netconn_application_protocol: 'DNS',
    netconn_domain: record.field('QueryName')?.toLowerCase(),
  });
}

function readModuleLoad(record: WindowsRecord): Statement {
  const { md5, sha256 } = readHashes(record);
  return acted(record, {
    event_type: 'modload',
    modload_name: record.field('ImageLoaded')?.toLowerCase(),
    modload_md5: md5,
    modload_sha256: sha256,
    modload_publisher: record.field('Signature'),
  });
}

function readRegistryKey(record: WindowsRecord): Statement {
  // NXLog overwrites `EventType` with its own value, and then the action is not known.
  const actions: Partial<Record<string, string>> = {
    CreateKey: 'ACTION_CREATE_KEY',
    DeleteKey: 'ACTION_DELETE_KEY',
    DeleteValue: 'ACTION_DELETE_VALUE',
  };
  const type = record.field('EventType') ?? '';
  return registryChange(record, Object.hasOwn(actions, type) ? actions[type] : undefined);
}

function registryChange(record: WindowsRecord, regmod_action: string | undefined): Statement {
  const regmod_name = record.field('TargetObject')?.toLowerCase();
  return acted(record, { event_type: 'regmod', regmod_action, regmod_name });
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
      activity: { event_type: 'crossproc', crossproc_action, crossproc_name: target.image },
    };
  };
}

function readHashes({ field }: WindowsRecord): { md5?: string; sha256?: string } {
  const hashes = field('Hashes')?.toLowerCase() ?? '';
  return {
    md5: /\bmd5=([\da-f]{32})\b/.exec(hashes)?.[1],
    sha256: /\bsha256=([\da-f]{64})\b/.exec(hashes)?.[1],
  };
}
