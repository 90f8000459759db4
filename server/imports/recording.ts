import type { ImportSummary } from '../../api/jobs/payloads';
import { badRequest } from '../../api/kit/errors';
import { MINUTE } from '../../api/kit/time-range';
import { addTo } from '../kit/lists';
import { readLines, type Line } from './lines';
import { SECURITY_READERS } from './security';
import { isIdentifiable, type Sighting, type Statement } from './sighting';
import { SYSMON_READERS } from './sysmon';
import { parseWindowsRecord, SKIP_REASONS, type WindowsRecord } from './windows-record';

const READERS = new Map([
  ['sysmon', SYSMON_READERS],
  ['security', SECURITY_READERS],
]);

/** Zones differ from UTC by whole quarter hours; anything finer is only delay in shipping. */
const ZONE_STEP_MS = 15 * MINUTE;
const MAX_SKIP_REASONS = 100;

export interface Entry {
  sighting: Sighting;
  line: Line;
}

export interface Recording {
  recordCount: number;
  /** Every usable record in the order of the file, repeats included. */
  entries: Entry[];
  skipped: ImportSummary['skipped'];
}

/** Counts a file's records, and refuses a file in which none can be used. */
export async function surveyRecording(path: string): Promise<number> {
  let count = 0;
  let isUsable = false;
  let first: { line: Line; reason: string } | undefined;
  for await (const line of readLines(path)) {
    count++;
    if (isUsable) continue;
    const reading = readLine(line);
    if (typeof reading === 'string') first ??= { line, reason: reading };
    else isUsable = true;
  }
  if (isUsable) return count;
  throw badRequest('UNKNOWN_FORMAT', first ? explainRefusal(first) : 'The file is empty.');
}

export async function readRecording(
  path: string,
  onRecord: (count: number) => Promise<void>,
): Promise<Recording> {
  const entries: Entry[] = [];
  const skipped = new Map<string, ImportSummary['skipped'][number]>();
  const clockErrors = new Map<string, number[]>();
  const onLoggedTime: Sighting[] = [];
  let recordCount = 0;

  for await (const line of readLines(path)) {
    await onRecord(++recordCount);
    const reading = readLine(line);
    if (typeof reading === 'string') {
      const isListed = skipped.has(reading) || skipped.size < MAX_SKIP_REASONS;
      const reason = isListed ? reading : 'Other records';
      const tally = skipped.get(reason) ?? { reason, count: 0, first_line: line.number };
      skipped.set(reason, { ...tally, count: tally.count + 1 });
      continue;
    }
    const { record, statement, time } = reading;
    const sighting = { ...statement, recordId: record.id, host: record.host, time };
    entries.push({ sighting, line });
    if (record.happenedAt === undefined) onLoggedTime.push(sighting);
    else if (record.loggedAt) addTo(clockErrors, hostKey(sighting), time - record.loggedAt);
  }

  // Where Sysmon shows that a host's log is on local time, its other records are corrected too.
  const corrections = new Map([...clockErrors].map(([host, errors]) => [host, zoneError(errors)]));
  for (const sighting of onLoggedTime) sighting.time += corrections.get(hostKey(sighting)) ?? 0;
  return { recordCount, entries, skipped: [...skipped.values()] };
}

export function hostKey({ host }: Sighting): string {
  return host.toLowerCase();
}

function readLine(
  line: Line,
): { record: WindowsRecord; statement: Statement; time: number } | string {
  const record = parseWindowsRecord(line.text);
  if (typeof record === 'string') return record;
  const statement = READERS.get(record.channel)?.[record.eventId]?.(record);
  if (!statement) return `${nameOfChannel(record)} event ${record.eventId} is not imported`;
  const time = record.happenedAt ?? record.loggedAt;
  if (time === undefined) return SKIP_REASONS.noTime;
  return isIdentifiable(statement.process) ? { record, statement, time } : SKIP_REASONS.noProcess;
}

function nameOfChannel({ channel, channelName }: WindowsRecord): string {
  if (channel === 'sysmon') return 'Sysmon';
  return channel === 'security' ? 'Security' : channelName.slice(0, 100);
}

function zoneError(errors: number[]): number {
  const median = errors.toSorted((a, b) => a - b)[Math.floor(errors.length / 2)] ?? 0;
  return Math.round(median / ZONE_STEP_MS) * ZONE_STEP_MS;
}

const OTHER_FORMATS: [start: RegExp, description: string][] = [
  [/^ElfFile/, 'a binary .evtx log'],
  [/^PK/, 'a zip archive; unpack it first'],
  [/^\s*</, 'XML'],
  [/^\s*\[/, 'a JSON array'],
  [/^\s*\{\s*$/, 'JSON that is spread over several lines'],
];

function explainRefusal({ line, reason }: { line: Line; reason: string }): string {
  const format = OTHER_FORMATS.find(([start]) => start.test(line.text))?.[1];
  const cause = format
    ? `This file is ${format}.`
    : `No line holds a record about a process. Line ${line.number}: ${reason}.`;
  return `${cause} Parapet reads Sysmon and Windows Security records as one JSON object per line.`;
}
