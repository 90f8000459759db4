// The query behind `TelemetryTable.countEach`.
import type { NamedField } from '../../api/query/fields';
import { quoted, type Parameters } from './sql';

/** The `place` of the row that holds the count of all matches. */
export const ALL = -1;

export function eachValue({ name, many }: NamedField): string {
  return many ? `unnest(list_distinct(${quoted(name)}))` : quoted(name);
}

/** One pass counts each field's whole contents. Only those few are then spread into values. */
export function facetSql(
  from: string,
  fields: readonly NamedField[],
  limit: number,
  parameters: Parameters,
): string {
  const columns = [...new Set(fields.map(({ name }) => quoted(name)))];
  const sets = [...columns.map((column) => `(${column})`), '()'];
  const isAll = columns.map((column) => `grouping(${column}) = 1`).join(' AND ');
  const most = parameters.add(limit);
  const tops = fields.map(
    (field, place) => `(
      SELECT ${place}, value::VARCHAR, sum(held)::BIGINT
      FROM (SELECT held, ${eachValue(field)} AS value FROM counted)
      WHERE value IS NOT NULL
      GROUP BY value ORDER BY 3 DESC, 2 LIMIT ${most})`,
  );
  return `
    WITH counted AS MATERIALIZED (
      SELECT ${columns.join(', ')}, count(*) AS held, ${isAll} AS is_all
      ${from} GROUP BY GROUPING SETS (${sets.join(', ')})
    )
    SELECT ${ALL} AS place, '' AS value, held AS total FROM counted WHERE is_all
    UNION ALL ${tops.join(' UNION ALL ')}
    ORDER BY place, total DESC, value`;
}
