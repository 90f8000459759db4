// Turns a condition into one exact query. Rows that the index cannot decide are read, and put to
// the same predicate that records are.
import { badRequest } from '../../../api/kit/errors';
import { anyOf, type Condition } from '../../../api/query/condition';
import { valuesOf, type FieldValue } from '../../../api/query/fields';
import { groupBy } from '../../kit/lists';
import { toPredicate } from '../../kit/search/predicate';
import {
  among,
  boundsOf,
  every,
  exactly,
  except,
  isExact,
  NONE,
  some,
  UNKNOWN,
  type Bounds,
} from './bounds';
import type { Query } from './cluster';
import { MAX_TERMS } from './mapping';
import type { OrgIndex, StoredRow } from './org-index';

const OWNER = 'process_guid';

export interface Resolution {
  rows: OrgIndex;
  events: OrgIndex;
  usesRegexps: boolean;
  signal?: AbortSignal;
}

/** The answer holds only among the rows of `within`, and no others are read for it. */
export async function resolve(
  condition: Condition,
  resolution: Resolution,
  within: Query = { match_all: {} },
): Promise<Query> {
  const { rows, signal } = resolution;
  const ofEvents = new Map<Condition, Bounds>();
  for (const inner of eventTestsIn(condition)) ofEvents.set(inner, await owners(inner, resolution));
  const bounds = boundsIn(rows, condition, resolution, ofEvents);
  if (isExact(bounds)) return bounds.surely;

  const { idField } = rows.indices.layout;
  const doubtful = every([within, bounds.possibly, except(bounds.surely)]);
  const ids: string[] = [];
  for await (const page of rows.scan(doubtful, {
    fields: [idField, ...fieldsIn(condition)],
    signal,
  })) {
    const meets = await predicateFor(condition, page, resolution);
    ids.push(...page.filter(meets).map((row) => String(row[idField])));
    checkCount(ids.length);
  }
  return some([bounds.surely, among(idField, ids)]);
}

function boundsIn(
  index: OrgIndex,
  condition: Condition,
  { usesRegexps }: Resolution,
  ofEvents?: ReadonlyMap<Condition, Bounds>,
): Bounds {
  return boundsOf(condition, {
    has: (name) => index.field(name) !== undefined,
    longFields: index.indices.longFields,
    usesRegexps,
    ofEvents: (inner) => ofEvents?.get(inner) ?? UNKNOWN,
  });
}

/** There are no joins, so the processes that have such an event are named one by one. */
async function owners(condition: Condition, resolution: Resolution): Promise<Bounds> {
  const { events, signal } = resolution;
  const bounds = boundsIn(events, condition, resolution);
  const guids = new Set<string>();
  for await (const page of events.scan(bounds.possibly, { fields: [OWNER], signal })) {
    for (const event of page) guids.add(String(event[OWNER]));
    checkCount(guids.size);
  }
  const named = among(OWNER, [...guids]);
  return isExact(bounds) ? exactly(named) : { surely: NONE, possibly: named };
}

async function predicateFor(
  condition: Condition,
  page: StoredRow[],
  resolution: Resolution,
): Promise<(row: StoredRow) => boolean> {
  const { events, signal } = resolution;
  const tests = eventTestsIn(condition);
  const found: StoredRow[] = [];
  if (tests.length > 0) {
    const guids = page.map((row) => String(row[OWNER]));
    const query = every([among(OWNER, guids), boundsIn(events, anyOf(tests), resolution).possibly]);
    const fields = [OWNER, ...tests.flatMap(fieldsIn)];
    for await (const part of events.scan(query, { fields, signal })) found.push(...part);
  }
  const eventsOf = groupBy(found, (event) => event[OWNER]);

  // A field that events lack is found in the process.
  const read = ([row, event]: StoredRow[], name: string): FieldValue[] =>
    valuesOf((events.field(name) ? event : row)?.[name]);
  return toPredicate<StoredRow>(
    condition,
    (row, name) => valuesOf(row[name]),
    (inner) => {
      const meets = toPredicate(inner, read);
      return (row) => (eventsOf.get(row[OWNER]) ?? []).some((event) => meets([row, event]));
    },
  );
}

function eventTestsIn(condition: Condition): Condition[] {
  if (condition.kind === 'match') return [];
  if (condition.kind === 'someEvent') return [condition.condition];
  if (condition.kind === 'not') return eventTestsIn(condition.condition);
  return condition.conditions.flatMap(eventTestsIn);
}

function fieldsIn(condition: Condition): string[] {
  if (condition.kind === 'match') {
    const { field, matcher } = condition;
    return matcher.kind === 'sameAs' ? [field.name, matcher.other.name] : [field.name];
  }
  if ('condition' in condition) return fieldsIn(condition.condition);
  return [...new Set(condition.conditions.flatMap(fieldsIn))];
}

function checkCount(count: number): void {
  if (count <= MAX_TERMS) return;
  const message = `Part of this query is worked out beside OpenSearch, and has over ${MAX_TERMS} matches. Narrow it.`;
  throw badRequest('QUERY_TOO_BROAD', message);
}
