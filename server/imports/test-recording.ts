// Made-up Windows records, for tests.
import { toIso } from '../../api/kit/time-range';

type Fields = Record<string, string | number | undefined>;

export const RECORDED_AT = Date.UTC(2024, 2, 5, 9);

export interface TestProcess {
  pid: number;
  image: string;
  /** Seconds after the recording began. */
  startedAt: number;
  /** Changes the GUID's tail, as Sysmon does when it names one process twice. */
  variant?: number;
}

export function program(name: string, pid: number, startedAt: number): TestProcess {
  return { pid, startedAt, image: `C:\\Windows\\System32\\${name}` };
}

export const SHELL = program('cmd.exe', 900, -3600);

export function sysmonGuid({ pid, startedAt, variant = 0 }: TestProcess): string {
  const second = Math.floor(RECORDED_AT / 1000 + startedAt).toString(16);
  return `{0a1b2c3d-${second.slice(4)}-${second.slice(0, 4)}-${String(pid).padStart(4, '0')}-00000000000${variant}}`;
}

export function sysmon(
  eventId: number,
  seconds: number,
  process: TestProcess,
  fields: Fields = {},
): Fields {
  const time = toIso(RECORDED_AT + seconds * 1000);
  return {
    Channel: 'Microsoft-Windows-Sysmon/Operational',
    EventID: eventId,
    Hostname: 'LAB-PC',
    '@timestamp': time,
    UtcTime: time.replace('T', ' ').replace('Z', ''),
    ProcessGuid: sysmonGuid(process),
    ProcessId: String(process.pid),
    Image: process.image,
    ...fields,
  };
}

export function creation(process: TestProcess, commandLine: string, fields: Fields = {}): Fields {
  return sysmon(1, process.startedAt, process, {
    CommandLine: commandLine,
    User: 'LAB-PC\\tester',
    Hashes: `MD5=${'A'.repeat(32)},SHA256=${'B'.repeat(64)}`,
    ParentProcessGuid: sysmonGuid(SHELL),
    ParentProcessId: String(SHELL.pid),
    ParentImage: SHELL.image,
    ParentCommandLine: 'cmd.exe /k',
    ...fields,
  });
}

export function securityCreation(process: TestProcess, fields: Fields = {}): Fields {
  return {
    Channel: 'Security',
    EventID: 4688,
    Hostname: 'LAB-PC',
    '@timestamp': toIso(RECORDED_AT + process.startedAt * 1000 + 7),
    NewProcessId: `0x${process.pid.toString(16)}`,
    NewProcessName: process.image,
    ProcessId: `0x${SHELL.pid.toString(16)}`,
    ParentProcessName: SHELL.image,
    SubjectDomainName: 'LAB-PC',
    SubjectUserName: 'tester',
    TargetUserName: '-',
    ...fields,
  };
}

export function toJsonLines(records: object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** A shell that runs `timeout.exe` three times and `ping.exe` once. Both logs report each. */
export function shortSession(hostname = 'LAB-PC'): Fields[] {
  const runs = ['timeout.exe', 'ping.exe', 'timeout.exe', 'timeout.exe'].map((name, index) =>
    program(name, 2000 + index * 4, index * 20),
  );
  const records = runs.flatMap((run) => [
    creation(run, `${run.image} /t 5`),
    securityCreation(run),
    sysmon(
      7,
      run.startedAt + 1,
      { ...run, variant: 1 },
      { ImageLoaded: 'C:\\Windows\\System32\\ntdll.dll' },
    ),
    sysmon(5, run.startedAt + 5, { ...run, variant: 1 }),
  ]);
  return records.map((record) => ({ ...record, Hostname: hostname }));
}

export function toEventXml({
  Channel,
  EventID,
  Hostname,
  '@timestamp': time,
  ...data
}: Fields): string {
  const escaped = (value: Fields[string]): string =>
    String(value).replace(/[<&\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const items = Object.entries(data).map(
    ([name, value]) => `<Data Name='${name}'>${escaped(value)}</Data>`,
  );
  return `<Event xmlns='urn:example'>
    <System><EventID>${EventID}</EventID><TimeCreated SystemTime='${time}'/><Channel>${Channel}</Channel><Computer>${escaped(Hostname)}</Computer></System>
    <EventData>${items.join('')}</EventData>
  </Event>`;
}
