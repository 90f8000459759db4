// SQL that tests many conditions in one pass.
import { allOf, type Condition } from '../../api/query/condition';
import { columnTypes, ORG_COLUMN, type TableLayout } from './columns';
import { quoted, toSql, type Parameters } from './sql';
import { TABLES } from './tables';

/** Planning a query takes more than twice as long for twice the conditions, and most so with subqueries. */
const TESTS_PER_PASS = { plain: 40, joined: 40, nested: 5 };

const JOIN_COLUMNS = [ORG_COLUMN, 'process_guid'];

interface Test {
  /** Its place among the conditions. */
  index: number;
  ofRow: Condition;
  /** What one of the row's events must also meet. */
  ofEvent?: Condition;
}

export function planPasses(conditions: readonly Condition[]): Test[][] {
  const kinds: Record<keyof typeof TESTS_PER_PASS, Test[]> = { plain: [], joined: [], nested: [] };
  for (const [index, condition] of conditions.entries()) {
    const parts = conjuncts(condition);
    const [first, second] = parts.filter(readsEvents);
    if (first?.kind === 'someEvent' && !second) {
      kinds.joined.push({
        index,
        ofRow: allOf(parts.filter((part) => part !== first)),
        ofEvent: first.condition,
      });
    } else {
      kinds[first ? 'nested' : 'plain'].push({ index, ofRow: condition });
    }
  }
  return (['plain', 'joined', 'nested'] as const).flatMap((kind) => {
    const size = TESTS_PER_PASS[kind];
    const length = Math.ceil(kinds[kind].length / size);
    return Array.from({ length }, (_, pass) => kinds[kind].slice(pass * size, (pass + 1) * size));
  });
}

/** Gives, for each test that is met, its index as `value`, its `total` and its newest `ids`. */
export function matchSql(
  { layout, from }: { layout: TableLayout; from: string },
  tests: readonly Test[],
  limit: number,
  parameters: Parameters,
): string {
  const { idField, timeField = idField } = layout;
  const identity = `${quoted(idField)} AS id, ${quoted(timeField)} AS moment`;
  const indexesMet = (sqlOf: (test: Test) => string): string =>
    `unnest(list_distinct([${tests.map((test) => `CASE WHEN ${sqlOf(test)} THEN ${test.index} END`).join(', ')}])) AS value`;

  const plainHits = (): string =>
    `SELECT ${identity}, ${indexesMet(({ ofRow }) => toSql(ofRow, parameters))} ${from}`;
  const joinedHits = (): string => `
    SELECT DISTINCT ${identity}, ${indexesMet(({ index, ofEvent = allOf([]) }) => `met_${index} AND ${toSql(ofEvent, parameters)}`)}
    FROM (
      SELECT * EXCLUDE (${columnsOfEventsToo(layout).join(', ')}),
        ${tests.map(({ index, ofRow }) => `${toSql(ofRow, parameters)} AS met_${index}`).join(', ')}
      ${from}
    ) JOIN events USING (${JOIN_COLUMNS.join(', ')})`;

  return `
    SELECT value, count(*) AS total, to_json(max_by(id, moment, ${parameters.add(limit)}::BIGINT))::VARCHAR AS ids
    FROM (${tests.some(({ ofEvent }) => ofEvent) ? joinedHits() : plainHits()})
    GROUP BY 1`;
}

/** In the join, these names mean the event's own. */
function columnsOfEventsToo(layout: TableLayout): string[] {
  const ofEvents = new Set(columnTypes(TABLES.events).map(([name]) => name));
  return columnTypes(layout)
    .map(([name]) => name)
    .filter((name) => ofEvents.has(name) && !JOIN_COLUMNS.includes(name))
    .map(quoted);
}

function conjuncts(condition: Condition): Condition[] {
  return condition.kind === 'and' ? condition.conditions.flatMap(conjuncts) : [condition];
}

function readsEvents(condition: Condition): boolean {
  if (condition.kind === 'match') return false;
  if (condition.kind === 'not') return readsEvents(condition.condition);
  return condition.kind === 'someEvent' || condition.conditions.some(readsEvents);
}
