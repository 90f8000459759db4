import { parseTime } from '../../api/kit/time-range';
import { sha256 } from '../kit/hashing';
import { MAX_LINE_LENGTH } from './lines';

type JsonObject = Record<string, unknown>;

export const SKIP_REASONS = {
  notJson: 'The line is not a JSON object',
  tooLong: 'The line is longer than 1 MB',
  notWindows: 'The record has no channel, event id or host name',
  noTime: 'The record has no readable time',
  badUtcTime: 'UtcTime is not written as 2030-01-31 09:00:00.000',
  noProcess: 'The record does not say which process it is about',
} as const;

/** A Windows event, whichever shipper wrote it. */
export interface WindowsRecord {
  id: string;
  /** `sysmon`, `security`, or another channel's name in lower case. */
  channel: string;
  channelName: string;
  eventId: number;
  host: string;
  /** When the log recorded it. Some shippers write local time here, despite a `Z`. */
  loggedAt: number | undefined;
  /** Sysmon's own `UtcTime`, which can be trusted. */
  happenedAt: number | undefined;
  /** An event field by name, in any case. Undefined if it is absent, empty or `-`. */
  field: (name: string) => string | undefined;
}

const EARLIEST = Date.UTC(1990, 0);
const LATEST = Date.UTC(2200, 0);

/** The record on a line, or the reason to skip the line. */
export function parseWindowsRecord(line: string): WindowsRecord | string {
  if (line.length > MAX_LINE_LENGTH) return SKIP_REASONS.tooLong;
  const json = parseObject(line);
  if (!json) return SKIP_REASONS.notJson;

  // Winlogbeat nests the event under `winlog`. Flat shippers put everything side by side.
  const winlog = asObject(json.winlog);
  const header = fieldReader(winlog ?? json);
  const field = winlog ? fieldReader(asObject(winlog.event_data) ?? {}) : header;
  const channelName = header('Channel');
  const eventId = Number(header('EventID') ?? header('event_id'));
  // Not `host`: that names the collector.
  const host = header('Hostname') ?? header('computer_name') ?? header('Computer');
  if (!channelName || !host || !Number.isInteger(eventId)) return SKIP_REASONS.notWindows;

  // Falling back on the log's own time could put the record hours from its neighbours.
  const happenedAt = readTime(field('UtcTime'));
  if (field('UtcTime') && happenedAt === undefined) return SKIP_REASONS.badUtcTime;

  const channel = channelName.toLowerCase();
  return {
    id: sha256(JSON.stringify(json)).slice(0, 32),
    channel: channel === 'microsoft-windows-sysmon/operational' ? 'sysmon' : channel,
    channelName,
    eventId,
    host,
    loggedAt: readTime(asText(json['@timestamp']) ?? header('TimeCreated')),
    happenedAt,
    field,
  };
}

/** Text that the stores can hold: no NUL, and no half of a surrogate pair. */
export function wellFormed(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
}

function parseObject(line: string): JsonObject | undefined {
  try {
    const json = asObject(JSON.parse(line.trim()));
    // Hashing walks the whole record, which absurd nesting would overflow.
    JSON.stringify(json);
    return json;
  } catch {
    return undefined;
  }
}

function asObject(value: unknown): JsonObject | undefined {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? (value as JsonObject) : undefined;
}

function fieldReader(source: JsonObject): (name: string) => string | undefined {
  const byName = new Map(
    Object.entries(source).map(([name, value]) => [name.toLowerCase(), value]),
  );
  // The exact spelling wins: some shippers add their own `ProcessID` beside the event's `ProcessId`.
  return (name) =>
    asText(Object.hasOwn(source, name) ? source[name] : byName.get(name.toLowerCase()));
}

function asText(value: unknown): string | undefined {
  const isScalar = ['string', 'number', 'boolean'].includes(typeof value);
  const text = isScalar ? wellFormed(String(value)).trim() : '';
  return text === '' || text === '-' ? undefined : text;
}

function readTime(text: string | undefined): number | undefined {
  const time = parseTime(text?.replace(' ', 'T') ?? '');
  return time > EARLIEST && time < LATEST ? time : undefined;
}
