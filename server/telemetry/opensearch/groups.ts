// What stands behind `TelemetryTable.group`.
import { toIso } from '../../../api/kit/time-range';
import { valuesOf } from '../../../api/query/fields';
import { groupBy } from '../../kit/lists';
import type { Group, Grouping, GroupPage } from '../../kit/telemetry';
import { ORG_COLUMN } from '../columns';
import {
  byValue,
  cellsOf,
  compareValues,
  countDifferent,
  tally,
  type Cell,
  type CellRequest,
} from './cells';
import type { Query } from './cluster';
import type { OrgIndex } from './org-index';

interface Ranked {
  group: Group;
  rank: unknown;
}

/** `counting` holds the `unit` source, where totals count different values. */
export async function groupRows(
  index: OrgIndex,
  query: Query,
  grouping: Grouping,
  counting: CellRequest,
): Promise<GroupPage> {
  const { by, intervalMs, order, start = 0, rows, idsPerGroup = 1 } = grouping;
  const { idField, timeField = idField } = index.indices.layout;
  const splitting: Record<string, object> = {
    all: byValue(ORG_COLUMN),
    ...Object.fromEntries(by.map(({ name }, place) => [`key${place}`, byValue(name)])),
    ...(intervalMs && { span: { histogram: { field: timeField, interval: intervalMs } } }),
  };
  const newest = {
    size: idsPerGroup,
    sort: [{ [timeField]: 'desc' }, { [idField]: 'desc' }],
    _source: typeof order?.by === 'object' ? [order.by.name] : false,
  };
  const cells = await cellsOf(index, query, {
    ...counting,
    sources: {
      ...splitting,
      ...counting.sources,
      ...(index.field('device_id') && { device: byValue('device_id') }),
    },
    aggs: { earliest: { min: { field: timeField } }, newest: { top_hits: newest } },
  });

  const names = Object.keys(splitting);
  const grouped = groupBy(cells, ({ key }) => JSON.stringify(names.map((name) => key[name])));
  const ranked = [...grouped.values()]
    .map((own) => toRanked(own, grouping))
    .toSorted((one, other) => compareGroups(one, other, order?.descending ?? true));
  return {
    total: ranked.length,
    groups: ranked.slice(start, start + rows).map(({ group }) => group),
  };
}

function toRanked(cells: Cell[], { by, order, idsPerGroup = 1 }: Grouping): Ranked {
  const keys = by.map((_, place) => cells[0]?.key[`key${place}`] ?? undefined);
  const hits = cells
    .flatMap(({ newest }) => newest?.hits.hits ?? [])
    .toSorted(({ sort: a }, { sort: b }) => compareValues(b[0], a[0]) || compareValues(b[1], a[1]));
  const earliest = cells.reduce(
    (min, cell) => Math.min(min, cell.earliest?.value ?? min),
    Infinity,
  );
  const group: Group = {
    values: keys.map((key) => (key === undefined ? undefined : String(key))),
    total: tally(cells),
    devices: countDifferent(cells, 'device'),
    earliest: toIso(earliest),
    latest: toIso(Number(hits[0]?.sort[0])),
    ids: [...new Set(hits.map(({ sort }) => String(sort[1])))].slice(0, idsPerGroup),
  };

  const measure = order?.by ?? 'total';
  if (typeof measure === 'string') return { group, rank: group[measure] };
  const place = by.findIndex(({ name }) => name === measure.name);
  // A field that is not grouped by has many values in a group. The newest row's stands for them.
  const [ofNewest] = hits.flatMap((hit) => valuesOf(hit['_source'][measure.name]));
  return { group, rank: place >= 0 ? keys[place] : ofNewest };
}

function compareGroups(one: Ranked, other: Ranked, isDescending: boolean): number {
  const byValues = one.group.values
    .map((value, place) => compareValues(value, other.group.values[place]))
    .find(Boolean);
  return (
    compareValues(one.rank, other.rank, isDescending) ||
    (byValues ?? compareValues(one.group.earliest, other.group.earliest))
  );
}
