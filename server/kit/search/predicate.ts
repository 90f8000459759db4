// Compiles a condition for records in memory. The SQL compiler must give the same answers.
import { RE2JS } from 're2js';
import type { Condition, Matcher } from '../../../api/query/condition';
import { editDistance } from '../../../api/query/edit-distance';
import { isTokenised, type FieldValue, type NamedField } from '../../../api/query/fields';
import { tokenise, toTokenText } from '../../../api/query/tokens';

export type FieldReader<Row> = (row: Row, field: string) => FieldValue[];

type ValuesTest = (values: FieldValue[]) => boolean;

export function toPredicate<Row>(
  condition: Condition,
  read: FieldReader<Row>,
  /** For rows that have events. */
  ofEvents?: (condition: Condition) => (row: Row) => boolean,
): (row: Row) => boolean {
  if (condition.kind === 'match') {
    const { field, matcher } = condition;
    if (matcher.kind === 'sameAs') {
      const lowered = (row: Row, name: string): string[] =>
        read(row, name).map((value) => String(value).toLowerCase());
      return (row) =>
        lowered(row, field.name).some((value) => lowered(row, matcher.other.name).includes(value));
    }
    const test = testOf(field, matcher);
    return (row) => test(read(row, field.name));
  }
  if (condition.kind === 'someEvent') {
    if (ofEvents) return ofEvents(condition.condition);
    throw new Error('Only the telemetry store holds events.');
  }
  if (condition.kind === 'not') {
    const test = toPredicate(condition.condition, read, ofEvents);
    return (row) => !test(row);
  }
  const tests = condition.conditions.map((part) => toPredicate(part, read, ofEvents));
  return condition.kind === 'and'
    ? (row) => tests.every((test) => test(row))
    : (row) => tests.some((test) => test(row));
}

function testOf(field: NamedField, matcher: Exclude<Matcher, { kind: 'sameAs' }>): ValuesTest {
  switch (matcher.kind) {
    case 'exists':
      return (values) => values.length > 0;
    case 'is':
      // Rows leave a false flag out.
      return (values) => values.includes(matcher.value) || (!matcher.value && values.length === 0);
    case 'between':
      return betweenTest(field, matcher);
    case 'equals': {
      const wanted = new Set(matcher.values);
      return (values) => values.some((value) => wanted.has(String(value).toLowerCase()));
    }
    case 'valueMatches': {
      const expression = compile(matcher.pattern);
      return (values) => values.some((value) => expression.testExact(String(value)));
    }
    case 'tokensContain':
      return (values) => tokenTextOf(field, values).includes(matcher.text);
    case 'tokensMatch': {
      const expression = RE2JS.compile(matcher.pattern);
      return (values) => expression.test(tokenTextOf(field, values));
    }
    case 'tokenMatches': {
      const expression = compile(matcher.pattern);
      return (values) => tokensOf(field, values).some((token) => expression.testExact(token));
    }
    case 'resembles': {
      const wanted = Buffer.from(matcher.text);
      const resembles = (token: string): boolean =>
        Math.abs(Buffer.byteLength(token) - wanted.length) <= matcher.distance &&
        editDistance(Buffer.from(token), wanted) <= matcher.distance;
      return (values) => tokensOf(field, values).some(resembles);
    }
  }
}

function betweenTest(
  { type }: NamedField,
  { min = -Infinity, max = Infinity }: Extract<Matcher, { kind: 'between' }>,
): ValuesTest {
  return (values) =>
    values.some((value) => {
      const number = type === 'time' ? Date.parse(String(value)) : Number(value);
      return number >= min && number <= max;
    });
}

function compile(pattern: string): RE2JS {
  return RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE | RE2JS.DOTALL);
}

function tokenTextOf({ type }: NamedField, values: FieldValue[]): string {
  return isTokenised(type) && values.length > 0 ? toTokenText(type, values.map(String)) : '';
}

function tokensOf({ type }: NamedField, values: FieldValue[]): string[] {
  return values.flatMap((value) =>
    isTokenised(type) ? tokenise(type, String(value)) : String(value).toLowerCase(),
  );
}
