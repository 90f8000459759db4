import type { StateValue } from 'xstate';

/** Every active state's path, parents included. */
export function activePaths(value: StateValue | undefined, prefix = ''): string[] {
  if (value === undefined) return [];
  if (typeof value === 'string') return [prefix + value];
  return Object.entries(value).flatMap(([name, child]) => [
    prefix + name,
    ...activePaths(child, `${prefix}${name}.`),
  ]);
}

/** Only the innermost, such as `rows.ready, facets.loading`. */
export function describeValue(value: StateValue | undefined): string {
  const paths = activePaths(value);
  return paths.filter((path) => !paths.some((other) => other.startsWith(`${path}.`))).join(', ');
}
