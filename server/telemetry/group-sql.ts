// The query behind `TelemetryTable.group`.
import type { NamedField } from '../../api/query/fields';
import { toIso } from '../../api/kit/time-range';
import type { Group, Grouping } from '../kit/telemetry';
import type { TableLayout } from './columns';
import { quoted, type Parameters } from './sql';

export interface GroupColumns {
  keys: (string | null)[];
  total: bigint;
  devices: bigint;
  earliest: bigint;
  latest: bigint;
  ids: string[];
  groups: bigint;
}

interface Source {
  layout: TableLayout;
  /** The `FROM … WHERE …` of the rows to group. */
  from: string;
  /** How a group's rows are counted. */
  tally: string;
}

export function groupSql(source: Source, grouping: Grouping, parameters: Parameters): string {
  const { by, intervalMs, order, start = 0, rows, idsPerGroup = 1 } = grouping;
  const { idField, timeField = idField, fields } = source.layout;
  const [id, time] = [quoted(idField), quoted(timeField)];

  // Each list is spread in a query of its own: side by side they would be zipped, not crossed.
  const spread = by.reduce(
    (inner, field, index) => `FROM (SELECT *, ${eachKey(field)} AS key${index} ${inner})`,
    source.from,
  );
  const keys = by.map((_, index) => `key${index}`);
  const interval = intervalMs === undefined ? [] : [`${time} // ${parameters.add(intervalMs)}`];
  const measure = order?.by ?? 'total';
  const rank = typeof measure === 'string' ? measure : rankByField(measure, by, time);

  return `
    SELECT [${keys.map((key) => `${key}::VARCHAR`).join(', ')}]::VARCHAR[] AS keys,
      ${source.tally} AS total,
      ${'device_id' in fields ? 'count(DISTINCT device_id)' : '0'} AS devices,
      min(${time}) AS earliest,
      max(${time}) AS latest,
      arg_max(${id}, {'time': ${time}, 'id': ${id}}, ${parameters.add(idsPerGroup)}::BIGINT) AS ids,
      count(*) OVER () AS groups
    ${spread}
    GROUP BY ${[...keys, ...interval].join(', ') || '()'}
    HAVING count(*) > 0
    ORDER BY ${rank} ${order?.descending === false ? 'ASC' : 'DESC'} NULLS LAST, keys, earliest
    LIMIT ${parameters.add(rows)} OFFSET ${parameters.add(start)}`;
}

export function toGroup(columns: GroupColumns): Group {
  return {
    values: columns.keys.map((key) => key ?? undefined),
    total: Number(columns.total),
    devices: Number(columns.devices),
    earliest: toIso(Number(columns.earliest)),
    latest: toIso(Number(columns.latest)),
    ids: columns.ids,
  };
}

function eachKey({ name, many }: NamedField): string {
  return many ? `unnest(coalesce(list_distinct(${quoted(name)}), [NULL]))` : quoted(name);
}

/** A field that is not grouped by has many values in a group. The newest row's stands for them. */
function rankByField(field: NamedField, by: readonly NamedField[], time: string): string {
  const index = by.findIndex(({ name }) => name === field.name);
  if (index >= 0) return `key${index}`;
  return `arg_max(${quoted(field.name)}${field.many ? '[1]' : ''}, ${time})`;
}
