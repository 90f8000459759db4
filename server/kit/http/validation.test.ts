import { expect, test } from 'vitest';
import { z } from 'zod';
import { validate } from './validation';

const schema = z.object({ names: z.array(z.string().min(1)) });

test.each([
  ['values of the wrong type', 7, 'names[0]: Invalid input'],
  ['values that are too short', '', 'too many invalid values'],
])('very many %s are refused, and overflow nothing', (_, value, message) => {
  expect(() => validate(schema, { names: Array(300_000).fill(value) })).toThrow(message);
});
