import type { SearchCounters, SearchJobRequest } from '../../api/investigate/search-jobs';
import type { Rights } from '../../api/kit/access';
import { MAX_REACHABLE_ROWS, type SearchFilters, type SearchRequest } from '../../api/kit/search';
import { allOf, EVERYTHING, type Condition } from '../../api/query/condition';
import { findFields } from '../../api/query/fields';
import { conditionOf, pageOf, requireField, sortKeysOf } from '../kit/search/request';
import type { Group, Grouping, GroupMeasure, OrgTelemetry } from '../kit/telemetry';
import { checkFields, checkFilters } from './gated-fields';
import { progressOf, type Search } from '../kit/search/search-jobs';
import type { StoredRow, Subject } from './subjects';

/** Who searches, and when. */
export interface Searcher {
  telemetry: OrgTelemetry;
  rights: Rights;
  now: number;
}

interface Match {
  id: string;
  /** The rows that it stands for, if the search was collapsed. */
  group?: Group;
}

/** A finished search fixes its rows and their order, so paging is stable while data arrives. */
export interface Found {
  condition: Condition;
  matches: Match[];
  total: number;
  /** The total before collapsing. */
  rowTotal: number;
  fields: readonly string[];
}

/** The numbers and times of a group, by the names that they are sorted under. */
const MEASURES = new Map<string, GroupMeasure>([
  ['total_events', 'total'],
  ['process_count', 'total'],
  ['device_count', 'devices'],
  ['group_start_timestamp', 'earliest'],
  ['first_seen_timestamp', 'earliest'],
  ['group_end_timestamp', 'latest'],
  ['device_timestamp', 'latest'],
]);

export function matching(
  subject: Subject,
  { rights, now }: Searcher,
  filters: SearchFilters,
): Condition {
  const condition = allOf([subject.scope, conditionOf(subject, filters, now)]);
  checkFilters(rights, filters);
  return condition;
}

export function groupOrderOf(subject: Subject, sort: SearchRequest['sort']): Grouping['order'] {
  const { field, order } = sort?.[0] ?? {};
  if (!field) return undefined;
  const by = MEASURES.get(field) ?? requireField(subject.catalogue, field, 'sort[0].field');
  return { by, descending: order === 'DESC' };
}

/** Checks the request now, and returns the search to run. */
export function planSearch(
  subject: Subject,
  searcher: Searcher,
  request: SearchJobRequest,
): Search<Found> {
  const { catalogue, idField, unit, defaultFields, defaultSort } = subject;
  const table = subject.table(searcher.telemetry);
  const condition = matching(subject, searcher, request);
  const { offset: start, limit: rows } = pageOf(request, { firstRow: 0, rows: MAX_REACHABLE_ROWS });
  const fields = (request.fields?.length ? request.fields : ['*']).flatMap((name) =>
    name === '*' ? defaultFields : findFields(catalogue, name).map((field) => field.name),
  );

  const collapsed = unit ? [unit] : (request.collapse_field ?? []);
  if (collapsed.length > 0) {
    checkFields(searcher.rights, collapsed);
    const by = collapsed.map((name) => requireField(catalogue, name, 'collapse_field'));
    const order = groupOrderOf(subject, request.sort) ?? groupOrderOf(subject, [defaultSort]);
    return async (signal) => {
      const { groups, total } = await table.group({ condition, by, order, start, rows }, signal);
      const matches = groups.flatMap((group) => group.ids.map((id) => ({ id, group })));
      const rowTotal = await table.count(condition, signal);
      return { condition, matches, total, rowTotal, fields: unit ? defaultFields : fields };
    };
  }

  const sort = sortKeysOf(subject, request.sort);
  return async (signal) => {
    const found = await table.select({ condition, sort, start, rows, fields: [] }, signal);
    const isEverything = start === 0 && found.length < rows;
    const total = isEverything ? found.length : await table.count(condition, signal);
    const matches = found.map((row) => ({ id: String(row[idField]) }));
    return { condition, matches, total, rowTotal: total, fields };
  };
}

export function countersOf(found: Found | undefined): SearchCounters {
  return {
    ...progressOf(found),
    num_found: found?.total ?? 0,
    num_available: found?.matches.length ?? 0,
    num_aggregated: found?.total ?? 0,
    approximate_unaggregated: found?.rowTotal ?? 0,
  };
}

/** The rows with these ids, by id. */
export async function readByIds(
  subject: Subject,
  telemetry: OrgTelemetry,
  ids: string[],
  fields: readonly string[],
): Promise<Map<string, StoredRow>> {
  if (ids.length === 0) return new Map();
  const rows = await subject.table(telemetry).select({ condition: EVERYTHING, ids, fields });
  return new Map(rows.map((row) => [String(row[subject.idField]), row]));
}

export async function readPage(
  subject: Subject,
  telemetry: OrgTelemetry,
  { matches, fields }: Found,
  page: { start?: number; rows?: number },
): Promise<StoredRow[]> {
  const { offset, limit } = pageOf(page, { firstRow: 0, rows: 500 });
  const wanted = matches.slice(offset, offset + limit);
  const byId = await readByIds(
    subject,
    telemetry,
    wanted.map(({ id }) => id),
    fields,
  );
  return wanted.flatMap(({ id, group }) => {
    const row = byId.get(id);
    if (!row) return [];
    return [subject.unit && group ? summarised(row, group) : row];
  });
}

export function summarised(row: StoredRow, { total, devices, earliest }: Group): StoredRow {
  return { ...row, process_count: total, device_count: devices, first_seen_timestamp: earliest };
}
