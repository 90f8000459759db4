import { deepEqual } from 'node:assert/strict';

/** Asserts that `actual` has everything in `expected`. Objects may have more; lists may not. */
export function includes(actual: unknown, expected: unknown): void {
  deepEqual(narrow(actual, expected), expected);
}

function narrow(actual: unknown, expected: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return actual.map((item: unknown, index) => narrow(item, expected[index]));
  }
  if (!isPlainObject(actual) || !isPlainObject(expected)) return actual;
  return Object.fromEntries(
    Object.entries(expected).map(([key, value]) => [key, narrow(actual[key], value)]),
  );
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}
