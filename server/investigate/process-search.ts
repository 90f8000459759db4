import type { Process } from '../../api/investigate/processes';
import { MAX_REACHABLE_ROWS, type SearchRequest } from '../../api/kit/search';
import { findFields } from '../../api/query/fields';
import { activityFields, processCatalogue } from '../../api/query/telemetry-fields';
import { conditionOf, keywordIn, pageOf, sortKeysOf, type Searchable } from '../kit/search/request';
import type { OrgTelemetry } from '../kit/telemetry';
import { toWireRow } from './wire';

export const processSearch: Searchable = {
  catalogue: processCatalogue,
  timeField: 'device_timestamp',
  defaultSort: { field: 'device_timestamp', order: 'DESC' },
};

/** The lists gathered from a process's events can be long, so they come only when asked for. */
const DEFAULT_FIELDS = Object.keys(processCatalogue.fields).filter(
  (name) => name === 'event_type' || !(name in activityFields),
);

/** A finished search fixes its rows and their order, so paging is stable while data arrives. */
export interface FoundProcesses {
  guids: string[];
  total: number;
  fields: string[];
}

/** Checks the request now, and returns the search to run. */
export function planProcessSearch(
  telemetry: OrgTelemetry,
  request: SearchRequest & { fields?: string[] },
  now: number,
): (signal: AbortSignal) => Promise<FoundProcesses> {
  const condition = conditionOf(processSearch, request, now);
  const sort = sortKeysOf(processSearch, request.sort);
  const { offset: start, limit: rows } = pageOf(request, { firstRow: 0, rows: MAX_REACHABLE_ROWS });
  const fields = (request.fields?.length ? request.fields : ['*']).flatMap((name) =>
    name === '*' ? DEFAULT_FIELDS : findFields(processCatalogue, name).map((field) => field.name),
  );
  return async (signal) => {
    const found = await telemetry.processes.select(
      { condition, sort, start, rows, fields: [] },
      signal,
    );
    const isEverything = start === 0 && found.length < rows;
    const total = isEverything ? found.length : await telemetry.processes.count(condition, signal);
    return { guids: found.map(({ process_guid }) => process_guid), total, fields };
  };
}

export async function readProcessPage(
  telemetry: OrgTelemetry,
  { guids, fields }: FoundProcesses,
  page: { start?: number; rows?: number },
): Promise<Process[]> {
  const { offset, limit } = pageOf(page, { firstRow: 0, rows: 500 });
  const wanted = guids.slice(offset, offset + limit);
  if (wanted.length === 0) return [];
  const condition = keywordIn(processCatalogue, 'process_guid', wanted);
  const rows = await telemetry.processes.select({ condition, fields });
  const byGuid = new Map(rows.map((row) => [row.process_guid, row]));
  return wanted
    .flatMap((guid) => byGuid.get(guid) ?? [])
    .map((row) => toWireRow(processCatalogue.fields, row));
}
