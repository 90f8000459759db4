// Winlogbeat's Sysmon and Security modules move most event fields to their ECS names.
import { asText, valueAt, type JsonObject } from './json';

const PROCESS = {
  ProcessGuid: 'process.entity_id',
  ProcessId: 'process.pid',
  Image: 'process.executable',
};

const MOVED: Record<string, string> = {
  ...PROCESS,
  SourceProcessGuid: PROCESS.ProcessGuid,
  SourceProcessId: PROCESS.ProcessId,
  SourceImage: PROCESS.Image,
  ProcessName: PROCESS.Image,
  CommandLine: 'process.command_line',
  CurrentDirectory: 'process.working_directory',
  OriginalFileName: 'process.pe.original_file_name',
  Company: 'process.pe.company',
  Product: 'process.pe.product',
  Description: 'process.pe.description',
  FileVersion: 'process.pe.file_version',
  ParentProcessGuid: 'process.parent.entity_id',
  ParentProcessId: 'process.parent.pid',
  ParentImage: 'process.parent.executable',
  ParentCommandLine: 'process.parent.command_line',
  TargetFilename: 'file.path',
  PipeName: 'file.name',
  ImageLoaded: 'file.path',
  TargetObject: 'registry.path',
  QueryName: 'dns.question.name',
  QueryStatus: 'sysmon.dns.status',
  Protocol: 'network.transport',
  SourceIp: 'source.ip',
  SourcePort: 'source.port',
  SourceHostname: 'source.domain',
  DestinationIp: 'destination.ip',
  DestinationPort: 'destination.port',
  DestinationHostname: 'destination.domain',
  IpAddress: 'source.ip',
  IpPort: 'source.port',
  WorkstationName: 'source.domain',
};

const MOVED_IN_EVENT: Partial<Record<string, Record<string, string>>> = {
  7: { OriginalFileName: 'file.pe.original_file_name' },
  4688: {
    NewProcessId: PROCESS.ProcessId,
    NewProcessName: PROCESS.Image,
    ProcessId: 'process.parent.pid',
    ParentProcessName: 'process.parent.executable',
  },
};

/** Reads a moved field by the name that Windows gave it. */
export function ecsFieldReader(
  record: JsonObject,
  eventId = '',
): (name: string) => string | undefined {
  const read = (path: string): string | undefined => asText(valueAt(record, path));
  return (name) => {
    if (name === 'User')
      return [read('user.domain'), read('user.name')].filter(Boolean).join('\\') || undefined;
    if (name === 'Initiated')
      return String(!/^in(?:gress|bound)$/.test(read('network.direction') ?? ''));
    if (name === 'Hashes') return hashesOf(read, eventId === '7' ? 'file' : 'process');
    const path = MOVED_IN_EVENT[Number(eventId)]?.[name] ?? MOVED[name];
    return path && read(path);
  };
}

function hashesOf(read: (path: string) => string | undefined, subject: string): string {
  const paths = {
    md5: 'hash.md5',
    sha1: 'hash.sha1',
    sha256: 'hash.sha256',
    imphash: 'pe.imphash',
  };
  return Object.entries(paths)
    .map(([name, path]) => `${name}=${read(`${subject}.${path}`) ?? ''}`)
    .join(',');
}
