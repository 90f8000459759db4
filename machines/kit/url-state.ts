// A search in the address: the definition under `s`, and its criteria under `s[c]`.
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { parseTime, RELATIVE_WINDOW } from '../../api/kit/time-range';
import type { FieldValues, SearchDefinition, TimeSelection } from './search-definition';

const MAX_LIST_ENTRIES = 100;

const ROW_COUNT_KEYS = new Set(['s[fromRow]', 's[maxRows]']);

/** The criterion that links use to carry a query. */
const QUERY_CRITERION = 'query_string';

export function hasSearch(queryString: string): boolean {
  return [...new URLSearchParams(queryString).keys()].some((key) => key.startsWith('s['));
}

/** Writes whichever parts are given, so a link can name only what it cares about. */
export function writeSearch(definition: Partial<SearchDefinition>): string {
  const { query, criteria = {}, exclusions = {}, time, sort, ...scalars } = definition;
  const pairs = [
    ...entriesUnder('s', { query: query || undefined, ...time }),
    ...listEntries('s[c]', criteria),
    ...listEntries('s[e]', exclusions),
    ...entriesUnder('s[sort]', { ...sort }),
    ...entriesUnder('s', scalars),
  ];
  return pairs.map(([key, value]) => `${key}=${encodeValue(value)}`).join('&');
}

/** Anything missing or unreadable takes its default. */
export function readSearch(queryString: string, defaults: SearchDefinition): SearchDefinition {
  const params = new URLSearchParams(queryString);
  const { [QUERY_CRITERION]: linkedQuery, ...criteria } = readLists(params, 'c');
  const field = params.get('s[sort][field]');
  const grouping = params.get('s[group_results]');
  return {
    query: params.get('s[query]') ?? linkedQuery?.[0] ?? '',
    criteria,
    exclusions: readLists(params, 'e'),
    ...(defaults.time && { time: readTime(params) ?? defaults.time }),
    sort: field
      ? { field, order: params.get('s[sort][order]') === 'ASC' ? 'ASC' : 'DESC' }
      : defaults.sort,
    fromRow: readRowCount(params.get('s[fromRow]')) ?? 1,
    maxRows: readRowCount(params.get('s[maxRows]')) ?? defaults.maxRows,
    ...(grouping !== null && { group_results: grouping === 'true' }),
  };
}

export function readRowCount(text: string | null | undefined): number | undefined {
  const count = Number(text);
  return Number.isInteger(count) && count >= 1 && count <= MAX_REACHABLE_ROWS ? count : undefined;
}

/** Rewrites a query string so that each value is JSON: row counts as numbers, the rest as strings. */
export function toJsonValues(queryString: string): string {
  return mapValues(queryString, (value, key) =>
    ROW_COUNT_KEYS.has(key) ? value : JSON.stringify(value),
  );
}

/** A value that is not a JSON string stands for itself, so a link written by hand works too. */
export function fromJsonValues(queryString: string): string {
  return mapValues(queryString, (value) => {
    try {
      const parsed: unknown = JSON.parse(value);
      return typeof parsed === 'string' ? parsed : value;
    } catch {
      return value;
    }
  });
}

function mapValues(queryString: string, change: (value: string, key: string) => string): string {
  return [...new URLSearchParams(queryString)]
    .map(([key, value]) => `${key}=${encodeValue(change(value, key))}`)
    .join('&');
}

function readLists(params: URLSearchParams, group: 'c' | 'e'): FieldValues {
  const lists = new Map<string, string[]>();
  for (const [key, value] of params) {
    const [, name, field] = /^s\[(\w)\]\[([a-z][\w.]*)\](?:\[\d*\])?$/i.exec(key) ?? [];
    if (name !== group || field === undefined || field in Object.prototype) continue;
    lists.set(field, [...(lists.get(field) ?? []), value].slice(0, MAX_LIST_ENTRIES));
  }
  return Object.fromEntries(lists);
}

function readTime(params: URLSearchParams): TimeSelection | undefined {
  const [startTime, endTime] = [params.get('s[startTime]') ?? '', params.get('s[endTime]') ?? ''];
  if (!Number.isNaN(parseTime(startTime) + parseTime(endTime))) return { startTime, endTime };
  const searchWindow = params.get('s[searchWindow]') ?? '';
  return RELATIVE_WINDOW.test(searchWindow) ? { searchWindow } : undefined;
}

function entriesUnder(
  prefix: string,
  values: Record<string, string | number | boolean | undefined>,
): [string, string][] {
  return Object.entries(values).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[`${prefix}[${name}]`, String(value)]],
  );
}

function listEntries(prefix: string, lists: FieldValues): [string, string][] {
  return Object.entries(lists).flatMap(([field, values]) =>
    values.map((value, index): [string, string] => [`${prefix}[${field}][${index}]`, value]),
  );
}

/** Encodes as a browser would, so that an address reads back exactly as it was written. */
export function encodeValue(value: string): string {
  return new URLSearchParams({ value }).toString().slice('value='.length).replaceAll('%3A', ':');
}
