// Reading values out of JSON that somebody else wrote.
import { parseTime } from '../../../api/kit/time-range';
import { wellFormed } from '../../kit/text';

export type JsonObject = Record<string, unknown>;

const EARLIEST = Date.UTC(1990, 0);
const LATEST = Date.UTC(2100, 0);

export function asObject(value: unknown): JsonObject | undefined {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? (value as JsonObject) : undefined;
}

export function parseObject(text: string): JsonObject | undefined {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Undefined for anything but a scalar, and for the blank and `-` that logs write for "none". */
export function asText(value: unknown): string | undefined {
  const isScalar = ['string', 'number', 'boolean'].includes(typeof value);
  const text = isScalar ? String(value) : '';
  return /^\s*(?:-\s*)?$/.test(text) ? undefined : wellFormed(text);
}

/** The value at a dotted path, whether the object nests it or has the dots in its key. */
export function valueAt(source: JsonObject, path: string): unknown {
  if (Object.hasOwn(source, path)) return source[path];
  return path.split('.').reduce<unknown>((value, key) => asObject(value)?.[key], source);
}

/** Reads an object's fields by name, in any case. */
export function fieldReader(source: JsonObject): (name: string) => string | undefined {
  let keys: string[] | undefined;
  return (name) => {
    // The exact spelling wins: some shippers add their own `ProcessID` beside the event's `ProcessId`.
    if (Object.hasOwn(source, name)) return asText(source[name]);
    keys ??= Object.keys(source);
    const key = keys.find(
      (other) => other.length === name.length && other.toLowerCase() === name.toLowerCase(),
    );
    return key === undefined ? undefined : asText(source[key]);
  };
}

/** ISO 8601, also with a space for the `T`, and with a closing `UTC` or `+0000 UTC`. */
export function readTime(value: unknown): number | undefined {
  const iso = asText(value)
    ?.trim()
    .replace(' ', 'T')
    .replace(/(?: ([+-]\d{4}))? UTC$/, '$1');
  const time = parseTime(iso ?? '');
  return time > EARLIEST && time < LATEST ? time : undefined;
}

/** Sysmon writes numbers in decimal, and the Security log in hex. */
export function readNumber(text: string | undefined): number | undefined {
  return text && /^(?:\d{1,10}|0x[\da-f]{1,16})$/i.test(text) && Number(text) < 2 ** 32
    ? Number(text)
    : undefined;
}

export function listOf(...values: (string | undefined)[]): string[] | undefined {
  const present = values.filter((value) => value !== undefined);
  return present.length > 0 ? present : undefined;
}
