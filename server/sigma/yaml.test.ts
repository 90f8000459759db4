import { expect, test } from 'vitest';
import { readYaml } from './yaml';

test.each([
  ['lists', `a: ${'['.repeat(10_000)}`],
  ['maps', `a:\n  b: ${'c: '.repeat(15_000)}d\ne: f`],
])('%s nested without end are refused', (_, yaml) => {
  expect(() => readYaml(yaml, 1)).toThrow('The YAML is nested too deeply.');
});

test('a long list is read, and a flood of keys is refused unparsed', () => {
  const hashes = `  - ${'a'.repeat(40)}\n`.repeat(5000);
  expect(readYaml(`list:\n${hashes}`, 1).list).toHaveLength(5000);
  const keys = Array.from({ length: 20_000 }, (_, index) => `k${index}: 1`).join('\n');
  expect(() => readYaml(keys, 1)).toThrow('too many keys and values');
});
