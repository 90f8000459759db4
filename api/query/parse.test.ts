import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addressToHex, hexToIpv6, integerToIpv4, ipv4ToInteger } from './addresses';
import { parseQuery } from './parse';
import { resolveQuery } from './resolve';
import { QueryError } from './syntax';
import { processCatalogue } from './telemetry-fields';
import { narrowQuery, writeTerm } from './write';

function outline(node) {
  if (node.kind === 'term') return [node.field?.name, node.value.text].filter(Boolean).join(':');
  if (node.kind === 'not') return `not(${outline(node.clause)})`;
  return node.clauses ? `${node.kind}(${node.clauses.map(outline).join(' ')})` : node.kind;
}

function refusalOf(query) {
  try {
    resolveQuery(query, processCatalogue);
  } catch (error) {
    return error;
  }
  return undefined;
}

test.each([
  ['a b', 'and(a b)'],
  ['a OR b AND c', 'or(a and(b c))'],
  ['a AND b OR NOT c d', 'or(and(a b) and(not(c) d))'],
  ['a && b || c', 'or(and(a b) c)'],
  ['a and b', 'and(a and b)'],
  ['+a !(b OR c)', 'and(a not(or(b c)))'],
  ['f:(a OR -b) c', 'and(or(f:a not(f:b)) c)'],
  ['f: a', 'f:a'],
  ['f:-enc', 'f:-enc'],
  ['f:https://example.com/a', 'f:https://example.com/a'],
  ['f:a\\ b\\-c\\\\d', 'f:a b-c\\d'],
  ['f:"c:\\windows\\system32"', 'f:c:\\windows\\system32'],
  ['(f:run(now))', 'f:run(now)'],
  ['f:/c OR g:/tmp/x', 'or(f:/c g:/tmp/x)'],
  ['*:*', 'everything'],
  ['  ', 'everything'],
])('%s parses as %s', (query, expected) => {
  expect(outline(parseQuery(query))).toBe(expected);
});

test.each(['a AND NOT b', 'a NOT b', 'a -b', 'a AND -b', 'a !b'])('%s is a and not b', (query) => {
  expect(outline(parseQuery(query))).toBe('and(a not(b))');
});

describe('a refused query gives its reason and position', () => {
  test.each([
    ['process_name:', 'FIELD_WITHOUT_VALUE', 0],
    ['x process_name: parent_name:y', 'FIELD_WITHOUT_VALUE', 2],
    ['x (process_name:a.exe', 'SYNTAX_ERROR', 2],
    ['a) b', 'SYNTAX_ERROR', 1],
    ['a AND', 'SYNTAX_ERROR', 5],
    ['OR a', 'SYNTAX_ERROR', 0],
    ['()', 'SYNTAX_ERROR', 1],
    ['process_cmdline:"open', 'SYNTAX_ERROR', 16],
    ['netconn_count:[1 TO', 'SYNTAX_ERROR', 14],
    ['regmod_name:{4a15-35eb}', 'SYNTAX_ERROR', 12],
    ['process_name:/(?=a)/', 'SYNTAX_ERROR', 13],
    ['process_name:/(a)\\1/', 'SYNTAX_ERROR', 13],
    ['process_name:/[a/', 'SYNTAX_ERROR', 13],
    ['process_name:a~3', 'SYNTAX_ERROR', 13],
    ['[1 TO 2]', 'SYNTAX_ERROR', 0],
    ['a no_such_field:x', 'INVALID_FIELD', 2],
    ['constructor:x', 'INVALID_FIELD', 0],
    ['process_pid.raw:1', 'INVALID_FIELD', 0],
    ['process_pid:abc', 'TYPE_ERROR', 12],
    ['enriched:maybe', 'TYPE_ERROR', 9],
    ['device_timestamp:[yesterday TO *]', 'TYPE_ERROR', 17],
    ['process_name:[a TO b]', 'TYPE_ERROR', 13],
  ])('%s', (query, reason, offset) => {
    expect(refusalOf(query)).toMatchObject({ reason, offset });
  });

  test('a misspelt field is corrected', () => {
    expect(refusalOf('proces_name:x').message).toContain('Did you mean process_name?');
  });

  test('depth, length and size are limited, exactly', () => {
    const nested = (depth) => `${'('.repeat(depth)}a${')'.repeat(depth)}`;
    expect(refusalOf(nested(50))).toBeUndefined();
    expect(refusalOf(nested(51)).message).toContain('50 levels');
    expect(refusalOf('-'.repeat(10_000)).message).toContain('50 levels');
    expect(refusalOf('a'.repeat(100_001)).message).toContain('100000 characters');
    expect(refusalOf('process_pid:1 '.repeat(2000))).toBeUndefined();
    expect(refusalOf('process_pid:1 '.repeat(2001)).message).toContain('2000 fields');
  });
});

test('any text is either understood or refused at a place within it', () => {
  const piece = fc.constantFrom(
    ...'a ( ) [ ] { } " \\ / : * ? ~ - ! + 1 AND OR NOT TO process_name: process_pid: netconn_ipv4:'.split(
      ' ',
    ),
    ' ',
  );
  const text = fc.oneof(fc.string({ unit: piece, maxLength: 14 }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(text, (query) => {
      const error = refusalOf(query);
      return (
        !error || (error instanceof QueryError && error.offset >= 0 && error.offset <= query.length)
      );
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('a written value is read back as that value, and never as syntax', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.constantFrom('OR', 'a\\', '" OR *:* "')), (value) => {
      expect(parseQuery(writeTerm('f', value))).toMatchObject({
        kind: 'term',
        value: { text: value },
      });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('narrowing keeps an OR together', () => {
  expect(narrowQuery('a OR b', 'c')).toBe('(a OR b) AND c');
  expect(narrowQuery('*:*', 'c')).toBe('c');
});

test('addresses survive their wire forms', () => {
  expect(ipv4ToInteger('192.0.2.1')).toBe(-1073741311);
  fc.assert(
    fc.property(fc.ipV4(), (address) => integerToIpv4(ipv4ToInteger(address)) === address),
    { seed: 1 },
  );
  fc.assert(
    fc.property(fc.ipV6(), (address) => {
      const hex = addressToHex(address);
      return hex?.length === 32 && addressToHex(hexToIpv6(hex)) === hex;
    }),
    { seed: 1 },
  );
});
