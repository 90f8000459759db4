import { sha256 } from '../../kit/hashing';
import { MAX_RECORD_LENGTH } from '../files/frame';
import { isAlert, readAlert } from './alert';
import { parseEventXml } from './event-xml';
import { isForwarded, readForwarded } from './forwarder';
import { asObject, parseObject, type JsonObject } from './json';
import { isIdentifiable, SKIP_REASONS, type Reading } from './sighting';
import { toWindowsEvent } from './windows-layouts';
import { readWindowsEvent } from './windows-record';

const MAX_NAME_LENGTH = 255;

export interface ReadRecord extends Reading {
  /** The same for the same content, however it was laid out or encoded. */
  id: () => string;
}

/** Reads one record of any format. Reading it again gives the same result. */
export function readRecord(text: string): ReadRecord {
  const content = parse(text);
  const reading: Reading =
    typeof content === 'string' ? { leftOut: content } : checked(interpret(content));
  const id = (): string => {
    const hash = sha256(typeof content === 'string' ? text : canonical(content, text));
    return timePrefix(reading.time ?? 0) + hash.slice(0, 21);
  };
  return Object.assign(reading, { id });
}

/** The content, or the reason that there is none. */
function parse(text: string): JsonObject | string {
  if (text.length > MAX_RECORD_LENGTH) return SKIP_REASONS.tooLong;
  if (text.startsWith('<Event')) return parseEventXml(text) ?? SKIP_REASONS.notXml;
  const json = parseObject(text);
  // A search engine's export wraps each record.
  return asObject(json?._source) ?? json ?? SKIP_REASONS.notJson;
}

function interpret(content: JsonObject): Reading {
  if (isForwarded(content)) return readForwarded(content);
  return isAlert(content) ? readAlert(content) : readWindowsEvent(toWindowsEvent(content));
}

function checked(reading: Reading): Reading {
  reading.host = reading.host?.trim().slice(0, MAX_NAME_LENGTH);
  reading.channel = reading.channel?.slice(0, MAX_NAME_LENGTH);
  const leftOut = findGap(reading);
  return leftOut ? { ...reading, statement: undefined, leftOut } : reading;
}

function findGap({ statement, time }: Reading): string | undefined {
  if (!statement) return undefined;
  if (time === undefined) return SKIP_REASONS.noTime;
  const needsProcess = statement.kind !== 'authenticated' && statement.kind !== 'alerted';
  return needsProcess && !isIdentifiable(statement.process) ? SKIP_REASONS.noProcess : undefined;
}

function canonical(content: JsonObject, text: string): string {
  try {
    return JSON.stringify(content);
  } catch {
    // Absurd nesting overflows the stack.
    return text;
  }
}

/** Seconds come first, in eight digits: DuckDB skips blocks of rows by their first eight bytes. */
function timePrefix(time: number): string {
  const digits = (number: number, length: number): string =>
    number.toString(16).padStart(length, '0');
  return digits(Math.floor(time / 1000), 8) + digits(time % 1000, 3);
}
