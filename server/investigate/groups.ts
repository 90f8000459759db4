import type { GroupRequest, ResultGroup } from '../../api/investigate/search-jobs';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { resolveTimeRange } from '../../api/kit/time-range';
import { allOf } from '../../api/query/condition';
import { clamp } from '../kit/lists';
import { keywordIn, pageOf, requireField } from '../kit/search/request';
import { checkFields } from './gated-fields';
import { groupOrderOf, readByIds, summarised, type Found, type Searcher } from './search';
import { countingTable, type StoredRow, type Subject } from './subjects';

const MAX_ROWS_PER_GROUP = 100;

interface Groups {
  groups: (Omit<ResultGroup, 'group_names'> & { results: StoredRow[] })[];
  total: number;
}

/** Groups everything that a search matches, not only the rows that paging can reach. */
export async function groupMatches(
  subject: Subject,
  searcher: Searcher,
  found: Found,
  request: GroupRequest,
  signal: AbortSignal,
): Promise<Groups> {
  checkFields(searcher.rights, request.fields);
  const by = request.fields.map((name, index) =>
    requireField(subject.catalogue, name, `fields[${index}]`),
  );
  const { offset: start, limit: rows } = pageOf(request, { firstRow: 0, rows: 500 });
  const mostPerGroup = Math.min(
    MAX_ROWS_PER_GROUP,
    Math.floor(MAX_REACHABLE_ROWS / Math.max(rows, 1)),
  );
  const shown = clamp(request.max_events_per_group ?? 1, 0, mostPerGroup);
  const { groups, total } = await countingTable(subject, searcher.telemetry).group(
    {
      condition: found.condition,
      by,
      intervalMs: spanMs(request.range?.duration, searcher.now),
      order: groupOrderOf(subject, request.sort),
      start,
      rows,
      idsPerGroup: Math.max(shown, 1),
    },
    signal,
  );

  const examples = await readExamples(
    subject,
    searcher,
    found,
    groups.flatMap(({ ids }) => ids.slice(0, shown)),
  );
  return {
    total,
    groups: groups.map((group) => ({
      group_key: request.fields.join(','),
      group_value: group.values.join(','),
      group_values: group.values.map((value) => value ?? null),
      group_start_timestamp: group.earliest,
      group_end_timestamp: group.latest,
      total_events: group.total,
      device_count: group.devices,
      results: group.ids
        .slice(0, shown)
        .map((id) => examples.get(id))
        .filter((row) => row !== undefined),
    })),
  };
}

/** Where one result stands for many rows, each example gets the summary of its own. */
async function readExamples(
  subject: Subject,
  { telemetry }: Searcher,
  found: Found,
  ids: string[],
): Promise<Map<string, StoredRow>> {
  const { unit, catalogue } = subject;
  const rows = await readByIds(subject, telemetry, ids, found.fields);
  if (!unit || rows.size === 0) return rows;

  const units = [...rows.values()].map((row) => String(row[unit]));
  const { groups } = await subject.table(telemetry).group({
    condition: allOf([found.condition, keywordIn(catalogue, unit, units)]),
    by: [requireField(catalogue, unit)],
    rows: units.length,
  });
  const byUnit = new Map<unknown, (typeof groups)[number]>(
    groups.map((group) => [group.values[0], group]),
  );
  return new Map(
    [...rows].flatMap(([id, row]) => {
      const group = byUnit.get(row[unit]);
      return group ? [[id, summarised(row, group)] as const] : [];
    }),
  );
}

function spanMs(duration: string | undefined, now: number): number | undefined {
  if (duration === undefined) return undefined;
  const { start = 0 } = resolveTimeRange({ window: duration.replace(/^-?/, '-') }, now);
  return now - start;
}
