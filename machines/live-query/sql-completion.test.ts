import { expect, test } from 'vitest';
import { acceptSql, suggestSql } from './sql-completion';

const table = (name, ...columns) => ({
  name,
  platforms: ['linux'],
  columns: columns.map((column) => ({ name: column })),
});
const schema = [
  table('processes', 'pid', 'path'),
  table('programs', 'publisher'),
  table('users', 'uid'),
];

/** The bar marks the caret. */
const draft = (text) => ({ sql: text.replace('|', ''), caret: text.indexOf('|') });

test.each([
  ['SELECT * FROM pro|', ['processes', 'programs']],
  ['SELECT * FROM users JOIN |', ['processes', 'programs', 'users']],
  ['SELECT p| FROM processes', ['pid', 'path']],
  ['SELECT u.| FROM users u', ['uid']],
  ['SELECT | FROM users', []],
  ['SELECT uid| FROM users', []],
])('%s is offered %j', (text, names) => {
  expect(suggestSql(draft(text), schema).map(({ name }) => name)).toEqual(names);
});

test('a suggestion replaces the word before the caret', () => {
  expect(acceptSql(draft('SELECT pa| FROM processes'), 'path')).toEqual(
    draft('SELECT path| FROM processes'),
  );
});
