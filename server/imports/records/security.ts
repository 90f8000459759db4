import { listOf, readNumber } from './json';
import type { Mention, Statement } from './sighting';
import type { WindowsEvent } from './windows-layouts';

const INTEGRITY_LEVELS = new Map([
  ['S-1-16-0', 'UNTRUSTED'],
  ['S-1-16-4096', 'LOW'],
  ['S-1-16-8192', 'MEDIUM'],
  ['S-1-16-12288', 'HIGH'],
  ['S-1-16-16384', 'SYSTEM'],
]);

/** The Security log's records about processes, by event id. */
export const SECURITY_READERS: Record<number, (record: WindowsEvent) => Statement> = {
  4688: readCreation,
  4689: (record) => ({ kind: 'ended', process: mention(record, 'ProcessId', 'ProcessName') }),
};

function readCreation(record: WindowsEvent): Statement {
  const facts = {
    process_cmdline: listOf(record.field('CommandLine')),
    // The target is set only when the new process runs as someone other than its creator.
    process_username: listOf(account(record, 'Target') ?? account(record, 'Subject')),
    process_logon_id: record.field(account(record, 'Target') ? 'TargetLogonId' : 'SubjectLogonId'),
    process_integrity_level: INTEGRITY_LEVELS.get(record.field('MandatoryLabel') ?? ''),
  };
  return {
    kind: 'created',
    source: 'SECURITY',
    process: { ...mention(record, 'NewProcessId', 'NewProcessName'), facts },
    // Here, unlike anywhere else, `ProcessId` is the parent's.
    parent: mention(record, 'ProcessId', 'ParentProcessName'),
  };
}

function mention({ field }: WindowsEvent, pidField: string, imageField: string): Mention {
  return { pid: readNumber(field(pidField)), image: field(imageField)?.toLowerCase() };
}

function account({ field }: WindowsEvent, role: string): string | undefined {
  const [domain, name] = [field(`${role}DomainName`), field(`${role}UserName`)];
  return name && domain ? `${domain}\\${name}` : name;
}
