import { badRequest } from '../../../api/kit/errors';
import type { Criteria } from '../../../api/kit/search';
import { isEmptyRange, resolveTimeRange, type TimeBounds } from '../../../api/kit/time-range';
import { anyOf, EVERYTHING, match, type Condition } from '../../../api/query/condition';
import {
  findFields,
  valuesOf,
  type Catalogue,
  type FieldValue,
  type NamedField,
} from '../../../api/query/fields';
import { QueryError, type Value } from '../../../api/query/syntax';
import { resolveTerm } from '../../../api/query/terms';
import { toTokenText } from '../../../api/query/tokens';

const MINIMUM_PREFIX = 'minimum_';
const ABSOLUTE_PATH = /^(?:[a-z]:)?[\\/]/i;

/** Values of these types match as the same phrase would in a query. The rest match whole. */
const MATCHED_AS_PHRASE = /^(?:path|ip|integer|time|boolean)/;

/** One condition per key that filters anything. Unknown keys do not: old clients send some. */
export function criteriaConditions(
  criteria: Criteria | undefined,
  catalogue: Catalogue,
  now: number,
): Condition[] {
  return Object.entries(criteria ?? {}).flatMap(([key, content]) => {
    const fields = criterionFields(catalogue, key);
    if (fields.length === 0 || content === null) return [];
    if (typeof content === 'object' && !Array.isArray(content)) {
      if (isEmptyRange(content)) return [];
      return [anyOf(fields.map((field) => timeCondition(field, resolveTimeRange(content, now))))];
    }
    const values = valuesOf(content);
    if (values.length === 0) return [];
    return [anyOf(fields.map((field) => valuesCondition(key, field, values)))];
  });
}

/** The fields behind a key. `minimum_severity` is a lower bound on `severity`. */
export function criterionFields(catalogue: Catalogue, key: string): NamedField[] {
  if (!key.startsWith(MINIMUM_PREFIX)) return findFields(catalogue, key);
  const fields = findFields(catalogue, key.slice(MINIMUM_PREFIX.length));
  return fields.filter(({ type }) => type === 'integer');
}

export function timeCondition(field: NamedField, { start, end }: TimeBounds): Condition {
  if (field.type !== 'time') {
    throw badRequest('INVALID_CRITERIA', `${field.name} takes values, not a time range.`, {
      field: field.name,
    });
  }
  // All of time also covers the rows that have none.
  if (start === undefined && end === undefined) return EVERYTHING;
  return match(field, { kind: 'between', min: start, max: end });
}

function valuesCondition(key: string, field: NamedField, values: FieldValue[]): Condition {
  const texts = values.map(String);
  if (!MATCHED_AS_PHRASE.test(field.type)) {
    return match(field, { kind: 'equals', values: texts.map((text) => text.toLowerCase()) });
  }
  const toValue = key.startsWith(MINIMUM_PREFIX) ? atLeast : phrase;
  // A facet offers full paths, and `/bin/sh` must not also select `/usr/bin/sh`.
  const toCondition = (text: string): Condition =>
    field.type === 'path' && ABSOLUTE_PATH.test(text)
      ? match(field, { kind: 'tokensContain', text: toTokenText('path', [text]) })
      : resolveTerm({ field, value: toValue(text), offset: 0 });
  try {
    return anyOf(texts.map(toCondition));
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    throw badRequest('INVALID_CRITERIA', error.message, { field: key });
  }
}

function phrase(text: string): Value {
  return { kind: 'phrase', text, slop: 0 };
}

function atLeast(text: string): Value {
  const to = { text: undefined, inclusive: true };
  return { kind: 'range', from: { text, inclusive: true }, to };
}
