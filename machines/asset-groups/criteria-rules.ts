// The criteria builder's form of a query: a device is a member if it meets all of any one set.
import { MAX_CRITERIA_SETS, type Attribute, type Matcher } from '../../api/asset-groups/criteria';
import { ATTRIBUTE_FIELDS, WHOLE_VALUE } from '../../api/inventory/device-fields';
import { parseQuery } from '../../api/query/parse';
import { ANY_RUN, hasWildcard, QueryError, type QueryNode } from '../../api/query/syntax';
import { escapeWord, writeTerm } from '../../api/query/write';

export interface Criterion {
  attribute: string;
  matcher: Matcher;
  value: string;
}

export type CriteriaSets = Criterion[][];

const TYPES = new Map<string, string>(
  Object.entries(ATTRIBUTE_FIELDS).map(([name, { type }]) => [name, type]),
);

/** Equals and not-equals are added where there are values to choose from. */
export function matchersOf({ values, matchers }: Attribute): Matcher[] {
  return values.length > 0
    ? [...new Set<Matcher>(['equals', 'not-equals', ...matchers])]
    : matchers;
}

export function newCriterion(attribute: Attribute): Criterion {
  const [matcher = 'equals'] = matchersOf(attribute);
  return { attribute: attribute.name, matcher, value: attribute.type === 'boolean' ? 'true' : '' };
}

export function isBlank({ value }: Criterion): boolean {
  return value.trim() === '';
}

/** Criteria without a value are left out. */
export function writeCriteria(sets: CriteriaSets): string {
  const written = sets
    .map((set) => set.filter((one) => !isBlank(one)).map(writeCriterion))
    .filter((set) => set.length > 0);
  return written
    .map((set) =>
      set.length > 1 && written.length > 1 ? `(${set.join(' AND ')})` : set.join(' AND '),
    )
    .join(' OR ');
}

function writeCriterion({ attribute, matcher, value: typed }: Criterion): string {
  const value = typed.trim();
  const whole = TYPES.get(attribute) === 'boolean' ? attribute : attribute + WHOLE_VALUE;
  return {
    equals: writeTerm(whole, value),
    'not-equals': `NOT ${writeTerm(whole, value)}`,
    contains: `${whole}:*${escapeWord(value)}*`,
    'starts-with': `${whole}:${escapeWord(value)}*`,
    'ends-with': `${whole}:*${escapeWord(value)}`,
    'in-subnet': writeTerm(attribute, value),
  }[matcher];
}

/** Undefined for a query that the builder cannot show. */
export function readCriteria(query: string): CriteriaSets | undefined {
  if (query.trim() === '') return [];
  try {
    const sets = partsOf(parseQuery(query), 'or').map((set) =>
      partsOf(set, 'and').map(readCriterion),
    );
    const isReadable = sets.every((set): set is Criterion[] => !set.includes(undefined));
    return isReadable && sets.length <= MAX_CRITERIA_SETS ? sets : undefined;
  } catch (error) {
    if (error instanceof QueryError) return undefined;
    throw error;
  }
}

function partsOf(node: QueryNode, kind: 'and' | 'or'): QueryNode[] {
  return node.kind === kind ? node.clauses : [node];
}

function readCriterion(node: QueryNode): Criterion | undefined {
  if (node.kind === 'not') {
    const negated = readCriterion(node.clause);
    return negated?.matcher === 'equals' ? { ...negated, matcher: 'not-equals' } : undefined;
  }
  if (node.kind !== 'term' || !node.field) return undefined;
  if (node.value.kind !== 'word' && node.value.kind !== 'phrase') return undefined;
  const { text } = node.value;
  const attribute = node.field.name.replace(WHOLE_VALUE, '');
  const [isOpenAtStart, isOpenAtEnd] = [text.startsWith(ANY_RUN), text.endsWith(ANY_RUN)];
  const value = text.slice(isOpenAtStart ? 1 : 0, isOpenAtEnd ? -1 : undefined);
  const type = TYPES.get(attribute);
  if (!type || value === '' || hasWildcard(value)) return undefined;

  if (attribute === node.field.name) {
    if (value !== text || (type !== 'boolean' && type !== 'ip')) return undefined;
    return { attribute, matcher: type === 'ip' ? 'in-subnet' : 'equals', value };
  }
  if (isOpenAtStart) return { attribute, matcher: isOpenAtEnd ? 'contains' : 'ends-with', value };
  return { attribute, matcher: isOpenAtEnd ? 'starts-with' : 'equals', value };
}
